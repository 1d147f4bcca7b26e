"""How a hand stands among all hands, and how part of one may expect to once it is filled.

It is worked out once from the rules, and kept with the players. It is blind to which suit is
which. That makes it a guide and no proof, which is all that a player needs.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cmp_to_key
from math import comb

from academie.engine.faults import RuleError
from academie.engine.ruleset import Ruleset
from academie.facts.events import Cards
from academie.language.cards import RANK_NUMBER_OF, SUIT_OF, less
from academie.language.hand_phrases import BEATS, HAND_SIZE, KIND_OF, PACK, STRENGTH

PROSPECTS = ("standing", "standing if good", "standing if very good")
NO_PROSPECTS = bytes(len(PROSPECTS))
_POWERS, _SCALE, _MOST_HANDS = (1, 6, 36), 10_000, 300_000
Grade = tuple[str, tuple[int, ...]]  # a hand's kind and strength


def shape_of(cards: Cards) -> str:
    """The ranks held in each suit, whichever suits they are."""
    suits: dict[int, str] = {}
    for card in sorted(cards):
        suit = SUIT_OF[card]
        suits[suit] = f"{suits.get(suit, '')}{RANK_NUMBER_OF[card]} "
    return "/".join(sorted(map(str.rstrip, suits.values())))


def _marks(standing: int) -> tuple[int, ...]:
    return tuple(128 * standing**power // _SCALE**power for power in _POWERS)


def pack_of(rules: Ruleset) -> Cards:
    with suppress(RuleError):
        if rules.defines(PACK):
            return tuple(sorted(rules.phrase(PACK)()))
    return rules.book.pack.full


def grader(rules: Ruleset) -> Callable[[Cards], Grade | None]:
    if not (rules.defines(KIND_OF) and rules.defines(STRENGTH)):
        return lambda _: None
    kind, strength = rules.phrase(KIND_OF), rules.phrase(STRENGTH)

    def grade(hand: Cards) -> Grade | None:
        try:
            return kind(hand), tuple(map(int, strength(hand)))
        except RuleError:
            return None

    return grade


@dataclass(frozen=True)
class Prospects:
    """`standings` has, for each kind, each strength with the hands in 10,000 that it beats."""

    size: int = 0
    standings: Mapping[str, Sequence[tuple[tuple[int, ...], int]]] = field(default_factory=dict)
    partial: Mapping[str, Sequence[int]] = field(default_factory=dict)  # by shape

    def of_full(self, grade: Grade | None) -> bytes:
        if not grade or not (rising := self.standings.get(grade[0])):
            return NO_PROSPECTS
        return bytes(_marks(rising[min(bisect_left(rising, grade[1:]), len(rising) - 1)][1]))

    def of_part(self, cards: Cards) -> bytes:
        return bytes(self.partial.get(shape_of(cards), NO_PROSPECTS))


def prospects_in(rules: Ruleset) -> Prospects:
    """Empty for a game with no kinds of hand, with too many hands, or whose rules stop on one."""
    if all(map(rules.defines, (PACK, HAND_SIZE, KIND_OF, STRENGTH, BEATS))):
        with suppress(RuleError):
            pack, size = pack_of(rules), int(rules.phrase(HAND_SIZE)())
            if 0 < size <= len(pack) and comb(len(pack), size) <= _MOST_HANDS:
                return _worked_out(rules, pack, size)
    return Prospects()


def _worked_out(rules: Ruleset, pack: Cards, size: int) -> Prospects:
    hands: dict[str, Cards] = {"": ()}
    ways, leads_to = Counter({"": 1}), dict[str, Counter[str]]()
    for _ in range(size):
        fewer, hands = hands, {}
        for shape, hand in fewer.items():
            leads_to[shape] = Counter()
            for card in less(pack, hand):
                hands.setdefault(larger := shape_of(more := (*hand, card)), more)
                leads_to[shape][larger] += 1
                ways[larger] += ways[shape]
    grade_of, beats = grader(rules), rules.phrase(BEATS)
    grades = {shape: grade_of(tuple(sorted(hand))) for shape, hand in hands.items()}
    examples = {grade: tuple(sorted(hands[shape])) for shape, grade in grades.items() if grade}
    counts = Counter[Grade | None]()
    for shape, grade in grades.items():
        counts[grade] += ways[shape]

    def order(one: Grade, other: Grade) -> int:
        ours, theirs = examples[one], examples[other]
        return int(beats(ours, theirs) - beats(theirs, ours))

    below, standing = 0, dict[Grade | None, int]()
    for grade in sorted(examples, key=cmp_to_key(order)):
        standing[grade] = (2 * below + counts[grade]) * _SCALE // (2 * counts.total())
        below += counts[grade]
    marks: dict[str, Sequence[float]] = {
        shape: _marks(standing.get(grade, 0)) for shape, grade in grades.items()
    }
    for shape, following in reversed(leads_to.items()):
        marks[shape] = [
            sum(marks[one][at] * count for one, count in following.items()) / following.total()
            for at in range(len(_POWERS))
        ]
    standings: dict[str, list[tuple[tuple[int, ...], int]]] = {}
    for kind, strength in sorted(examples):
        standings.setdefault(kind, []).append((strength, standing[kind, strength]))
    return Prospects(size, standings, {one: list(map(round, marks[one])) for one in leads_to})
