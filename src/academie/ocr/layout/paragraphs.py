"""The lines of the text, gathered into paragraphs and headings."""

import re
from collections.abc import Sequence

from academie.ocr.layout.joins import is_an_initial
from academie.ocr.transcript import OcrLine, Role, Transcript
from academie.ocr.typography import RULE_NUMBER, ends_sentence, in_capitals

HEADWORD = re.compile(r"(\S{0,3}[A-ZÀ-ÝŒ]{3}[A-ZÀ-ÝŒ'’ ,-]{0,60}?) ?(?:\(|[,.] (?=\w?[a-zà-ÿ]))")
_FIRST_RULE = re.compile(r"[1Il](?: ?[°º])?[.)]?\s+[A-ZÀ-Ý]")
_USUAL_LINE, _WIDEST_PRINTED_LINE = 80, 110  # at most, in characters
_NO_LINE = OcrLine("")


def printed_width(transcript: Transcript) -> int | None:
    """The width of a full line, or None if each line is a paragraph."""
    lines = (line for line in transcript.lines if line.role in (None, Role.BODY, Role.HEADING))
    texts = [text for line in lines if (text := line.text.strip())]
    if not texts:
        return None
    width = sorted(map(len, texts))[len(texts) * 4 // 5]
    run_on = sum(map(ends_sentence, texts)) < 0.6 * len(texts)
    if transcript.as_printed:
        return width if run_on or width <= _USUAL_LINE else None
    return width if run_on and width <= _WIDEST_PRINTED_LINE else None


def ends_paragraph(line: OcrLine, width: int | None) -> bool:
    text = line.text.strip()
    return ends_sentence(text) and (width is None or len(text) < 0.85 * width)


def _is_heading(text: str, before: str, after: str) -> bool:
    if len(text) > 70 or text[0].islower() or after[:1].islower():
        return False
    if text[-1] in ":;" and before and not in_capitals(before):
        return False  # the last word of a paragraph, such as "voix :", is often read as capitals
    opens_rules = _FIRST_RULE.match(after) and not RULE_NUMBER.match(text) and text[-1] not in ":,;"
    stands_alone = not before or ends_sentence(before) or in_capitals(before)
    return bool(stands_alone and (in_capitals(text) or (opens_rules and len(text) <= 45)))


def _ems(line: OcrLine, other: OcrLine, side: int) -> float | None:
    """How far one edge of a line lies to the right of that of another in the same column."""
    if not line.box or not other.box or line.box.shared_width(other.box) <= 0:
        return None
    if line.box == other.box or abs(line.level - other.level) > 4 * line.box.height:
        return None
    longer = max(line, other, key=lambda it: len(it.text))
    em = 2 * (longer.box or line.box).width / len(longer.text)
    return (line.box[side] - other.box[side]) / em


def _is_indented(before: OcrLine, line: OcrLine, after: OcrLine) -> bool:
    if not line.box:
        return len(line.text) - len(line.text.lstrip()) > len(before.text) - len(
            before.text.lstrip()
        )
    shifts = [shift for it in (before, after) if (shift := _ems(line, it, 0)) is not None]
    return bool(shifts) and min(shifts) > 0.6


def _starts_paragraph(lines: Sequence[OcrLine], set_apart: bool, width: int | None) -> bool:
    before, text = lines[0].text.strip(), lines[1].text.strip()
    after_stop, is_indented = ends_sentence(before), _is_indented(*lines)
    is_its_figure = text.isdecimal() and before[-1].isalpha()
    if text[0].islower() or is_its_figure:
        return False
    room = _ems(lines[1], lines[0], 2)  # that the line before leaves at its end
    is_full = room is not None and abs(room) < 0.8 and len(before) > 0.7 * (width or 0)
    if RULE_NUMBER.match(text) and (
        width is None or set_apart or is_indented or after_stop or before[-1] == ";"
    ):
        return True
    if after_stop:
        is_short = (room or 0) > 1.5 or (ends_paragraph(lines[0], width) and not is_full)
        return set_apart or is_indented or is_short or bool(HEADWORD.match(text))
    # OCR programs often start a new block in the middle of a paragraph.
    is_parted = (set_apart and not is_full) or (is_indented and (set_apart or not lines[1].box))
    return is_parted and before[-1] not in ",-\xad¬⸗" and text[0].isalnum()


def group_lines(
    transcript: Transcript, body: Sequence[int], width: int | None
) -> list[tuple[Role, list[int]]]:
    lines = transcript.lines
    around = [_NO_LINE, *(lines[index] for index in body), _NO_LINE]
    groups: list[tuple[Role, list[int]]] = []
    after_initial = False
    for position, index in enumerate(body):
        near = around[position : position + 3]
        before, text, after = (line.text.strip() for line in near)
        previous = body[position - 1]
        between = range(previous + 1, index + 1)
        # A blank line sets a paragraph apart, unless it is only the margin of a page.
        skipped = [lines[i] for i in between[:-1] if lines[i].text.strip()]
        same_page = not any(i in transcript.pages for i in between)
        set_apart = len(between) > 1 and not skipped and same_page
        after_table = not text[0].islower() and any(it.role is Role.TABLE for it in skipped)
        after_heading = bool(groups) and groups[-1][0] is Role.HEADING
        is_initial = is_an_initial(text, after)
        is_centred = (_ems(near[1], near[2], 0) or 0) > 2 and in_capitals(text)
        if after_initial:
            groups[-1][1].append(index)
        elif lines[index].role is Role.HEADING or _is_heading(
            text, "" if set_apart or is_centred else before, after
        ):
            if after_heading and index == previous + 1:
                groups[-1][1].append(index)
            else:
                groups.append((Role.HEADING, [index]))
        elif (
            not groups
            or after_heading
            or after_table
            or is_initial
            or _starts_paragraph(near, set_apart, width)
        ):
            groups.append((Role.BODY, [index]))
        else:
            groups[-1][1].append(index)
        after_initial = is_initial
    return groups
