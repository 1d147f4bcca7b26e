"""Pages and lines as the readers return them, and the transcript that joins them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

SOFT_HYPHEN = "\xad"
HYPHENS = f"-‐‑{SOFT_HYPHEN}¬⸗"

# Ligatures and the long s are shapes of type, not spellings. Œ and æ are spellings, and stay.
_SHAPES = {ord(shape): unicodedata.normalize("NFKC", shape) for shape in "ſﬀﬁﬂﬃﬄﬅﬆ"}
# Those that Unicode lacks have private codes from the Medieval Unicode Font Initiative.
_SHAPES |= {0xEADA: "st", 0xEBA2: "si", 0xEBA3: "sl", 0xEBA6: "ss", 0xEBA7: "ssi"}
_SHAPES |= {0xEEC4: "ck", 0xEEC5: "ct", 0xF4F9: "ll", 0xF502: "ch"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class Role(Enum):
    """What a line is on the page."""

    BODY = "body"
    HEADING = "heading"
    FOOTNOTE = "footnote"
    RUNNING_HEAD = "running head"
    CATCHWORD = "catchword"
    FURNITURE = "furniture"  # a signature, a page number at the foot


# The names of regions in PAGE XML, and in the SegmOnto vocabulary that ALTO files use.
_LABELS = {
    Role.HEADING: "heading headingline",
    Role.FOOTNOTE: "footnote footnotecontinued",
    Role.RUNNING_HEAD: "header runningtitle runningtitlezone",
    Role.CATCHWORD: "catchword",
    Role.FURNITURE: "footer pagenumber signaturemark numberingzone quiremarkszone",
}
_ROLES = {label: role for role, labels in _LABELS.items() for label in labels.split()}


def role_of_label(label: str) -> Role | None:
    return _ROLES.get(re.sub("[^a-z]", "", label.partition(":")[0].lower()))


@dataclass(frozen=True, slots=True)
class WordEvidence:
    """What the OCR program said of one word, beside its letters."""

    text: str
    confidence: float  # from 0 to 1
    alternatives: str = ""  # the other letters that it considered, as `readers.evidence` packs them


@dataclass(frozen=True)
class OcrLine:
    text: str
    role: Role | None = None  # only where the OCR program marked one
    words: tuple[WordEvidence, ...] = ()  # in order, where the OCR program gave any


@dataclass(frozen=True)
class OcrPage:
    lines: tuple[OcrLine, ...]
    number: str = ""  # as printed
    image: str = ""  # as the OCR file names it
    image_file: Path | None = None  # where that image was found

    @property
    def image_is_remote(self) -> bool:
        return self.image.startswith(("https://", "http://"))

    @property
    def lacks_its_image(self) -> bool:
        return bool(self.image) and not self.image_file and not self.image_is_remote


@dataclass(frozen=True)
class Transcript:
    """A source. `pages` is keyed by the index of each page's first line."""

    lines: tuple[OcrLine, ...]
    pages: dict[int, OcrPage]
    as_printed: bool  # the format itself says that its lines are those of the page

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


def normalise(line: str) -> str:
    """`line` with plain letters for ligatures, composed accents and no control characters."""
    line = _NOT_IN_XML.sub(" ", line.replace("\ufeff", "").translate(_SHAPES))
    return unicodedata.normalize("NFC", line)


def paragraphs_to_lines(paragraphs: Iterable[Iterable[OcrLine]]) -> tuple[OcrLine, ...]:
    """The lines that hold text, with a blank one after each paragraph."""
    lines: list[OcrLine] = []
    for paragraph in paragraphs:
        tidied = [replace(line, text=" ".join(normalise(line.text).split())) for line in paragraph]
        if filled := [line for line in tidied if line.text]:
            lines += [*filled, OcrLine("")]
    return tuple(lines)


def bind(pages: list[OcrPage], *, as_printed: bool) -> Transcript:
    """One transcript of the pages. A lone file of plain text is not taken for a page."""
    lines: list[OcrLine] = []
    starts = {}
    for page in pages:
        if as_printed or len(pages) > 1 or page.image_file:
            starts[len(lines)] = page
        lines += page.lines or [OcrLine("")]
    return Transcript(tuple(lines), starts, as_printed)
