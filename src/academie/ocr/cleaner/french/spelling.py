"""Spellings that old books use, and that are no errors."""

import re
import tomllib
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from math import prod

from academie.ocr.cleaner.french.lexicon import (
    book_frequency,
    frequencies,
    is_in_books,
    loose_frequency,
    names,
)
from academie.ocr.cleaner.french.littre import counts

_MOST_HABITS = 4  # in one word
_LEAST_LIKELY = 1e-5
PLAIN_E = str.maketrans("éèê", "eee")
_LETTERS = re.compile("[a-zß-öù-ÿœẽĩũ]{2,24}'?|i'")


@dataclass(frozen=True, eq=False)
class SpellingHabit:
    """One way in which a printer's spelling differs from today's. `habits.toml` explains each."""

    name: str
    old: re.Pattern[str]
    modern: Sequence[str]
    likely: float
    early: bool = False
    free: bool = False
    today: re.Pattern[str] | None = None
    then: str = ""

    def applied_to(self, word: str) -> str:
        if not self.today:
            return word
        return self.today.sub(lambda found: _filled(self.then, found[0]), word)


@dataclass(frozen=True, slots=True)
class Respelling:
    modern: str
    habits: tuple[SpellingHabit, ...]

    @property
    def frequency(self) -> float:
        word = self.modern
        return max(frequencies().get(word, 0), names().get(word, 0), book_frequency(word) / 10)


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _filled(template: str, letters: str) -> str:
    return unicodedata.normalize("NFC", template.replace("{}", unaccented(letters)))


@cache
def habits() -> tuple[SpellingHabit, ...]:
    table = tomllib.loads(files(__package__).joinpath("habits.toml").read_text("utf-8"))
    for row in table.values():
        row |= {key: re.compile(row[key]) for key in ("old", "today") if key in row}
    return tuple(SpellingHabit(name, **row) for name, row in table.items())


@cache
def _in_order() -> list[str]:
    return [*sorted({*frequencies(), *names(), *filter(is_in_books, counts().words)}), "\uffff"]


def _starts_a_word(letters: str) -> bool:
    words = _in_order()
    return words[bisect_left(words, letters)].startswith(letters)


def _respell(word: str) -> Iterator[Respelling]:
    known = frequencies()
    places: list[list[tuple[SpellingHabit, str]]] = [[] for _ in range(len(word) + 1)]
    for habit in habits():
        for found in habit.old.finditer(word):
            places[found.start()].append((habit, found[0]))
    paths: list[tuple[int, str, tuple[SpellingHabit, ...], float]] = [(0, "", (), 1.0)]
    while paths:
        at, modern, used, likely = paths.pop()
        if (
            at == len(word)
            and modern != word
            and (modern in known or modern in names() or is_in_books(modern))
        ):
            yield Respelling(modern, used)
        if at < len(word) and _starts_a_word(modern + word[at]):
            paths.append((at + 1, modern + word[at], used, likely))
        for habit, old in places[at] if len(used) < _MOST_HABITS else ():
            if likely * habit.likely < _LEAST_LIKELY or (not old and habit in used):
                continue
            for template in habit.modern:
                if (new := _filled(template, old)) != old and _starts_a_word(modern + new):
                    paths.append(
                        (at + len(old), modern + new, (*used, habit), likely * habit.likely)
                    )


def _likelihood(respelling: Respelling) -> float:
    return respelling.frequency * prod(habit.likely for habit in respelling.habits)


@lru_cache(maxsize=200_000)
def respellings(word: str) -> tuple[Respelling, ...]:
    """The modern words that `word` may be an old spelling of, the likeliest first."""
    if not _LETTERS.fullmatch(word):
        return ()
    return tuple(sorted(_respell(word), key=_likelihood, reverse=True)[:4])


@cache
def _without_accents() -> dict[str, float]:
    rare = {word: uses / counts().total for word, uses in counts().words.items()} | names()
    return {word.translate(PLAIN_E): rare[word] for word in sorted(rare, key=rare.__getitem__)}


def accented_frequency(word: str) -> float:
    """How common a name or a rare word is, whatever accents its e's have."""
    if len(word) < 5:
        return 0.0
    places = (at for at, letter in enumerate(word[:-1]) if letter in "eé")
    today = (loose_frequency(word[:at] + e + word[at + 1 :]) for at in places for e in "éè")
    return max(_without_accents().get(word.translate(PLAIN_E), 0.0), max(today, default=0) / 10)


def modern_form(word: str) -> str | None:
    return next((found.modern for found in respellings(word)), None)
