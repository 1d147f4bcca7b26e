"""Running heads and page numbers: what is on the page but not in the text."""

import re
from collections import Counter
from itertools import islice

from academie.ocr.transcript import Role, Transcript

_LONGEST_HEAD = 70
# Up to four characters with a digit among them: OCR often takes old figures for letters.
_NUMBER = r"(?=[^\W\d]{0,3}\d)\w{1,4}"
_NUMBER_FIRST = re.compile(rf"({_NUMBER})\s+(.+)")
_NUMBER_LAST = re.compile(rf"(.+)\s({_NUMBER})\.?")
_NUMBER_ALONE = re.compile(rf"(?:[Pp]age |p\. ?|[-–—(\[] ?)?({_NUMBER})(?: ?[-–—)\]])?")
_DIVISION = re.compile(r"(chap|art|sect|livre|titre|partie|règle|regle|loi|§)\w*\.?$", re.I)
_FIGURES = str.maketrans("iIlïoO", "111100")


def in_capitals(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    return len(letters) > 1 and sum(map(str.isupper, letters)) >= 0.8 * len(letters)


def _split_number(text: str) -> tuple[str, str]:
    """The page number at either end of a line, and the rest."""
    if found := _NUMBER_ALONE.fullmatch(text):
        return found[1], ""
    if found := _NUMBER_FIRST.fullmatch(text):
        return found[1], found[2]
    if (found := _NUMBER_LAST.fullmatch(text)) and not _DIVISION.match(found[1]):
        return found[2], found[1]
    return "", text


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)).lower()


def _page_tops(transcript: Transcript, filled: list[int]) -> set[int]:
    """The first line of each page, and the second where the first is only a number."""
    tops: set[int] = set()
    previous = -1
    starts = iter(sorted(transcript.pages))
    start = next(starts, None)
    for index in filled:
        if previous in tops and _NUMBER_ALONE.fullmatch(transcript.lines[previous].text.strip()):
            tops.add(index)
        while start is not None and start <= index:
            tops.add(index)
            start = next(starts, None)
        previous = index
    return tops


def find_furniture(transcript: Transcript) -> dict[int, Role]:
    """The lines, by index, that the running text leaves out."""
    texts = [line.text.strip() for line in transcript.lines]
    filled = [index for index, text in enumerate(texts) if text]
    tops = _page_tops(transcript, filled)
    short = {i: _split_number(texts[i]) for i in filled if len(texts[i]) <= _LONGEST_HEAD}
    at_tops = Counter(_letters(short[index][1]) for index in tops if index in short)
    last_page = max(transcript.pages, default=0)
    found: dict[int, Role] = {}
    for position, index in enumerate(filled):
        marked = transcript.lines[index].role
        following = filled[position + 1] if position + 1 < len(filled) else None
        if marked:
            if marked in (Role.RUNNING_HEAD, Role.FURNITURE):
                found[index] = marked
            # The last page's catchword repeats nothing: it is all that we have of the next.
            elif marked is Role.CATCHWORD and index < last_page:
                found[index] = Role.FURNITURE
        elif index in short:
            number, words = short[index]
            at_foot = following is None or (following in tops and index not in tops)
            cuts_sentence = following is not None and texts[following][0].islower()
            repeated = index in tops and at_tops[_letters(words)] > 1
            # Where the pages are known, a running head can only be at the top of one.
            if len(transcript.pages) > 1 or transcript.as_printed:
                may_be_head = index in tops
            else:
                may_be_head = True
            if not words and at_foot:
                found[index] = Role.FURNITURE
            elif may_be_head and (
                not words
                or (in_capitals(words) and (number or cuts_sentence))
                or (repeated and (number or not words[0].islower()) and len(words) <= 50)
            ):
                found[index] = Role.RUNNING_HEAD
    # Text copied from a website starts or ends with its navigation bar.
    for index in (*islice(filled, 1), *filled[-1:]):
        if len(texts[index]) < 300 and len(re.findall(" [·•›»|] ", texts[index])) > 1:
            found[index] = Role.FURNITURE
    return found


def find_page_numbers(transcript: Transcript, furniture: dict[int, Role]) -> dict[int, str]:
    """The index of each page's first line, with its printed number where that can be read."""
    numbers: dict[int, str] = {}
    start, last_number, in_head = None, "", False
    for index, line in enumerate(transcript.lines):
        role, text = furniture.get(index), line.text.strip()
        if index in transcript.pages:
            start, in_head = index, True
            numbers[start] = transcript.pages[index].number
        elif role is Role.RUNNING_HEAD and not in_head and len(transcript.pages) < 2:
            if not transcript.as_printed:
                start, in_head = index, True
                numbers[start] = ""
        elif text and role is None:
            in_head = False
        on_this_page = role is Role.RUNNING_HEAD or (role and start in transcript.pages)
        if start is not None and on_this_page and not numbers[start]:
            numbers[start] = _read_number(_split_number(text[:200])[0], last_number)
        if start is not None:
            last_number = numbers[start] or last_number
    return numbers


def _read_number(seen: str, previous: str) -> str:
    figures = seen.translate(_FIGURES)
    if figures.isdecimal():
        return figures
    expected = str(int(previous) + 1) if previous.isdecimal() and len(previous) < 5 else ""
    fits = len(seen) == len(expected) and all(
        one == other or not one.isdigit() for one, other in zip(figures, expected, strict=True)
    )
    return expected if fits else ""
