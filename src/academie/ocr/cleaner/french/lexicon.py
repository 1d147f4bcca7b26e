"""Which words are French, and how common they are.

The words are pyspellchecker's (MIT), with the rarer forms that simplemma (MIT) knows.
The frequencies are Littré's, with a little of wordfreq's (Apache 2.0, data CC BY-SA 4.0).
"""

import re
from functools import cache, lru_cache

from academie.ocr.cleaner.french.littre import counts

ELISIONS = ("c", "d", "j", "l", "m", "n", "s", "t", "qu", "jusqu", "lorsqu", "puisqu", "quoiqu")
_RAREST = 1e-8
_LETTERS = re.compile("[a-zàâäçéèêëîïôöùûüÿœæ]+")
_MODERN = 0.03  # the weight of today's frequencies, beside those of old books
# The dictionary's very short entries are mostly abbreviations, which would hide misreadings.
_SHORT_WORDS = """a à y ô ah ai an as au bu ça çà ce ci de dé do du dû eh en es ès et eu fi ha hé if
il je la là le lu ma me mi mû ne né ni nu oh on or os ou où pu ri sa se si su ta te tu un us va vu
etc"""


@cache
def _attested() -> dict[str, float]:
    from wordfreq import get_frequency_dict

    found: dict[str, float] = get_frequency_dict("fr", "large")
    return found


@cache
def _dictionary() -> frozenset[str]:
    from simplemma import is_known
    from spellchecker import SpellChecker

    words = {word for word in SpellChecker(language="fr") if len(word) > 2}
    # It comes from film subtitles, and is short of the words and tenses that only books use.
    words |= {
        word for word in counts().words.keys() - words if is_in_books(word) and is_known(word, "fr")
    }
    ligatured = {word.replace("oeu", "œu").replace("oei", "œi") for word in words if "oe" in word}
    return frozenset({*words, *ligatured, *_SHORT_WORDS.split()})


def is_french(word: str) -> bool:
    return word in _dictionary()


@cache
def frequencies() -> dict[str, float]:
    """Each word's share of French text. An elided word ends with its apostrophe."""
    elided = (f"{word}'" for word in (*ELISIONS, "quelqu", "presqu", "entr", "aujourd"))
    words = (*filter(_LETTERS.fullmatch, _dictionary()), *elided, "hui")
    return {
        word: book_frequency(word) + _MODERN * loose_frequency(word) + _RAREST for word in words
    }


def book_frequency(word: str) -> float:
    return counts().words.get(word.replace("œ", "oe"), 0) / counts().total


@cache
def names() -> dict[str, float]:
    """The share of each name that books often have, in lower case."""
    return {name: count / counts().total for name, count in counts().names.items()}


def is_in_books(word: str) -> bool:
    """Whether Littré has the word, leaving out short and rare ones, which may be slips."""
    return len(word) > 3 and counts().words.get(word, 0) > 1


@lru_cache(maxsize=200_000)
def lemma_frequency(word: str) -> float:
    """The frequency of the headword, if `word` is a form of another, as fabriquâmes is."""
    from simplemma import is_known, lemmatize

    if len(word) < 3 or not _LETTERS.fullmatch(word) or not is_known(word, "fr"):
        return 0.0
    lemma = lemmatize(word, "fr")
    return frequencies().get(lemma, _RAREST) if lemma != word else _RAREST


def loose_frequency(word: str) -> float:
    """The share of any string in French text: names, foreign words and slips too."""
    return _attested().get(word, 0.0)
