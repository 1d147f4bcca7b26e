"""ABBYY FineReader's XML, which the Internet Archive gives as NAME_abbyy.gz."""

from collections.abc import Iterator
from itertools import groupby
from statistics import fmean

from academie.ocr.markup import Element, Markup, read_elements, tag_of
from academie.ocr.page.regions import (
    PageRegion,
    ReadWord,
    SegmentedPage,
    box_of_points,
    count_in,
    line_of,
    numbers_in,
    size_of,
)
from academie.ocr.page.tables import place_cells
from academie.ocr.transcript import OcrLine, PageBox, Role, box_around


def _box(element: Element) -> PageBox | None:
    return box_of_points(numbers_in(*map(element.get, "ltrb")))


def letter_in(character: Element) -> str:
    """The letter may come before or after the others that the program considered."""
    return "".join([character.text or "", *(it.tail or "" for it in character)]).strip() or " "


def _word(characters: list[Element]) -> ReadWord:
    given = numbers_in(*(character.get("charConfidence") for character in characters))
    # -1 and 255 stand for no figure.
    known = [confidence for confidence in given if 0 <= confidence <= 100]
    box = box_around(map(_box, (characters[0], characters[-1])))
    return ReadWord("".join(map(letter_in, characters)), box, fmean(known) / 100 if known else None)


def _line(line: Element) -> OcrLine:
    characters = line.findall("{*}formatting/{*}charParams")
    if not characters:
        text = "".join(run.text or "" for run in line.iterfind("{*}formatting"))
        return OcrLine(text, box=_box(line))
    runs = groupby(characters, lambda character: letter_in(character) == " ")
    return line_of([_word(list(run)) for is_space, run in runs if not is_space], _box(line))


def _lines(holder: Element) -> list[OcrLine]:
    return [_line(line) for line in holder.iter("{*}line")]


def _regions(block: Element) -> Iterator[PageRegion]:
    if rows := block.findall("{*}row"):
        cells = [
            [
                (_lines(cell), count_in(cell.get("rowSpan"), 1), count_in(cell.get("colSpan"), 1))
                for cell in row
            ]
            for row in rows
        ]
        yield PageRegion(place_cells(cells), Role.TABLE, _box(block))
    for paragraph in block.iterfind("{*}text/{*}par"):
        yield PageRegion(_lines(paragraph))


def read_abbyy(text: Markup, name: str) -> Iterator[SegmentedPage]:
    for page in read_elements(text, name, lambda element: tag_of(element) == "page"):
        regions = [region for block in page.iter("{*}block") for region in _regions(block)]
        yield SegmentedPage(regions, size=size_of(page.get("width"), page.get("height")))
