"""Plain text, where a form feed ends a page."""

import re

from academie.ocr.limits import check_length
from academie.ocr.page.columns import in_columns
from academie.ocr.transcript import OcrLine, OcrPage, PageBox, PlacedWord, normalise

_EM = 2  # in characters, which are taken to be twice as tall as they are wide
_GUTTER = re.compile(r"\S(?: {2,}|\t)\S")
_WIDEST_PAGE = 250


def _placed(row: int, text: str) -> OcrLine:
    top, bottom = row * _EM, (row + 1) * _EM
    words = tuple(
        PlacedWord(found[0], PageBox(found.start(), top, found.end(), bottom))
        for found in re.finditer(r"\S+", text.expandtabs())
    )
    box = PageBox(words[0].box.left, top, words[-1].box.right, bottom)
    return OcrLine(text, box=box, placed=words)


def _in_reading_order(lines: list[str]) -> list[str]:
    """Columns that stand side by side, as pdftotext -layout sets them, one after the other."""
    if sum(bool(_GUTTER.search(line)) for line in lines) < 2 or max(map(len, lines)) > _WIDEST_PAGE:
        return lines
    placed = [_placed(row, line) for row, line in enumerate(lines) if line.strip()]
    if len(parts := in_columns(placed, _EM)) < 2:
        return lines
    ordered = []
    for part in parts:
        margin, level = min(line.box.left for line in part if line.box), part[0].level
        for line in part:
            indent = " " * int(line.box.left - margin if line.box else 0)
            ordered += [""] * (line.level - level > _EM) + [indent + line.text.strip()]
            level = line.level
        ordered.append("")
    return ordered


def read_plain(text: str, name: str) -> list[OcrPage]:
    ends = text.count("\n")
    check_length(len(text) - ends, max(ends, text.count("\f")), name)
    *full_pages, last = text.split("\f")
    if full_pages and not last.strip():
        last = full_pages.pop()
    # The line end before a form feed is the same break as the form feed, not a blank line.
    texts = [*(page.removesuffix("\n") for page in full_pages), last]
    pages = (_in_reading_order([*map(normalise, page.split("\n"))]) for page in texts)
    return [OcrPage(tuple(map(OcrLine, lines))) for lines in pages]
