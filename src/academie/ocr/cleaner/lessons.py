"""What an editor's corrections in a corpus teach the cleaner."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from academie.files import read_text
from academie.locations import inside
from academie.ocr import limits
from academie.ocr.cleaner.misreading.confusions import Edit, edits_between
from academie.ocr.cleaner.tokens import words_of
from academie.ocr.markup import Element, read_elements, tag_of

CLEANER = "cleaner"  # ends the id of the machine's respStmt
_NOT_THE_TEXT = {"sic", "fw", "note", "pc", "rdg", "gap", "supplied"}


@dataclass(frozen=True)
class Lessons:
    words: Counter[str] = field(default_factory=Counter)
    edits: Counter[Edit] = field(default_factory=Counter)
    corrections: Counter[tuple[str, str]] = field(default_factory=Counter)  # read, printed


def _corrected(element: Element) -> Iterator[str]:
    yield (element.text or "").replace("\n", "")
    for child in element:
        if tag_of(child) == "lb" and child.get("break") != "no":
            yield " "
        elif tag_of(child) not in _NOT_THE_TEXT:
            yield from _corrected(child)
        yield (child.tail or "").replace("\n", "")


def _editors_corrections(paragraph: Element) -> Iterator[tuple[str, str]]:
    for choice in paragraph.iter("{*}choice"):
        sic, corr = choice.find("{*}sic"), choice.find("{*}corr")
        if sic is not None and corr is not None and not corr.get("resp", "").endswith(CLEANER):
            yield "".join(_corrected(sic)), "".join(_corrected(corr))


def learn(corpus: Path) -> Lessons:
    """Counts editors' corrections, and the words of their paragraphs. The cleaner's are ignored."""
    lessons = Lessons()
    for path in sorted(corpus.glob("tei/[!.]*.xml")):
        text = read_text(inside(corpus, path), limits.FILE_BYTES)
        for block in read_elements(
            text, str(path), lambda element: tag_of(element) in ("p", "head")
        ):
            corrections = list(_editors_corrections(block))
            if corrections:
                lessons.words.update(words_of("".join(_corrected(block))))
            for read, printed in corrections:
                if len(read) < 100 and len(printed) < 100:
                    lessons.corrections[read.replace("’", "'"), printed.replace("’", "'")] += 1
                    lessons.edits.update(edits_between(printed, read))
    return lessons
