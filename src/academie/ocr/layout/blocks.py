"""Lines to blocks: paragraphs, headings, numbered rules, headwords, tables and notes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from academie.ocr.layout.furniture.finding import find_furniture
from academie.ocr.layout.furniture.numbers import DIVISION, find_page_numbers
from academie.ocr.layout.model import SourceLayout, TextBlock
from academie.ocr.layout.notes import find_notes
from academie.ocr.layout.paragraphs import HEADWORD, group_lines, printed_width
from academie.ocr.layout.tables import find_cells
from academie.ocr.transcript import OcrLine, Role, Transcript
from academie.ocr.typography import RULE_NUMBER, in_capitals, letters_of

_OPENS_IN_CAPITALS = re.compile(r"[A-ZÀ-ÝŒ'’]{2,} [a-zà-ÿ]")
_RECURRING = 3  # times


def _describe(role: Role, indexes: list[int], first: str) -> TextBlock:
    if role is Role.HEADING:
        return TextBlock(role, tuple(indexes), headword=first if in_capitals(first) else "")
    if number := RULE_NUMBER.match(first):
        return TextBlock(role, tuple(indexes), number=number[1])
    headword = HEADWORD.match(first)
    return TextBlock(role, tuple(indexes), headword=headword[1] if headword else "")


def _with_true_headwords(
    blocks: Sequence[TextBlock], lines: Sequence[OcrLine]
) -> Iterator[TextBlock]:
    """Capitals open no entry where they name a speaker, or are how each paragraph starts."""
    named = [block for block in blocks if block.headword]
    times = Counter(letters_of(it.headword) for it in named if not DIVISION.match(it.headword))
    recurring = sum(count for count in times.values() if count > 1)
    is_often = max(times.values(), default=0) >= _RECURRING
    is_dialogue = is_often and recurring > 0.5 * len(named) and recurring >= 2 * _RECURRING
    plain = (block for block in blocks if block.role is Role.BODY and not block.headword)
    styled = sum(bool(_OPENS_IN_CAPITALS.match(lines[block.lines[0]].text)) for block in plain)
    is_a_style = styled > max(_RECURRING, sum(block.role is Role.BODY for block in named))
    for block in blocks:
        is_false = block.headword and (
            (block.role is Role.BODY and is_a_style)
            or (is_dialogue and not DIVISION.match(block.headword))
            or (block.role is Role.HEADING and times[letters_of(block.headword)] >= _RECURRING)
        )
        yield replace(block, headword="") if is_false else block


def _captions(lines: Sequence[OcrLine], body: Sequence[int]) -> Iterator[TextBlock]:
    found = (index for index in body if lines[index].role is Role.CAPTION)
    for _, run in groupby(enumerate(found), lambda pair: pair[1] - pair[0]):
        yield TextBlock(Role.CAPTION, tuple(index for _, index in run))


def _without(indexes: Sequence[int], blocks: Sequence[TextBlock]) -> list[int]:
    taken = {index for block in blocks for index in block.lines}
    return [index for index in indexes if index not in taken]


def find_layout(transcript: Transcript) -> SourceLayout:
    furniture, width = find_furniture(transcript), printed_width(transcript)
    lines = list(transcript.lines)
    notes = list(find_notes(transcript, furniture, width))
    filled = [n for n, line in enumerate(lines) if line.text.strip() and n not in furniture]
    body = _without(filled, notes)
    floats = [*find_cells(lines, body), *_captions(lines, body)]
    for block in floats:
        lines[block.lines[0]] = replace(lines[block.lines[0]], role=block.role)
    groups = group_lines(replace(transcript, lines=tuple(lines)), _without(body, floats), width)
    text = [_describe(role, indexes, lines[indexes[0]].text.strip()) for role, indexes in groups]
    blocks = [*_with_true_headwords(text, lines), *floats, *notes]
    blocks.sort(key=lambda block: block.lines[0])
    return SourceLayout(tuple(blocks), furniture, find_page_numbers(transcript, furniture))
