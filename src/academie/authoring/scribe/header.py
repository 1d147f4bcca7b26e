"""What a TEI header records of the work on its file: editors, witnesses and changes."""

from collections.abc import Container
from datetime import date
from itertools import count

from lxml import etree

from academie.authoring.scribe.typed_text import plain
from academie.edition.tei.documents import TEI, XML_ID, XML_LANG, Document, Element, words_of
from academie.ocr.names import slug


def append(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    """A new last child, on a line of its own and indented like the first."""
    indent = parent.text if parent.text and parent.text.isspace() else "\n"
    last = next(parent.iterchildren(reversed=True), None)
    element = etree.SubElement(parent, TEI + tag, attributes)
    element.text = text or None
    if last is None:
        parent.text = element.tail = indent
    elif not (last.tail or "").strip():
        element.tail, last.tail = last.tail, indent
    return element


def division(document: Document, kind: str) -> Element:
    """The file's div of that type, in English. It is made if there is none."""
    if (div := next(document.divs(kind), None)) is None:
        body = next(document.root.iterfind(f"{TEI}text/{TEI}body"))
        div = append(body, "div", "\n", type=kind, **{XML_LANG: "en"})
    return div


def free_id(wanted: str, taken: Container[str]) -> str:
    candidates = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def header_of(document: Document) -> Element:
    # Not `iter`, which looks ahead for a second one through the whole book.
    return next(document.root.iterchildren(TEI + "teiHeader"))


def _part(document: Document, tag: str) -> Element:
    header = header_of(document)
    return next(header.iter(TEI + tag), header)


def statement_of(document: Document, name: str) -> Element | None:
    known = _part(document, "fileDesc").iter(TEI + "respStmt")
    named = (one for one in known if plain(words_of(one.find(TEI + "name"))) == plain(name))
    return next((statement for statement in named if statement.get(XML_ID)), None)


def add_editor(document: Document, name: str, role: str, taken: Container[str]) -> Element:
    prefix = document.root.get(XML_ID) or f"file-{slug(document.path.stem)}"
    identifier = free_id(f"{prefix}.editor-{slug(name)}".rstrip("-"), taken)
    statement = append(_part(document, "titleStmt"), "respStmt", **{XML_ID: identifier})
    etree.SubElement(statement, TEI + "resp").text = role
    etree.SubElement(statement, TEI + "name").text = name
    return statement


def add_witness(document: Document, identifier: str, description: str) -> Element:
    sources = _part(document, "sourceDesc")
    if (witnesses := sources.find(TEI + "listWit")) is None:
        witnesses = append(sources, "listWit")
    return append(witnesses, "witness", description, **{XML_ID: identifier})


def add_change(document: Document, who: str, target: str, text: str, **attributes: str) -> Element:
    header = header_of(document)
    if (revisions := header.find(TEI + "revisionDesc")) is None:
        revisions = append(header, "revisionDesc", status="draft")
    where = {"target": f"#{target}", "who": who, "when": date.today().isoformat()}
    return append(revisions, "change", text, **attributes, **where)
