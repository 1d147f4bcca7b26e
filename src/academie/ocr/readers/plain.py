"""Plain text, where a form feed ends a page."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from academie.ocr.limits import check_length
from academie.ocr.page.columns import in_columns
from academie.ocr.page.margins import with_notes_marked
from academie.ocr.page.measures import box_of, extent_of
from academie.ocr.transcript import OcrLine, OcrPage, PageBox, PlacedWord, normalise

_EM = 2  # in characters, which are taken to be twice as tall as they are wide
_GUTTER = re.compile(r"\S(?: {2,}|\t)\S")
_WIDEST_PAGE, _LONGEST_PAGE = 250, 100  # in characters, and in lines


def _placed(row: int, text: str) -> OcrLine:
    top, bottom = row * _EM, (row + 1) * _EM
    words = tuple(
        PlacedWord(found[0], PageBox(found.start(), top, found.end(), bottom))
        for found in re.finditer(r"\S+", text.expandtabs())
    )
    box = PageBox(words[0].box.left, top, words[-1].box.right, bottom)
    return OcrLine(text, box=box, placed=words)


def _retyped(part: Sequence[OcrLine], notes: Sequence[OcrLine]) -> Iterator[OcrLine]:
    """One column by itself. Each marginal note comes after the line beside which it starts."""
    margin, level = extent_of(part).left, part[0].level
    beside: dict[float, list[OcrLine]] = defaultdict(list)
    for _, group in groupby(notes, lambda line: line.paragraph):
        note = list(group)
        nearest = min(part, key=lambda line: abs(line.level - note[0].level))
        beside[nearest.level] += [OcrLine(line.text.strip(), line.role) for line in note]
    for line in part:
        if line.level - level > _EM:
            yield OcrLine("")
        yield OcrLine(" " * int(box_of(line).left - margin) + line.text.strip())
        yield from beside.pop(level := line.level, ())
    yield OcrLine("")


def _in_reading_order(texts: list[str]) -> Iterator[OcrLine]:
    """Columns and marginal notes may stand side by side, as pdftotext -layout sets them."""
    wide = sum(bool(_GUTTER.search(text[:_WIDEST_PAGE])) for text in texts)
    if wide > 1 and max(map(len, texts)) <= _WIDEST_PAGE:
        placed = [_placed(row, text) for row, text in enumerate(texts) if text.strip()]
        # A long text with no pages has no one margin to measure from.
        lines = with_notes_marked(placed, _EM) if len(placed) < _LONGEST_PAGE else placed
        notes = [line for line in lines if line.role]
        first, *others = in_columns([line for line in lines if not line.role], _EM)
        if notes or others:
            yield from _retyped(first, notes)
            yield from (line for part in others for line in _retyped(part, ()))
            return
    yield from map(OcrLine, texts)


def read_plain(text: str, name: str) -> list[OcrPage]:
    ends = text.count("\n")
    check_length(len(text) - ends, max(ends, text.count("\f")), name)
    *full_pages, last = text.split("\f")
    if full_pages and not last.strip():
        last = full_pages.pop()
    # The line end before a form feed is the same break as the form feed, not a blank line.
    texts = [*(page.removesuffix("\n") for page in full_pages), last]
    pages = (_in_reading_order([*map(normalise, page.split("\n"))]) for page in texts)
    return [OcrPage(tuple(lines)) for lines in pages]
