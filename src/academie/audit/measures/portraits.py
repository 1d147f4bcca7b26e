"""A game's portrait: its length, its seats, its showdowns, luck against skill, and good play."""

from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import stdev

from academie.audit.measures.habits import Choice, choice_of, habits_in
from academie.audit.options import AuditOptions
from academie.audit.search.sampling import merged, sampled, turns
from academie.audit.search.setups import nearest_setup
from academie.engine.chance import mix
from academie.engine.game import Game
from academie.engine.state import State
from academie.facts.events import Shown
from academie.facts.moves import random_move
from academie.facts.portraits import LAPSE, Portrait
from academie.players.bots.seat import Seat
from academie.players.intervals import chance, mean
from academie.players.seating import Seated
from academie.players.trained.bot import mind_of

_DEALS, _BATCHES = 1500, 20


@dataclass
class _Deal:
    """`advantages` go round from the seat after the dealer; with no dealer, from the first."""

    decisions: int = 0
    dealer: int | None = None
    shown: set[int] = field(default_factory=set)
    choices: list[Choice] = field(default_factory=list)
    advantages: list[float] = field(default_factory=list)
    lapses_cost: float = 0


def _advantages(state: State) -> list[float]:
    """What each seat has won, less the mean of what the others have."""
    nets, others = state.net, max(state.players - 1, 1)
    return [float(net - (sum(nets) - net) / others) / state.deals for net in nets]


def _played(game: Game, seated: Seated, seed: int, deal: _Deal, careless: int | None) -> State:
    """Each turn has its own seed, so that a lapse changes no more than follows from it."""
    setup = nearest_setup(game, game.settings["players"], 1)
    state, lapses, made = (
        game.start(setup.players, seed, setup.deals),
        Random(seed),
        [0] * setup.players,
    )
    deal.dealer = state.view(None)["table"]["facts"].get("dealer")
    for _ in turns(state):
        seat, moves = state.to_act, state.legal_moves()
        assert seat is not None
        made[seat] += 1
        if seat == careless and lapses.randrange(LAPSE) == 0:
            move = random_move(moves, lapses.random)
        elif len(moves) > 1:
            move = seated.bot(Seat(state), Random(mix(seed + seat, made[seat])))
            deal.decisions += 1
            if seated.trained and careless is None:
                deal.choices.append(choice_of(state, move, mind_of(seated.trained, game)))
        else:
            move = moves[0]
        state.apply(move)
    return state


def _whole_hands_shown(state: State) -> set[int]:
    """The seats that end the deal with all their cards in sight, having shown them together."""
    hands = [len(state.view(seat)["hand"]) for seat in range(state.players)]
    shows = (one for one in state.happenings() if isinstance(one, Shown))
    return {one.seat for one in shows if len(one.cards) == hands[one.seat] > 0}


def _deal(game: Game, seated: Seated, seed: int, number: int) -> _Deal:
    deal, seed = _Deal(), mix(seed, number)
    state = _played(game, seated, seed, deal, None)
    gains, first = _advantages(state), 0 if deal.dealer is None else deal.dealer + 1
    deal.shown, deal.advantages = _whole_hands_shown(state), gains[first:] + gains[:first]
    if seated.trained:
        seat = number % state.players
        deal.lapses_cost = (
            gains[seat] - _advantages(_played(game, seated, seed, _Deal(), seat))[seat]
        )
    return deal


def portrait_of(game: Game, seated: Seated, options: AuditOptions) -> Portrait | None:
    """From first deals, so that no stake is carried over. None if too few are finished."""
    measure, numbers = partial(_deal, game, seated, options.seed), range(_DEALS * options.effort)
    tasks = [partial(sampled, measure, numbers[first::_BATCHES]) for first in range(_BATCHES)]
    samples = merged(options.run(tasks))
    if len(deals := samples.values) < 2:
        return None
    showdowns = sum(len(deal.shown) > 1 for deal in deals)
    by_seat = list(zip(*(deal.advantages for deal in deals), strict=True))
    return Portrait(
        players=len(by_seat),
        deals=len(deals),
        bot=seated.name,
        seed=options.seed,
        failed=samples.failed,
        unfinished=samples.unfinished,
        decisions=mean([deal.decisions for deal in deals]),
        from_the_dealer=all(deal.dealer is not None for deal in deals),
        seats=tuple(map(mean, by_seat)),
        showdown=chance(showdowns, len(deals)) if showdowns else None,
        swing=stdev(gain for seat in by_seat for gain in seat),
        lapses_cost=mean([deal.lapses_cost for deal in deals]) if seated.trained else None,
        habits=tuple(habits_in([one for deal in deals for one in deal.choices], len(deals))),
    )
