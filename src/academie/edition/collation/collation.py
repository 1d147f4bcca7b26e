"""A source and another copy, set against each other: each variant in its sentence and its line."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from academie.edition.collation.matching import Variant, WordMatching
from academie.edition.collation.spelling import Difference, key_of
from academie.edition.collation.words import CopyWords
from academie.edition.markup import Layer, ink, pieces
from academie.edition.model import Paragraph, Quoted, Sentence, SourceText


def blocks_as_printed(source: SourceText) -> list[Paragraph]:
    """As they stand on the page, which is how a copy's are read: a note where it is printed."""
    blocks = [*source.heads, *(block for entry in source.entries for block in entry.blocks)]
    filled = (block for block in blocks if block.sentences)
    return sorted(filled, key=lambda block: int(block.sentences[0].lines[0].partition(":")[2]))


def _letters(text: str) -> str:
    return key_of("".join(filter(str.isalpha, text)))


class Collation:
    """`variants` are in the order of our text. `covered` are our words that the copy spans."""

    def __init__(self, source: SourceText, paragraphs: Sequence[str]) -> None:
        numbers: dict[str, int] = {}
        blocks = blocks_as_printed(source)
        self.sentences = [sentence for block in blocks for sentence in block.sentences]
        self.ours = CopyWords([sentence.text for sentence in self.sentences], numbers)
        self.theirs = CopyWords(paragraphs, numbers)
        self._openings = [0, *accumulate(len(sentence.text) + 1 for sentence in self.sentences)]
        matching = WordMatching(self.ours, self.theirs)
        self.variants, self._their_words = matching.variants, matching.their_words
        self.words_agreeing = matching.words_agreeing
        self.words_outside = len(self.theirs) - matching.words_placed
        placed = [at for at, words in enumerate(self._their_words) if words is not None]
        self.covered = range(placed[0], placed[-1] + 1) if placed else range(0)
        self._added: dict[int, list[Variant]] = {}
        for variant in self.variants:
            if not variant.ours and self.covered:
                self._added.setdefault(self._host_of(variant), []).append(variant)
        notes = {it.id for block in blocks if block.kind == "note" for it in block.sentences}
        self.variants = [one for one in self.variants if not self._is_layout(one, notes)]

    @cached_property
    def _running_heads(self) -> set[str]:
        nodes = (node for it in self.sentences for node in (*it.before, it.tree))
        return {_letters(head.text) for node in nodes for head in node.walk("fw")} - {""}

    def _is_layout(self, variant: Variant, notes: set[str]) -> bool:
        """A note falls where its page ends, and a running head may be left in the copy's text."""
        if variant.is_moved:
            return all(span.sentence.id in notes for span in self.spans_of(variant))
        added = "" if variant.ours else self.theirs.phrase(variant.theirs)
        return added.isupper() and _letters(added) in self._running_heads

    def _host_of(self, addition: Variant) -> int:
        """Our word on which an addition leans: that before it, unless it opens a sentence."""
        at = addition.ours.start
        opens = at == 0 or (
            at < len(self.ours)
            and self._sentence_of(at) != self._sentence_of(at - 1)
            and self.theirs.break_before(addition.theirs.stop) < 2
        )
        return at if opens else at - 1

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
            host = self._host_of(variant)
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
