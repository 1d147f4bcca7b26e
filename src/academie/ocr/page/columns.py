"""Columns of prose, whose lines the OCR may have read straight across the page."""

import re
from collections.abc import Sequence
from itertools import groupby

from academie.ocr.page.measures import (
    box_of,
    coverage,
    extent_of,
    is_prose,
    part_of,
    pieces_of,
    step_for,
    usual_gap,
)
from academie.ocr.transcript import OcrLine
from academie.ocr.typography import ends_within_word

_PAUSE = re.compile(r"[,;.:] +\S")
_MOST_CUTS = 3  # one within another


def _gutter(lines: Sequence[OcrLine], em: float, gap: float) -> float | None:
    """The middle of the emptiest strip down the middle half of the page."""
    extent = extent_of(lines)
    step = step_for(extent, em)
    boxes = [box_of(piece) for line in lines for piece in pieces_of(line, gap)]
    counts = coverage(boxes, extent, step)
    middle = range(len(counts) // 4, len(counts) * 3 // 4)
    if not middle:
        return None
    least = min(counts[place] for place in middle)
    runs = [list(run) for count, run in groupby(middle, counts.__getitem__) if count == least]
    widest = max(runs, key=len)
    return extent.left + step * (widest[0] + widest[-1] + 1) / 2


def _halves(line: OcrLine, gutter: float, gap: float) -> list[OcrLine] | None:
    """Its parts on either side of the gutter, or None if it runs across."""
    if any(box_of(it).left < gutter < box_of(it).right for it in pieces_of(line, gap)):
        return None
    cut, count = sum(word.box.centre < gutter for word in line.placed), len(line.placed)
    return [part_of(line, 0, cut), part_of(line, cut, count)] if 0 < cut < count else [line]


def _are_columns(left: Sequence[OcrLine], right: Sequence[OcrLine]) -> bool:
    if len(left) < 3 or len(right) < 2 or not (is_prose(left) and is_prose(right)):
        return False
    one, other = extent_of(left), extent_of(right)
    runs_on = any(ends_within_word(it.text) or _PAUSE.search(it.text) for it in (*left, *right))
    return (
        min(one.width, other.width) > 0.4 * max(one.width, other.width)
        and min(one.bottom, other.bottom) > max(one.top, other.top)
        and (runs_on or len(left) >= 8)
    )


def in_columns(lines: Sequence[OcrLine], em: float, cuts: int = _MOST_CUTS) -> list[list[OcrLine]]:
    """The parts of the page in reading order. With no columns, it is one part, as given."""
    gap = max(0.8 * em, 1.6 * usual_gap(lines))
    if len(lines) < 3 or not cuts or (gutter := _gutter(lines, em, gap)) is None:
        return [list(lines)]
    parts: list[list[OcrLine]] = [[]]
    halved = [(it, _halves(it, gutter, gap)) for it in sorted(lines, key=lambda line: line.level)]
    for _, group in groupby(halved, lambda pair: pair[1] is None):
        band = list(group)
        pieces = [piece for _, halves in band for piece in halves or ()]
        left = [piece for piece in pieces if box_of(piece).centre < gutter]
        right = [piece for piece in pieces if box_of(piece).centre >= gutter]
        if _are_columns(left, right):
            parts += [*in_columns(left, em, cuts - 1), *in_columns(right, em, cuts - 1), []]
        else:
            parts[-1] += [line for line, _ in band]
    return [part for part in parts if part] if len(parts) > 1 else [list(lines)]
