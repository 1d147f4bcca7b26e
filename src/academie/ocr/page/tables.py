"""Tables: the cells that a file gives, and those that lines make by standing in a grid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from academie.ocr.page.measures import (
    are_placed,
    box_of,
    em_of,
    extent_of,
    is_prose,
    pieces_of,
    rows_of,
    usual_gap,
    words_to_a_line,
)
from academie.ocr.transcript import GridPlace, OcrLine, Role
from academie.ocr.typography import ends_within_word, labels_an_item

SpannedCell = tuple[Sequence[OcrLine], int, int]  # its lines, and the rows and columns it spans

_WIDEST_SPAN = 50
_FEWEST_ROWS = 3


def place_cells(rows: Sequence[Sequence[SpannedCell]]) -> list[OcrLine]:
    """As HTML and ABBYY list them: each cell takes the next column that is free in its row."""
    lines: list[OcrLine] = []
    taken_until: dict[int, int] = {}
    for row, cells in enumerate(rows):
        column = 0
        for held, height, width in cells:
            while taken_until.get(column, -1) >= row:
                column += 1
            width = min(max(width, 1), _WIDEST_SPAN)
            lines += [replace(line, cell=GridPlace(row, column, height, width)) for line in held]
            taken_until |= dict.fromkeys(range(column, column + width), row + height - 1)
            column += width
    return lines


def _gap(lines: Sequence[OcrLine], em: float) -> float:
    return max(1.4 * em, min(2 * usual_gap(lines), 2 * em))


def _columns(rows: Sequence[Sequence[OcrLine]]) -> list[list[OcrLine]]:
    """The pieces of the fullest rows, gathered where they lie over one another."""
    fullest = max(map(len, rows))
    pieces = (piece for row in rows if len(row) == fullest for piece in row)
    columns: list[list[OcrLine]] = []
    edge = 0.0
    for piece in sorted(pieces, key=lambda it: box_of(it).left):
        if not columns or box_of(piece).left > edge:
            columns.append([])
        columns[-1].append(piece)
        edge = max(edge, box_of(piece).right)
    return columns


def _gridded(rows: Sequence[Sequence[OcrLine]]) -> Iterator[OcrLine]:
    columns = [extent_of(column) for column in _columns(rows)]
    unfinished: dict[int, int] = {}
    for number, row in enumerate(rows):
        for piece in row:
            shares = [box_of(piece).shared_width(column) for column in columns]
            column = shares.index(max(shares))
            # The rest of a split word is in the cell where the word starts.
            place = GridPlace(unfinished.pop(column, number), column)
            if ends_within_word(piece.text):
                unfinished[column] = place.row
            yield replace(piece, cell=place)


def as_table(lines: Sequence[OcrLine]) -> list[OcrLine]:
    """The lines of one table, cell by cell. Without boxes or cells, each is a row of its own."""
    if not all(line.cell for line in lines):
        if are_placed(lines):
            em = em_of(lines)
            gap = _gap(lines, em)
            lines = list(_gridded(rows_of((it for n in lines for it in pieces_of(n, gap)), em)))
        else:
            lines = [replace(line, cell=GridPlace(row, 0)) for row, line in enumerate(lines)]
    ordered = sorted(lines, key=lambda line: line.cell[:2] if line.cell else ())
    return [replace(line, role=Role.TABLE, paragraph=lines[0].paragraph) for line in ordered]


def _is_table(rows: Sequence[Sequence[OcrLine]]) -> bool:
    if len(rows) < _FEWEST_ROWS or len(columns := _columns(rows)) < 2:
        return False
    is_numbered_list = len(columns) == 2 and all(labels_an_item(it.text) for it in columns[0])
    return (
        not is_numbered_list
        and len(columns[0]) > 1
        and all(any(map(str.isalnum, "".join(it.text for it in column))) for column in columns)
        and any(words_to_a_line(column) <= 3 for column in columns)
        and not any(is_prose(column) and words_to_a_line(column) >= 5 for column in columns)
    )


def _gaps(row: Sequence[OcrLine]) -> list[tuple[float, float]]:
    return [(box_of(one).right, box_of(other).left) for one, other in pairwise(row)]


def _aligned_runs(rows: Sequence[list[OcrLine]], em: float) -> Iterator[range]:
    """Each run of rows through which a blank strip passes from top to bottom."""
    start = 0
    strips: list[tuple[float, float]] = []
    for place, row in enumerate([*rows, []]):
        shared = [(max(a, c), min(b, d)) for a, b in strips for c, d in _gaps(row)]
        strips = [(left, right) for left, right in shared if right - left >= 0.8 * em]
        if not strips:
            yield range(start, place)
            start, strips = place, _gaps(row)


def with_tables_found(lines: Sequence[OcrLine], em: float) -> list[OcrLine]:
    gap = _gap(lines, em)
    pieces = [(place, it) for place, line in enumerate(lines) for it in pieces_of(line, gap)]
    origin = {id(piece): place for place, piece in pieces}
    rows = rows_of((piece for _, piece in pieces), em)
    found: dict[int, list[OcrLine]] = {}
    for run in _aligned_runs(rows, em):
        if _is_table(table := [rows[place] for place in run]):
            places = {origin[id(piece)] for row in table for piece in row} - found.keys()
            if places:
                found |= {place: [] for place in places}
                cells = as_table([lines[place] for place in sorted(places)])
                found[min(places)] = [replace(it, paragraph=-1 - min(places)) for it in cells]
    return [it for place, line in enumerate(lines) for it in found.get(place, [line])]
