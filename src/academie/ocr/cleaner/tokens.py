"""Splitting a text into the words that the cleaner examines."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

VOWELS = "aàâeéèêëiîoôuûyhœæ"
_LONGEST = 32
# A footnote's call, dashes, and a comma with no space after it all part words.
_BREAK = re.compile(r"\s+|\( ?[\w*]{1,3} ?\)|[—–…¹²³⁴⁵⁶⁷⁸⁹]|\.{3,}|--+|(?<=\w\w)[,;:](?=\w\w)")
_OPENERS = "(«“\"‘'[-_*.,;:"
_CLOSERS = '.,;:!?)»”"]*_'
_BARE_ELISION = re.compile(r"[cdjlmnsCDJLNS]|(?:[Jj]us|[Ll]ors|[Pp]uis|[Qq]uoi)?[Qq]u")
_LOST_APOSTROPHE = re.compile(f"(?:{_BARE_ELISION.pattern}) [{VOWELS}]")
_STRAY = re.compile(r"[^\w' -]|(?<=[^\W\d])\d|\d(?=[^\W\d])|(?<=[a-zà-ÿ])[A-Z]")
_FIGURES = re.compile(
    r"[\d\W]*\d[\d\W]*(?:er|re|me|ème|fr|[a-z])?|[IVXLC]+er?|[ivxlc]*[vx][ivxlcj]*i[ij]?"
)
# The hyphen at the end of a line is often battered, and read as another sign.
FALSE_HYPHEN = re.compile(r"(?<=[^\W\d][a-zà-ÿ])(?:[<«=+~^][-<«=+~^.,]?|-[<«=+~^.,]) (?=[a-zà-ÿ{])")
_NOT_LATIN = re.compile("[\u0370-\u06ff\u1f00-\u1fff]{2}")
_AND = re.compile(r"(?<!\S)&(?!\S)")
WORD = re.compile(r"[^\W_]+'?")
LETTERS = re.compile(r"[^\W_]+")


@dataclass(frozen=True, slots=True)
class OcrWord:
    start: int
    end: int
    text: str  # with straight apostrophes
    after_stop: bool  # punctuation, or nothing, comes before it
    opens_sentence: bool


def _chunks(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for found in _BREAK.finditer(text + " "):
        chunk = text[start : found.start()]
        left = start + len(chunk) - len(chunk.lstrip(_OPENERS))
        right = start + len(chunk.rstrip(_CLOSERS))
        if text[left:right].endswith("'") and not _BARE_ELISION.fullmatch(text, left, right - 1):
            right = left + len(text[left:right].rstrip("'" + _CLOSERS))
        # A bracket that is never closed is a piece of a letter.
        if left > start and text[left - 1] == "(" and ")" not in text[left : left + 200]:
            left -= 1
        if any(map(str.isalnum, text[left:right])) or text[left:right] == "&":
            yield left, right
        start = found.end()


def without_punctuation(text: str) -> str:
    """From the start of the first word in `text` to the end of the last."""
    chunks = list(_chunks(text))
    return text[chunks[0][0] : chunks[-1][1]] if chunks else ""


def _belong_together(left: str, right: str, is_word: Callable[[str], bool]) -> bool:
    if _BARE_ELISION.fullmatch(left):
        return right[0].lower() in VOWELS
    one = left.removesuffix("-").rpartition("'")[2].lower()
    if not one or not right[0].islower() or not is_word(one + right):
        return False
    return left[-1] == "-" or not (is_word(one) and is_word(right))


def _continues(
    text: str, last: OcrWord, start: int, end: int, is_word: Callable[[str], bool]
) -> bool:
    if FALSE_HYPHEN.search(text, max(last.start, start - 4), start + 1):
        return True
    return (
        text[last.end : start] == " "
        and _belong_together(last.text, text[start:end], is_word)
        and not _LOST_APOSTROPHE.match(text, start)
    )


def find_tokens(text: str, is_word: Callable[[str], bool]) -> list[OcrWord]:
    """Each word with any stray marks. Two halves that a space has cut count as one word."""
    text = text.replace("’", "'")
    tokens: list[OcrWord] = []
    done = 0
    for start, end in _chunks(text):
        gap, chunk = text[done:start], text[start:end]
        last = tokens[-1] if tokens else None
        if last and " " not in last.text and _continues(text, last, start, end, is_word):
            joined = text[last.start : end]
            tokens[-1] = OcrWord(last.start, end, joined, last.after_stop, last.opens_sentence)
        else:
            opens = not last or any(mark in gap for mark in ".!?:«—")
            tokens.append(OcrWord(start, end, chunk, opens or bool(gap.strip()), opens))
        done = end
    return tokens


def words_of(text: str) -> tuple[str, ...]:
    """The words in `text`, without the linking t of dira-t-on."""
    text = _AND.sub("et", text.lower().replace("’", "'").replace("-t-", "-"))
    return tuple(WORD.findall(text))


def strays_in(text: str) -> int:
    """How many marks, figures and capitals stand where print would have none."""
    return len(_STRAY.findall(_AND.sub("et", text)))


def is_open_to_doubt(text: str) -> bool:
    """Whether the cleaner may change it. Most figures, capitals and long runs are exempt."""
    if text in ("11", "II"):
        return True
    is_initial = len(text) == 1 and (text.isupper() or text == "&")
    in_capitals = len(text) > 2 and text.isupper()
    is_unread = len(text) > _LONGEST or _NOT_LATIN.search(text)
    return not (is_unread or is_initial or in_capitals or _FIGURES.fullmatch(text))
