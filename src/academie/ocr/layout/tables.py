"""The cells of tables: those that the page gave, and those of lines typed in columns."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from academie.ocr.layout.model import TextBlock
from academie.ocr.transcript import GridPlace, OcrLine, Role
from academie.ocr.typography import labels_an_item, starts_small

# A tab, three spaces, or the end of a row of dots.
_NEXT_CELL = re.compile(
    r"(?<=\S)(?: *+\t\s*+| {3,}+)(?=\S)|(?:(?<=\.{4})|(?<=(?:\. ){3}\.)) ++(?=\w)"
)
_LONGEST_ROW = 200
_MOST_COLUMNS = 50  # beyond them, gaps are left unfilled


def _starts(line: OcrLine) -> list[int]:
    if len(line.text) > _LONGEST_ROW or line.role not in (None, Role.BODY):
        return [0]
    starts = [0, *(found.end() for found in _NEXT_CELL.finditer(line.text))]
    first = line.text[: starts[1]].strip() if starts[1:] else ""
    return [0] if len(starts) == 2 and labels_an_item(first) else starts


def _is_table(rows: Sequence[tuple[str, list[int]]]) -> bool:
    """Loosely set prose has wide spaces too, but not one above another."""
    columns = list(
        zip(*([text[a:b] for a, b in pairwise([*at, None])] for text, at in rows), strict=True)
    )
    edges = [{at[1] for _, at in rows}, {len(text.rstrip()) for text, _ in rows}]
    is_marked = all("\t" in text.strip() or re.search(r"(?:\. ?){4}", text) for text, _ in rows)
    runs_on = all(starts_small(text.strip()) for text, _ in rows[1:]) and not starts_small(
        rows[0][0].strip()
    )
    is_aligned = len(edges[0]) == 1 or (len(rows) > 2 and (len(edges[1]) == 1 or not runs_on))
    has_short_cells = any(all(len(cell.split()) <= 4 for cell in column) for column in columns)
    return len(rows) > 1 and has_short_cells and (is_marked or is_aligned)


def _typed(lines: Sequence[OcrLine], run: Sequence[int]) -> Iterator[TextBlock]:
    for count, group in groupby(((n, _starts(lines[n])) for n in run), lambda row: len(row[1])):
        rows = list(group)
        if count > 1 and _is_table([(lines[index].text, starts) for index, starts in rows]):
            for row, (index, starts) in enumerate(rows):
                for column, span in enumerate(pairwise([*starts, len(lines[index].text)])):
                    cell = GridPlace(row, column)
                    yield TextBlock(Role.TABLE, (index,), table=rows[0][0], cell=cell, span=span)


def find_cells(lines: Sequence[OcrLine], body: Sequence[int]) -> Iterator[TextBlock]:
    runs = groupby(enumerate(body), lambda it: (it[1] - it[0], lines[it[1]].cell is not None))
    for (_, has_cells), group in runs:
        run = [index for _, index in group]
        if has_cells:
            for cell, held in groupby(run, lambda index: lines[index].cell):
                yield TextBlock(Role.TABLE, tuple(held), table=run[0], cell=cell)
        else:
            yield from _typed(lines, run)


class DraftedCell(NamedTuple):
    held: int | None  # which of the places it is; None for an empty cell
    rows: int = 1
    columns: int = 1


def rows_of_cells(places: Sequence[GridPlace]) -> Iterator[list[DraftedCell]]:
    """As TEI lists a table: row by row, with an empty cell in each gap that none spans."""
    rows, columns = (sorted({place[axis] for place in places}) for axis in (0, 1))
    taken_until: dict[int, int] = {}
    for row, group in groupby(enumerate(places), lambda pair: bisect_left(rows, pair[1].row)):
        cells, free = [], 0
        for held, place in group:
            column = bisect_left(columns, place.column)
            gaps = range(free, min(column, _MOST_COLUMNS))
            cells += [DraftedCell(None) for gap in gaps if taken_until.get(gap, -1) < row]
            height = max(bisect_left(rows, place.row + place.rows) - row, 1)
            width = max(bisect_left(columns, place.column + place.columns) - column, 1)
            cells.append(DraftedCell(held, height, width))
            free = column + width
            taken_until |= dict.fromkeys(range(column, min(free, _MOST_COLUMNS)), row + height - 1)
        yield cells
