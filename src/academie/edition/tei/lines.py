"""A layer of a source, line for line with its OCR file."""

from collections.abc import Iterable
from typing import NamedTuple

from academie.edition.markup import GAP, Layer, branch
from academie.edition.tei.documents import TEI, Document, Element, tag_of
from academie.errors import AcademieError

_GAP_TAG = TEI + "gap"


class TextRun(NamedTuple):
    """The text that opens an element, or its tail: the text that follows it."""

    element: Element
    is_tail: bool

    @property
    def text(self) -> str:
        return (self.element.tail if self.is_tail else self.element.text) or ""

    def set_text(self, text: str) -> None:
        setattr(self.element, "tail" if self.is_tail else "text", text or None)

    @property
    def holders(self) -> list[Element]:
        """The elements around it, from the nearest."""
        return [*([] if self.is_tail else [self.element]), *self.element.iterancestors()]


def is_footnote(element: Element) -> bool:
    """Whether it is a note in the source's own words, at the foot or in the margin."""
    return element.tag == TEI + "note" and element.get("place") in ("foot", "margin")


def read_in(element: Element, layer: Layer) -> Element | None:
    """The child that `layer` reads in a `choice` or an `app`."""
    return element.find(TEI + branch(tag_of(element), element.get("type", ""), layer))


def line_number(document: Document, lb: Element) -> int:
    number = lb.get("n", "")
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise AcademieError(
            "this lb has no line number", document.place(lb), 'Write it as <lb n="22"/>.'
        )
    return int(number)


def layer_runs(document: Document, source: Element, layer: Layer) -> list[list[TextRun]]:
    """The runs of XML text that make up each line. A `gap` has one, which is empty."""
    lines: dict[int, list[TextRun]] = {}

    def visit(element: Element, line: list[TextRun]) -> list[TextRun]:
        tag = tag_of(element)
        if tag == "lb":
            number = line_number(document, element)
            if number in lines:
                raise AcademieError(f"line {number} starts twice", document.place(element))
            return lines.setdefault(number, [])
        if tag in ("choice", "app"):
            chosen = read_in(element, layer)
            return line if chosen is None else visit(chosen, line)
        if not tag or (tag == "note" and not is_footnote(element)):
            return line
        current = line
        current.append(TextRun(element, False))
        for child in () if tag == "gap" else element:
            current = visit(child, current)
            current.append(TextRun(child, True))
        # After a footnote, the line of its call goes on.
        return line if tag == "note" else current

    stray: list[TextRun] = []
    visit(source, stray)
    if line_text(stray, layer).strip():
        raise AcademieError("text stands before the first lb", document.place(source))
    numbers = range(1, len(lines) + 1)
    if missing := next((number for number in numbers if number not in lines), None):
        raise AcademieError(
            f"line {missing} has no lb in the {layer} layer",
            document.place(source),
            f'Put <lb n="{missing}"/> back where that line starts, outside any choice or app.',
        )
    return [lines[number] for number in numbers]


def line_text(runs: Iterable[TextRun], layer: Layer) -> str:
    """The line ends of the XML itself are not part of the text."""
    gap = "" if layer is Layer.OCR else GAP
    texts = (run.text if run.is_tail or run.element.tag != _GAP_TAG else gap for run in runs)
    return "".join(texts).replace("\n", "")


def layer_lines(document: Document, source: Element, layer: Layer) -> tuple[str, ...]:
    return tuple(line_text(runs, layer) for runs in layer_runs(document, source, layer))
