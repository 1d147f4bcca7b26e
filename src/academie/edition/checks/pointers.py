"""Checks that ids are unique, and that each pointer leads to the right kind of element."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from academie.edition.tei.documents import (
    CRUX_PREFIX,
    XML_ID,
    Document,
    Element,
    linked_file,
    tag_of,
)
from academie.errors import AcademieError, did_you_mean

Index = Mapping[str, tuple[Document, Element]]

_POINTERS = ("ref", "target", "corresp", "resp", "who", "wit", "facs", "url")
# What a pointer must lead to, by its element and attribute. An empty element means any.
_KINDS = {
    ("term", "ref"): ("sense",),
    ("ab", "corresp"): ("s", "anchor"),
    ("div", "corresp"): ("div",),
    ("lb", "facs"): ("zone",),
    ("", "resp"): ("respStmt",),
    ("", "who"): ("respStmt",),
    ("", "wit"): ("witness", "bibl"),
}
_WEB = ("https://", "http://")
# Finding the nearest id reads them all, so only the first faults get that hint.
_HINTS = 20


def index_ids(documents: Sequence[Document]) -> tuple[Index, list[AcademieError]]:
    index: dict[str, tuple[Document, Element]] = {}
    faults = []
    for document in documents:
        for element in document.root.iter("{*}*"):
            identifier = element.get(XML_ID)
            if identifier in index:
                other, first = index[identifier]
                faults.append(
                    AcademieError(
                        f"the id {identifier} is used twice",
                        document.place(element),
                        f"It is also at {other.place(first)}. Ids are unique in a corpus.",
                    )
                )
            elif identifier:
                index[identifier] = document, element
    return index, faults


def _pointers(document: Document) -> Iterator[tuple[Element, str, str]]:
    for element in document.root.iter("{*}*"):
        # The OCR file is looked for when it is compared.
        if element.get("type") == "ocr":
            continue
        for attribute, value in element.items():
            if attribute in _POINTERS:
                yield from ((element, attribute, pointer) for pointer in value.split() or [""])


def _exists(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def pointer_faults(corpus: Path, document: Document, index: Index) -> Iterator[AcademieError]:
    """The broken pointers. Those to cruxes are checked with the rules, and web links never."""
    hints = iter(range(_HINTS))
    for element, attribute, pointer in _pointers(document):
        kinds = _KINDS.get((tag_of(element), attribute)) or _KINDS.get(("", attribute), ())
        if not kinds and pointer.startswith((*_WEB, CRUX_PREFIX)):
            continue
        file, has_id, identifier = pointer.partition("#")
        place = document.place(element)
        if file and not has_id and not kinds:
            try:
                path = linked_file(corpus, document, element, file)
            except AcademieError as fault:
                yield fault
                continue
            # These may name an image that the editor does not have.
            if attribute not in ("facs", "url") and not _exists(path):
                hint = "If it is an address on the web, start it with https:// or http://."
                yield AcademieError(f"there is no file '{pointer}'", place, hint)
        elif identifier not in index:
            names = (key for key, held in index.items() if not kinds or tag_of(held[1]) in kinds)
            wanted = identifier or file
            hint = did_you_mean(wanted, names) if list(islice(hints, 1)) else ""
            if not has_id and wanted in index:
                hint = f"Write it as '#{wanted}'."
            yield AcademieError(f"the pointer '{pointer}' leads nowhere", place, hint)
        else:
            holder, target = index[identifier]
            if (unquote(file) or document.path.name) != holder.path.name:
                yield AcademieError(
                    f"the pointer '{pointer}' names the wrong file",
                    place,
                    f"Write it as '{holder.path.name}#{identifier}'.",
                )
            elif kinds and tag_of(target) not in kinds:
                yield AcademieError(
                    f"the pointer '{pointer}' leads to <{tag_of(target)}>, not <{kinds[0]}>", place
                )
