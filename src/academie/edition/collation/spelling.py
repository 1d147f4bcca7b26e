"""Whether two words are one word in two spellings, a misreading of one, or two words."""

import re
import unicodedata
from collections.abc import Container
from enum import StrEnum
from functools import lru_cache
from itertools import product

from rapidfuzz.distance import Levenshtein

from academie.ocr.cleaner.french.lexicon import is_french


class Difference(StrEnum):
    SPELLING = "spelling"
    MISREADING = "misreading"  # one of the two is no word, and is near the other
    SUBSTANCE = "substance"


_NUMERALS = (
    "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize".split()  # noqa: SIM905
)
_IN_WORDS = {str(number): word for number, word in enumerate(_NUMERALS, 2)}
_IN_WORDS |= {"20": "vingt", "30": "trente", "40": "quarante", "50": "cinquante", "100": "cent"}
_IN_WORDS |= {"&": "et", "&c": "etc"}
_LETTERS = str.maketrans({"ſ": "s", "y": "i", "j": "i", "v": "u", "œ": "oe", "æ": "ae", "ß": "ss"})
# What printers varied without changing the word, each with the form that stands for both.
_HABITS = [
    (re.compile(pattern), usual)
    for pattern, usual in (
        (r"([a-tw-z])\1", r"\1"),
        # Not in a word of one syllable: fois is not fais, nor mois mais.
        (r"(?<=[aeiou])([^aeiou]*)oi(?=(?:s|t|ent|es?)$|[st]r?e|tr)", r"\1ai"),
        (r"\b(f|af)oibl", r"\1aibl"),
        (r"(?<=..[ae]n)ts$", "s"),
        (r"temps$", "tems"),
        (r"(?<=[aeiou])[xz]$", "s"),
        (r"^sc(?=[aue])", "s"),
        (r"(?<=^iusque)s$|(?<=^auec)ques?$|(?<=^encor)es?$|(?<=^guere)s$", ""),
    )
]
# These also join words that differ, as tante and tente. So one of the two must be no word today.
_LOOSE_HABITS = [
    (re.compile(pattern), usual)
    for pattern, usual in (
        (r"ph", "f"),
        (r"(?<=[tcr])h|^h", ""),
        (r"[cpb](?=t)|l(?=[tx])|(?<=u)l(?=s$)|d(?=[ui])|(?<=n)g$|[td](?=s$)", ""),
        (r"[ae][nm](?![aeiou])", "an"),
        (r"qu|k", "c"),
        (r"z", "s"),
        (r"[ao]i", "e"),
        (r"eu(?=e?s?$)", "u"),
        (r"(?<=[aeiou])s(?=[^aeious])", ""),
    )
]
# An accent may stand where a letter was dropped: être and estre, vû and veu.
_DROPPED = {"â": "as", "ê": "es", "é": "es", "î": "is", "ô": "os", "û": "us"}
_ACCENT_FOR_A_LETTER = re.compile("([âêéîôû])(?=[^aeiouyéèêsz])")


def _bare(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.translate(_LETTERS))
    return "".join(filter(str.isalnum, letters)).translate(_LETTERS)


@lru_cache(maxsize=500_000)
def key_of(word: str) -> str:
    """The same for the usual spellings of one word."""
    word = word.lower()
    key = _bare(_IN_WORDS.get(word, word))
    for habit, usual in _HABITS:
        key = habit.sub(usual, key)
    return key


def _keys(word: str) -> set[str]:
    parts = _ACCENT_FOR_A_LETTER.split(word.lower(), maxsplit=3)
    choices = ((part, _DROPPED[part]) if at % 2 else (part,) for at, part in enumerate(parts))
    return {key_of("".join(spelling)) for spelling in product(*choices)}


def _loose(key: str) -> str:
    for habit, usual in _LOOSE_HABITS:
        key = habit.sub(usual, key)
    return key


def _with_long_s(word: str) -> str:
    """OCR reads a long s as f. It never ends a word."""
    return re.sub("f(?=.)", "s", word.lower())


def differ_by_long_s(ours: str, theirs: str) -> bool:
    return bool(_keys(_with_long_s(ours)) & _keys(_with_long_s(theirs)))


def is_a_word(word: str, usual: Container[str]) -> bool:
    """`usual` has the keys of the words that both copies have."""
    word = word.lower()
    modern = re.sub(r"oi(?=(s|t|ent)$)", "ai", word)
    return word.isdigit() or is_french(word) or is_french(modern) or key_of(word) in usual


def difference(
    ours: str, theirs: str, usual: Container[str], f_for_s: Difference = Difference.SUBSTANCE
) -> Difference:
    """`f_for_s` is what to make of two real words that a long s would explain, as fera and sera."""
    one, other = key_of(ours), key_of(theirs)
    if one == other or _keys(ours) & _keys(theirs):
        return Difference.SPELLING
    are_words = is_a_word(ours, usual) and is_a_word(theirs, usual)
    if differ_by_long_s(ours, theirs):
        return f_for_s if are_words else Difference.SPELLING
    if max(one, other, key=len).removeprefix(min(one, other, key=len)) in ("s", "nt"):
        return Difference.SUBSTANCE  # a plural
    if _loose(one) == _loose(other) and not (is_french(ours.lower()) and is_french(theirs.lower())):
        return Difference.SPELLING
    is_short = max(len(one), len(other)) <= 3 and (ours + theirs).islower()
    is_near = Levenshtein.distance(one, other) <= max(1 + is_short, min(len(one), len(other)) // 3)
    return Difference.MISREADING if is_near and not are_words else Difference.SUBSTANCE
