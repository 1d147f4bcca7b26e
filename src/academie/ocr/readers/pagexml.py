"""PAGE XML, of any year, with Transkribus's own tables and labels."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from statistics import fmean

from academie.ocr.markup import Element, Markup, read_elements, tag_of
from academie.ocr.page.regions import (
    PageRegion,
    ReadWord,
    SegmentedPage,
    box_of_points,
    count_in,
    line_of,
    numbers_in,
    size_of,
)
from academie.ocr.transcript import GridPlace, OcrLine, PageBox, Role, role_of_label

_TEXT = attrgetter("text")
_CUSTOM_INDEX = re.compile(r"readingOrder ?\{ ?index: ?(\d{1,9})")


def _index(element: Element) -> int | None:
    """Its place in the order. Transkribus gives that in `custom`, not in `index`."""
    custom = _CUSTOM_INDEX.search(element.get("custom", ""))
    given = re.fullmatch(r"-?\d{1,9}", element.get("index", ""))
    return int(given[0]) if given else int(custom[1]) if custom else None


def _by_index(elements: Iterable[Element]) -> list[Element]:
    return sorted(elements, key=lambda element: _index(element) or 0)


def own_text(element: Element) -> str:
    """The first of its readings. Each level, from the region to the glyph, may repeat the text."""
    versions = _by_index(element.findall("{*}TextEquiv"))
    texts = (it.findtext(tag, "") for it in versions[:1] for tag in ("{*}Unicode", "{*}PlainText"))
    return next(filter(str.strip, texts), "")


def _points(element: Element, tag: str) -> list[float]:
    shape = element.find(f"{{*}}{tag}")
    if shape is None:
        return []
    # Before 2013 each point was an element.
    return numbers_in(shape.get("points"), *(point.get(axis) for point in shape for axis in "xy"))


def _box(element: Element) -> PageBox | None:
    return box_of_points(_points(element, "Coords"))


def _role(element: Element) -> Role | None:
    custom = re.search(r"structure ?\{[^}]*?\btype: ?([\w:#-]+)", element.get("custom", ""))
    return role_of_label(custom[1] if custom else "") or role_of_label(element.get("type", ""))


def _word(word: Element) -> ReadWord:
    text = own_text(word) or "".join(map(own_text, word.findall("{*}Glyph")))
    given = numbers_in(*(version.get("conf") for version in word.findall("{*}TextEquiv")))
    return ReadWord(text, _box(word), max(given, default=None))


def _line(element: Element) -> OcrLine:
    line = line_of(map(_word, element.findall("{*}Word")), _box(element))
    heights = _points(element, "Baseline")[1::2]
    baseline = fmean(heights) if heights else None
    return replace(
        line, text=own_text(element) or line.text, role=_role(element), baseline=baseline
    )


def _ink(texts: Iterable[str]) -> int:
    return sum(map(str.isalnum, "".join(texts)))


def _lines(holder: Element) -> tuple[list[OcrLine], bool]:
    """Its lines, and whether it states their order. Some programs list them as they were drawn."""
    elements = _by_index(holder.findall("{*}TextLine"))
    lines, whole = [_line(element) for element in elements], own_text(holder).split("\n")
    texts = [line.text for line in lines]
    if any(map(own_text, holder.iterfind(".//{*}TextRegion"))) or any(
        _line(line).text for line in holder.iterfind("{*}TextRegion//{*}TextLine")
    ):
        return lines, False
    if not any(texts) or (not all(texts) and _ink(whole) > _ink(texts)):
        boxes = lines if len(lines) == len(whole) else [OcrLine("")] * len(whole)
        return [replace(line, text=text) for line, text in zip(boxes, whole, strict=True)], True
    if sorted(whole) == sorted(texts):
        by_text = {
            text: iter(list(same)) for text, same in groupby(sorted(lines, key=_TEXT), _TEXT)
        }
        return [next(by_text[text]) for text in whole], True
    is_numbered = any(_index(element) is not None for element in elements)
    if holder.get("textLineOrder") == "top-to-bottom" and not is_numbered:
        heights = [_points(element, "Coords")[1::2] for element in elements]
        if all(heights):
            ranks = sorted(range(len(lines)), key=lambda rank: fmean(heights[rank]))
            return [lines[rank] for rank in ranks], True
    return lines, is_numbered


def _cell(holder: Element) -> GridPlace | None:
    role = holder.find("{*}Roles/{*}TableCellRole")
    if role is not None:
        holder, row, column = role, role.get("rowIndex"), role.get("columnIndex")
    elif (row := holder.get("row")) is not None:
        column = holder.get("col")
    else:
        return None
    spans = (count_in(holder.get(key), 1) for key in ("rowSpan", "colSpan"))
    return GridPlace(count_in(row, 0), count_in(column, 0), *spans)


def _references(group: Element) -> Iterator[str]:
    for member in _by_index(group):
        if reference := member.get("regionRef"):
            yield reference
        yield from _references(member)


def _holders(page: Element) -> list[Element]:
    """What holds text, in order. ReadingOrder may name pictures, and omit the furniture."""
    references = [ref for group in page.findall("{*}ReadingOrder") for ref in _references(group)]
    order: dict[str, float] = {reference: rank for rank, reference in enumerate(references)}
    # A drop capital that is joined to its paragraph goes just before it.
    capitals = {it.get("id") for it in page.iter("{*}TextRegion") if _role(it) is Role.DROP_CAPITAL}
    for relation in page.iterfind("{*}Relations/{*}Relation"):
        ends = sorted(_references(relation), key=lambda end: end not in capitals)
        if len(ends) == 2 and ends[0] in capitals and ends[1] in order:
            order[ends[0]] = order[ends[1]] - 0.5

    def rank(holder: Element) -> tuple[float, int]:
        around = [_table_of(holder), *holder.iterancestors()]
        ranks = (order[name] for it in around if (name := it.get("id", "")) in order)
        return next(ranks, len(references)), _index(around[0]) or 0

    parents = (line.getparent() for line in page.iter("{*}TextLine"))
    found = {*page.iter("{*}TextRegion", "{*}TableCell"), *parents}
    return sorted((element for element in page.iter() if element in found), key=rank)


def _table_of(holder: Element) -> Element:
    """The table that it is in, or else itself."""
    return [holder, *holder.iterancestors("{*}TableRegion")][-1]


def _regions(page: Element) -> Iterator[PageRegion]:
    for zone, holders in groupby(_holders(page), _table_of):
        if tag_of(zone) == "TableRegion":
            cells = [replace(line, cell=_cell(it)) for it in holders for line in _lines(it)[0]]
            yield PageRegion(cells, Role.TABLE, _box(zone))
        else:
            lines, is_ordered = _lines(zone)
            role = next(
                filter(None, map(_role, (zone, *zone.iterancestors("{*}TextRegion")))), None
            )
            yield PageRegion(lines, role, _box(zone), is_ordered)


def read_pagexml(text: Markup, name: str) -> Iterator[SegmentedPage]:
    for page in read_elements(text, name, lambda element: tag_of(element) == "Page"):
        yield SegmentedPage(
            list(_regions(page)),
            image=page.get("imageFilename", ""),
            size=size_of(page.get("imageWidth"), page.get("imageHeight")),
            is_ordered=page.find("{*}ReadingOrder") is not None,
        )
