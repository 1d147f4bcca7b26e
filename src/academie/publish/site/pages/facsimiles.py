"""The images of pages, which page breaks name, and of the lines on them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from academie.edition import Edition, Node, Sentence, SourceText
from academie.edition.tei.documents import read_document
from academie.edition.tei.zones import SHOWN_BY_BROWSERS, LineZone, line_zones
from academie.ocr.readers.images import SUFFIXES
from academie.publish.site.addresses import is_web_address


@dataclass(frozen=True)
class PageBreak:
    """`kind` is `shown`, `download` (browsers cannot show it), `remote`, `missing` or empty."""

    number: str
    kind: str = ""
    address: str = ""
    file: Path | None = None


def address_of(corpus: Path, image: Path) -> str:
    return f"facsimiles/{image.relative_to(corpus.resolve()).as_posix()}"


def page_break(corpus: Path, source: SourceText, node: Node) -> PageBreak:
    number, facs = node.get("n"), node.get("facs")
    if not facs:
        return PageBreak(number)
    if is_web_address(facs):
        return PageBreak(number, "remote", facs)
    named = Path(unquote(facs).replace("\0", ""))
    try:
        file, corpus = (source.path.parent / named).resolve(), corpus.resolve()
        # What is found gets published, so it must be an image, and the corpus's own.
        found = file.suffix.lower() in SUFFIXES and file.is_relative_to(corpus) and file.is_file()
    except (OSError, RuntimeError):
        found = False
    if not found:
        return PageBreak(number, "missing", named.name)
    kind = "shown" if file.suffix.lower() in SHOWN_BY_BROWSERS else "download"
    return PageBreak(number, kind, address_of(corpus, file), file)


def page_breaks(corpus: Path, source: SourceText) -> Iterator[PageBreak]:
    nodes = [node for sentence in source.sentences for node in (*sentence.before, sentence.tree)]
    for node in (*nodes, *source.after):
        yield from (page_break(corpus, source, pb) for pb in node.walk("pb"))


@dataclass(frozen=True)
class PrintedLines:
    """Lines that stand one above another, to be cut out of the image of their page."""

    address: str
    lines: list[str]
    box: tuple[int, int, int, int]
    page: tuple[int, int]
    widest: int  # of the lines on that page, so that all are shown at one scale

    @property
    def style(self) -> str:
        """For facsimile.css, which does the cutting."""
        left, top, right, bottom = self.box
        values = (left, top, right - left, bottom - top, *self.page, max(self.widest, right - left))
        names = ("x", "y", "w", "h", "page-w", "page-h", "widest")
        return ";".join(f"--{name}:{value}" for name, value in zip(names, values, strict=True))


@dataclass(frozen=True)
class EditionZones:
    by_line: Mapping[str, LineZone]
    widest: Mapping[Path, int]
    addresses: Mapping[Path, str]


@lru_cache(maxsize=1)
def zones_of(edition: Edition) -> EditionZones:
    by_line = {
        f"{source.siglum}:{number}": zone
        for source in edition.sources
        for number, zone in line_zones(edition.corpus, read_document(source.path)).items()
    }
    widest: dict[Path, int] = {}
    for zone in by_line.values():
        widest[zone.image] = max(widest.get(zone.image, 0), zone.box[2] - zone.box[0])
    addresses = {image: address_of(edition.corpus, image) for image in widest}
    return EditionZones(by_line, widest, addresses)


def _is_just_above(one: tuple[int, int, int, int], other: tuple[int, int, int, int]) -> bool:
    overlaps = min(one[2], other[2]) > max(one[0], other[0])
    return overlaps and one[1] <= other[1] <= one[3] + other[3] - other[1]


def printed_lines(edition: Edition, sentence: Sentence) -> list[PrintedLines]:
    zones = zones_of(edition)
    found: list[PrintedLines] = []
    for line in sentence.lines:
        if zone := zones.by_line.get(line):
            address, lines, box = zones.addresses[zone.image], [line], zone.box
            if found and found[-1].address == address and _is_just_above(found[-1].box, box):
                above = found.pop()
                lefts, tops, rights, bottoms = zip(above.box, box, strict=True)
                lines, box = (
                    [*above.lines, line],
                    (min(lefts), min(tops), max(rights), max(bottoms)),
                )
            found.append(PrintedLines(address, lines, box, zone.page, zones.widest[zone.image]))
    return found
