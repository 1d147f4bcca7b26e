"""All that may have been printed where the OCR has a word."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from math import prod

from rapidfuzz.distance import Levenshtein

from academie.ocr.cleaner.french.littre import NUMBER
from academie.ocr.cleaner.lessons import Lessons
from academie.ocr.cleaner.misreading import long_s
from academie.ocr.cleaner.misreading.confusions import Confusions
from academie.ocr.cleaner.misreading.opinions import EngineOpinion
from academie.ocr.cleaner.misreading.search import Candidate, Prefixes, find_candidates
from academie.ocr.cleaner.tokens import FALSE_HYPHEN, is_open_to_doubt, strays_in, words_of
from academie.ocr.cleaner.vocabulary import BookVocabulary

_ONE_NUMBER = 0.02  # the share that one number has of all
_WORTH_A_SEARCH = 0.15  # of the program's belief
_WORD_DROPPED = 0.01  # a reading with a word less is likelier French, and seldom what was printed
_FURTHER_LETTER = 0.2
# The old ampersand is a round shape and a tail, which OCR takes for two signs.
_AMPERSAND = re.compile(r"&[zé\d]|[368ôÔ][cCz]")
_AS_AMPERSAND = 0.01
_AS_FALSE_HYPHEN = 0.01


def as_it_stands(text: str) -> Candidate:
    words = tuple(NUMBER if word.isdigit() else word for word in words_of(text))
    # Print has no strays inside its words, so they count against the text as it stands.
    likelihood = 1e-3 ** min(3, strays_in(text)) * (_ONE_NUMBER if text.isdigit() else 1)
    return Candidate(text, words or (NUMBER,), (), likelihood)


def _doubt(confidence: float) -> float:
    """How much likelier a misreading is than in a word of which nothing is known."""
    return 0.3 if confidence > 0.9 else 1 if confidence > 0.7 else 3


def _trust(text: str, reading: str, share: float) -> float:
    """One pass may go wholly astray, so a reading counts for less the further it is from `text`."""
    if share > 0.5:
        return share / _ONE_NUMBER if reading.isdigit() else share
    is_shorter = len(words_of(reading)) < len(words_of(text)) and len(reading) < len(text) - 1
    further = max(0, Levenshtein.distance(text, reading) - 1)
    return share * _FURTHER_LETTER**further * (_WORD_DROPPED if is_shorter else 1)


class CandidateFinder:
    """Finds candidates by one round's rates. The first of each list is the text as it stands."""

    def __init__(
        self,
        vocabulary: BookVocabulary,
        general: Callable[[str, bool], float],
        prefixes: Prefixes,
        confusions: Confusions,
        lessons: Lessons,
        searched: dict[str, tuple[Confusions, list[Candidate]]],
    ) -> None:
        self.searched = searched
        self._vocabulary, self._general = vocabulary, general
        self._prefixes, self._confusions = prefixes, confusions
        self._taught = defaultdict(list)
        for (read, printed), count in lessons.corrections.items():
            if words := words_of(printed):
                self._taught[read].append(Candidate(printed, words, (), min(0.02 * count, 0.2)))
        self._near = lru_cache(maxsize=50_000)(self._find_near)
        self._all = cache(self._find_all)

    def _is_listed(self, text: str) -> bool:
        return all(word in self._prefixes.words for word in words_of(text))

    def _find_near(self, text: str, is_weak: bool = False) -> tuple[Candidate, ...]:
        # Trying every old spelling is slow, and a weak reading does not repay it.
        is_word = self._is_listed if is_weak else self._vocabulary.reads
        found = [as_it_stands(text)]
        for printed, edits, likelihood in long_s.variants(text, self._confusions):
            if long_s.is_only_f_for_s(edits) or is_word(printed):
                variant = as_it_stands(printed)
                found.append(
                    replace(variant, edits=edits, likelihood=variant.likelihood * likelihood)
                )
        return tuple(found)

    def _search(self, text: str) -> Iterator[Candidate]:
        if text not in self.searched:
            chance = max(
                it.likelihood * prod(self._general(word, False) for word in it.words)
                for it in self._near(text)
            )
            is_word = self._vocabulary.reads(text)
            found = find_candidates(text, self._prefixes, self._confusions, chance, is_word=is_word)
            self.searched[text] = self._confusions, found
        then, found = self.searched[text]
        for option in found:
            # An elided word cannot stand before a space.
            if not option.text.endswith("'") or text.endswith("'"):
                change = prod(self._confusions.rate(it) / then.rate(it) for it in option.edits)
                yield replace(option, likelihood=option.likelihood * change)

    def _rejoined(self, text: str) -> Iterator[Candidate]:
        if (whole := FALSE_HYPHEN.sub("", text)) != text:
            for option in self._all(whole):
                if " " not in option.text and self._vocabulary.reads(option.text):
                    yield replace(option, likelihood=option.likelihood * _AS_FALSE_HYPHEN)

    def _find_all(self, text: str) -> tuple[Candidate, ...]:
        kept = as_it_stands(text)
        if self._vocabulary.orthography.is_old and _AMPERSAND.fullmatch(text):
            return kept, Candidate("&", ("et",), (), _AS_AMPERSAND)
        if not is_open_to_doubt(text):
            return (kept,)
        found = [*self._search(text), *self._rejoined(text), *self._taught.get(text, ())]
        best = {it.text.lower(): it for it in sorted(found, key=lambda it: it.likelihood)}
        for near in self._near(text):
            searched = best.get(near.text.lower())
            if near.edits and searched and searched.likelihood > near.likelihood:
                continue
            best[near.text.lower()] = near
        return (kept, *(option for key, option in best.items() if key != text.lower()))

    def __call__(self, text: str, opinion: EngineOpinion | None) -> tuple[Candidate, ...]:
        if not opinion:
            return self._all(text)
        doubt = _doubt(opinion.confidence)
        sums: dict[str, float] = defaultdict(float)
        best = {text: as_it_stands(text)}
        largest: dict[str, float] = defaultdict(float)
        for reading, share in opinion.readings or [(text, 1.0)]:
            searched = reading == text or share > _WORTH_A_SEARCH
            trust = _trust(text, reading, share)
            for option in self._all(reading) if searched else self._near(reading, True):
                likelihood = option.likelihood * trust
                if not long_s.is_only_f_for_s(option.edits):
                    likelihood *= doubt
                sums[option.text] += likelihood
                if likelihood > largest[option.text] and option.text != text:
                    largest[option.text] = likelihood
                    best[option.text] = option if reading == text else replace(option, votes=share)
        if opinion.shapes and self._confusions.rates["s", "f"] > long_s.RIFE:
            for key in sums:
                sums[key] *= long_s.fit_to_image(text, opinion.shapes, key)
        return tuple(replace(option, likelihood=sums[key]) for key, option in best.items())
