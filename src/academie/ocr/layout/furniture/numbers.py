"""Page numbers, in figures or in Roman numerals."""

import re
from typing import NamedTuple

from academie.ocr.transcript import AT_THE_HEAD, Role, Transcript
from academie.ocr.typography import roman_value

# Up to four characters with a digit among them: OCR often takes old figures for letters.
_NUMBER = r"(?=[^\W\d]{0,3}\d)\w{1,4}|[ivxlcj]{1,9}|[IVXLCJ]{1,9}"
_ALONE = re.compile(rf"(?:[Pp]age |p\. ?|Fol\. ?|[-–—(\[] ?)?({_NUMBER})(?: ?[-–—)\]]|\.)?")
_FIRST = re.compile(rf"({_NUMBER})\s+(.+)")
_LAST = re.compile(rf"(.+)\s({_NUMBER})\.?")
_SPECKS = re.compile(r"^(?:[^\w\s(\[–—-]{1,2}\s+)+|(?:\s+[^\w\s)\]–—-]{1,2})+$")
DIVISION = re.compile(
    r"(?:chap(?:itre)?|art(?:icle)?|sect(?:ion)?|livre|titre|partie|r[èe]gle|loi|acte|sc[èe]ne|§)"
    r"(?![^\W\d])",
    re.IGNORECASE,
)
_FIGURES = str.maketrans("iIlïoO", "111100")


class HeadLine(NamedTuple):
    """A line, taken for a page number at either end and a title."""

    number: str
    title: str

    @property
    def value(self) -> int | None:
        figures = self.number.translate(_FIGURES)
        if not any(map(str.isdigit, self.number)):
            return roman_value(self.number)
        return int(figures) if figures.isdecimal() else None

    @property
    def may_number_a_chapter(self) -> bool:
        return self.number.isalpha() and self.number.isupper()


def _is_number(text: str) -> bool:
    return not text.isalpha() or (bool(roman_value(text)) and text.lower() not in ("ci", "li"))


def split_number(text: str) -> HeadLine:
    text = _SPECKS.sub("", text)
    if (found := _ALONE.fullmatch(text)) and _is_number(found[1]):
        return HeadLine(found[1], "")
    if (found := _FIRST.fullmatch(text)) and _is_number(found[1]):
        return HeadLine(found[1], found[2])
    if (found := _LAST.fullmatch(text)) and _is_number(found[2]):
        is_division = DIVISION.fullmatch(found[1].strip(". "))
        return HeadLine("", text) if is_division else HeadLine(found[2], found[1])
    return HeadLine("", text)


def _read_number(head: HeadLine, previous: str) -> str:
    if head.number.isalpha():
        return (
            "" if head.may_number_a_chapter and len(head.number) < 2 and head.title else head.number
        )
    figures = head.number.translate(_FIGURES)
    if figures.isdecimal():
        return figures
    expected = str(int(previous) + 1) if previous.isdecimal() and len(previous) < 5 else ""
    fits = len(figures) == len(expected) and all(
        one == other or not one.isdigit() for one, other in zip(figures, expected, strict=True)
    )
    return expected if fits else ""


def find_page_numbers(transcript: Transcript, furniture: dict[int, Role]) -> dict[int, str]:
    """The index of each page's first line, with its printed number where that can be read."""
    numbers: dict[int, str] = {}
    start, last_number, in_head, is_sure = None, "", False, False
    for index, line in enumerate(transcript.lines):
        role, text = furniture.get(index), line.text.strip()
        if index in transcript.pages:
            start, in_head = index, True
            numbers[start] = transcript.pages[index].number
            is_sure = bool(numbers[start])
        elif role in AT_THE_HEAD and not in_head and not transcript.knows_its_pages:
            start, in_head, is_sure = index, True, False
            numbers[start] = ""
        elif text and role is None:
            in_head = False
        if start is None:
            continue
        if not is_sure and (role in AT_THE_HEAD or role is Role.FURNITURE):
            number = _read_number(split_number(text[:200]), last_number)
            # A number by itself prevails over one that may be part of a title.
            is_sure = bool(number) and role is Role.PAGE_NUMBER
            numbers[start] = number if is_sure else numbers[start] or number
        last_number = numbers[start] or last_number
    return numbers
