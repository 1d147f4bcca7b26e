"""Tesseract's TSV: a row for each page, block, paragraph, line and word."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from academie.errors import AcademieError, Place
from academie.ocr.page.regions import (
    PageRegion,
    ReadWord,
    SegmentedPage,
    box_of_points,
    line_of,
    numbers_in,
    size_of,
)

HEADER = (
    "level\tpage_num\tblock_num\tpar_num\tline_num\tword_num\tleft\ttop\twidth\theight\tconf\ttext"
)
_COLUMNS = HEADER.count("\t") + 1


def _rows(text: str, name: str) -> Iterator[list[str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and line.strip() != HEADER:
            row = line.split("\t", _COLUMNS - 1)
            if len(row) < _COLUMNS - 1:
                message = f"this row of Tesseract's TSV has {len(row)} of its {_COLUMNS} columns"
                raise AcademieError(message, Place(name, number), "Export it again.")
            yield [*row, ""][:_COLUMNS]


def _word(row: Sequence[str]) -> ReadWord:
    *_, left, top, width, height, confidence = [0.0] * 5 + numbers_in(*row[6:11])
    box = box_of_points([left, top, left + width, top + height])
    return ReadWord(row[11], box, confidence / 100 if confidence >= 0 else None)


def read_tsv(text: str, name: str) -> Iterator[SegmentedPage]:
    for _, group in groupby(_rows(text, name), lambda row: row[1]):
        rows = list(group)
        regions = [
            PageRegion([line_of(map(_word, line)) for _, line in groupby(par, lambda row: row[4])])
            for _, par in groupby(rows, lambda row: row[2:4])
        ]
        yield SegmentedPage(regions, size=size_of(*rows[0][8:10]) if rows[0][0] == "1" else None)
