"""The variants of a collation as an editor reads them: numbered, by line, with their clauses."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from academie.audit.static.links import Link, Links, link
from academie.audit.static.words import in_corrected_text
from academie.edition import Edition, SourceText
from academie.edition.collation.collation import Collation
from academie.edition.collation.matching import Variant
from academie.edition.collation.spelling import Difference
from academie.errors import AcademieError, Place, did_you_mean
from academie.language.load import read_corpus
from academie.ocr.ingest import read

_WITNESS = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,31}")
_NUMBERS = re.compile(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")
_LEAST_SHARE = 0.1  # of the words that both copies span; below it, they agree only by chance


@dataclass(frozen=True)
class ListedVariant:
    number: int
    variant: Variant
    line: str
    sentences: tuple[str, ...]
    ours: str
    theirs: str
    links: tuple[Link, ...]  # one for each clause whose quoted words it touches
    follows: str  # for a passage that has moved, the line after which the copy has it

    def as_json(self) -> dict[str, object]:
        return {
            "number": self.number,
            "line": self.line,
            "sentences": self.sentences,
            "ours": self.ours,
            "theirs": self.theirs,
            "kind": self.variant.kind.value,
            "change": self.variant.change,
            "follows": self.follows or None,
            "clauses": [one.clause.id for one in self.links],
            "games": [one.book.id for one in self.links],
        }


@dataclass(frozen=True)
class CollatedCopy:
    source: SourceText
    witness: str
    files: Sequence[Path]
    paragraphs: Sequence[str]
    collation: Collation
    variants: Sequence[ListedVariant]
    warnings: Sequence[AcademieError]

    @property
    def covers(self) -> tuple[str, str]:
        """The first and the last of our lines that the copy has."""
        words = self.collation.covered
        first, last = map(self.collation.line_of_word, (words[0], words[-1]))
        return first, last

    def as_json(self) -> dict[str, object]:
        collation = self.collation
        return {
            "source": self.source.siglum,
            "witness": self.witness,
            "covers": self.covers,
            "words": {
                "ours": len(collation.ours),
                "ours_covered": len(collation.covered),
                "theirs": len(collation.theirs),
                "theirs_outside": collation.words_outside,
            },
            "variants": [variant.as_json() for variant in self.variants],
            "warnings": [warning.as_json() for warning in self.warnings],
        }

    def numbered(self, number: int) -> ListedVariant:
        if not 1 <= number <= len(self.variants):
            hint = f"They run from 1 to {len(self.variants)}." if self.variants else ""
            raise AcademieError(f"there is no variant {number}", hint=hint)
        return self.variants[number - 1]

    def chosen(self, asked: Iterable[str]) -> list[ListedVariant]:
        """By number, range or kind."""
        numbers: set[int] = set()
        kinds = [*(kind.value for kind in Difference), "all", "none"]
        for part in (part for text in asked for part in text.replace(",", " ").split()):
            if found := _NUMBERS.fullmatch(part):
                ends = [self.numbered(int(end)).number for end in found.groups() if end]
                numbers.update(range(min(ends), max(ends) + 1))
            elif part in kinds:
                numbers.update(
                    it.number for it in self.variants if part in ("all", it.variant.kind)
                )
            else:
                message = f"'{part}' is neither a variant's number nor a kind"
                raise AcademieError(message, hint=did_you_mean(part, kinds))
        return [self.variants[number - 1] for number in sorted(numbers)]


def touched_links(collation: Collation, variant: Variant, links: Links) -> Iterator[Link]:
    # Words added to a sentence touch a quotation that ends just there. A new sentence does not.
    is_apart = not variant.ours and collation.is_new_sentence(variant)
    for span in collation.spans_of(variant):
        for one in links.clauses.get(span.sentence.id, ()):
            start, end = in_corrected_text(one.quoted)
            overlaps = start < span.end and span.start < end
            if overlaps or (not variant.ours and not is_apart and start <= span.start <= end):
                yield one


def refuse_bad_witness(witness: str) -> None:
    if not _WITNESS.fullmatch(witness) or witness == "print":
        hint = "Use up to 32 unaccented letters and digits, such as B or 1725."
        raise AcademieError(f"'{witness}' cannot name a witness", hint=hint)


def collate(edition: Edition, siglum: str, paths: Sequence[Path], witness: str) -> CollatedCopy:
    """The files are read as `ingest` reads them, and no word of theirs is corrected."""
    refuse_bad_witness(witness)
    source = edition.source(siglum)
    paragraphs = read(paths, None).paragraphs
    collation = Collation(source, paragraphs)
    spanned = min(len(collation.covered), len(collation.theirs) - collation.words_outside)
    if collation.words_agreeing < max(min(4, len(collation.ours)), _LEAST_SHARE * spanned):
        message = f"this has no passage in common with source {source.siglum}"
        raise AcademieError(message, Place(str(paths[0])), "Is it a copy of another source?")
    books, faults = read_corpus(edition.corpus)
    links = link(edition, books.values())
    variants = [
        ListedVariant(
            number,
            variant,
            collation.line_of(variant),
            tuple(span.sentence.id for span in collation.spans_of(variant)),
            *collation.wordings(variant),
            tuple(
                {
                    (it.book.id, it.clause.id): it
                    for it in touched_links(collation, variant, links)
                }.values()
            ),
            collation.follows(variant) if variant.is_moved else "",
        )
        for number, variant in enumerate(collation.variants, 1)
    ]
    message = "some rules have faults, so a clause that a variant touches may not be named"
    warnings = [AcademieError(message, hint="'academie check' lists them.")]
    warnings *= bool(faults or links.faults)
    files = [path.resolve() for path in paths]
    return CollatedCopy(source, witness, files, paragraphs, collation, variants, warnings)
