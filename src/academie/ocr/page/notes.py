"""The notes of a page: whether at its foot or in its margin, and where each one starts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

from academie.ocr.page.measures import are_placed, box_of, em_of, extent_of, is_prose
from academie.ocr.transcript import IN_THE_FLOW, OcrLine, Role
from academie.ocr.typography import NOTE_MARK, ends_sentence, letters_of, starts_small

_BARE_MARK = re.compile(r"(?:\d{1,2}\.?|[a-z]) +[A-ZÀ-Ý«]")
_SMALL_TYPE = 0.87
_LONGEST_FOOT = 15  # lines


def _is_at_the_foot(note: Sequence[OcrLine], text: Sequence[OcrLine]) -> bool:
    """SegmOnto has one label for the notes of every margin, the lower one too."""
    if not (text and are_placed([*note, *text])):
        return bool(NOTE_MARK.match(note[0].text))
    box, above = extent_of(note), [it for it in text if it.level < note[0].level]
    is_under = sum(box.shared_width(box_of(line)) > 0.5 * box.width for line in above)
    return is_under > 0.25 * len(above) and len(above) > 0.5 * len(text)


def _parted(note: Sequence[OcrLine]) -> Iterator[list[OcrLine]]:
    """One zone often holds all the notes of a margin."""
    steps = [below.level - above.level for above, below in pairwise(note)]
    pitch = min(median(steps), 2 * em_of(note)) if steps and are_placed(note) else 0
    current = [note[0]]
    for line, step in zip(note[1:], steps, strict=True):
        has_mark = NOTE_MARK.match(line.text) and ends_sentence(current[-1].text)
        if has_mark or (pitch > 0 and step > 1.8 * pitch):
            yield current
            current = []
        current.append(line)
    yield current


def with_notes_sorted(lines: Sequence[OcrLine]) -> list[OcrLine]:
    text = [line for line in lines if line.role in IN_THE_FLOW]
    spare = max((line.paragraph for line in lines), default=0)
    result: list[OcrLine] = []
    for (role, _), group in groupby(lines, lambda line: (line.role, line.paragraph)):
        region = list(group)
        is_in_footer = role is Role.FURNITURE and NOTE_MARK.match(region[0].text)
        if (is_in_footer and len(letters_of(region[0].text)) > 5) or (
            role is Role.MARGINAL_NOTE and _is_at_the_foot(region, text)
        ):
            result += [replace(line, role=Role.FOOTNOTE) for line in region]
        elif role is Role.MARGINAL_NOTE:
            for note in _parted(region):
                spare += 1
                result += [replace(line, paragraph=spare) for line in note]
        else:
            result += region
    return result


def with_small_type_marked(column: Sequence[OcrLine]) -> list[OcrLine]:
    """The last lines of a column are footnotes if they start with a mark and are set smaller."""
    for place in range(max(len(column) - _LONGEST_FOOT, 3), len(column)):
        line, text = column[place], column[:place]
        if (NOTE_MARK.match(line.text) or _BARE_MARK.match(line.text)) and is_prose(text):
            # A signature or a catchword may come after them.
            rest = list(column[place:])
            while rest[1:] and len(rest[-1].text.split()) < 4 and not _ends_note(rest):
                rest.pop()
            is_small = em_of(rest) < _SMALL_TYPE * em_of(text) and len(line.text) > 12
            if is_small and not any(it.role for it in rest):
                notes = [replace(it, role=Role.FOOTNOTE) for it in rest]
                return [*text, *notes, *column[place + len(rest) :]]
    return list(column)


def _ends_note(lines: Sequence[OcrLine]) -> bool:
    is_flush = box_of(lines[-1]).left < extent_of(lines).left + 3 * em_of(lines)
    return is_flush and (starts_small(lines[-1].text) or ends_sentence(lines[-1].text))
