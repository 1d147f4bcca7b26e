"""What players do at each sort of turn, parted by the one thing in the hand that tells most."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from academie.engine.state import State
from academie.facts.moves import Move, entries_of
from academie.facts.portraits import Conduct, Habit
from academie.language.cards import SUIT_OF
from academie.language.types import CARDS, KIND, NUMBER, Phrase
from academie.players.trained.bot import Mind

_RARE_TURN, _RARE_MOVE, _FEWEST, _WORTH_TELLING = 0.02, 0.02, 25, 0.05


class Choice(NamedTuple):
    """One choice: the turn, the move in words, and what the rules make of the player's hand."""

    occasion: str
    offered: tuple[str, ...]
    move: str
    measures: dict[str, Any]


def _in_words(form: Phrase) -> str:
    words = form.words
    return " ".join(words[:-1] if form.slots and words[1:] and len(words[-1]) < 5 else words)


def choice_of(state: State, move: Move, mind: Mind) -> Choice:
    seat, senses, book = state.to_act, mind.outlook.at(state.players), state.game.book
    assert seat is not None
    slots = state.position[2]
    hand, measures = senses.hand_of(slots, seat), {}
    for phrase, measure in mind.outlook.holdings.measures.items():
        if book.types[phrase] in (NUMBER, KIND) and (value := measure(hand)) is not None:
            measures[phrase.filled(["the hand"])] = value
    for address, name in senses.suits.items():
        if slots[address] is not None:
            held = [SUIT_OF[card] for card in hand].count(slots[address])
            measures[f"{name} in the hand"] = held
    offered = tuple(dict.fromkeys(_in_words(one.form) for one in entries_of(state.legal_moves())))
    count = f" {len(move[1])}" if move.form.slots == (CARDS,) else ""
    return Choice(state.view(seat)["occasion"], offered, _in_words(move.form) + count, measures)


def _mixture(groups: Iterable[Counter[str]]) -> float:
    """How many of the moves would be guessed wrongly, by guessing within each group (Gini's)."""
    return sum(one.total() - sum(n * n for n in one.values()) / one.total() for one in groups)


def _partings(choices: Sequence[Choice]) -> Iterator[tuple[str, dict[str, Counter[str]]]]:
    for name in choices[0].measures:
        by_value: dict[Any, Counter[str]] = defaultdict(Counter)
        for choice in choices:
            by_value[choice.measures.get(name)][choice.move] += 1
        if None in by_value:
            continue
        if isinstance(choices[0].measures[name], str):
            commonest = sorted(by_value, key=lambda kind: -by_value[kind].total())
            groups = {
                kind: by_value[kind] for kind in commonest if by_value[kind].total() >= _FEWEST
            }
            others = sum(
                (by_value[kind] for kind in by_value if kind not in groups), Counter[str]()
            )
            yield name, groups | ({"any rarer": others} if others else {})
            continue
        below, above = Counter[str](), sum(by_value.values(), Counter[str]())
        for value in sorted(by_value):
            if min(below.total(), above.total()) >= _FEWEST:
                yield name, {f"below {value}": below, f"{value} or more": above}
            below, above = below + by_value[value], above - by_value[value]


def _conduct(holding: str, moves: Counter[str]) -> Conduct:
    shares = ((move, count / moves.total()) for move, count in moves.most_common())
    return Conduct(holding, moves.total(), {move: one for move, one in shares if one >= _RARE_MOVE})


def habits_in(choices: Sequence[Choice], deals: int) -> Iterator[Habit]:
    """In the order in which the turns first come. Those with one sort of move are left out."""
    turns = defaultdict(list)
    for choice in choices:
        turns[choice.occasion, choice.offered].append(choice)
    occasions = list(dict.fromkeys(choice.occasion for choice in choices))
    for (occasion, offered), made in sorted(
        turns.items(), key=lambda one: occasions.index(one[0][0])
    ):
        if offered[1:] and len(made) >= max(_RARE_TURN * deals, _FEWEST):
            whole = {"": Counter(choice.move for choice in made)}
            name, groups = min(
                _partings(made), key=lambda one: _mixture(one[1].values()), default=("", whole)
            )
            mixed = _mixture(whole.values())
            if mixed - _mixture(groups.values()) <= _WORTH_TELLING * max(mixed, len(made) / 10):
                name, groups = "", whole
            yield Habit(occasion, offered, name, tuple(map(_conduct, groups, groups.values())))
