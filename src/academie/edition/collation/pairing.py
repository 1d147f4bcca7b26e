"""A close look at a short stretch in which two copies differ: which word answers to which."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz

from academie.edition.collation.alignment import Parting
from academie.edition.collation.spelling import (
    Difference,
    differ_by_long_s,
    difference,
    is_a_word,
    key_of,
)
from academie.edition.collation.words import CopyWords

_MOST_PAIRS, _SHORTEST_SENTENCE = 900, 6
_MOST_GARBLED, _ALIKE = 4, 55  # words, and per cent
_COSTS = {Difference.SPELLING: 0.0, Difference.MISREADING: 0.5, Difference.SUBSTANCE: 1.3}
_OPENING = 0.6  # one difference of several words is likelier than several of one
# How many of ours answer to how many of theirs: long temps and longtemps.
_SHAPES = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (1, 0), (0, 1))


class Pairing(NamedTuple):
    ours: range
    theirs: range
    kind: Difference


class Pairer:
    """`left` are the stretches that differ, which show whether a copy has f for the long s."""

    def __init__(self, ours: CopyWords, theirs: CopyWords, left: Iterable[Parting]) -> None:
        self._ours, self._theirs = ours, theirs
        shared = set(ours.keys) & set(theirs.keys)
        places = {key: at for at, key in enumerate(ours.keys) if key in shared}
        self._usual = usual = {key_of(ours.word(at)) for at in places.values()}
        single = [part for part in left if len(part.ours) == len(part.theirs) == 1]
        long_s = sum(
            differ_by_long_s(ours.word(one[0]), theirs.word(other[0])) for one, other in single
        )
        is_habit = long_s >= min(len(ours), len(theirs)) / 500
        f_for_s = Difference.SPELLING if is_habit else Difference.MISREADING
        f_for_s = f_for_s if long_s >= 3 else Difference.SUBSTANCE
        self._kind = cache(lambda one, other: difference(one, other, usual, f_for_s))

    def _is_garbled(self, copy: CopyWords, at: int) -> bool:
        word = copy.word(at)
        if len(word) == 1 and not word.isdigit():
            return word.lower() not in "aàyô&" and copy.after(at)[:1] not in ("'", "’", ".", "-")
        return not is_a_word(word, self._usual)

    def _rechecked(self, pairing: Pairing) -> Pairing:
        """A few words are likely misread if some are garbled, and the whole is like the other's."""
        if not 0 < _size(pairing) <= _MOST_GARBLED:
            return pairing
        sides = self._sides(pairing.ours, pairing.theirs)
        garbled = [self._is_garbled(copy, at) for copy, words in sides for at in words]
        ours, theirs = (key_of(copy.joined(words)) for copy, words in sides)
        is_speck = all(garbled) and len(ours + theirs) <= 2
        # A sound word with no trace on the other side is a variant, whatever stands beside it.
        traces = (
            fuzz.partial_ratio(key_of(copy.word(at)), other)
            for (copy, words), other in zip(sides, (theirs, ours), strict=True)
            for at in words
            if not self._is_garbled(copy, at)
        )
        likeness = min(fuzz.ratio(ours, theirs), *traces, 100)
        is_misread = is_speck or (any(garbled) and likeness >= _ALIKE)
        return pairing._replace(kind=Difference.MISREADING) if is_misread else pairing

    def _step(self, one: range, other: range) -> tuple[float, Difference] | None:
        if not one or not other:
            return 1.0, Difference.SUBSTANCE
        ours, theirs = self._ours.joined(one), self._theirs.joined(other)
        if len(one) == len(other) == 1:
            return _COSTS[kind := self._kind(ours, theirs)], kind
        if abs(len(ours) - len(theirs)) > 2:
            return None
        # A word that is only added must not pass for part of its neighbour.
        shortest = min(len(copy.word(at)) for copy, side in self._sides(one, other) for at in side)
        is_whole = abs(len(ours) - len(theirs)) < shortest
        is_spelling = is_whole and (
            key_of(ours) == key_of(theirs) or differ_by_long_s(ours, theirs)
        )
        return (0.1, Difference.SPELLING) if is_spelling else None

    def _sides(self, one: range, other: range) -> tuple[tuple[CopyWords, range], ...]:
        return (self._ours, one), (self._theirs, other)

    def _at_stops(self, part: Parting) -> list[Parting]:
        """Beside a whole sentence that one copy lacks, a few words may belong to its neighbour."""
        if not part.ours or not part.theirs or part.size < _SHORTEST_SENTENCE:
            return [part]
        sides = self._sides(*part)
        heads, tails = [0, 0], [0, 0]
        for side, ((copy, words), (other, rest)) in enumerate(zip(sides, sides[::-1], strict=True)):
            stops = [at - words.start for at in (*words, words.stop) if copy.break_before(at) == 2]
            if stops and len(rest) >= _SHORTEST_SENTENCE:
                heads[side] = stops[0] * (other.break_before(rest.start) == 2)
                tails[side] = (len(words) - stops[-1]) * (other.break_before(rest.stop) == 2)
        cuts = [
            (words[:head], words[head : len(words) - tail], words[len(words) - tail :])
            for words, head, tail in zip(part, heads, tails, strict=True)
        ]
        return [Parting(*pair) for pair in zip(*cuts, strict=True)]

    def pairings(self, part: Parting) -> list[Pairing]:
        """Differences of substance that follow one another come as one, within a sentence."""
        return [pairing for piece in self._at_stops(part) for pairing in self._cheapest(*piece)]

    def _cheapest(self, one: range, other: range) -> list[Pairing]:
        if not one or not other or len(one) * len(other) > _MOST_PAIRS:
            return [self._rechecked(Pairing(one, other, Difference.SUBSTANCE))] * bool(one or other)
        best: dict[tuple[int, int], tuple[float, tuple[Pairing, ...]]] = {(0, 0): (0, ())}
        for at in range(len(one) + 1):
            for place in range(len(other) + 1):
                cost, path = best[at, place]
                is_open = bool(path) and path[-1].kind is Difference.SUBSTANCE
                for ours, theirs in _SHAPES:
                    end = at + ours, place + theirs
                    if end[0] > len(one) or end[1] > len(other):
                        continue
                    step = self._step(*(sides := (one[at : end[0]], other[place : end[1]])))
                    if step is None:
                        continue
                    is_substance = step[1] is Difference.SUBSTANCE
                    total = cost + step[0] + _OPENING * (is_substance and not is_open)
                    if end not in best or total < best[end][0]:
                        best[end] = total, (*path, Pairing(*sides, step[1]))
        return list(map(self._rechecked, _joined(best[len(one), len(other)][1])))


def _size(pairing: Pairing) -> int:
    return max(len(pairing.ours), len(pairing.theirs)) * (pairing.kind is Difference.SUBSTANCE)


def _joined(path: Iterable[Pairing]) -> list[Pairing]:
    def as_one(first: Pairing, last: Pairing) -> Pairing:
        ours = range(first.ours.start, last.ours.stop)
        theirs = range(first.theirs.start, last.theirs.stop)
        return Pairing(ours, theirs, Difference.SUBSTANCE)

    found: list[Pairing] = []
    for pairing in path:
        if found and _size(found[-1]) and _size(pairing):
            pairing = as_one(found.pop(), pairing)
        # One word in common, amid many that differ, is chance.
        if found[1:] and min(_size(found[-2]), _size(pairing)) >= 3:
            found.pop()
            pairing = as_one(found.pop(), pairing)
        found.append(pairing)
    return found
