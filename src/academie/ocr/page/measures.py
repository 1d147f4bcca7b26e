"""Measuring lines. Distances are in ems, so that they hold at any size of type or of scan."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from statistics import fmean, median

from academie.ocr.transcript import OcrLine, PageBox, PlacedWord, box_around
from academie.ocr.typography import starts_small

_NOWHERE = PageBox(0, 0, 0, 0)
_MOST_LINES = 3000  # more are not one page, and would take too long


def box_of(line: OcrLine) -> PageBox:
    return line.box or _NOWHERE


def extent_of(lines: Iterable[OcrLine]) -> PageBox:
    return box_around(line.box for line in lines) or _NOWHERE


def are_placed(lines: Sequence[OcrLine]) -> bool:
    """Whether their boxes can be reasoned from. Some programs give every line the same one."""
    boxes = {line.box for line in lines}
    return None not in boxes and len(boxes) > 0.8 * len(lines) and len(lines) <= _MOST_LINES


def em_of(lines: Sequence[OcrLine]) -> float:
    """Twice the width of a letter, from the longer lines. The height of a box says much less."""
    longer = sorted(lines, key=lambda line: -len(line.text))[: (len(lines) + 1) // 2]
    return 2 * median(box_of(line).width / len(line.text) for line in longer)


def usual_gap(lines: Iterable[OcrLine]) -> float:
    pairs = (pair for line in lines for pair in pairwise(line.placed))
    return median([after.box.left - before.box.right for before, after in pairs] or [0])


def part_of(line: OcrLine, start: int, end: int) -> OcrLine:
    """Some of its words, as a line."""
    if (start, end) == (0, len(line.placed)):
        return line
    placed: tuple[PlacedWord, ...] = line.placed[start:end]
    texts = {word.text for word in placed}
    words = line.words[start:end]
    if len(line.words) != len(line.placed):
        words = tuple(word for word in line.words if word.text in texts)
    text, box = " ".join(word.text for word in placed), box_around(word.box for word in placed)
    return replace(line, text=text, words=words, box=box, placed=placed)


def pieces_of(line: OcrLine, gap: float) -> list[OcrLine]:
    """The line, cut at each space of at least this width."""
    cuts = [
        place
        for place, (before, after) in enumerate(pairwise(line.placed), 1)
        if after.box.left - before.box.right >= gap
    ]
    return [part_of(line, start, end) for start, end in pairwise([0, *cuts, len(line.placed)])]


def rows_of(lines: Iterable[OcrLine], em: float) -> list[list[OcrLine]]:
    """From the top, the lines that stand side by side, each row from the left."""
    rows: list[list[OcrLine]] = []
    for line in sorted(lines, key=lambda line: line.level):
        beside = rows[-1] if rows and line.level - rows[-1][0].level < 0.55 * em else []
        if beside and all(box_of(line).shared_width(box_of(it)) < em for it in beside[-20:]):
            beside.append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: box_of(line).left) for row in rows]


def words_to_a_line(lines: Sequence[OcrLine]) -> float:
    return fmean(len(line.text.split()) for line in lines)


def is_prose(lines: Sequence[OcrLine]) -> bool:
    """Whether the text runs on from line to line, as it does not in a list or a table."""
    small = sum(starts_small(line.text) for line in lines)
    return bool(lines) and words_to_a_line(lines) >= 2.5 and small >= 0.3 * len(lines)


def coverage(boxes: Sequence[PageBox], extent: PageBox, step: float) -> list[int]:
    """How many of the boxes lie over each step of the way across `extent`."""
    changes = [0] * (int(extent.width / step) + 2)
    for box in boxes:
        for edge, change in ((box.left, 1), (box.right, -1)):
            changes[min(max(round((edge - extent.left) / step), 0), len(changes) - 1)] += change
    return list(accumulate(changes))


def step_for(extent: PageBox, em: float) -> float:
    return max(em / 8, extent.width / 2000)
