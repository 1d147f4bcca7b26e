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
from academie.ocr.cleaner.misreading.long_s import RIFE, long_s_mended
from academie.ocr.cleaner.orthography import Orthography, measure_orthography
from academie.ocr.cleaner.tokens import strays_in, words_of

_UNKNOWN_WORDS = 0.01  # their share of the words in lower case
_UNKNOWN_NAMES = 0.3
_BOOKISH = 0.01  # the least share of a headword's uses that each of its forms has in a book
_RARE = 1e-5  # a word rarer than this may be the old spelling of another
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
    orthography: Orthography
    uses: Counter[str]  # in the text as it was read

    def listed(self, word: str) -> float:
        return max(frequencies().get(word, 0), self.added.get(word, 0))

    def reads(self, text: str) -> bool:
        """Whether `text` is nothing but real words."""
        return not strays_in(text) and all(map(self.knows, words_of(text)))

    def knows(self, word: str) -> bool:
        is_modern = self.listed(word) or is_in_books(word) or lemma_frequency(word)
        return bool(is_modern) or self.orthography.allows(word)

    def probability(self, word: str, *, capital: bool = False) -> float:
        if word == NUMBER:
            return 1e-4
        known = frequencies()
        if word[-1] == "'" and word not in known:
            cut_short = self.probability(word[:-1], capital=capital) * 1e-3
            return max(cut_short, self.orthography.frequency(word))
        # Short strings outside the lexicon are abbreviations or foreign, and rare in a book.
        trust = 1 if capital else 0.003 if len(word) < 4 else 0.1
        share = self.listed(word) or max(
            loose_frequency(word) * trust,
            lemma_frequency(word) * _BOOKISH,
            book_frequency(word) * (len(word) > 3),
        )
        if capital:
            share = max(share, loose_frequency(word), names().get(word, 0))
        if known.get(word, 0) < _RARE:
            share = max(share, self.orthography.frequency(word))
        if capital and word[0] == "e":  # capitals seldom have accents
            share = max(share, *(self.listed(letter + word[1:]) for letter in "éê"))
        novelty = _UNKNOWN_NAMES if capital else _UNKNOWN_WORDS
        return share + _shape(word) * novelty * (0.1 if len(word) < 4 else 1)


def make_vocabulary(counts: Counter[str], taught: Counter[str], long_s: float) -> BookVocabulary:
    orthography = measure_orthography(long_s_mended(counts, long_s), has_long_s=long_s > RIFE)
    added = orthography.forms()
    total = taught.total() + 5000
    for word, count in taught.items():
        if word.isalpha() and len(word) > 2:
            added[word] = max(added.get(word, 0), count / total / 2)
    return BookVocabulary(added, orthography, counts)
