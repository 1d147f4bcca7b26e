"""Pages and lines as the readers return them, and the transcript that joins them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import NamedTuple

SOFT_HYPHEN = "\xad"
HYPHENS = f"-‐‑{SOFT_HYPHEN}¬⸗"

# Ligatures and the long s are shapes of type, not spellings. Œ and æ are spellings, and stay.
_SHAPES = {ord(shape): unicodedata.normalize("NFKC", shape) for shape in "ſﬀﬁﬂﬃﬄﬅﬆ"}
# Those that Unicode lacks have private codes from the Medieval Unicode Font Initiative.
_SHAPES |= {0xEADA: "st", 0xEBA2: "si", 0xEBA3: "sl", 0xEBA6: "ss", 0xEBA7: "ssi"}
_SHAPES |= {0xEEC4: "ck", 0xEEC5: "ct", 0xF4F9: "ll", 0xF502: "ch"}
_UNSEEN_HYPHEN = re.compile(rf"{SOFT_HYPHEN}(?=\w)")
_NOT_IN_XML = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class Role(Enum):
    """What a line is on the page."""

    BODY = "body"
    HEADING = "heading"
    DROP_CAPITAL = "drop capital"
    CAPTION = "caption"
    TABLE = "table"
    FOOTNOTE = "footnote"
    MARGINAL_NOTE = "marginal note"
    RUNNING_HEAD = "running head"
    PAGE_NUMBER = "page number"
    CATCHWORD = "catchword"
    SIGNATURE = "signature"
    QUIRE_MARK = "quire mark"  # a catchword or a signature: SegmOnto has one label for both
    STAMP = "stamp"  # a library's or a scanner's
    NOISE = "noise"  # what the OCR made of the edge of the paper
    FURNITURE = "furniture"  # of no known kind


IN_THE_FLOW = frozenset({None, Role.BODY, Role.HEADING})
NOTES = frozenset({Role.FOOTNOTE, Role.MARGINAL_NOTE})
AT_THE_HEAD = frozenset({Role.RUNNING_HEAD, Role.PAGE_NUMBER})
FURNITURE = AT_THE_HEAD | {Role.CATCHWORD, Role.SIGNATURE, Role.QUIRE_MARK}
FURNITURE |= {Role.STAMP, Role.NOISE, Role.FURNITURE}

# The names of regions in PAGE XML, and in the SegmOnto vocabulary, without their "Zone" or "Line".
_LABELS = {
    Role.BODY: "main titlepage",
    Role.HEADING: "heading mainhead mainheading",
    Role.DROP_CAPITAL: "dropcapital dropcap initial",
    Role.CAPTION: "caption graphic",
    Role.TABLE: "table",
    Role.FOOTNOTE: "footnote footnotecontinued margintextfootnote",
    Role.MARGINAL_NOTE: "marginalia margintext margin",
    Role.RUNNING_HEAD: "header runningtitle",
    Role.PAGE_NUMBER: "pagenumber numbering",
    Role.CATCHWORD: "catchword",
    Role.SIGNATURE: "signaturemark",
    Role.QUIRE_MARK: "quiremarks",
    Role.STAMP: "stamp seal digitizationartefact",
    Role.FURNITURE: "footer",
}
_ROLES = {label: role for role, labels in _LABELS.items() for label in labels.split()}


def role_of_label(label: str) -> Role | None:
    """SegmOnto writes Type:subtype#number, and some of its users a hyphen for the colon."""
    whole = re.sub("zone|line|[^a-z]", "", label.lower())
    kind = re.sub("[^a-z]", "", re.split("zone|line|:", label.lower())[0])
    return _ROLES.get(whole) or _ROLES.get(kind)


class PageBox(NamedTuple):
    """In the units of the OCR file, from the top left of the page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def shared_width(self, other: "PageBox") -> float:
        """Negative if there is a gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)


def box_around(boxes: Iterable[PageBox | None]) -> PageBox | None:
    if not (known := [box for box in boxes if box]):
        return None
    lefts, tops, rights, bottoms = zip(*known, strict=True)
    return PageBox(min(lefts), min(tops), max(rights), max(bottoms))


class PlacedWord(NamedTuple):
    text: str
    box: PageBox


class GridPlace(NamedTuple):
    """A cell of a table. Rows and columns count from 0."""

    row: int
    column: int
    rows: int = 1
    columns: int = 1


class PageScan(NamedTuple):
    """The image of a page: an image file, a frame of a TIFF, or a page of a PDF."""

    path: Path
    frame: int = 0


@dataclass(frozen=True, slots=True)
class WordEvidence:
    """What the OCR program said of one word, beside its letters."""

    text: str
    confidence: float  # from 0 to 1
    alternatives: str = ""  # the other letters that it considered, as `readers.evidence` packs them


@dataclass(frozen=True, slots=True)
class OcrLine:
    text: str
    role: Role | None = None  # from a label in the OCR file, or from its place on the page
    words: tuple[WordEvidence, ...] = ()  # in order, where the OCR program gave any
    box: PageBox | None = None
    baseline: float | None = None  # its height on the page
    placed: tuple[PlacedWord, ...] = ()  # kept only until the page is arranged
    cell: GridPlace | None = None
    paragraph: int = 0  # the same for the lines of one region of a page

    @property
    def level(self) -> float:
        """How far down the page it stands. The box of a slanting or looped line says less."""
        return self.baseline if self.baseline is not None else self.box.middle if self.box else 0


@dataclass(frozen=True)
class OcrPage:
    lines: tuple[OcrLine, ...]
    number: str = ""  # as printed
    image: str = ""  # as the OCR file names it
    scan: PageScan | None = None  # where that image was found
    size: tuple[float, float] | None = None  # in the units of the boxes

    @property
    def image_is_remote(self) -> bool:
        return self.image.startswith(("https://", "http://"))

    @property
    def lacks_its_image(self) -> bool:
        return bool(self.image) and not self.scan and not self.image_is_remote


@dataclass(frozen=True)
class Transcript:
    """A source. `pages` is keyed by the index of each page's first line."""

    lines: tuple[OcrLine, ...]
    pages: dict[int, OcrPage]
    as_printed: bool  # the format itself says that its lines are those of the page

    @property
    def knows_its_pages(self) -> bool:
        return self.as_printed or len(self.pages) > 1

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


def normalise(line: str) -> str:
    """`line` with plain letters for ligatures, composed accents and no unseen characters."""
    line = _NOT_IN_XML.sub(" ", line.replace("\ufeff", "").translate(_SHAPES))
    return unicodedata.normalize("NFC", _UNSEEN_HYPHEN.sub("", line))


def bind(pages: list[OcrPage], *, as_printed: bool) -> Transcript:
    """One transcript of the pages. A lone file of plain text is not taken for a page."""
    lines: list[OcrLine] = []
    starts = {}
    for page in pages:
        if as_printed or len(pages) > 1 or page.scan:
            starts[len(lines)] = page
        lines += page.lines or [OcrLine("")]
    return Transcript(tuple(lines), starts, as_printed)
