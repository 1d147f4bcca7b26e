"""One source: its entries and sentences, each with its translation, notes and signatures."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from academie.edition.markup import Layer, Node, pieces, running_text, target_id
from academie.edition.model import (
    BookEntry,
    Paragraph,
    Sentence,
    Signature,
    SourceText,
    TableSlot,
    digest,
)
from academie.edition.tei.documents import (
    TEI,
    XML_ID,
    Document,
    Element,
    attributes_of,
    responsible,
    tag_of,
    to_node,
    words_of,
)
from academie.edition.tei.lines import is_footnote, layer_lines
from academie.errors import AcademieError

_WIDEST_SPAN = 100


def _source_node(element: Element) -> Node:
    """Like `to_node`, less the XML's own line ends. A footnote is left as a pointer to its text."""
    tag = tag_of(element)
    if is_footnote(element):
        first = next((sentence.get(XML_ID, "") for sentence in element.iter(TEI + "s")), "")
        return Node(tag, (*attributes_of(element), ("target", f"#{first}")))
    if tag == "note":
        return to_node(element)
    children: list[Node | str] = [(element.text or "").replace("\n", "")]
    for child in element:
        children.append(_source_node(child) if tag_of(child) else "")
        children.append((child.tail or "").replace("\n", ""))
    return Node(tag, attributes_of(element), tuple(filter(None, children)))


def _attributed(element: Element) -> Node:
    """With the `resp` that it has from its div, if it has none of its own."""
    node = to_node(element)
    inherited = () if node.get("resp") else (("resp", responsible(element)),)
    return replace(node, attributes=(*node.attributes, *inherited))


def _by_target(elements: Iterable[Element], attribute: str) -> dict[str, list[Element]]:
    found = defaultdict(list)
    for element in elements:
        for pointer in element.get(attribute, "").split():
            found[target_id(pointer)].append(element)
    return found


def _children(document: Document, kind: str, tag: str) -> Iterator[Element]:
    return (element for div in document.divs(kind) for element in div.iter(TEI + tag))


def _span(cell: Element, attribute: str) -> int:
    given = cell.get(attribute, "").strip()[:9]
    return min(max(int(given), 1), _WIDEST_SPAN) if given.isdecimal() else 1


def _slots(table: Element, number: int) -> Iterator[tuple[Element, TableSlot]]:
    taken_until: dict[int, int] = {}  # by column, the last row that a cell above reaches
    for row, cells in enumerate(table.iterfind(TEI + "row"), 1):
        column = 1
        for cell in cells.iterfind(TEI + "cell"):
            while taken_until.get(column, 0) >= row:
                column += 1
            rows, columns = _span(cell, "rows"), _span(cell, "cols")
            yield cell, TableSlot(number, row, column, rows, columns)
            taken_until |= dict.fromkeys(range(column, column + columns), row + rows - 1)
            column += columns


class SourceReader:
    """Walks a source once, keeping its place among the lines and pages."""

    def __init__(self, document: Document, siglum: str) -> None:
        self.document, self.siglum = document, siglum
        self.translations = _by_target(_children(document, "translation", "ab"), "corresp")
        self.notes = _by_target(_children(document, "notes", "note"), "target")
        checks = (
            change for change in document.in_header("change") if change.get("type") == "checked"
        )
        self.checks = _by_target(checks, "target")
        self.line, self.page = 0, ""
        self.before: list[Node] = []
        self.blocks: dict[str, list[tuple[Element, list[Sentence]]]] = defaultdict(list)

    def visit(self, element: Element, entry: str, block: list[Sentence]) -> None:
        tag = tag_of(element)
        if tag in ("lb", "pb", "fw"):
            self.before.append(node := _source_node(element))
            self.advance(node)
        elif tag == "s":
            block.append(self.sentence(element, entry))
            for note in filter(is_footnote, element.iter(TEI + "note")):
                self.visit(note, entry, block)
        elif tag != "note" or is_footnote(element):
            if tag == "div" and element.get("type") == "entry":
                entry = self.required_id(element)
            if tag in ("head", "p", "cell", "note"):
                self.blocks[entry].append((element, block := []))
            line = self.line
            for child in element:
                self.visit(child, entry, block)
            if tag == "note":
                self.line = line

    def advance(self, node: Node) -> None:
        if node.tag == "lb":
            self.line = int(node.get("n"))
        elif node.tag == "pb":
            self.page = node.get("n")

    def required_id(self, element: Element) -> str:
        if identifier := element.get(XML_ID):
            return identifier
        raise AcademieError(f"this {tag_of(element)} has no xml:id", self.document.place(element))

    def sentence(self, element: Element, entry: str) -> Sentence:
        identifier, tree, page = self.required_id(element), _source_node(element), self.page
        first = self.line
        lines: dict[int, None] = {}
        for piece, holder in pieces(tree, Layer.CORRECTED):
            self.advance(holder)
            if piece.strip():
                lines[self.line] = None
        english = next(map(_attributed, self.translations.get(identifier, ())), None)
        text, translation = tree.text, english.text if english else ""
        before, self.before = tuple(self.before), []
        return Sentence(
            id=identifier,
            entry=entry,
            lines=tuple(f"{self.siglum}:{line}" for line in lines or [first]),
            page=page,
            text=text,
            emended=running_text(tree, Layer.EMENDED),
            translation=translation,
            tree=tree,
            before=before,
            translation_tree=english,
            notes=tuple(map(_attributed, self.notes.get(identifier, ()))),
            signatures=tuple(
                _signature(check, text, translation) for check in self.checks.get(identifier, ())
            ),
            place=self.document.place(element),
        )

    @cached_property
    def slots(self) -> dict[Element, TableSlot]:
        tables = enumerate(_children(self.document, "source", "table"), 1)
        return dict(pair for number, table in tables for pair in _slots(table, number))

    def blocks_of(self, entry: str) -> tuple[Paragraph, ...]:
        return tuple(
            Paragraph(
                tag_of(element),
                element.get("n", ""),
                tuple(sentences),
                element.get("place", ""),
                self.slots.get(element),
            )
            for element, sentences in self.blocks[entry]
        )


def signed_digest(what: str, text: str, translation: str) -> str:
    """A translation is checked against its French, so its signature covers both."""
    return digest(text) if what == "text" else digest(text, translation)


def _signature(check: Element, text: str, translation: str) -> Signature:
    what = check.get("subtype", "")
    current = check.get("n") == signed_digest(what, text, translation)
    return Signature(what, target_id(check.get("who", "")), check.get("when", ""), current)


def _entry_title(div: Element) -> str:
    name = div.get(XML_ID, "").partition(".")[2]
    return div.get("n") or name.replace("-", " ").replace("_", " ").capitalize()


def read_source(document: Document, div: Element) -> SourceText:
    siglum = document.root.get(XML_ID, "")
    if not (siglum.isascii() and siglum.isalnum()):
        raise AcademieError(
            "the source has no siglum of letters and digits",
            document.place(document.root),
            'The siglum is the id of the root, as in <TEI xml:id="B">.',
        )
    lines = {layer: layer_lines(document, div, layer) for layer in Layer}
    reader = SourceReader(document, siglum)
    reader.visit(div, "", [])
    entries = tuple(
        BookEntry(
            entry.get(XML_ID, ""), _entry_title(entry), reader.blocks_of(entry.get(XML_ID, ""))
        )
        for entry in div.iterfind(f".//{TEI}div[@type='entry']")
    )
    heads = reader.blocks_of("")
    blocks = [*heads, *(block for entry in entries for block in entry.blocks)]
    return SourceText(
        siglum=siglum,
        title=words_of(next(document.in_header("title"), None)),
        path=document.path,
        complete=document.complete,
        heads=heads,
        entries=entries,
        sentences=tuple(sentence for block in blocks for sentence in block.sentences),
        after=tuple(reader.before),
        lines=lines,
        header=to_node(next(document.root.iter(TEI + "teiHeader"))),
    )
