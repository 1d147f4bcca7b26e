"""ALTO, versions 2 to 4."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from statistics import fmean

from academie.ocr.markup import Element, Markup, read_elements, tag_of
from academie.ocr.page.regions import (
    PageRegion,
    ReadWord,
    SegmentedPage,
    box_of_points,
    line_of,
    numbers_in,
    size_of,
)
from academie.ocr.transcript import (
    HYPHENS,
    SOFT_HYPHEN,
    OcrLine,
    PageBox,
    Role,
    box_around,
    role_of_label,
)

Labels = Mapping[str, Role | None]

_MARGINS = {
    "TopMargin": Role.RUNNING_HEAD,
    "BottomMargin": Role.FURNITURE,
    "LeftMargin": Role.MARGINAL_NOTE,
    "RightMargin": Role.MARGINAL_NOTE,
}
_PARTS = {"Page", "sourceImageInformation", "Tags", "ReadingOrder"}


def _box(element: Element) -> PageBox | None:
    given = numbers_in(*map(element.get, ("HPOS", "VPOS", "WIDTH", "HEIGHT")))
    if len(given) == 4:
        return box_of_points([*given[:2], given[0] + given[2], given[1] + given[3]])
    polygon = element.find("{*}Shape/{*}Polygon")
    return None if polygon is None else box_of_points(numbers_in(polygon.get("POINTS")))


def _words(line: Element) -> list[ReadWord]:
    # SP is optional. Where a line has any, two Strings with none between them touch.
    has_spaces, touches = line.find("{*}SP") is not None, False
    words: list[ReadWord] = []
    for part in line.iterchildren("{*}String", "{*}SP"):
        is_string = tag_of(part) == "String"
        if is_string and touches:
            words[-1].text += part.get("CONTENT", "")
            words[-1].box = box_around((words[-1].box, _box(part)))
        elif is_string:
            confidence = next(iter(numbers_in(part.get("WC"))), None)
            words.append(ReadWord(part.get("CONTENT", ""), _box(part), confidence))
        touches = is_string and has_spaces
    return [word for word in words if word.text.strip()]


def _line(line: Element) -> OcrLine:
    words, strings = _words(line), line.findall("{*}String")
    if words and (line.find("{*}HYP") is not None or strings[-1].get("SUBS_TYPE") == "HypPart1"):
        stem = words[-1].text.rstrip().rstrip(HYPHENS)
        # A plain hyphen leaves open whether the word keeps it, as in peut-être.
        whole, ending = strings[-1].get("SUBS_CONTENT", ""), "".join(stem.split()[-1:])
        is_soft = whole and not whole.startswith(f"{ending}-")
        words[-1].text = stem + (SOFT_HYPHEN if is_soft else "-")
    # Before version 4.2 a baseline is one height, and since then a row of points.
    points = numbers_in(line.get("BASELINE"))
    baseline = fmean(points[1::2]) if len(points) > 3 else None
    return replace(line_of(words, _box(line)), baseline=baseline)


def _own_role(element: Element, labels: Labels) -> Role | None:
    roles = [labels.get(tag) for tag in element.get("TAGREFS", "").split()]
    roles += [role_of_label(element.get("TYPE", "")), _MARGINS.get(tag_of(element))]
    return next(filter(None, roles), None)


def _zone(block: Element, labels: Labels) -> tuple[Element, Role | None]:
    """The block and its role; or the table of which it is a part."""
    roles = [(holder, _own_role(holder, labels)) for holder in (block, *block.iterancestors())]
    tables = [pair for pair in roles if pair[1] is Role.TABLE]
    return tables[-1] if tables else (block, next((role for _, role in roles if role), None))


def _chained(blocks: list[Element]) -> Iterator[Element]:
    """The blocks in file order, but for those that IDNEXT puts after another."""
    by_id = {block.get("ID", ""): block for block in blocks if block.get("ID")}
    followers = {block.get("IDNEXT") for block in blocks} - {None}
    done = set()
    for first in [block for block in blocks if block.get("ID") not in followers] + blocks:
        block: Element | None = first
        while block is not None and block not in done:
            done.add(block)
            yield block
            block = by_id.get(block.get("IDNEXT", ""))


def _ranked_lines(
    blocks: list[Element], order: Mapping[str, int]
) -> Iterator[tuple[int, Element, Element]]:
    """ReadingOrder may name blocks, lines or words. A line that it omits keeps its neighbour."""
    for block in blocks:
        holders = (block, *block.iterancestors())
        of_block = [order[name] for holder in holders if (name := holder.get("ID", "")) in order]
        lines = block.findall("{*}TextLine")
        named = [
            [order[name] for part in (line, *line) if (name := part.get("ID", "")) in order]
            for line in lines
        ]
        rank = next((ranks[0] for ranks in (of_block, *named) if ranks), len(order))
        for line, ranks in zip(lines, named, strict=True):
            yield (rank := min(ranks, default=rank)), block, line


def _regions(page: Element, labels: Labels, order: Mapping[str, int]) -> Iterator[PageRegion]:
    blocks = list(_chained(list(page.iter("{*}TextBlock"))))
    zones = {block: _zone(block, labels) for block in blocks}
    ranked = sorted(_ranked_lines(blocks, order), key=lambda found: found[0])
    for (zone, role), group in groupby(ranked, lambda found: zones[found[1]]):
        elements = [line for _, _, line in group]
        lines = [replace(_line(line), role=_own_role(line, labels)) for line in elements]
        is_ordered = any(part.get("ID") in order for line in elements for part in (line, *line))
        yield PageRegion(lines, role, _box(zone), is_ordered)
    for block in blocks:
        if block.find("{*}TextLine") is None:
            yield PageRegion((), zones[block][1], _box(block))


def read_alto(text: Markup, name: str) -> Iterator[SegmentedPage]:
    image = ""
    labels: Labels = {}
    order: dict[str, int] = {}
    for part in read_elements(text, name, lambda element: tag_of(element) in _PARTS):
        match tag_of(part):
            case "sourceImageInformation":
                image = part.findtext("{*}fileName", "").strip()
            case "Tags":
                labels = {tag.get("ID", ""): role_of_label(tag.get("LABEL", "")) for tag in part}
            case "ReadingOrder":
                refs = [
                    ref
                    for reference in part.iter("{*}ElementRef")
                    for ref in reference.get("REF", "").split()
                ]
                order = {ref: rank for rank, ref in enumerate(refs)}
            case _:
                yield SegmentedPage(
                    list(_regions(part, labels, order)),
                    part.get("PRINTED_IMG_NR", ""),
                    image,
                    size_of(part.get("WIDTH"), part.get("HEIGHT")),
                    bool(order) or part.find(".//*[@IDNEXT]") is not None,
                )
                image = ""
