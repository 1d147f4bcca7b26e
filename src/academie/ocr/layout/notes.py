"""Footnotes and marginal notes, each with the place in the text that it belongs to."""

import re
from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from academie.ocr.layout.model import TextBlock
from academie.ocr.layout.paragraphs import ends_paragraph
from academie.ocr.transcript import IN_THE_FLOW, NOTES, OcrLine, Role, Transcript
from academie.ocr.typography import (
    BRACKETED,
    NOTE_MARK,
    RAISED,
    SIGNS,
    ends_sentence,
    ends_within_word,
    starts_small,
)

_CALL = re.compile(rf"{BRACKETED}|(?<=\S)(?:{RAISED})|(?<![*(])(?:{SIGNS})(?![\w*])")
# A raised figure that the OCR has put on the line. It counts only for a note that is labelled one.
_BARE_CALL = re.compile(r"(?<=[a-zà-ÿ][a-zà-ÿ.,])\d(?!\w)")
_BARE_MARK = re.compile(r"\d(?=\.? )")
_SAME_MARK = str.maketrans("iIl⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍ✝✠+", "1110123456789abcdefg†††", "()[] ")
_LINES_TO_A_PAGE = 70
_LONGEST_FOOT = 8  # lines, for a note whose call the OCR has lost


@dataclass
class _Note:
    role: Role
    lines: list[int] = field(default_factory=list)
    call: tuple[int, int] | None = None


class _Calls:
    """The calls of one page that no note has answered yet."""

    def __init__(self) -> None:
        self.waiting: dict[tuple[str, bool], deque[tuple[int, int]]] = defaultdict(deque)
        self.bare: dict[str, tuple[int, int]] = {}

    @staticmethod
    def _key(mark: str) -> tuple[str, bool]:
        return mark.translate(_SAME_MARK), mark[0] in "(["

    def add_from(self, index: int, text: str) -> None:
        for found in _CALL.finditer(text, len(text) - len(text.lstrip()) + 1):
            self.waiting[self._key(found[0])].append((index, found.end()))
        self.bare |= {found[0]: (index, found.end()) for found in _BARE_CALL.finditer(text)}

    def take(self, mark: str, since: int) -> tuple[int, int] | None:
        value, is_bracketed = self._key(mark)
        keys = list(self.waiting) if value in ("0", "O") else []
        for key in [*keys, (value, is_bracketed), (value, not is_bracketed)]:
            while self.waiting[key]:
                if (call := self.waiting[key].popleft())[0] > since:
                    return call
        return None


def _end_of_a_word(lines: Sequence[OcrLine], index: int) -> tuple[int, int] | None:
    """The last place on the line that is within no word."""
    text = lines[index].text.rstrip()
    if ends_within_word(text) or text.endswith("-"):
        text = text.rstrip("-\xad¬⸗ ").rpartition(" ")[0].rstrip()
    return (index, len(text)) if len(text.strip()) > 2 else None


def _anchor(lines: Sequence[OcrLine], note: _Note, text: Sequence[int]) -> tuple[int, int] | None:
    """For want of a call: the line beside a marginal note, or else the last one before the note."""
    first = lines[note.lines[0]]
    nearest = [index for index in reversed(text[-_LINES_TO_A_PAGE * 3 :]) if index < note.lines[0]]
    if note.role is Role.MARGINAL_NOTE and (box := first.box):

        def distance(index: int) -> float:
            other = lines[index].box or box
            return abs(lines[index].level - first.level) - min(box.shared_width(other), 0) / 8

        nearest.sort(key=distance)
    return next(filter(None, (_end_of_a_word(lines, index) for index in nearest[:5])), None)


class _PageNotes:
    def __init__(self, transcript: Transcript, filled: Sequence[int], width: int | None) -> None:
        self.lines, self.filled, self.width = transcript.lines, filled, width
        self.is_a_page = transcript.knows_its_pages
        self.calls = _Calls()
        self.notes: list[_Note] = []
        self.text: list[int] = []

    def _is_note_without_call(self, place: int, mark: str) -> bool:
        """At the foot of a page, with a mark that no list has, or in the middle of a sentence."""
        if not self.is_a_page or not self.text or len(self.filled) - place > _LONGEST_FOOT:
            return False
        before = self.lines[self.text[-1]].text.strip()
        is_cut = ends_within_word(before) or (before[-1].islower() and len(before) > 20)
        is_sign = not any(map(str.isalnum, mark)) and mark != "*"
        has_words = len(self.lines[self.filled[place]].text.split()) > 2
        return has_words and (is_sign or ((is_cut or bool(self.notes)) and mark[0] in "(["))

    def _opened_at(self, place: int, is_open: bool) -> _Note | None:
        index = self.filled[place]
        line = self.lines[index]
        text, since = line.text.strip(), -1 if self.is_a_page else index - _LINES_TO_A_PAGE
        mark = NOTE_MARK.match(text)
        is_at_foot = self.is_a_page and len(self.filled) - place <= _LONGEST_FOOT
        if mark and mark[0][0].isalnum() and mark[0][-1] == ")" and not (line.role or is_at_foot):
            return None  # 1) numbers a rule more often than a note
        if line.role is Role.MARGINAL_NOTE:
            call = self.calls.take(mark[0], since) if mark and not line.box else None
            return None if is_open else _Note(line.role, call=call)
        call = self.calls.take(mark[0], since) if mark and line.role is not Role.TABLE else None
        if line.role is Role.FOOTNOTE:
            bare = _BARE_MARK.match(text)
            call = call or (self.calls.bare.pop(bare[0], None) if bare else None)
            return _Note(line.role, call=call) if call or mark or not is_open else None
        if call or (mark and not line.role and self._is_note_without_call(place, mark[0])):
            return _Note(Role.FOOTNOTE, call=call)
        return None

    def _is_open(self, index: int) -> bool:
        """Whether the line before this one is in a note that may go on."""
        if not self.notes or (self.text and self.text[-1] > self.notes[-1].lines[-1]):
            return False
        last = self.notes[-1].lines[-1]
        before, line = self.lines[last], self.lines[index]
        is_unfinished = not ends_sentence(before.text.strip())
        if before.role in NOTES or line.role in NOTES:
            goes_on = line.role is Role.FOOTNOTE and is_unfinished and starts_small(line.text)
            return before.role is line.role and (index == last + 1 or goes_on)
        if line.role not in (None, Role.BODY):
            return False
        if index == last + 1:
            return not ends_paragraph(before, self.width)
        return self.is_a_page and is_unfinished and bool(line.box) and line.level > before.level

    def find(self) -> list[_Note]:
        for place, index in enumerate(self.filled):
            is_open, line = self._is_open(index), self.lines[index]
            if note := self._opened_at(place, is_open):
                self.notes.append(note)
            if note or is_open:
                self.notes[-1].lines.append(index)
            else:
                self.calls.add_from(index, line.text)
                self.text += [index] * (line.role in IN_THE_FLOW)
        for note in self.notes:
            note.call = note.call or _anchor(self.lines, note, self.text)
        return self.notes


def _goes_on(lines: Sequence[OcrLine], earlier: _Note, note: _Note) -> bool:
    """Whether a footnote with no mark is the rest of the one that the last page left unfinished."""
    text = lines[note.lines[0]].text.strip()
    is_unfinished = not ends_sentence(lines[earlier.lines[-1]].text.strip())
    return is_unfinished and starts_small(text) and not NOTE_MARK.match(text)


def find_notes(
    transcript: Transcript, furniture: Collection[int], width: int | None
) -> Iterator[TextBlock]:
    """A line that starts with a mark is a footnote if a call to it stands earlier on the page."""
    lines = transcript.lines
    notes: list[_Note] = []
    last_footnote = None
    for start, end in pairwise([*sorted({0, *transcript.pages}), len(lines)]):
        filled = [n for n in range(start, end) if lines[n].text.strip() and n not in furniture]
        found = _PageNotes(transcript, filled, width).find()
        feet = [note for note in found if note.role is Role.FOOTNOTE]
        if feet and last_footnote and _goes_on(lines, last_footnote, feet[0]):
            last_footnote.lines += feet[0].lines
            found.remove(feet[0])
            feet[0] = last_footnote
        notes += found
        last_footnote = feet[-1] if feet else None
    return (TextBlock(note.role, tuple(note.lines), call=note.call) for note in notes)
