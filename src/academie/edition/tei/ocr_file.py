"""The OCR file that a source points to, and whether the TEI's spacing is still that file's."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from academie.edition.markup import Layer
from academie.edition.tei.documents import MAX_BYTES, Document, Element, linked_file
from academie.edition.tei.lines import TextRun, layer_runs, line_text
from academie.errors import AcademieError, Place
from academie.files import read_text

_XML_SPACES = str.maketrans("", "", " \t\n")
# The toolkit ends a line of XML only just before a tag.
_INDENTED = re.compile(r"\n[^\n]")


def ocr_file(corpus: Path, document: Document) -> Path:
    link = next((ptr for ptr in document.in_header("ptr") if ptr.get("type") == "ocr"), None)
    if link is None:
        raise AcademieError(
            "the header does not name the OCR file",
            Place(str(document.path)),
            'Its sourceDesc needs <ptr type="ocr" target="../ocr/NAME.txt"/>.',
        )
    return linked_file(corpus, document, link, link.get("target", ""))


def ocr_lines(corpus: Path, document: Document) -> list[str]:
    return read_text(ocr_file(corpus, document), MAX_BYTES).split("\n")


def same_but_for_spaces(one: str, other: str) -> bool:
    return one.translate(_XML_SPACES) == other.translate(_XML_SPACES)


def is_indented(runs: Sequence[TextRun]) -> bool:
    return any(_INDENTED.search(run.text) for run in runs)


def reformatted_at(corpus: Path, document: Document, source: Element) -> Place | None:
    """The first place where a program has indented, rewrapped or joined the source's lines."""
    texts = "\0".join(source.itertext())
    is_on_one_line = "\n" not in texts
    if not is_on_one_line and not _INDENTED.search(texts.replace("\n\0", "")):
        return None
    with suppress(AcademieError):  # `check` reports what else is wrong
        lines = layer_runs(document, source, Layer.OCR)
        for runs, theirs in zip(lines, ocr_lines(corpus, document), strict=False):
            ours = line_text(runs, Layer.OCR)
            is_respaced = ours != theirs and same_but_for_spaces(ours, theirs)
            if is_respaced and (is_on_one_line or is_indented(runs)):
                return document.place(runs[0].element)
    return None


def refuse_reformatted(corpus: Path, document: Document, source: Element) -> None:
    """The added spaces would be taken for the book's, in every layer."""
    if place := reformatted_at(corpus, document, source):
        raise AcademieError(
            "the file has been re-indented or rewrapped, and its spaces are no longer the OCR's",
            place,
            "An XML editor's 'format' command does this. 'academie repair' puts the spaces back.",
        )
