"""A source and another copy, set against each other."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby

from academie.edition.collation.alignment import Agreement, Parting, align, moved_passages, partings
from academie.edition.collation.pairing import Pairer, Pairing
from academie.edition.collation.spelling import Difference
from academie.edition.collation.words import CopyWords
from academie.edition.markup import Layer, ink, pieces
from academie.edition.model import Quoted, Sentence, SourceText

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


class Collation:
    """`variants` are in the order of our text. `covered` are our words that the copy spans."""

    def __init__(self, source: SourceText, paragraphs: Sequence[str]) -> None:
        numbers: dict[str, int] = {}
        self.sentences = source.sentences
        self.ours = CopyWords([sentence.text for sentence in self.sentences], numbers)
        self.theirs = CopyWords(paragraphs, numbers)
        self._openings = [0, *accumulate(len(sentence.text) + 1 for sentence in self.sentences)]
        self.variants: list[Variant] = []
        self._their_words: list[range | None] = [None] * len(self.ours)
        self._words_placed = 0
        whole = Parting(range(len(self.ours)), range(len(self.theirs)))
        agreements = self._aligned(whole)
        left = partings(agreements, whole)
        moved = moved_passages(self.ours.keys, self.theirs.keys, left)
        self.words_agreeing = sum(run.words for run in agreements)
        self._pairer = Pairer(self.ours, self.theirs, left)
        self._moved = [{at for part in moved for at in part[side]} for side in (0, 1)]
        for part in moved:
            self.variants.append(Variant(*part, Difference.SUBSTANCE, is_moved=True))
            self._take(inner := self._aligned(part), partings(inner, part))
        if agreements:
            left[0], left[-1] = self._overlap(left[0], -1), self._overlap(left[-1], 1)
            self._take(agreements, [rest for part in left for rest in self._unmoved(part)])
        placed = [at for at, words in enumerate(self._their_words) if words is not None]
        self.words_outside = len(self.theirs) - self._words_placed
        self.covered = range(placed[0], placed[-1] + 1) if placed else range(0)
        self.variants.sort(key=lambda one: (one.ours.start, bool(one.ours), not one.is_moved))
        self._attach_additions()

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
        edges = {one.ours.start for one in large} | {len(self.ours)}
        their_edges = {one.theirs.start for one in large} | {len(self.theirs)}
        cuts = edges | {at for at in self._moved[0] if at - 1 not in self._moved[0]}
        their_cuts = their_edges | {at for at in self._moved[1] if at - 1 not in self._moved[1]}
        same = (
            Pairing(range(at, at + 1), range(place, place + 1), Difference.SPELLING)
            for run in agreements
            for at, place in enumerate(range(run.theirs, run.theirs + run.words), run.ours)
        )
        for group in (same, pairings):
            for one, other, kind in group:
                self._words_placed += len(other)
                for at in one:
                    self._their_words[at] = other if at == one.start else other[len(other) :]
                if kind is not Difference.SPELLING:
                    self.variants.append(Variant(one, other, kind))
                    continue
                in_marks = (
                    one.stop not in cuts
                    and other.stop not in their_cuts
                    and self.ours.after(one[-1]) != self.theirs.after(other[-1])
                    and self.ours.marks_after(one[-1]) != self.theirs.marks_after(other[-1])
                )
                if in_marks or self._spelled(self.ours, one) != self._spelled(self.theirs, other):
                    self.variants.append(Variant(one, other, kind, in_marks=in_marks))

    @staticmethod
    def _spelled(copy: CopyWords, words: range) -> str:
        return " ".join(copy.phrase(words).replace("’", "'").split())

    def host_of(self, addition: Variant) -> int:
        """Our word on which an addition leans: that before it, unless it opens a sentence."""
        at = addition.ours.start
        opens = at == 0 or (
            at < len(self.ours)
            and self._sentence_of(at) != self._sentence_of(at - 1)
            and self.theirs.break_before(addition.theirs.stop) < 2
        )
        return at if opens else at - 1

    def _attach_additions(self) -> None:
        self._added: dict[int, list[Variant]] = {}
        for variant in self.variants:
            if not variant.ours:
                self._added.setdefault(self.host_of(variant), []).append(variant)

    def _sentence_of(self, word: int) -> int:
        return bisect_right(self._openings, self.ours.starts[word]) - 1

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {sentence.id: number for number, sentence in enumerate(self.sentences)}

    def words_in(self, sentence: Sentence, start: int = 0, end: int | None = None) -> range:
        """Our words that stand, even in part, in that stretch of the sentence's text."""
        opening = self._openings[self._numbers[sentence.id]]
        last = opening + (len(sentence.text) if end is None else end)
        return range(
            bisect_right(self.ours.ends, opening + start), bisect_left(self.ours.starts, last)
        )

    def their_runs(self, words: range, *, inner: bool = False) -> list[range]:
        """Their words for ours, in our order. With `inner`, not those added at either end."""
        runs: list[range] = []
        for at in words:
            added = [
                one
                for one in self._added.get(at, ())
                if not inner or words.start < one.ours.start < words.stop
            ]
            before = (one.theirs for one in added if one.ours.start == at)
            after = (one.theirs for one in added if one.ours.start > at)
            for run in filter(None, (*before, self._their_words[at], *after)):
                is_next = bool(runs) and runs[-1].stop == run.start
                runs.append(range(runs.pop().start, run.stop) if is_next else run)
        return runs

    def spans_of(self, variant: Variant) -> Iterator[Quoted]:
        """Where it stands in each sentence that it touches. That of an addition is empty."""
        ours, words = self.ours, variant.ours
        if not words:
            host = self.host_of(variant)
            follows_marks = self.theirs.break_before(variant.theirs.start) > 0
            after = ours.end_with_marks(host) if follows_marks else ours.ends[host]
            start = end = ours.starts[host] if host == words.start else after
            words = range(host, host + 1)
        else:
            start, end = ours.starts[words[0]], ours.ends[words[-1]]
            end = ours.end_with_marks(words[-1]) if variant.in_marks else end
        for number in range(self._sentence_of(words[0]), self._sentence_of(words[-1]) + 1):
            opening, sentence = self._openings[number], self.sentences[number]
            own = self.words_in(sentence)
            is_whole = variant.ours.start <= own.start and own.stop <= variant.ours.stop
            if own and is_whole and variant.change in ("omitted", "moved"):
                yield Quoted(sentence, 0, len(sentence.text))
            elif own:
                yield Quoted(
                    sentence, max(start - opening, 0), min(end - opening, len(sentence.text))
                )

    def is_new_sentence(self, addition: Variant) -> bool:
        ends = addition.theirs.start, addition.theirs.stop
        return all(self.theirs.break_before(at) == 2 for at in ends)

    def addition(self, variant: Variant) -> str:
        """Their words. Those that stand between stops of their own bring the second."""
        theirs, words = self.theirs, variant.theirs
        has_marks = theirs.break_before(words.start) > 0
        end = theirs.end_with_marks(words[-1]) if has_marks else theirs.ends[words[-1]]
        return " ".join(theirs.text[theirs.starts[words[0]] : end].split())

    def reading_at(self, sentence: Sentence, start: int, end: int) -> str:
        """What the copy has for this stretch of a sentence's text."""
        words, theirs = self.words_in(sentence, start, end), self.theirs
        runs = self.their_runs(words, inner=True)
        parts = [theirs.phrase(run) for run in runs]
        opening = self._openings[self._numbers[sentence.id]]
        if runs and opening + end > self.ours.ends[words[-1]]:
            parts[-1] += theirs.text[
                theirs.ends[runs[-1][-1]] : theirs.end_with_marks(runs[-1][-1])
            ]
        return " ".join(" ".join(parts).split())

    def wordings(self, variant: Variant) -> tuple[str, str]:
        """Ours and theirs."""
        ours, theirs = (
            " ".join((copy.phrase(words) + copy.after(words[-1]) * variant.in_marks).split())
            if words
            else ""
            for copy, words in ((self.ours, variant.ours), (self.theirs, variant.theirs))
        )
        return ours, theirs

    def line_of(self, variant: Variant) -> str:
        sentence, start, end = (span := next(self.spans_of(variant))).sentence, span.start, span.end
        line = sentence.lines[0]
        wanted = ink(sentence.text[:start]) + (start < end or not start)
        for piece, holder in pieces(sentence.tree, Layer.CORRECTED) if sentence.lines[1:] else ():
            if holder.tag == "lb":
                line = f"{line.partition(':')[0]}:{holder.get('n')}"
            if (wanted := wanted - ink(piece)) <= 0:
                break
        return line

    def line_of_word(self, at: int) -> str:
        return self.line_of(Variant(range(at, at + 1), range(at, at + 1), Difference.SUBSTANCE))

    @cached_property
    def _our_words(self) -> dict[int, int]:
        return {words[-1]: at for at, words in enumerate(self._their_words) if words}

    def follows(self, moved: Variant) -> str:
        """The line of ours after which the copy has a moved passage; empty if it begins with it."""
        earlier = (self._our_words.get(at) for at in reversed(range(moved.theirs.start)))
        return next((self.line_of_word(at) for at in earlier if at is not None), "")
