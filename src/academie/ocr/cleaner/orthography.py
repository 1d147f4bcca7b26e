"""How one book spells, as the book itself shows."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import prod

from rapidfuzz.distance import Levenshtein

from academie.ocr.cleaner.french.lexicon import frequencies
from academie.ocr.cleaner.french.spelling import (
    Respelling,
    SpellingHabit,
    accented_frequency,
    habits,
    respellings,
    unaccented,
)
from academie.ocr.cleaner.tokens import LETTERS

_OLD = 0.3
_MODERN = 0.01  # what is left of a habit's likelihood once its time is past
_OLD_WORDS = 0.03  # the share of words in old spelling that shows a book to be old
_EARLY_WORDS = 0.02
_KEPT_TO = 0.15
_WORTH_LISTING = 2e-7


@dataclass(frozen=True)
class Orthography:
    rates: Mapping[SpellingHabit, float]  # how often the book has each habit, where it could
    age: float  # from 0 to 1

    @property
    def is_old(self) -> bool:
        return self.age >= _OLD

    def rate_of(self, respelling: Respelling) -> float:
        return prod(self.rates[habit] for habit in respelling.habits)

    def frequency(self, word: str) -> float:
        """How common `word` should be in this book, as its spelling of a modern word."""
        found = (it.frequency * self.rate_of(it) for it in respellings(word))
        return max(found, default=accented_frequency(word) * 0.2 * self.age)

    def allows(self, word: str) -> bool:
        """Whether `word` is a spelling that this book may well have."""
        return any(self.rate_of(it) > 2e-3 for it in respellings(word))

    def is_conceivable(self, respelling: Respelling) -> bool:
        """A modern book may still have stile or siége, but not every freedom of an early one."""
        lasting = prod(habit.likely * (not habit.early) for habit in respelling.habits)
        return lasting >= 0.01 or self.rate_of(respelling) > 5e-4

    def forms(self) -> dict[str, float]:
        """The commoner words as this book would spell them, where that is not as we do."""
        forms = dict(_common_words())
        for habit, rate in self.rates.items():
            if habit.today and rate > _KEPT_TO:
                for word in list(filter(habit.today.search, forms)):
                    if (share := forms[word] * rate) > _WORTH_LISTING / 4:
                        forms.setdefault(habit.applied_to(word), share)
        known = frequencies()
        return {word: share for word, share in forms.items() if word not in known}


@cache
def _common_words() -> dict[str, float]:
    return {word: share for word, share in frequencies().items() if share > _WORTH_LISTING}


def _is_imperfect(word: str) -> bool:
    return word.endswith(("ait", "aient")) and len(word) > 4 and not word.endswith("fait")


def measure_orthography(counts: Counter[str], *, has_long_s: bool) -> Orthography:
    """Each different word counts once, so that a name or a recurring misreading shows no habit."""
    known = frequencies()
    modern = [word for word in counts if word in known]
    old = [found[0] for word in counts if word not in known and (found := respellings(word))]
    shown = Counter(habit for it in old for habit in set(it.habits))
    total = len(modern) + len(old) + 1
    dated = sum(not all(habit.free for habit in it.habits) for it in old)
    early = sum(any(habit.early and not habit.free for habit in it.habits) for it in old)
    in_oi = sum(_is_imperfect(it.modern) for it in old if "oi" in (h.name for h in it.habits))
    in_ai = sum(map(_is_imperfect, modern))
    # With nothing to go by, a text is taken for old: that is the side on which no harm is done.
    by_tense = (in_oi + 0.4) / (in_oi + in_ai + 1)
    age = min(1.0, max(by_tense, (dated / total - 0.01) / _OLD_WORDS, has_long_s * _OLD * 2))
    earliness = min(1.0, 0.05 * age + max(0, early / total - 0.005) / _EARLY_WORDS)
    rates = {}
    for habit in habits():
        prior = habit.likely * max(_MODERN, (earliness if habit.early else age) ** 1.5)
        uses = max(0, shown[habit] - 1)
        missed = sum(map(bool, map(habit.today.search, modern))) if habit.today else total / 2
        rates[habit] = max(prior / 3, (uses + 5 * prior) / (uses + missed + 5))
    return Orthography(rates, age)


def _is_spelling_of(old: str, word: str, book: Orthography) -> bool:
    """Whether `old` differs from `word` only as one printer's spelling does from another's."""
    same = {word} if word in frequencies() else {it.modern for it in respellings(word)}
    found = (it for it in respellings(old) if it.modern in same)
    return old not in frequencies() and any(map(book.is_conceivable, found))


def _word_in_spelling_of(read: str, word: str, book: Orthography) -> str:
    if _is_spelling_of(read.lower(), word.lower(), book):
        return read
    spelled = word
    steps = list(Levenshtein.editops(word, read))
    for step in reversed(steps):
        beside = [it for it in steps if abs(it.dest_pos - step.dest_pos) < 2]
        if len(beside) > 1 and any(it.tag != "replace" for it in beside):
            continue  # part of one misreading, as the n of rn for m
        letters = read[step.dest_pos] if step.tag != "delete" else ""
        ours = word[step.src_pos] if step.tag != "insert" else ""
        other = spelled[: step.src_pos] + letters + spelled[step.src_pos + len(ours) :]
        adds_accent = book.is_old and (letters == unaccented(ours) or (letters, ours) == ("é", "è"))
        if adds_accent or _is_spelling_of(other.lower(), word.lower(), book):
            spelled = other
    return spelled


def in_spelling_of(read: str, text: str, book: Orthography) -> str:
    """`text` with whatever letters of `read` may be spelling, so that efpece gives espece."""
    was = LETTERS.findall(read)
    if len(was) != len(LETTERS.findall(text)):
        # Words were joined or parted, so only a letter that stands for another can be matched.
        letters = list(text)
        for step in Levenshtein.editops(text, read):
            if step.tag == "replace" and read[step.dest_pos] in "eéâîôû":
                ours, theirs = text[step.src_pos], read[step.dest_pos]
                if unaccented(ours) == unaccented(theirs) and (book.is_old or theirs != "e"):
                    letters[step.src_pos] = theirs
        return "".join(letters)
    words = iter(was)
    return LETTERS.sub(lambda word: _word_in_spelling_of(next(words), word[0], book), text)
