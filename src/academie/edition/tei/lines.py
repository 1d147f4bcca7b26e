"""A layer of a source, line for line with its OCR file."""

from academie.edition.markup import GAP, Layer, branch
from academie.edition.tei.documents import TEI, Document, Element, tag_of
from academie.errors import AcademieError


def is_footnote(element: Element) -> bool:
    return element.tag == TEI + "note" and element.get("place") == "foot"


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


def layer_lines(document: Document, source: Element, layer: Layer) -> tuple[str, ...]:
    lines: dict[int, list[str]] = {}

    def visit(element: Element, line: list[str]) -> list[str]:
        tag = tag_of(element)
        if tag == "lb":
            number = line_number(document, element)
            if number in lines:
                raise AcademieError(f"line {number} starts twice", document.place(element))
            return lines.setdefault(number, [])
        if tag in ("choice", "app"):
            chosen = read_in(element, layer)
            return line if chosen is None else visit(chosen, line)
        if tag == "gap":
            line.append("" if layer is Layer.OCR else GAP)
        if tag in ("", "gap") or (tag == "note" and not is_footnote(element)):
            return line
        current = line
        current.append(element.text or "")
        for child in element:
            current = visit(child, current)
            current.append(child.tail or "")
        # After a footnote, the line of its call goes on.
        return line if tag == "note" else current

    stray: list[str] = []
    visit(source, stray)
    if "".join(stray).strip():
        raise AcademieError("text stands before the first lb", document.place(source))
    numbers = range(1, len(lines) + 1)
    if missing := next((number for number in numbers if number not in lines), None):
        raise AcademieError(
            f"line {missing} has no lb in the {layer} layer",
            document.place(source),
            f'Put <lb n="{missing}"/> back where that line starts, outside any choice or app.',
        )
    return tuple("".join(lines[number]).replace("\n", "") for number in numbers)
