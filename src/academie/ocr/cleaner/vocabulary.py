"""How likely a word is in this text, before its neighbours are looked at."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from academie.ocr.cleaner.french.lexicon import (
    book_frequency,
    frequencies,
    is_in_books,
    lemma_frequency,
    loose_frequency,
    names,
)
from academie.ocr.cleaner.french.littre import NUMBER
from academie.ocr.cleaner.french.spelling import (
    accented_form,
    forms_with_cedilla,
    modern_form,
    old_spelling,
)
from academie.ocr.cleaner.tokens import strays_in, words_of

_UNKNOWN_WORDS = 0.01  # their share of the words in lower case
_UNKNOWN_NAMES = 0.3
_BOOKISH = 0.01  # the least share of a headword's uses that each of its forms has in a book
_OLD = 0.3
_ORDER = 4


@cache
def _letter_runs() -> Counter[str]:
    sample = [f"^^^{word}$" for word, share in frequencies().items() if share > 1e-6]
    return Counter(
        word[end - length : end]
        for word in sample
        for end in range(_ORDER - 1, len(word) + 1)
        for length in range(min(_ORDER, end) + 1)
    )


@lru_cache(maxsize=200_000)
def _shape(word: str) -> float:
    """The probability that a new French word is spelled so."""
    runs, padded = _letter_runs(), f"^^^{word}$"
    total = 0.0
    for end in range(_ORDER, len(padded) + 1):
        chance = 1e-3
        for start in range(end - 1, end - _ORDER - 1, -1):
            context = runs[padded[start : end - 1]]
            weight = 0.8 * context / (context + 5)
            chance = (1 - weight) * chance + weight * runs[padded[start:end]] / (context or 1)
        total += math.log(chance)
    return math.exp(max(total, -120))


@dataclass(frozen=True)
class BookVocabulary:
    """The French lexicon in one text's spelling, with the words of its proofed paragraphs."""

    added: Mapping[str, float]  # beyond the lexicon
    age: float  # from 0 to 1: how often the text writes étoit for était
    uses: Counter[str]  # in the text as it was read

    @property
    def is_old(self) -> bool:
        return self.age >= _OLD

    def listed(self, word: str) -> float:
        return max(frequencies().get(word, 0), self.added.get(word, 0))

    def reads(self, text: str) -> bool:
        """Whether `text` is nothing but real words."""
        words = words_of(text)
        known = (self.listed(word) or is_in_books(word) or lemma_frequency(word) for word in words)
        return not strays_in(text) and all(known)

    def probability(self, word: str, *, capital: bool = False) -> float:
        if word == NUMBER:
            return 1e-4
        known = frequencies()
        if word[-1] == "'" and word not in known:
            return self.probability(word[:-1], capital=capital) * 1e-3
        # Short strings outside the lexicon are abbreviations or foreign, and rare in a book.
        trust = 1 if capital else 0.003 if len(word) < 4 else 0.1
        share = self.listed(word) or max(
            loose_frequency(word) * trust,
            lemma_frequency(word) * _BOOKISH,
            book_frequency(word) * (len(word) > 3),
        )
        if capital:
            share = max(share, loose_frequency(word), names().get(word, 0))
        if word not in known:
            if modern := modern_form(word):
                share += known[modern] * (0.01 + 0.3 * self.age)
            if modern := accented_form(word):
                share += known[modern] * (1 if capital else 0.001 + 0.3 * self.age)
        novelty = _UNKNOWN_NAMES if capital else _UNKNOWN_WORDS
        return share + _shape(word) * novelty * (0.1 if len(word) < 4 else 1)


@cache
def _old_forms(oi: bool) -> dict[str, str]:
    known = frequencies()
    pairs = ((old_spelling(word, oi=oi), word) for word in known if ("a" if oi else "ts") in word)
    return {old: word for old, word in pairs if old not in known}


def _share_of_old(counts: Counter[str], oi: bool) -> float:
    forms = _old_forms(oi)
    old = sum(counts[form] for form in forms if form in counts)
    modern = sum(counts[word] for word in forms.values() if word in counts and len(word) > 4)
    return (old + 0.05) / (old + modern + 1)


def make_vocabulary(counts: Counter[str], taught: Counter[str]) -> BookVocabulary:
    known = frequencies()
    added: dict[str, float] = {}
    for oi in (True, False):
        share = min(1.0, 2 * _share_of_old(counts, oi))
        added |= {old: known[word] * share for old, word in _old_forms(oi).items()}
    age = _share_of_old(counts, oi=True)
    added |= {old: known[word] * (0.01 + age / 3) for old, word in forms_with_cedilla().items()}
    total = taught.total() + 5000
    for word, count in taught.items():
        if word.isalpha() and len(word) > 2:
            added[word] = max(added.get(word, 0), count / total / 2)
    return BookVocabulary(added, age, counts)
