"""Parsing and serialising the TEI files of a corpus, with limits on size and depth."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from academie.edition.markup import Node
from academie.errors import AcademieError, Faults, Place
from academie.files import MEGABYTE, read_text
from academie.locations import inside

NAMESPACE = "http://www.tei-c.org/ns/1.0"
TEI = f"{{{NAMESPACE}}}"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
CRUX_PREFIX = "crux:"
FORMAT = "1"
MAX_BYTES = 50 * MEGABYTE
MAX_DEPTH = 60

_TOO_DEEP = f"elements are nested more than {MAX_DEPTH} deep"
_DECLARATION = re.compile(r"\A<\?xml\s[^>]*\?>")
_DOCTYPE = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->)*+<!DOCTYPE", re.DOTALL)

Element = etree._Element


@dataclass(frozen=True)
class Document:
    path: Path
    root: Element

    def place(self, element: Element) -> Place:
        return Place(str(self.path), element.sourceline or 0)

    def divs(self, kind: str) -> Iterator[Element]:
        return self.root.iterfind(f"{TEI}text/{TEI}body/{TEI}div[@type='{kind}']")

    def in_header(self, tag: str) -> Iterator[Element]:
        return self.root.iterfind(f"{TEI}teiHeader//{TEI}{tag}")

    @property
    def complete(self) -> bool:
        """Whether the header claims that nothing is left to translate, attribute or gloss."""
        return any(
            revisions.get("status") == "complete" for revisions in self.in_header("revisionDesc")
        )


def tag_of(element: Element) -> str:
    """The name without its namespace; empty for a comment or a processing instruction."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attributes_of(element: Element) -> tuple[tuple[str, str], ...]:
    return tuple((key.rpartition("}")[2], value) for key, value in element.items())


def to_node(element: Element) -> Node:
    children: list[Node | str] = [element.text or ""]
    for child in element:
        children += [to_node(child) if tag_of(child) else "", child.tail or ""]
    return Node(tag_of(element), attributes_of(element), tuple(filter(None, children)))


def words_of(element: Element | None) -> str:
    return "" if element is None else to_node(element).text


def responsible(element: Element) -> str:
    """The pointer to whoever answers for `element`: its own `resp`, or the nearest above it."""
    return next(
        filter(None, (holder.get("resp") for holder in (element, *element.iterancestors()))), ""
    )


def linked_file(corpus: Path, document: Document, element: Element, link: str) -> Path:
    """The file that `link` names, which must be in the corpus."""
    try:
        return inside(corpus, document.path.parent / unquote(link))
    except (AcademieError, OSError, ValueError):
        raise AcademieError(
            f"the path '{link}' leaves the corpus",
            document.place(element),
            "Copy the file into the corpus.",
        ) from None


def _parse(text: str, path: Path) -> Element:
    if _DOCTYPE.match(text):
        raise AcademieError(
            "a DOCTYPE and its entities are not read",
            Place(str(path)),
            "Remove it, and write each entity as the characters that it stands for.",
        )
    parser = etree.XMLParser(resolve_entities=False, no_network=True, collect_ids=False)
    try:
        # The text is decoded already, so an encoding that it declares no longer holds.
        return etree.fromstring(_DECLARATION.sub("", text).encode(), parser)
    except etree.XMLSyntaxError as error:
        line, column = error.position
        shown = "".join(text.split("\n")[line - 1 : line])
        cause = re.sub(r", line \d+, column \d+$", "", error.msg).strip()
        if "Excessive depth" in cause:
            raise AcademieError(_TOO_DEEP, Place(str(path), line)) from None
        raise AcademieError(
            f"this is not well-formed XML: {cause}", Place(str(path), line, column, shown)
        ) from None


def _refuse_deep(document: Document) -> None:
    depth = 0
    for event, element in etree.iterwalk(document.root, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > MAX_DEPTH:
            raise AcademieError(_TOO_DEEP, document.place(element))


def read_document(path: Path) -> Document:
    document = Document(path, _parse(read_text(path, MAX_BYTES), path))
    if document.root.tag != TEI + "TEI":
        raise AcademieError(
            "this is not a TEI file",
            document.place(document.root),
            f'Its root must be <TEI xmlns="{NAMESPACE}">.',
        )
    _refuse_deep(document)
    formats = [
        words_of(idno) for idno in document.in_header("idno") if idno.get("type") == "format"
    ]
    if formats != [FORMAT]:
        raise AcademieError(
            f"the file is in format {formats[0]}, and this version reads format {FORMAT}"
            if len(formats) == 1
            else "the header does not give one format",
            Place(str(path)),
            f'Its publicationStmt needs <idno type="format">{FORMAT}</idno>.',
        )
    return document


def read_documents(corpus: Path) -> list[Document]:
    """Every file of `tei/`, by name. The faults of all of them are reported together."""
    documents, faults = [], []
    for path in sorted((corpus / "tei").glob("[!.]*.xml")):
        try:
            documents.append(read_document(inside(corpus, path)))
        except AcademieError as fault:
            faults.append(fault)
    if faults:
        raise Faults(faults)
    return documents


def serialise(root: Element) -> bytes:
    """The whole file, in UTF-8."""
    prolog = reversed(list(root.itersiblings(preceding=True)))
    parts = [*prolog, root, *root.itersiblings()]
    lines = [etree.tostring(part, encoding="unicode", with_tail=False) for part in parts]
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *lines, ""]).encode()
