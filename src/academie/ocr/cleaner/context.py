"""A language model of this text: its own words and word pairs, mixed with general French."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from academie.ocr.cleaner.french.littre import STOP
from academie.ocr.cleaner.french.neighbours import fit

# How many words French at large is worth, against those counted in the text.
_WORD_PRIOR = 3000
_PAIR_PRIOR = 25
# Taken off each count, so that doubtful candidates cannot vouch for one another.
_DISCOUNT = 0.8

Weights = Mapping[str, float]


@dataclass(frozen=True)
class Usage:
    words: Weights
    pairs: Mapping[tuple[str, str], float]
    total: float

    def share(self, word: str, general: float, own: float = 0.0) -> float:
        """The word's probability here. `own` is what the place in question added to its count."""
        count = max(0.0, self.words.get(word, 0) - own - _DISCOUNT)
        prior = max(_WORD_PRIOR, self.total / 4)
        return (count + prior * general) / (self.total + prior)

    def link(self, first: str, second: str, own: float = 0.0) -> float:
        """How much likelier `second` is after `first` than anywhere."""
        expected = fit(first, second)
        firsts = self.words.get(first, 0)
        pairs = self.pairs.get((first, second), 0) - own - _DISCOUNT
        prior = _PAIR_PRIOR + firsts / 2
        found = pairs * self.total / (self.words.get(second, 0) + 1) if pairs > 0 else 0
        return (found + prior * expected) / (firsts + prior)


def count_usage(words: Iterable[tuple[str, float]], pairs: Iterable[tuple[str, str]]) -> Usage:
    word_counts: defaultdict[str, float] = defaultdict(float)
    pair_counts: defaultdict[tuple[str, str], float] = defaultdict(float)
    for word, weight in words:
        word_counts[word] += weight
    for pair in pairs:
        pair_counts[pair] += 1
    return Usage(word_counts, pair_counts, sum(word_counts.values()) - word_counts[STOP])
