"""The other copies of each source, set beside its sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from academie.audit.static.links import Links
from academie.authoring.collating.findings import touched_links
from academie.edition import Edition, Quoted, Sentence, SourceText
from academie.edition.collation.collation import Collation
from academie.edition.collation.matching import Variant
from academie.edition.collation.spelling import Difference
from academie.edition.collation.witnesses import StoredCopy, stored_copies
from academie.language.rulebook import Clause, Rulebook
from academie.publish.chapters import Chapter

Pieces = list[tuple[str, str]]  # words, and the kind of their difference, if any
_WEIGHTS = list(Difference).index


def _pieces(text: str, spans: Iterable[tuple[int, int, Difference]]) -> Pieces:
    kinds = [""] * len(text)
    for start, end, kind in sorted(spans, key=lambda span: _WEIGHTS(span[2])):
        kinds[start:end] = [kind.value] * (end - start)
    groups = groupby(zip(text, kinds, strict=True), lambda letter: letter[1])
    return [("".join(letter for letter, _ in group), kind) for kind, group in groups]


class AlignedCopy:
    def __init__(self, stored: StoredCopy, source: SourceText) -> None:
        self.stored, self.collation = stored, Collation(source, stored.paragraphs())
        self.variants: dict[str, list[tuple[Variant, Quoted]]] = defaultdict(list)
        self._kinds: dict[int, Difference] = {}
        for variant in self.collation.variants:
            self._kinds |= dict.fromkeys(() if variant.is_moved else variant.theirs, variant.kind)
            for span in self.collation.spans_of(variant):
                self.variants[span.sentence.id].append((variant, span))

    def covers(self, sentence: Sentence) -> bool:
        words, covered = self.collation.words_in(sentence), self.collation.covered
        return words.start < covered.stop and covered.start < words.stop

    def _words_for(self, sentence: Sentence) -> Iterator[tuple[str, str]]:
        theirs = self.collation.theirs
        for run in self.collation.their_runs(self.collation.words_in(sentence)):
            start = theirs.start_with_marks(run[0])
            spans = (
                (theirs.starts[at] - start, theirs.ends[at] - start, self._kinds[at])
                for at in run
                if at in self._kinds
            )
            yield from _pieces(theirs.text[start : theirs.end_with_marks(run[-1])] + " ", spans)

    def beside(self, sentence: Sentence) -> tuple[Pieces, str]:
        """Its words, and a remark on them."""
        pieces = list(self._words_for(sentence))
        moved = [variant for variant, _ in self.variants[sentence.id] if variant.is_moved]
        if not self.covers(sentence):
            return pieces, "The copy does not reach here."
        if moved:
            line = self.collation.follows(moved[0])
            return pieces, f"This stands {f'after {line}' if line else 'at its start'}."
        return pieces, "" if pieces else "Not in this copy."


@dataclass(frozen=True)
class ParallelSentence:
    ours: Pieces
    theirs: list[tuple[Pieces, str]]
    differs: bool  # in substance
    clauses: list[tuple[Rulebook, Clause]]


class AlignedCopies:
    def __init__(self, edition: Edition, links: Links) -> None:
        self._links = links
        self._copies = {
            source.siglum: [AlignedCopy(one, source) for one in stored_copies(edition, source)]
            for source in edition.sources
        }

    def of(self, chapter: Chapter) -> list[AlignedCopy]:
        copies = self._copies[chapter.source.siglum]
        return [copy for copy in copies if any(map(copy.covers, chapter.sentences))]

    def parallel(self, sentence: Sentence, copies: Sequence[AlignedCopy]) -> ParallelSentence:
        found = [(copy, *pair) for copy in copies for pair in copy.variants[sentence.id]]
        weighty = [(copy, one) for copy, one, _ in found if one.kind is Difference.SUBSTANCE]
        clauses = {
            (link.book.id, link.clause.id): (link.book, link.clause)
            for copy, variant in weighty
            for link in touched_links(copy.collation, variant, self._links)
            if link.quoted.sentence.id == sentence.id and not variant.is_moved
        }
        spans = ((span.start, span.end, one.kind) for _, one, span in found if not one.is_moved)
        theirs = [copy.beside(sentence) for copy in copies]
        return ParallelSentence(
            _pieces(sentence.text, spans), theirs, bool(weighty), list(clauses.values())
        )
