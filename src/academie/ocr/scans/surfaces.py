"""A page as the draft's `facsimile` has it: its image, and its lines in that image's pixels."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from academie.ocr.transcript import OcrPage, PageBox, box_around

Corners = tuple[int, int, int, int]

_SAME_SHAPE = 1.15


@dataclass(frozen=True)
class PageLink:
    """What the draft says of a page's image."""

    address: str
    size: tuple[int, int] | None = None  # in pixels, if the corpus holds it


@dataclass(frozen=True)
class PageSurface:
    size: tuple[int, int]
    graphic: str
    zones: dict[int, Corners]  # by the line's place on the page


def is_another_shape(page: OcrPage, link: PageLink) -> bool:
    """Whether the image was cropped or turned after the OCR, so that no box can be trusted."""
    if not page.size or not link.size:
        return False
    ratio = (page.size[0] / page.size[1]) / (link.size[0] / link.size[1])
    return not 1 / _SAME_SHAPE < ratio < _SAME_SHAPE


def _scaled(box: PageBox, units: tuple[float, float], size: tuple[int, int]) -> Iterator[int]:
    for value, whole, pixels in zip(box, units * 2, size * 2, strict=True):
        yield min(max(round(value * pixels / whole), 0), pixels)


def surface_of(page: OcrPage, link: PageLink) -> PageSurface | None:
    if not (extent := box_around(line.box for line in page.lines)):
        return None
    if is_another_shape(page, link) or not (page.size or link.size):
        link = PageLink("")
    units = page.size or link.size or (max(extent.right, 1), max(extent.bottom, 1))
    size = link.size or (ceil(units[0]), ceil(units[1]))
    zones = {}
    for place, line in enumerate(page.lines):
        if line.box:
            left, top, right, bottom = _scaled(line.box, units, size)
            if left < right and top < bottom:
                zones[place] = left, top, right, bottom
    return PageSurface(size, link.address, zones)
