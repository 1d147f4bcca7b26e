"""XML and HTML, read a page at a time, with no entities and no network."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Final

from lxml import etree

from academie.errors import AcademieError, Place
from academie.ocr import limits

Element = etree._Element
Markup = str | Iterable[str]  # a long file comes in pieces, and can be gone through again
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"

_DECLARATION = re.compile(r"(\s*)<\?xml[^>]*>")
_ENTITY = "<!ENTITY"
_CHUNK = 65_536


def tag_of(element: Element) -> str:
    """The name with no namespace: each version of a format has its own."""
    return str(element.tag).rpartition("}")[2]


def _chunks(text: Markup, name: str) -> Iterator[bytes]:
    lines, overlap = 1, ""
    for number, piece in enumerate([text] if isinstance(text, str) else text):
        if (entity := (overlap + piece).find(_ENTITY)) >= 0:
            raise AcademieError(
                "XML entities are not read",
                Place(name, lines + piece.count("\n", 0, entity)),
                "Remove the declaration, and write the characters themselves.",
            )
        lines, overlap = lines + piece.count("\n"), piece[-len(_ENTITY) :]
        # The text is decoded already, so the encoding that it declares no longer holds.
        if not number and (declaration := _DECLARATION.match(piece)):
            piece = declaration[1] + piece[declaration.end() :]
        yield from (piece[at : at + _CHUNK].encode() for at in range(0, len(piece), _CHUNK))


def _events(text: Markup, name: str, html: bool) -> Iterator[tuple[str, Element]]:
    events: Final = ("start", "end")
    parser = (
        etree.HTMLPullParser(events, encoding="utf-8", remove_comments=True, remove_pis=True)
        if html
        else etree.XMLPullParser(
            events, resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
        )
    )
    try:
        for chunk in _chunks(text, name):
            try:
                parser.feed(chunk)
            finally:
                # What was read before a fault may break a limit, which is the better message.
                yield from parser.read_events()
        parser.close()
        yield from parser.read_events()
    except etree.XMLSyntaxError as error:
        reason = re.sub(r", line \d+, column \d+$", "", error.msg).strip()
        raise AcademieError(
            f"this is not well-formed XML: {reason}",
            Place(name, *error.position),
            "The file may be cut short. Export it again.",
        ) from None


def read_root(text: str, name: str) -> Element:
    """The first element, for its attributes."""
    return next(_events(text, name, html=False))[1]


def read_elements(
    text: Markup, name: str, wanted: Callable[[Element], bool], *, html: bool = False
) -> Iterator[Element]:
    """Each wanted element, whole. It is emptied afterwards, so that a book fits in memory."""
    depth = held = 0
    for event, element in _events(text, name, html):
        if event == "end":
            depth -= 1
            if wanted(element):
                yield element
                held -= sum(1 for _ in element.iterdescendants())
                element.clear(keep_tail=True)
            continue
        depth, held = depth + 1, held + 1
        if depth > limits.NESTING:
            message = f"elements are nested over the limit of {limits.NESTING} deep"
            raise AcademieError(message, Place(name, element.sourceline or 0))
        if held > limits.ELEMENTS_ON_A_PAGE:
            message = f"a page is over the limit of {limits.ELEMENTS_ON_A_PAGE:,} elements"
            raise AcademieError(message, Place(name, element.sourceline or 0))
