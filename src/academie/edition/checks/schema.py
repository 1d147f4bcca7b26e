"""Validation against the bundled RELAX NG schema. A corpus's own copy is only for XML editors.

libxml2 gives the verdict, but it often blames an element far from the fault. So the names and
values that the schema allows are read from it a second time, to say what is wrong and where.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from lxml import etree

from academie.edition.tei.documents import TEI, Document, Element, tag_of
from academie.errors import AcademieError, Place, did_you_mean
from academie.locations import BUNDLED

SCHEMA = BUNDLED / "corpus" / "schema" / "academie.rng"
_XML = "{http://www.w3.org/XML/1998/namespace}"
_MOST_FAULTS = 50


@dataclass(frozen=True)
class _Allowed:
    """What one element may hold. An empty name stands for any."""

    children: dict[str, list[Element]] = field(default_factory=lambda: defaultdict(list))
    values: dict[str, list[str]] = field(default_factory=dict)
    required: list[tuple[str, str]] = field(default_factory=list)


@cache
def _grammar() -> Element:
    return etree.fromstring(SCHEMA.read_bytes())


@cache
def _validator() -> etree.RelaxNG:
    return etree.RelaxNG(_grammar())


@cache
def _allowed(pattern: Element) -> _Allowed:
    allowed = _Allowed()

    def visit(parent: Element, required: bool) -> None:
        for part in parent:
            kind, name = tag_of(part), part.get("name", "")
            if kind == "element":
                allowed.children[name].append(part)
            elif kind == "attribute":
                allowed.values[name] = [value.text or "" for value in part.iter("{*}value")]
            elif kind == "ref":
                visit(next(_grammar().iterfind(f"{{*}}define[@name='{name}']")), required)
            else:
                visit(part, required and kind in ("group", "oneOrMore"))
            if required and kind in ("element", "attribute"):
                allowed.required.append((kind, name))

    visit(pattern, required=True)
    return allowed


def _fitting(element: Element, patterns: list[Element]) -> _Allowed | None:
    """Elements of one name, such as `div`, are told apart by their type."""
    choices = [_allowed(pattern) for pattern in patterns]
    typed = (choice for choice in choices if element.get("type") in choice.values.get("type", ()))
    return choices[0] if len(choices) == 1 else next(typed, None)


def _explain(element: Element, allowed: _Allowed) -> Iterator[tuple[Element, str, str]]:
    if "" in allowed.children:
        return
    tag = tag_of(element)
    attributes = {key.replace(_XML, "xml:"): value for key, value in element.items()}
    for name, value in attributes.items():
        if name not in allowed.values:
            yield element, f"<{tag}> takes no '{name}'", did_you_mean(name, allowed.values)
        elif (values := allowed.values[name]) and value.strip() not in values:
            yield element, f"{name} cannot be '{value}'", did_you_mean(value, values)
    for kind, name in allowed.required:
        if name not in attributes if kind == "attribute" else element.find(TEI + name) is None:
            yield element, f"<{tag}> needs the {kind} '{name}'", ""
    for child in element.iterchildren("{*}*"):
        name = str(child.tag).removeprefix(TEI)
        patterns = allowed.children.get(name, [])
        if not patterns:
            names = ", ".join(sorted(allowed.children)) or "no element"
            yield child, f"<{name}> cannot stand in <{tag}>", f"It may hold: {names}."
        elif fitting := _fitting(child, patterns):
            yield from _explain(child, fitting)
        else:
            types = [
                value for pattern in patterns for value in _allowed(pattern).values.get("type", ())
            ]
            kind = child.get("type", "")
            yield child, f"the type here cannot be '{kind}'", did_you_mean(kind, types)


def schema_faults(document: Document) -> list[AcademieError]:
    validator = _validator()
    if validator.validate(document.root):
        return []
    top = _allowed(next(_grammar().iterfind("{*}start/{*}element")))
    return [
        AcademieError(f"the schema does not allow this: {cause}", document.place(element), hint)
        for element, cause, hint in islice(_explain(document.root, top), _MOST_FAULTS)
    ] or [
        AcademieError(
            "the schema does not allow this file: an element is out of order or repeated, "
            "or text stands where none may",
            Place(str(document.path)),
            f"An XML editor shows where, with {SCHEMA.name}. "
            f"The validator says: {next(iter(validator.error_log)).message}",
        )
    ]
