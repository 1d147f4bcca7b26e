"""A page as an OCR file divides it, which is what each reader gives."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from academie.ocr.transcript import (
    OcrLine,
    PageBox,
    PlacedWord,
    Role,
    WordEvidence,
    box_around,
    normalise,
)

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_FURTHEST = 10_000_000


@dataclass(frozen=True)
class PageRegion:
    """A paragraph, a zone or a whole table. A zone with no lines still says what lies within it."""

    lines: Sequence[OcrLine]
    role: Role | None = None
    box: PageBox | None = None
    is_ordered: bool = False  # the file states the order of its lines


@dataclass(frozen=True)
class SegmentedPage:
    regions: Sequence[PageRegion]
    number: str = ""  # as printed
    image: str = ""
    size: tuple[float, float] | None = None
    is_ordered: bool = False  # the file states the order of its regions


def numbers_in(*given: str | None) -> list[float]:
    numbers = [float(number) for text in given for number in _NUMBER.findall(text or "")]
    return numbers if all(abs(number) < _FURTHEST for number in numbers) else []


def box_of_points(numbers: Sequence[float]) -> PageBox | None:
    """The box around x, y, x, y…, if it has any area."""
    xs, ys = numbers[0::2], numbers[1::2]
    box = PageBox(min(xs), min(ys), max(xs), max(ys)) if ys else None
    return box if box and box.width and box.height else None


def size_of(width: str | None, height: str | None) -> tuple[float, float] | None:
    numbers = numbers_in(width, height)
    return (numbers[0], numbers[1]) if len(numbers) == 2 and min(numbers) >= 1 else None


def count_in(given: str | None, default: int) -> int:
    return int(found[0]) if (found := re.fullmatch(r"\d{1,6}", given or "")) else default


@dataclass(slots=True)
class ReadWord:
    text: str
    box: PageBox | None = None
    confidence: float | None = None  # from 0 to 1


def line_of(words: Iterable[ReadWord], box: PageBox | None = None) -> OcrLine:
    inked = [word for word in words if word.text.strip()]
    return OcrLine(
        " ".join(word.text for word in inked),
        words=tuple(
            WordEvidence(normalise(word.text).strip(), min(max(word.confidence, 0), 1))
            for word in inked
            if word.confidence is not None
        ),
        box=box or box_around(word.box for word in inked),
        placed=tuple(PlacedWord(word.text, word.box) for word in inked if word.box),
    )
