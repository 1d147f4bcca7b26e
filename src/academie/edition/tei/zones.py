"""Where each line of a source stands on the image of its page."""

from dataclasses import dataclass
from pathlib import Path

from academie.edition.markup import target_id
from academie.edition.tei.documents import TEI, XML_ID, Document, Element, linked_file
from academie.errors import AcademieError

SHOWN_BY_BROWSERS = (".png", ".jpg", ".jpeg", ".webp", ".gif")

_Corners = tuple[int, int, int, int]


@dataclass(frozen=True)
class LineZone:
    image: Path  # a file of the corpus, which a browser can show
    box: tuple[int, int, int, int]  # left, top, right, bottom
    page: tuple[int, int]  # width and height, in the same units


def _corners(element: Element) -> _Corners | None:
    try:
        left, top, right, bottom = (
            int(element.get(key, "")) for key in ("ulx", "uly", "lrx", "lry")
        )
    except ValueError:
        return None
    return (left, top, right, bottom) if left < right and top < bottom else None


def _image(corpus: Path, document: Document, surface: Element) -> Path | None:
    for graphic in surface.iterfind(TEI + "graphic"):
        try:
            file = linked_file(corpus, document, graphic, graphic.get("url", "")).resolve()
            if file.suffix.lower() in SHOWN_BY_BROWSERS and file.is_file():
                return file
        except (AcademieError, OSError, RuntimeError):
            continue
    return None


def _zones(corpus: Path, document: Document) -> dict[str, LineZone]:
    zones = {}
    for surface in document.root.iterfind(f"{TEI}facsimile/{TEI}surface"):
        if not (page := _corners(surface)) or not (image := _image(corpus, document, surface)):
            continue
        x, y, width, height = page[0], page[1], page[2] - page[0], page[3] - page[1]
        for zone in surface.iterfind(TEI + "zone"):
            if box := _corners(zone):
                left, top = max(box[0] - x, 0), max(box[1] - y, 0)
                right, bottom = min(box[2] - x, width), min(box[3] - y, height)
                if left < right and top < bottom:
                    found = LineZone(image, (left, top, right, bottom), (width, height))
                    zones[zone.get(XML_ID, "")] = found
    return zones


def line_zones(corpus: Path, document: Document) -> dict[int, LineZone]:
    """By line number. A line is left out if it has no zone, or the corpus lacks its image."""
    zones = _zones(corpus, document)
    zones.pop("", None)
    return {
        int(number): zone
        for lb in (document.root.iter(TEI + "lb") if zones else ())
        if (zone := zones.get(target_id(lb.get("facs", ""))))
        and (number := lb.get("n", "")[:9]).isdecimal()
    }
