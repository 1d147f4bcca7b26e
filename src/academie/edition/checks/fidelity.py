"""Checks that the TEI gives back the OCR file, so that no change to the text is unrecorded."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path

from academie.edition.markup import Layer
from academie.edition.model import SourceText
from academie.edition.tei.documents import MAX_BYTES, TEI, Document, Element, tag_of
from academie.edition.tei.ocr_file import ocr_file
from academie.errors import AcademieError, Place
from academie.files import decode, read_bytes

# One line added to the OCR file shifts all the rest.
_MOST_LINES = 10


def _line_place(document: Document, number: int) -> Place:
    breaks = (lb for lb in document.root.iter(TEI + "lb") if lb.get("n") == str(number))
    return document.place(next(breaks, document.root))


def ocr_faults(corpus: Path, document: Document, source: SourceText) -> Iterator[AcademieError]:
    try:
        path = ocr_file(corpus, document)
        data = read_bytes(path, MAX_BYTES)
        if data == source.text_of(Layer.OCR).encode():
            return
        received = decode(data, str(path)).split("\n")
    except AcademieError as fault:
        yield fault
        return
    if list(source.lines[Layer.OCR]) == received:
        yield AcademieError(
            "the OCR file has been saved again, with other line ends or another encoding",
            Place(str(path)),
            "No word changed. A text editor can do this, and so can git on Windows. "
            "'academie repair' restores the file, and tells git to leave it alone.",
        )
    yield from islice(_differences(document, source, path, received), _MOST_LINES)


def _differences(
    document: Document, source: SourceText, path: Path, received: list[str]
) -> Iterator[AcademieError]:
    ours = source.lines[Layer.OCR]
    for number, (mine, theirs) in enumerate(zip_longest(ours, received), 1):
        if mine is None or theirs is None:
            yield AcademieError(
                f"the TEI has {len(ours)} lines, and {path.name} has {len(received)}",
                Place(str(path), number),
            )
            return
        if mine != theirs:
            same = next(n for n, (a, b) in enumerate(zip_longest(mine, theirs)) if a != b)
            window = slice(max(0, same - 15), same + 20)
            yield AcademieError(
                f"{source.siglum}:{number} no longer gives the OCR: "
                f"the TEI has '{mine[window]}' where {path.name} has '{theirs[window]}'",
                _line_place(document, number),
                "Keep what the OCR has in <sic>, and put the correction in <corr>.",
            )


def stray_text(document: Document, element: Element) -> Iterator[AcademieError]:
    """A fault for any words outside a sentence, where they cannot be cited or translated."""
    if tag_of(element) in ("", "s", "fw", "pc"):
        return
    for holder, text in [(element, element.text), *((child, child.tail) for child in element)]:
        if text and text.strip():
            yield AcademieError(
                f"'{text.strip()[:40]}' stands outside every sentence",
                document.place(holder),
                "Move it into an <s>, or into <fw> if it is the furniture of a page.",
            )
    for child in element:
        yield from stray_text(document, child)
