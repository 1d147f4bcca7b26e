"""The labels of zones, and the order of regions and lines where the file does not state it."""

from collections.abc import Sequence
from dataclasses import replace

from academie.ocr.page.measures import are_placed, box_of, em_of, extent_of, rows_of
from academie.ocr.page.regions import PageRegion
from academie.ocr.transcript import FURNITURE, IN_THE_FLOW, NOTES, OcrLine, PageBox, Role

_MOST_REGIONS = 300


def _lies_in(line: OcrLine, zone: PageBox, share: float) -> bool:
    box = box_of(line)
    # A baseline lies below the letters, and often on the edge of a zone that is drawn round them.
    height = min(line.level, box.middle) if line.level > zone.bottom else line.level
    return zone.top <= height <= zone.bottom and box.shared_width(zone) >= share * box.width


def _home(line: OcrLine, own: int, regions: Sequence[PageRegion]) -> int:
    """The region that a line belongs to. Transcribers' tools often file it under a neighbour."""
    region = regions[own]
    zones = [(place, it.role, it.box) for place, it in enumerate(regions) if it.box]
    if not line.box or not region.box:
        return own
    if region.role in IN_THE_FLOW:
        for place, role, box in zones:
            is_vacant = all(
                len(it.text) > 12 and not _lies_in(it, box, 0.5) for it in regions[place].lines
            )
            is_capital = role is Role.DROP_CAPITAL and len(line.text) <= 3
            may_hold = role in FURNITURE - {Role.STAMP} and is_vacant
            if (may_hold or is_capital) and _lies_in(line, box, 0.6):
                return place
    elif region.role in FURNITURE and len(line.text) > 20 and not _lies_in(line, region.box, 0.3):
        mains = (n for n, role, box in zones if role is Role.BODY and _lies_in(line, box, 0.8))
        return next(mains, own)
    return own


def refiled(regions: Sequence[PageRegion]) -> list[PageRegion]:
    if len(regions) > _MOST_REGIONS or not any(region.role and region.box for region in regions):
        return list(regions)
    lines: list[list[OcrLine]] = [[] for _ in regions]
    for own, region in enumerate(regions):
        for line in region.lines:
            lines[_home(line, own, regions)].append(line)
    return [
        replace(region, lines=held, is_ordered=region.is_ordered and set(held) <= set(region.lines))
        for region, held in zip(regions, lines, strict=True)
    ]


def with_roles(region: PageRegion) -> PageRegion:
    """A zone's label prevails: a running title is no heading, though its line is called one."""

    def labelled(line: OcrLine) -> OcrLine:
        if region.role is Role.DROP_CAPITAL:
            return replace(line, role=region.role, box=region.box or line.box)
        if region.role is Role.TABLE or (region.role in IN_THE_FLOW and line.role):
            return line
        return replace(line, role=region.role)

    return replace(region, lines=[labelled(line) for line in region.lines])


def from_the_top(region: PageRegion) -> PageRegion:
    """Its lines from the top, unless it holds columns, which the file's own order may respect."""
    capitals = [line for line in region.lines if line.role is Role.DROP_CAPITAL]
    lines = [line for line in region.lines if line.role is not Role.DROP_CAPITAL]
    if region.is_ordered or region.role is Role.TABLE or not lines or not are_placed(region.lines):
        return region
    rows, extent = rows_of(lines, em_of(lines)), extent_of(lines)
    beside = sum(box_of(line).left > extent.centre - extent.width / 10 for line in lines)
    if len(rows) < 0.85 * len(lines) or beside > max(2, 0.25 * len(lines)):
        return region
    ordered = [line for row in rows for line in row]
    return region if ordered == lines else replace(region, lines=[*capitals, *ordered])


def in_order(regions: Sequence[PageRegion]) -> list[PageRegion]:
    """File order, but a region comes before any that stands wholly below it."""
    flowing = [region for region in regions if region.role not in FURNITURE | NOTES]
    if len(regions) > _MOST_REGIONS or not are_placed([it for r in flowing for it in r.lines]):
        return list(regions)
    ordered: list[tuple[PageBox | None, PageRegion]] = []
    for region in regions:
        levels = [line.level for line in region.lines]
        box = extent_of(region.lines)._replace(top=min(levels), bottom=max(levels))
        is_aside = region.role in FURNITURE | NOTES
        below = (
            place
            for place, (other, _) in enumerate(ordered)
            if other
            and not is_aside
            and box.bottom < other.top
            and box.shared_width(other) > 0.8 * min(box.width, other.width)
        )
        ordered.insert(next(below, len(ordered)), (None if is_aside else box, region))
    return [region for _, region in ordered]
