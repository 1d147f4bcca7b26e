"""Judging every hand of a game by its rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from math import comb, factorial, prod
from typing import Any

from academie.audit.exact.hands import MOST_HANDS, has_hands, pack_and_size
from academie.audit.exact.symmetry import treats_suits_alike
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.facts.hands import Hand
from academie.language.hand_phrases import BEATS, HAND_SIZE, KIND_OF, PACK, STRENGTH, VALUE
from academie.language.tree import Call, Setting, walk
from academie.language.types import Phrase

JUDGING = (KIND_OF, VALUE, STRENGTH)
_MOST_KEPT = 6


@dataclass(frozen=True, slots=True)
class Appraisal:
    """A hand's kind, value and strength. Each is None if the rules stop when asked for it."""

    kind: str | None
    value: int | None
    strength: tuple[int, ...] | None


@dataclass(frozen=True)
class Census:
    """With `by_suits`, a hand stands for all that differ from it only by an exchange of suits.

    Its weight is their number.
    """

    appraisals: dict[Hand, Appraisal]
    weights: dict[Hand, int]
    by_suits: bool


def rules_of_hands(game: Game) -> tuple[object, ...]:
    """The definitions, priorities and settings that decide how hands are judged."""
    selection, pending, found = game.selection, [PACK, HAND_SIZE, *JUDGING, BEATS], {}
    while pending:
        if (phrase := pending.pop()) not in found:
            lines = selection.definitions.get(phrase, ())
            found[phrase] = tuple(
                (line.clause.id, line.rule, *map(lines.index, selection.above(line, lines)))
                for line in lines
            )
            pending += (node.phrase for node in walk(found[phrase]) if isinstance(node, Call))
    rules = tuple(found.values())
    named = {node.name for node in walk(rules) if isinstance(node, Setting)} | {"players"}
    return rules, game.book.kinds, tuple((name, game.settings[name]) for name in sorted(named))


def _one_hand_of_each_shape(ranks: list[int], size: int) -> Iterator[tuple[Hand, int]]:
    """One hand for each way to share ranks among four like suits, and how many it stands for."""
    holdings = [held for length in range(size, -1, -1) for held in combinations(ranks, length)]
    starts = {len(held): at for at, held in reversed(list(enumerate(holdings)))}

    def extend(chosen: tuple[int, ...], left: int) -> Iterator[tuple[int, ...]]:
        if len(chosen) == 4:
            yield chosen
            return
        for at in range(max((*chosen[-1:], starts.get(left, 0))), len(holdings)):
            if len(holdings[at]) * (4 - len(chosen)) < left:
                return
            yield from extend((*chosen, at), left - len(holdings[at]))

    for chosen in extend((), size):
        hand = tuple(suit * 16 + rank for suit, at in enumerate(chosen) for rank in holdings[at])
        yield hand, 24 // prod(map(factorial, Counter(chosen).values()))


def _or_none(game: Game, phrase: Phrase) -> Callable[[Hand], Any]:
    function = game.phrase(phrase)

    def call(hand: Hand) -> Any:
        try:
            return function(hand)
        except RuleError:
            return None

    return call


def countable(game: Game) -> tuple[Hand, int] | None:
    """The pack and the size of a hand; None for a game without hands, or with too many."""
    if not has_hands(game) or not all(phrase in game.book.types for phrase in JUDGING):
        return None
    pack, size = pack_and_size(game)
    return (pack, size) if 0 < size <= len(pack) and comb(len(pack), size) <= MOST_HANDS else None


_taken: dict[object, Census] = {}


def census(game: Game, by_suits: bool = True) -> Census:
    """The game must be `countable`. `by_suits` allows that short cut, where it is proved sound."""
    key = (rules_of_hands(game), by_suits)
    _taken[key] = _taken.pop(key) if key in _taken else _take(game, by_suits)
    if len(_taken) > _MOST_KEPT:
        del _taken[next(iter(_taken))]
    return _taken[key]


def _take(game: Game, by_suits: bool) -> Census:
    pack, size = pack_and_size(game)
    ranks = sorted({card & 15 for card in pack})
    by_suits = (
        by_suits
        and len(game.book.pack.suits) == 4
        and pack == tuple(suit * 16 + rank for suit in range(4) for rank in ranks)
        and treats_suits_alike(game.selection, JUDGING)
    )
    weights = (
        dict(_one_hand_of_each_shape(ranks, size))
        if by_suits
        else Counter(combinations(pack, size))
    )
    kind, value, strength = (_or_none(game, phrase) for phrase in JUDGING)
    appraisals = {hand: Appraisal(kind(hand), value(hand), strength(hand)) for hand in weights}
    return Census(appraisals, weights, by_suits)
