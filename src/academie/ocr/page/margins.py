"""What lies outside the text on a page that has no labels: marginal notes, and specks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import fmean, median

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
from academie.ocr.transcript import HYPHENS, OcrLine, PageBox, Role
from academie.ocr.typography import is_bare_number, letters_of

# Numbers that hang beside their rules are part of the text.
_HANGING = re.compile(r"(?:[Aa]rt\w*\.? ?|§ ?|N[o°]\.? ?)?(?:\d+|[IVXL]+)\W{0,2}(?:er|o)?\W?")
_ENOUGH_TO_SEE_A_GUTTER = 8  # full lines


def _reads_well(line: OcrLine) -> bool:
    return any(word.confidence >= 0.7 and len(letters_of(word.text)) > 3 for word in line.words)


def _is_speck(line: OcrLine, text: PageBox, em: float) -> bool:
    box = box_of(line)
    if not line.words or _reads_well(line):
        return False
    confidence = fmean(word.confidence for word in line.words)
    is_upright = box.height > 1.5 * box.width and box.height > 2 * em
    is_beside = box.shared_width(text) < 0.2 * box.width
    is_beyond = not text.top - 2 * em < box.middle < text.bottom + 2 * em
    has_short_words = len(letters_of(line.text)) <= 3 * len(line.text.split())
    is_number = is_bare_number(line.text) and confidence >= 0.6
    if is_upright and len(line.text) > 2:
        return True
    is_unsure = confidence < 0.75 or not any(map(str.isalnum, line.text))
    return (is_beside or is_beyond) and has_short_words and is_unsure and not is_number


def with_noise_marked(lines: Sequence[OcrLine], em: float) -> list[OcrLine]:
    """Only where the program says that it is unsure, and away from all that it reads well."""
    sound = [line for line in lines if _reads_well(line)]
    if len(sound) < 3:
        return list(lines)
    lefts, rights = (sorted(box_of(line)[side] for line in sound) for side in (0, 2))
    quarter = len(sound) // 4
    text = extent_of(sound)._replace(left=lefts[quarter], right=rights[-1 - quarter])
    return [
        replace(line, role=Role.NOISE) if not line.role and _is_speck(line, text, em) else line
        for line in lines
    ]


def _text_area(lines: Sequence[OcrLine], em: float) -> PageBox | None:
    """The stretch of the page's width that its column, or columns, of text fill."""
    extent = extent_of(lines)
    step = step_for(extent, em)
    is_full = sum(len(line.placed) > 3 for line in lines) >= _ENOUGH_TO_SEE_A_GUTTER
    gap = max(0.3 * em, 1.3 * usual_gap(lines)) if is_full else 1.2 * em
    pieces = [piece for line in lines for piece in pieces_of(line, gap)]
    counts = coverage([box_of(piece) for piece in pieces], extent, step)
    least = 0.15 * max(counts)
    runs = [
        (places[0] * step + extent.left, (places[-1] + 1) * step + extent.left)
        for is_inked, run in groupby(range(len(counts)), lambda place: counts[place] > least)
        if is_inked and (places := list(run))
    ]
    widest = max((right - left for left, right in runs), default=0)
    if widest < 9 * em:
        return None
    columns = [(left, right) for left, right in runs if right - left > 0.45 * widest]
    area = extent._replace(left=columns[0][0], right=columns[-1][1])
    within = [piece for piece in pieces if box_of(piece).shared_width(area) > 4 * em]
    if len(within) < 2 or not is_prose(within):
        return None
    # A note may touch the text, and leave no gutter. The full lines then show where it ends.
    if len(full := [box for box in map(box_of, within) if box.width > 0.6 * area.width]) >= 5:
        left, right = median(box.left for box in full), median(box.right for box in full)
        if len(columns) == 1 and sum(abs(box.right - right) < em for box in full) > 0.6 * len(full):
            area = area._replace(left=max(area.left, left), right=min(area.right, right))
    return extent_of(within)._replace(left=area.left, right=area.right)


def _cut_at_edges(line: OcrLine, area: PageBox, gap: float, is_even: bool) -> list[OcrLine]:
    """The line, with any words that the OCR ran into it from a margin set apart."""
    pieces, start = [], 0
    for end in range(1, len(line.placed)):
        before, after = line.placed[end - 1].box, line.placed[end].box
        is_left = before.right < area.left < after.centre
        is_right = before.centre < area.right < after.left
        if after.left - before.right >= gap and (is_left or (is_right and is_even)):
            pieces.append(part_of(line, start, end))
            start = end
    return [*pieces, part_of(line, start, len(line.placed))]


def stacks_of(lines: Sequence[OcrLine], em: float) -> Iterator[list[OcrLine]]:
    """The lines of one margin, from the top, parted where more than a line is left blank."""
    stack: list[OcrLine] = []
    for line in sorted(lines, key=lambda line: line.level):
        if stack and line.level - stack[-1].level > 2.1 * em:
            yield stack
            stack = []
        stack.append(line)
    if stack:
        yield stack


def _is_note(stack: Sequence[OcrLine], area: PageBox, em: float) -> bool:
    # In a narrow margin a word is split over several lines.
    text = re.sub(f"[{HYPHENS}] ", "", " ".join(line.text for line in stack))
    return (
        area.top - 0.5 * em <= stack[0].level <= area.bottom
        and any(len(letters_of(word)) > 3 for word in text.split())
        and not all(_HANGING.fullmatch(line.text) for line in stack)
    )


def with_notes_marked(lines: Sequence[OcrLine], em: float) -> list[OcrLine]:
    flowing = [line for line in lines if not line.role]
    if len(flowing) < 3 or not (area := _text_area(flowing, em)):
        return list(lines)
    # Where lines end unevenly, the last word of a long one is no note.
    at_edge = sum(
        any(abs(word.box.right - area.right) < 0.6 * em for word in line.placed) for line in flowing
    )
    is_even = at_edge >= 0.5 * len(flowing)
    gap = max(0.3 * em, 1.3 * usual_gap(flowing))
    cut = [[line] if line.role else _cut_at_edges(line, area, gap, is_even) for line in lines]
    pieces = [piece for parts in cut for piece in parts if not piece.role]
    left = [piece for piece in pieces if box_of(piece).right < area.left + 0.6 * em]
    right = [piece for piece in pieces if box_of(piece).left > area.right - 0.6 * em]
    stacks = [*stacks_of(left, em), *stacks_of(right, em)]
    first = max(line.paragraph for line in lines) + 1
    notes = {
        id(line): replace(line, role=Role.MARGINAL_NOTE, paragraph=number)
        for number, stack in enumerate(stacks, first)
        if _is_note(stack, area, em)
        for line in stack
    }
    kept = [
        piece
        for line, parts in zip(lines, cut, strict=True)
        for piece in (parts if any(id(part) in notes for part in parts) else [line])
    ]
    return [*(piece for piece in kept if id(piece) not in notes), *notes.values()]
