"""How well one word follows another, in French at large."""

from functools import cache, lru_cache

from academie.ocr.cleaner.french.lexicon import ELISIONS, frequencies, lemma_frequency
from academie.ocr.cleaner.french.littre import UNKNOWN, class_of, counts
from academie.ocr.cleaner.french.spelling import modern_form
from academie.ocr.cleaner.tokens import VOWELS

_ELIDING = {"le", "la", "de", "ne", "se", "me", "te", "je", "que"}
_DISCOUNT = 0.9  # taken off each pair's count, and left to the pairs that were not seen
_DOUBT = 1.5  # added to what was seen and to what was expected, so that little evidence says little
_FUNCTION_WORDS = 100
_RARE = 1e-5  # a word rarer than this may be the old spelling of another


@cache
def _commonest() -> frozenset[str]:
    words = counts().words
    return frozenset(sorted(words, key=lambda word: -words[word])[:_FUNCTION_WORDS])


def is_function_word(word: str) -> bool:
    return word in _commonest()


@lru_cache(maxsize=200_000)
def _counted_as(word: str) -> tuple[str, str]:
    """The spelling under which the word was counted, and its class."""
    classes = counts().class_pairs
    own = frequencies().get(word, 0)
    modern = modern_form(word) if own < _RARE and word not in classes else None
    if modern and frequencies().get(modern, 0) > 100 * own:
        return modern, class_of(modern, classes)
    if word in classes or own or lemma_frequency(word):
        return word, class_of(word, classes)
    return word, UNKNOWN


@cache
def _class_totals() -> dict[str, int]:
    return {name: sum(after.values()) for name, after in counts().class_pairs.items()}


def _class_fit(first: str, second: str) -> float:
    totals = _class_totals()
    expected = totals[first] * totals[second] / counts().total
    return (counts().class_pairs[first].get(second, 0) + _DOUBT) / (expected + _DOUBT)


@cache
def _left_over(first: str) -> float:
    """The share of what follows `first` that its listed pairs do not account for."""
    listed = counts().pairs[first].values()
    return 1 - (sum(listed) - _DISCOUNT * len(listed)) / counts().words[first]


def _elision_fit(first: str, second: str) -> float:
    if first[-1] == "'" and first[:-1] in ELISIONS:
        return 3 if second[0] in VOWELS else 1e-3
    return 0.03 if first in _ELIDING and second[0] in VOWELS and second[0] not in "hy" else 1


def fit(first: str, second: str) -> float:
    """How much likelier `second` is after `first` than anywhere."""
    (first, its_class), (second, next_class) = _counted_as(first), _counted_as(second)
    by_class = _class_fit(its_class, next_class) * _elision_fit(first, second)
    known = counts()
    if first not in known.pairs:
        return by_class
    seen = known.pairs[first].get(second, 0)
    by_pair = seen and (seen - _DISCOUNT) * known.total / known.words[first] / known.words[second]
    return by_pair + _left_over(first) * by_class
