"""Which words of two copies answer to which, and where they differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from academie.edition.collation.alignment import Agreement, Parting, align, moved_passages, partings
from academie.edition.collation.pairing import Pairer, Pairing
from academie.edition.collation.spelling import Difference
from academie.edition.collation.words import CopyWords

# At either end, a copy that lacks or adds more words than this is taken to cover less or more.
_RAGGED_END = 6


@dataclass(frozen=True, slots=True)
class Variant:
    """Our words and theirs, by their numbers. An addition stands before our word `ours.start`."""

    ours: range
    theirs: range
    kind: Difference
    is_moved: bool = False
    in_marks: bool = False  # the punctuation after the words differs

    @property
    def change(self) -> str:
        if self.is_moved:
            return "moved"
        return "added" if not self.ours else "changed" if self.theirs else "omitted"


def _without(words: range, taken: set[int]) -> list[range]:
    groups = (list(group) for is_taken, group in groupby(words, taken.__contains__) if not is_taken)
    return [range(group[0], group[-1] + 1) for group in groups]


class WordMatching:
    """`their_words` has theirs for each of ours, or None where the copy does not reach."""

    def __init__(self, ours: CopyWords, theirs: CopyWords) -> None:
        self.ours, self.theirs = ours, theirs
        self.variants: list[Variant] = []
        self.their_words: list[range | None] = [None] * len(ours)
        self.words_placed = 0  # of theirs
        whole = Parting(range(len(ours)), range(len(theirs)))
        agreements = self._aligned(whole)
        left = partings(agreements, whole)
        moved = moved_passages(ours.keys, theirs.keys, left)
        self.words_agreeing = sum(run.words for run in agreements)
        self._pairer = Pairer(ours, theirs, left)
        self._moved = [{at for part in moved for at in part[side]} for side in (0, 1)]
        self._move_starts = [{part[side].start for part in moved} for side in (0, 1)]
        for part in moved:
            self.variants.append(Variant(*part, Difference.SUBSTANCE, is_moved=True))
            self._take(inner := self._aligned(part), partings(inner, part))
        if agreements:
            left[0], left[-1] = self._overlap(left[0], -1), self._overlap(left[-1], 1)
            self._take(agreements, [rest for part in left for rest in self._unmoved(part)])
        self.variants.sort(key=lambda one: (one.ours.start, bool(one.ours), not one.is_moved))

    def _aligned(self, whole: Parting) -> list[Agreement]:
        """A passage that is added or left out is slid, where it can be, to stand between stops."""
        runs = align(self.ours.keys, self.theirs.keys, whole)
        for at, (one, other) in enumerate(partings(runs, whole)[1:-1]):
            if one and other:
                continue
            copy, words = (self.ours, one) if one else (self.theirs, other)
            before, after = runs[at : at + 2]
            shifts = [0]
            for step, edge, most in ((1, 0, after.words), (-1, -1, before.words)):
                for shift in range(0, step * min(most - 1, 30), step):
                    if (
                        copy.keys[words.start + shift + edge]
                        != copy.keys[words.stop + shift + edge]
                    ):
                        break
                    shifts.append(shift + step)
            strengths = [
                copy.break_before(words.start + by) + copy.break_before(words.stop + by)
                for by in shifts
            ]
            by = shifts[strengths.index(max(strengths))]
            runs[at] = before._replace(words=before.words + by)
            runs[at + 1] = Agreement(after.ours + by, after.theirs + by, after.words - by)
        return runs

    def _overlap(self, part: Parting, outward: int) -> Parting:
        """Of what stands before the first agreement or after the last, the part that both have."""
        one, other = (side[::outward] for side in part)
        unmoved = [sum(at not in self._moved[side] for at in part[side]) for side in (0, 1)]
        if max(unmoved) > _RAGGED_END:
            shared = min(*unmoved, 30)
            is_alike = shared and (shared <= _RAGGED_END or max(unmoved) <= 30)
            one, other = one[: shared * is_alike], other[: shared * is_alike]
        if outward > 0:
            return Parting(one, other)
        ours, theirs = part.ours.stop, part.theirs.stop
        return Parting(range(ours - len(one), ours), range(theirs - len(other), theirs))

    def _unmoved(self, part: Parting) -> list[Parting]:
        ours, theirs = (_without(part[side], self._moved[side]) for side in (0, 1))
        if len(ours) == len(theirs) == 1:
            return [Parting(ours[0], theirs[0])]
        return [
            *(Parting(words, part.theirs[:0]) for words in ours),
            *(Parting(part.ours[:0], words) for words in theirs),
        ]

    def _take(self, agreements: Sequence[Agreement], left: Sequence[Parting]) -> None:
        pairings = [pairing for part in left for pairing in self._pairer.pairings(part)]
        # Beside a larger difference, the punctuation belongs to that.
        large = [one for one in pairings if one.kind is Difference.SUBSTANCE]
        cuts = {one.ours.start for one in large} | {len(self.ours)}
        their_cuts = {one.theirs.start for one in large} | {len(self.theirs)}
        ours_moved, theirs_moved = self._move_starts
        same = (
            Pairing(range(at, at + 1), range(place, place + 1), Difference.SPELLING)
            for run in agreements
            for at, place in enumerate(range(run.theirs, run.theirs + run.words), run.ours)
        )
        for group in (same, pairings):
            for one, other, kind in group:
                self.words_placed += len(other)
                for at in one:
                    self.their_words[at] = other if at == one.start else other[len(other) :]
                if kind is not Difference.SPELLING:
                    self.variants.append(Variant(one, other, kind))
                    continue
                in_marks = (
                    self.ours.after(one[-1]) != self.theirs.after(other[-1])
                    and not (one.stop in cuts or one.stop in ours_moved)
                    and not (other.stop in their_cuts or other.stop in theirs_moved)
                    and self.ours.marks_after(one[-1]) != self.theirs.marks_after(other[-1])
                )
                if in_marks or self._spelled(self.ours, one) != self._spelled(self.theirs, other):
                    self.variants.append(Variant(one, other, kind, in_marks=in_marks))

    @staticmethod
    def _spelled(copy: CopyWords, words: range) -> str:
        return " ".join(copy.phrase(words).replace("’", "'").split())
