"""From the regions of an OCR file to the lines of a page, in the order of reading."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from academie.ocr.page.capitals import with_capitals_joined
from academie.ocr.page.columns import in_columns
from academie.ocr.page.margins import with_noise_marked, with_notes_marked
from academie.ocr.page.measures import are_placed, em_of, pieces_of, rows_of
from academie.ocr.page.notes import with_notes_sorted, with_small_type_marked
from academie.ocr.page.regions import PageRegion, SegmentedPage
from academie.ocr.page.tables import as_table, with_tables_found
from academie.ocr.page.zones import from_the_top, in_order, refiled, with_roles
from academie.ocr.transcript import (
    AT_THE_HEAD,
    FURNITURE,
    NOTES,
    OcrLine,
    OcrPage,
    PlacedWord,
    Role,
    normalise,
)
from academie.ocr.typography import is_bare_number, is_guide_word


def _tidy(text: str) -> str:
    return " ".join(normalise(text).split())


def _tidied(region: PageRegion) -> PageRegion:
    lines = []
    for line in region.lines:
        if text := _tidy(line.text):
            placed = tuple(PlacedWord(_tidy(word.text), word.box) for word in line.placed)
            # The words' boxes serve to cut the line, so they must hold all of it.
            is_whole = " ".join(word.text for word in placed) == text
            lines.append(replace(line, text=text, placed=placed if is_whole else ()))
    return replace(region, lines=lines)


def _lines(page: SegmentedPage) -> Iterator[OcrLine]:
    zones = refiled([_tidied(region) for region in page.regions])
    regions = [from_the_top(with_roles(zone)) for zone in zones if zone.lines]
    for number, region in enumerate(regions if page.is_ordered else in_order(regions)):
        lines = [replace(line, paragraph=number) for line in region.lines]
        yield from as_table(lines) if region.role is Role.TABLE else lines


def _head_row(lines: Sequence[OcrLine], em: float) -> list[OcrLine]:
    """The top row, if it holds a page number or a dictionary's guide words, and is no table's."""

    def has_label(row: Sequence[OcrLine]) -> bool:
        pieces = (piece.text for line in row for piece in pieces_of(line, 1.4 * em))
        return any(is_bare_number(text) or is_guide_word(text) for text in pieces)

    rows = rows_of(lines, em)
    return rows[0] if len(rows) > 1 and has_label(rows[0]) and not has_label(rows[1]) else []


def _is_in_order(parts: Sequence[Sequence[OcrLine]], lines: Sequence[OcrLine]) -> bool:
    """Whether the OCR has kept the columns apart itself. It may know better which comes first."""
    part_of = {id(line): number for number, part in enumerate(parts) for line in part}
    numbers = [part_of.get(id(line)) for line in lines]
    return None not in numbers and len(list(groupby(numbers))) <= len(parts) + len(lines) // 10


def _in_reading_order(lines: Sequence[OcrLine], em: float) -> Iterator[OcrLine]:
    head = _head_row(lines, em)
    apart = set(map(id, head))
    lines = [line for line in lines if id(line) not in apart]
    parts = in_columns(lines, em)
    if len(parts) > 1 and _is_in_order(parts, lines):
        number_of = {id(line): number for number, part in enumerate(parts) for line in part}
        parts = [list(run) for _, run in groupby(lines, lambda line: number_of[id(line)])]
    labels = [piece.text for line in head for piece in pieces_of(line, 1.4 * em)]
    guides = list(filter(is_guide_word, labels))
    is_sure = len(guides) > 1 and all(it in guides or is_bare_number(it) for it in labels)
    yield from (replace(line, role=Role.RUNNING_HEAD) if is_sure else line for line in head)
    for part in parts:
        yield from with_small_type_marked(with_tables_found(part, em))


def _by_position(lines: Sequence[OcrLine], *, is_ordered: bool) -> list[OcrLine]:
    """What a page without labels shows by the places of its lines."""
    em = em_of(lines)
    lines = with_capitals_joined(with_noise_marked(lines, em), by_size=True)
    lines = with_notes_marked(lines, em)
    flowing = [line for line in lines if line.role not in FURNITURE | NOTES]
    if is_ordered or not flowing or any(line.cell for line in flowing):
        return lines
    aside = [line for line in lines if line.role in FURNITURE | NOTES]
    return [*_in_reading_order(flowing, em), *aside]


def _rank(line: OcrLine) -> int:
    """The head of the page, its text, its notes, and then its foot."""
    if line.role in AT_THE_HEAD:
        return 0
    return 3 if line.role in FURNITURE else 2 if line.role in NOTES else 1


def arrange(page: SegmentedPage) -> OcrPage:
    """The lines that hold text, with a blank one after each paragraph."""
    lines = list(_lines(page))
    is_labelled = any(region.role is Role.BODY for region in page.regions)
    if lines and are_placed(lines) and not is_labelled:
        lines = _by_position(lines, is_ordered=page.is_ordered)
    else:
        lines = with_capitals_joined(lines, by_size=False)
    lines = sorted(with_notes_sorted(lines), key=_rank)
    arranged = []
    for _, paragraph in groupby(lines, lambda line: (line.paragraph, _rank(line))):
        arranged += [*(replace(line, placed=()) for line in paragraph), OcrLine("")]
    return OcrPage(tuple(arranged), page.number, page.image, size=page.size)
