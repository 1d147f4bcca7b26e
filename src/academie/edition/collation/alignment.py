"""Aligning two long runs of words, each given as a number that stands for its key.

Phrases that occur once in each are anchors, and the longest chain of them that keeps its order
divides the work. What is left over on both sides is searched again, for passages that have moved.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

_PHRASES = (5, 3, 2)  # the words in an anchor, at each depth
_FEW = 12  # words on each side that are left for a closer look
_SHORTEST_MOVE, _WIDEST_BREAK = 6, 30

Keys = Sequence[int]


class Agreement(NamedTuple):
    """So many words are the same, from these places on."""

    ours: int
    theirs: int
    words: int


class Parting(NamedTuple):
    ours: range
    theirs: range

    @property
    def size(self) -> int:
        return max(len(self.ours), len(self.theirs))


def _unique_phrases(keys: Keys, parts: Iterable[range], size: int) -> dict[tuple[int, ...], int]:
    """Where each phrase starts, or -1 if it recurs."""
    found: dict[tuple[int, ...], int] = {}
    for part in parts:
        shifted = (keys[part.start + shift : part.stop] for shift in range(size))
        for at, phrase in enumerate(zip(*shifted, strict=False), part.start):
            found[phrase] = -1 if phrase in found else at
    return found


def _anchors(
    ours: Keys, theirs: Keys, parts: Sequence[Parting], size: int
) -> list[tuple[int, int]]:
    one = _unique_phrases(ours, (part.ours for part in parts), size)
    other = _unique_phrases(theirs, (part.theirs for part in parts), size)
    pairs = ((at, other.get(phrase, -1)) for phrase, at in one.items() if at >= 0)
    return sorted(pair for pair in pairs if pair[1] >= 0)


def _longest_chain(anchors: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    ends: list[int] = []
    last: list[int] = []
    before = []
    for number, (_, at) in enumerate(anchors):
        length = bisect_left(ends, at)
        before.append(last[length - 1] if length else -1)
        ends[length : length + 1], last[length : length + 1] = [at], [number]
    chain, number = [], last[-1] if last else -1
    while number >= 0:
        chain.append(anchors[number])
        number = before[number]
    return chain[::-1]


def _runs(chain: Sequence[tuple[int, int]], size: int) -> list[Agreement]:
    runs: list[Agreement] = []
    for one, other in chain:
        last = runs[-1] if runs else Agreement(-1, -1, 0)
        if runs and one - last.ours == other - last.theirs <= last.words:
            runs[-1] = last._replace(words=one - last.ours + size)
        elif one >= last.ours + last.words and other >= last.theirs + last.words:
            runs.append(Agreement(one, other, size))
    return runs


def partings(agreements: Sequence[Agreement], whole: Parting) -> list[Parting]:
    """What stands before each agreement, and after the last. Some are empty."""
    opening = Agreement(whole.ours.start, whole.theirs.start, 0)
    close = Agreement(whole.ours.stop, whole.theirs.stop, 0)
    return [
        Parting(
            range(one.ours + one.words, other.ours), range(one.theirs + one.words, other.theirs)
        )
        for one, other in pairwise([opening, *agreements, close])
    ]


def _shared(ours: Keys, theirs: Keys, one: Iterable[int], other: Iterable[int]) -> int:
    count = 0
    for at, place in zip(one, other, strict=False):
        if ours[at] != theirs[place]:
            break
        count += 1
    return count


def _agreements(ours: Keys, theirs: Keys, part: Parting, depth: int) -> Iterator[Agreement]:
    one, other = part
    head = _shared(ours, theirs, one, other)
    tail = _shared(ours, theirs, reversed(one[head:]), reversed(other[head:]))
    yield Agreement(one.start, other.start, head)
    rest = Parting(one[head : len(one) - tail], other[head : len(other) - tail])
    if rest.ours and rest.theirs and rest.size > _FEW:
        yield from _within(ours, theirs, rest, depth)
    yield Agreement(one.stop - tail, other.stop - tail, tail)


def _within(ours: Keys, theirs: Keys, part: Parting, depth: int) -> Iterator[Agreement]:
    one, other = part
    if depth < len(_PHRASES):
        runs = _runs(
            _longest_chain(_anchors(ours, theirs, [part], _PHRASES[depth])), _PHRASES[depth]
        )
        for parting, run in zip(partings(runs, part), [*runs, Agreement(0, 0, 0)], strict=True):
            yield from _agreements(ours, theirs, parting, depth + 1)
            yield run
    elif max(len(one), len(other)) < 4 * min(len(one), len(other)):
        # No phrase is unique, as in a text that repeats itself.
        slices = ours[one.start : one.stop], theirs[other.start : other.stop]
        for step in Levenshtein.opcodes(*slices, score_hint=part.size // 50):
            if step.tag == "equal":
                words = step.src_end - step.src_start
                yield Agreement(one.start + step.src_start, other.start + step.dest_start, words)


def _without_chance(agreements: Iterable[Agreement], whole: Parting) -> list[Agreement]:
    """Two passages that have nothing to do with each other still share a *de la* now and then."""
    kept: list[Agreement] = []

    def gap(one: Agreement, other: Agreement) -> int:
        return max(other.ours - one.ours, other.theirs - one.theirs) - one.words

    opening = Agreement(whole.ours.start, whole.theirs.start, 0)
    close = Agreement(whole.ours.stop, whole.theirs.stop, 0)
    for run in (*(run for run in agreements if run.words), close):
        if kept and run is not close and not gap(kept[-1], run):
            run = kept[-1]._replace(words=kept.pop().words + run.words)
        while (
            kept
            and min(gap(kept[-2] if kept[1:2] else opening, kept[-1]), gap(kept[-1], run))
            > 2 * kept[-1].words ** 2 + 2
        ):
            kept.pop()
        kept.append(run)
    return kept[:-1]


def align(ours: Keys, theirs: Keys, whole: Parting) -> list[Agreement]:
    """In the order of both. A short stretch that is left may still hold words that agree."""
    return _without_chance(_agreements(ours, theirs, whole, 0), whole)


def _widened(
    ours: Keys, theirs: Keys, chain: Sequence[tuple[int, int]], size: int, bounds: Parting
) -> Parting:
    """From the first anchor to the last, and on to the bounds if only a few words are left."""
    before = [range(side.start, at)[::-1] for at, side in zip(chain[0], bounds, strict=True)]
    after = [range(at + size, side.stop) for at, side in zip(chain[-1], bounds, strict=True)]
    for sides in (before, after):
        same = _shared(ours, theirs, *sides)
        if max(map(len, sides)) - same >= _SHORTEST_MOVE:
            sides[:] = (side[:same] for side in sides)
    ends = zip(chain[0], before, chain[-1], after, strict=True)
    return Parting(*(range(at - len(head), to + size + len(tail)) for at, head, to, tail in ends))


def moved_passages(ours: Keys, theirs: Keys, left: Sequence[Parting]) -> list[Parting]:
    """Those that stand among our words in one of `left`, and among theirs in another."""
    left = [part for part in left if part.size >= _SHORTEST_MOVE]
    our_starts, their_starts = ([side[n].start for side in left] for n in (0, 1))
    groups: dict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)
    for one, other in _anchors(ours, theirs, left, size := 4):
        homes = bisect_left(our_starts, one + 1) - 1, bisect_left(their_starts, other + 1) - 1
        groups[homes].append((one, other))
    found: list[Parting] = []
    for (here, there), anchors in groups.items():
        chains = [[anchors[0]]]
        for last, anchor in pairwise(anchors):
            if 0 < anchor[1] - last[1] <= _WIDEST_BREAK and anchor[0] - last[0] <= _WIDEST_BREAK:
                chains[-1].append(anchor)
            else:
                chains.append([anchor])
        bounds = Parting(left[here].ours, left[there].theirs)
        found += (_widened(ours, theirs, chain, size, bounds) for chain in chains)
    return _apart([part for part in found if len(part.ours) >= _SHORTEST_MOVE])


def _apart(passages: Sequence[Parting]) -> list[Parting]:
    """The longest first, each cut short where it runs into one that is taken."""
    ours, theirs, kept = set[int](), set[int](), []
    for one, other in sorted(passages, key=lambda part: -part.size):
        while one and other and (one[0] in ours or other[0] in theirs):
            one, other = one[1:], other[1:]
        while one and other and (one[-1] in ours or other[-1] in theirs):
            one, other = one[:-1], other[:-1]
        if len(one) >= _SHORTEST_MOVE and ours.isdisjoint(one) and theirs.isdisjoint(other):
            ours.update(one)
            theirs.update(other)
            kept.append(Parting(one, other))
    return sorted(kept, key=lambda part: part.ours.start)
