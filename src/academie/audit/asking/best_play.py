"""Best play of one deal for two players. OpenSpiel finds it, and exact arithmetic checks it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction

from academie.audit.exhaustion.exploration import OutOfReach, Survey, explore
from academie.audit.exhaustion.situations import Supposition
from academie.engine.game import Game
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts import events
from academie.facts.answers import Advice, BestPlay
from academie.facts.moves import Unseen
from academie.language.cards import EVERY_CARD, RANK_OF, faces
from academie.players.adapters.tree import Fork, GameTree, Standpoint
from academie.wording.events import events_in_words

Plan = Mapping[Standpoint, Sequence[Fraction]]
_Choice = tuple[Standpoint, int] | None  # a seat's last, which stands for all that it has made
_STEPS_TO_PROVE, _SIMPLE, _CLOSE = 20_000, 10**4, 10**12


def _is_blind_to_suits(game: Game) -> bool:
    """Whether the rules, in any game at all, never look at more of a card than its rank."""
    guess = Supposition([{card: RANK_OF[card] for card in game.book.pack.cards}])
    with suppress(OutOfReach):
        found = explore(Survey((game,), 2, most_steps=_STEPS_TO_PROVE), guess)
        as_supposed = guess.stand_ins and guess.unsorted and not guess.partings[1:]
        return found.had_blanks and as_supposed and not found.peered
    return False


def _in_fractions(chances: Sequence[float], largest_denominator: int) -> list[Fraction]:
    near = [Fraction(one).limit_denominator(largest_denominator) for one in chances]
    return [one / sum(near) for one in near]


def _most_against(tree: GameTree, plan: Plan, seat: int) -> Fraction:
    """What the seat wins by its best reply to the other's plan."""
    won: dict[_Choice, Fraction] = defaultdict(Fraction)
    leads_to: dict[_Choice, dict[Standpoint, None]] = defaultdict(dict)
    pending: list[tuple[Fork, Fraction, _Choice]] = [(tree.root, Fraction(1), None)]
    while pending:
        fork, reach, last = pending.pop()
        if (where := fork.standpoint) and where.seat == seat:
            leads_to[last][where] = None
            pending += ((one, reach, (where, at)) for at, one in enumerate(fork.branches))
        else:
            won[last] += reach * (-fork.gain if seat else fork.gain)
            chances = zip(fork.branches, plan[where] if where else fork.chances, strict=True)
            pending += ((one, reach * chance, last) for one, chance in chances if chance)

    def worth(choice: _Choice) -> Fraction:
        later = (max(worth((one, at)) for at in range(len(one.moves))) for one in leads_to[choice])
        return won[choice] + sum(later)

    return worth(None)


def _reached(tree: GameTree, plan: Plan) -> Iterator[tuple[Fork, Fraction]]:
    """Each node that the plan can come to, with its chance."""
    pending = [(tree.root, Fraction(1))]
    while pending:
        fork, reach = pending.pop()
        yield fork, reach
        chances = plan[fork.standpoint] if fork.standpoint else fork.chances
        pairs = zip(fork.branches, chances, strict=True)
        pending += ((one, reach * chance) for one, chance in pairs if chance)


def _cards_seen(where: Standpoint) -> list[int]:
    moved = (one.cards for one in where.seen if isinstance(one, events.Dealt | events.Shifted))
    return [card for cards in moved if not isinstance(cards, Unseen) for card in cards]


def _advice(game: Game, tree: GameTree, plan: Plan, by_rank: bool) -> Iterator[Advice]:
    reached, clauses = {fork.standpoint for fork, _ in _reached(tree, plan)}, game.selection.clauses
    for where in sorted(
        tree.standpoints, key=lambda one: (one.seat, [RANK_OF[card] for card in _cards_seen(one)])
    ):
        public, private = list[events.Happening](), list[str]()
        for seen in where.seen:
            if isinstance(seen, events.Dealt | events.Shifted):
                if isinstance(seen.cards, Unseen):
                    continue
                if seen.source.is_seen_by(None) or seen.target.is_seen_by(None):
                    public.append(seen)
                elif seen.target.owner == where.seat:
                    ranks = " ".join(EVERY_CARD[card].corners[0] for card in seen.cards)
                    private.append(ranks if by_rank else faces(seen.cards))
            elif isinstance(seen, events.Thrown | events.Drawn) and seen.variable.sort:
                own = [seen] * seen.variable.is_seen_by(where.seat)
                private += (one.text.rstrip(".") for one in events_in_words(own, 1, clauses, False))
            elif not isinstance(seen, events.Asked | events.Paid):
                public.append(seen)
        told = tuple(event.text for event in events_in_words(public, 1, clauses, False))
        moves = (
            (str(move), one) for move, one in zip(where.moves, plan[where], strict=True) if one
        )
        yield Advice(where.seat, told, tuple(private), tuple(moves), where in reached)


def solve(game: Game) -> BestPlay:
    try:
        from academie.players.adapters.solver import best_play_in
    except ImportError:
        hint = "Install it: pip install 'academie-des-jeux[openspiel]'"
        raise AcademieError("solving a game needs OpenSpiel", hint=hint) from None
    game.require_rules()
    if game.choices.settings.get("players", 2) != 2 or 2 not in game.table_sizes:
        hint = "For more, 'academie train' learns good play."
        raise AcademieError("only a game for two players can be solved", hint=hint)
    machine, by_rank = game.machine(2), _is_blind_to_suits(game)
    tree = GameTree(State(game, machine, machine.begin(0, 1, (), True)), by_rank)
    found = best_play_in(tree)
    for denominator in (_SIMPLE, _CLOSE):
        plan = {where: _in_fractions(chances, denominator) for where, chances in found.items()}
        most, least = _most_against(tree, plan, 0), -_most_against(tree, plan, 1)
        if most == least:
            break
    return BestPlay(
        value=(most + least) / 2,
        exploitability=float(most - least) / 2,
        ahead=sum((reach for fork, reach in _reached(tree, plan) if fork.gain > 0), Fraction()),
        proved=most == least,
        information_states=len(tree.standpoints),
        suits_merged=tree.has_merged,
        table_shared=tree.leaves_counters,
        advice=tuple(_advice(game, tree, plan, by_rank)),
    )
