"""Lines to blocks: paragraphs, headings, numbered rules, headwords and footnotes."""

import re
from dataclasses import dataclass

from academie.ocr.layout.furniture import find_furniture, find_page_numbers, in_capitals
from academie.ocr.transcript import Role, Transcript

RULE_NUMBER = re.compile(r"(\d{1,3}|[IVXL]{1,7})(?: ?[°º]\.?| ?[.)]|(?:er|o)\.)\s+(?=\S)")
_FIRST_RULE = re.compile(r"[1Il](?: ?[°º])?[.)]?\s+[A-ZÀ-Ý]")
_HEADWORD = re.compile(r"(\S{0,3}[A-ZÀ-ÝŒ]{3}[A-ZÀ-ÝŒ'’ ,-]{0,60}?) ?(?:\(|[,.] (?=\w?[a-zà-ÿ]))")
_CALL = re.compile(r"(?<=\S) ?(\( ?(?:\d{1,2}|[a-zI]|\*{1,3}) ?\)|[¹²³⁴⁵⁶⁷⁸⁹]|(?<=\w)\*+(?!\w))")
# The second form is a mark whose closing bracket ran into its figure.
_NOTE_MARK = re.compile(r"(\( ?(?:\d{1,2}|[a-zI]|\*{1,3}) ?\)|\([\dO](?= [A-Z])|[¹²³⁴⁵⁶⁷⁸⁹]|\*+ )")
_SENTENCE_END = re.compile(r"[.!?…:][^\w,;]{0,4}$")
_LINES_TO_A_PAGE = 70
_WIDEST_PRINTED_LINE = 110


@dataclass(frozen=True)
class TextBlock:
    """A paragraph, heading or footnote. Furniture and footnotes may lie between its lines."""

    role: Role
    lines: tuple[int, ...]
    number: str = ""  # of a numbered rule
    headword: str = ""  # where the block opens an entry
    call: tuple[int, int] | None = None  # of a footnote: the line, and the column after the mark


@dataclass(frozen=True)
class SourceLayout:
    blocks: tuple[TextBlock, ...]
    furniture: dict[int, Role]
    page_numbers: dict[int, str]


def _printed_width(transcript: Transcript) -> int | None:
    """The width of a full line, or None if each line is a paragraph."""
    texts = [text for line in transcript.lines if (text := line.text.strip())]
    if not texts:
        return None
    width = sorted(map(len, texts))[len(texts) * 4 // 5]
    ending = sum(bool(_SENTENCE_END.search(text[-6:])) for text in texts)
    wrapped = width <= _WIDEST_PRINTED_LINE and ending < 0.6 * len(texts)
    return width if wrapped or transcript.as_printed else None


def _ends_paragraph(text: str, width: int | None) -> bool:
    return bool(_SENTENCE_END.search(text[-6:])) and (width is None or len(text) < 0.85 * width)


def _mark_value(mark: str) -> str:
    return mark.strip("() ").translate(str.maketrans("iIl¹²³⁴⁵⁶⁷⁸⁹", "111123456789"))


def _find_footnotes(
    transcript: Transcript, furniture: dict[int, Role], width: int | None
) -> list[TextBlock]:
    """A line that starts with a mark is a footnote if a call to it stands earlier on the page."""
    notes: list[tuple[list[int], tuple[int, int] | None]] = []
    calls: dict[str, tuple[int, int]] = {}
    is_open = False
    for index, line in enumerate(transcript.lines):
        text = line.text.strip()
        if index in transcript.pages:
            calls, is_open = {}, False
        if not text or index in furniture:
            is_open = False
            continue
        call = None
        if mark := _NOTE_MARK.match(text):
            calls = {key: at for key, at in calls.items() if index - at[0] < _LINES_TO_A_PAGE}
            value = _mark_value(mark[1])
            if value in ("0", "O"):
                value = next(iter(calls), value)
            call = calls.pop(value, None)
        if call or (line.role is Role.FOOTNOTE and (mark or not is_open)):
            notes.append(([index], call))
        elif is_open:
            notes[-1][0].append(index)
        else:
            for found in _CALL.finditer(line.text):
                calls[_mark_value(found[1])] = (index, found.end())
            continue
        is_open = line.role is Role.FOOTNOTE or not _ends_paragraph(text, width)
    return [TextBlock(Role.FOOTNOTE, tuple(lines), call=call) for lines, call in notes]


def _is_heading(text: str, before: str, after: str) -> bool:
    if len(text) > 70 or text[0].islower() or after[:1].islower():
        return False
    opens_rules = _FIRST_RULE.match(after) and not RULE_NUMBER.match(text) and text[-1] not in ":,;"
    stands_alone = not before or _SENTENCE_END.search(before[-6:]) or in_capitals(before)
    return bool(stands_alone and (in_capitals(text) or (opens_rules and len(text) <= 45)))


def _starts_paragraph(line: str, before: str, set_apart: bool, width: int | None) -> bool:
    text = line.strip()
    after_stop = bool(_SENTENCE_END.search(before[-6:]))
    if text[0].islower():
        return False
    if RULE_NUMBER.match(text) and (width is None or set_apart or after_stop or before[-1] == ";"):
        return True
    if after_stop:
        return set_apart or _ends_paragraph(before, width) or bool(_HEADWORD.match(text))
    return set_apart and before[-1] not in ",-\xad¬⸗" and text[0].isalnum()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _group_body(transcript: Transcript, body: list[int], width: int | None) -> list[TextBlock]:
    lines = transcript.lines
    texts = ["", *(lines[index].text.strip() for index in body), ""]
    groups: list[tuple[Role, list[int]]] = []
    for position, index in enumerate(body):
        before, text, after = texts[position : position + 3]
        previous = body[position - 1]
        between = range(previous + 1, index + 1)
        # A blank line sets a paragraph apart, unless it is only the margin of a page.
        only_blanks = not any(lines[i].text.strip() for i in between[:-1])
        same_page = not any(i in transcript.pages for i in between)
        set_apart = len(between) > 1 and only_blanks and same_page
        indented = _indent(lines[index].text) > _indent(lines[previous].text)
        after_heading = bool(groups) and groups[-1][0] is Role.HEADING
        if lines[index].role is Role.HEADING or _is_heading(
            text, "" if set_apart else before, after
        ):
            if after_heading and index == previous + 1:
                groups[-1][1].append(index)
            else:
                groups.append((Role.HEADING, [index]))
        elif (
            not groups
            or after_heading
            or _starts_paragraph(text, before, set_apart or indented, width)
        ):
            groups.append((Role.BODY, [index]))
        else:
            groups[-1][1].append(index)
    return [_describe(role, indexes, lines[indexes[0]].text.strip()) for role, indexes in groups]


def _describe(role: Role, indexes: list[int], first: str) -> TextBlock:
    if role is Role.HEADING:
        return TextBlock(role, tuple(indexes), headword=first if in_capitals(first) else "")
    if number := RULE_NUMBER.match(first):
        return TextBlock(role, tuple(indexes), number=number[1])
    headword = _HEADWORD.match(first)
    return TextBlock(role, tuple(indexes), headword=headword[1] if headword else "")


def find_layout(transcript: Transcript) -> SourceLayout:
    furniture = find_furniture(transcript)
    width = _printed_width(transcript)
    notes = _find_footnotes(transcript, furniture, width)
    aside = {*furniture, *(index for note in notes for index in note.lines)}
    body = [i for i, line in enumerate(transcript.lines) if line.text.strip() and i not in aside]
    blocks = sorted(
        [*_group_body(transcript, body, width), *notes], key=lambda block: block.lines[0]
    )
    return SourceLayout(tuple(blocks), furniture, find_page_numbers(transcript, furniture))
