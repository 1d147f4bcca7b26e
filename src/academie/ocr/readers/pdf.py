"""The text layer of a PDF. It has letters and their places, but no lines or paragraphs."""

import ctypes
import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from academie.errors import AcademieError, Place
from academie.ocr import limits
from academie.ocr.layout.furniture.stamps import is_stamp
from academie.ocr.page.regions import PageRegion, ReadWord, SegmentedPage, box_of_points, line_of
from academie.ocr.scans.pdf_files import from_each_page
from academie.ocr.transcript import OcrLine, PageBox, box_around

_UNITS = 10  # to a point
_SPLITS_WORD = "\x02\ufffe"  # what PDFium gives for a hyphen at the end of a line
_WORD = re.compile(rf"[^\s{_SPLITS_WORD}]+[{_SPLITS_WORD}]?|[{_SPLITS_WORD}]")
_NO_LETTER = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")


class PdfText(NamedTuple):
    page: SegmentedPage
    text: str  # as PDFium gives it whole, to count words by


def _words(page: Any, layer: Any, size: tuple[int, int]) -> Iterator[ReadWord]:
    from pypdfium2 import raw

    def corners(index: int) -> Iterator[float]:
        left, bottom, right, top = layer.get_charbox(index, loose=True)
        x, y = ctypes.c_int(), ctypes.c_int()
        for point in ((left, bottom), (right, top)):
            raw.FPDF_PageToDevice(page, 0, 0, *size, 0, *point, x, y)
            yield from (x.value, y.value)

    codes = (raw.FPDFText_GetUnicode(layer, index) for index in range(layer.count_chars()))
    text = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
    for found in _WORD.finditer(text):
        box = box_of_points([*corners(found.start()), *corners(found.end() - 1)])
        word = re.sub(f"[{_SPLITS_WORD}]", "-", found[0])
        yield ReadWord(word.encode("utf-16", "surrogatepass").decode("utf-16", "replace"), box)


def _goes_on(last: PageBox, box: PageBox) -> bool:
    shared = min(last.bottom, box.bottom) - max(last.top, box.top)
    return box.centre > last.centre and shared > 0.5 * min(last.height, box.height)


def _lines(words: Iterator[ReadWord]) -> list[OcrLine]:
    lines: list[list[ReadWord]] = []
    last = None
    for word in words:
        if not lines or (last and word.box and not _goes_on(last, word.box)):
            lines.append([])
        word.box = last = word.box or last
        lines[-1].append(word)
    return [line_of(line, box_around(word.box for word in line)) for line in lines]


def _paragraphs(lines: list[OcrLine]) -> Iterator[PageRegion]:
    steps = [below.level - above.level for above, below in pairwise(lines)]
    pitch = median([step for step in steps if step > 0] or [0])
    start = 0
    for end, step in enumerate([*steps, -1], 1):
        if not 0 <= step <= 1.35 * pitch:
            yield PageRegion(lines[start:end])
            start = end


def _is_legible(lines: list[OcrLine]) -> bool:
    """A scan's text layer may hold only a stamp, and a font may not say what its letters are."""
    text = "".join(line.text for line in lines if not is_stamp(line.text))
    is_more_than_a_number = any(map(str.isalpha, text)) or len(text) > 10
    return is_more_than_a_number and len(_NO_LETTER.findall(text)) < 0.3 * len(text)


def _read_page(path: Path, page: Any, number: int) -> PdfText | None:
    from pypdfium2 import raw

    layer = page.get_textpage()
    if layer.count_chars() > limits.ELEMENTS_ON_A_PAGE:
        message = f"page {number} is over the limit of {limits.ELEMENTS_ON_A_PAGE:,} letters"
        raise AcademieError(message, Place(str(path)))
    width, height = (min(max(round(side * _UNITS), 1), 10**6) for side in page.get_size())
    lines = _lines(_words(page, layer, (width, height)))
    if raw.FPDFPage_CountObjects(page) and not _is_legible(lines):
        return None
    regions = list(_paragraphs(lines))
    return PdfText(SegmentedPage(regions, size=(width, height)), layer.get_text_range())


def read_pdf(path: Path) -> Iterator[PdfText | None]:
    """Each page, or None for one that has to be recognised from its image."""
    return from_each_page(path, partial(_read_page, path))
