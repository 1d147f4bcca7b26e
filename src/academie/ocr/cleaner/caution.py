"""Which likely candidates are safe to put in the text.

A probability only compares the candidates that were found, and the right one may be a name, a term
of art or an old spelling that no lexicon has. So a change must also pass the tests here.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from academie.ocr.cleaner.corrections import Correction
from academie.ocr.cleaner.french.lexicon import names
from academie.ocr.cleaner.french.spelling import PLAIN_E, unaccented
from academie.ocr.cleaner.lessons import Lessons
from academie.ocr.cleaner.misreading.confusions import Confusions, is_of_long_s
from academie.ocr.cleaner.misreading.long_s import RIFE, is_only_f_for_s
from academie.ocr.cleaner.misreading.opinions import EngineOpinion
from academie.ocr.cleaner.misreading.search import Candidate
from academie.ocr.cleaner.tokens import OcrWord, strays_in, words_of
from academie.ocr.cleaner.vocabulary import BookVocabulary

SURE = 0.9
_VERY_SURE = 0.96
_CERTAIN = 0.985
_COMMON = 3e-6
_KNOWN = 2e-4  # the rates of confusions, by how well they are attested
_SHOWN = 4e-3  # above the starting rates: this text, or its editor, has shown the confusion
_RIFE = 2e-2
_NOISY = 0.7
_DOUBTED = 0.6  # the program's confidence in a word
_A_PASS = 0.2
# Old printers often set these close to the next word.
_PREFIXED = re.compile(
    "a|à|au|bien|contre|des?|dix|du|en|entre|là|long|mal|non|par|plus|pour|sur|tr[eè]s"
)
_SLIPS, _MISREADINGS = 0.005, 0.03  # the share of words that look wrong, proofed and unproofed
_MAJORITY = 0.5  # of the program's belief


class BestChange(NamedTuple):
    """The likeliest change to a token."""

    token: OcrWord
    opinion: EngineOpinion | None
    candidate: Candidate
    probability: float
    as_read: float  # the probability that the token is right


def may_modernise(
    token: OcrWord, candidate: Candidate, vocabulary: BookVocabulary, confusions: Confusions
) -> bool:
    """Whether a letter that could be spelling must be taken for spelling."""
    # The program leans to today's grave accent in every pass, so there its votes prove nothing.
    if candidate.votes >= _MAJORITY and candidate.text.count("è") <= token.text.count("è"):
        return False
    is_known = all(edit in confusions.rates for edit in candidate.edits)
    return vocabulary.orthography.is_old or confusions.noise <= _NOISY or not is_known


def _is_old_usage(token: OcrWord, candidate: Candidate, vocabulary: BookVocabulary) -> bool:
    read, printed = token.text.lower(), candidate.text.lower()
    if "-" in read and read.replace("-", "") == printed:
        return all(map(vocabulary.knows, words_of(read)))  # long-temps, sur-tout
    if not vocabulary.orthography.is_old or candidate.votes > _A_PASS:
        return False
    if read == printed.replace(" ", ""):
        return any(map(_PREFIXED.fullmatch, candidate.words[:-1]))  # dequoy, tresbon
    if read.replace(" ", "") == printed:
        return all(map(vocabulary.knows, words_of(read)))  # lors que, bien tost
    if printed.startswith("d'a") and read == printed.replace("'", ""):
        return True  # dautant, dabord
    if read.translate(PLAIN_E) == printed.translate(PLAIN_E):
        return True
    return unaccented(read) == unaccented(printed) and vocabulary.reads(read)


def _is_the_texts_own(text: str, candidate: Candidate, vocabulary: BookVocabulary) -> bool:
    """Whether `text` recurs more often than the candidate does, as a term of art would."""
    as_read, proposed = (
        min(map(vocabulary.uses.__getitem__, words), default=0)
        for words in (words_of(text), candidate.words)
    )
    return as_read > max(1, proposed)


@dataclass(frozen=True)
class _Evidence:
    rarest: float  # the rate of the candidate's least usual confusion; 0 if one is not known at all
    is_noisy: bool
    is_certain: bool
    is_common: bool  # an unknown word that is one letter from a common one is seldom right


def _mends_a_capitalised_word(word: str, candidate: Candidate, evidence: _Evidence) -> bool:
    keeps_initial = word[0].lower() == candidate.text.rpartition("'")[2][:1].lower()
    if not evidence.rarest:
        return evidence.is_certain and evidence.is_common and keeps_initial and len(word) > 6
    is_no_name = len(word) < 4 or (evidence.is_noisy and candidate.text.islower())
    return evidence.rarest >= _RIFE or (evidence.is_certain and (keeps_initial or is_no_name))


def _mends_an_unknown_word(
    token: OcrWord, candidate: Candidate, vocabulary: BookVocabulary, evidence: _Evidence
) -> bool:
    text, rarest, is_certain = token.text, evidence.rarest, evidence.is_certain
    if rarest < _SHOWN and _is_the_texts_own(text, candidate, vocabulary):
        return False
    if not names().keys().isdisjoint(candidate.words):
        # Books spell one name in many ways.
        is_used = all(vocabulary.uses[word] for word in candidate.words)
        return is_certain and (rarest >= _SHOWN or bool(rarest and is_used and evidence.is_noisy))
    last = text.rpartition("'")[2]
    if last[:1].isupper() and not (token.opens_sentence and last == text):
        return _mends_a_capitalised_word(last, candidate, evidence)
    if rarest:
        is_long = len(text) > 4 and text.islower()
        return evidence.is_noisy or is_certain or rarest >= _SHOWN or is_long
    if evidence.is_noisy:
        return len(text) > (3 if is_certain else 5)
    return is_certain and evidence.is_common and len(text) > 3


def _differs_in_ending(text: str, candidate: Candidate) -> bool:
    """The lexicon may lack a feminine or a plural."""
    return text.rstrip("es") == candidate.text.rstrip("es") and candidate.text.endswith("s")


def _only_mends_a_long_s(best: BestChange, confusions: Confusions) -> bool:
    edits = best.candidate.edits
    if not edits or not all(is_of_long_s(it) and confusions.rate(it) > _RIFE for it in edits):
        return False
    if best.probability >= SURE:
        return True
    # Its rivals mend the f too, and differ only in what else they would change.
    is_wrong = best.as_read < 1 - SURE and confusions.rate(("s", "f")) > RIFE
    return is_wrong and is_only_f_for_s(edits) and best.probability > _MAJORITY


def is_sure(best: BestChange, vocabulary: BookVocabulary, confusions: Confusions) -> bool:
    token, opinion, candidate, probability, _ = best
    if _is_old_usage(token, candidate, vocabulary):
        return False
    if 0 < candidate.votes < _MAJORITY and not any(map(str.isalpha, token.text)):
        return False  # a word is always likelier French than a number
    if _only_mends_a_long_s(best, confusions):
        return True
    if probability < SURE:
        return False
    is_of_shape = strays_in(token.text) or all(map(confusions.is_of_shape, candidate.edits))
    if vocabulary.orthography.is_old and not is_of_shape:
        return False  # spelling was unsettled, so any other change of a letter may be the printer's
    if candidate.votes:
        is_literal = candidate.votes > _A_PASS and all(map(is_of_long_s, candidate.edits))
        return is_literal or vocabulary.reads(candidate.text)
    if candidate.edits and not strays_in(token.text) and _differs_in_ending(token.text, candidate):
        return False
    is_doubted = opinion is not None and opinion.confidence < _DOUBTED
    if is_doubted and probability >= _VERY_SURE and vocabulary.reads(candidate.text):
        return True
    return _is_shown_by_the_text(token, candidate, probability, vocabulary, confusions)


def _is_shown_by_the_text(
    token: OcrWord,
    candidate: Candidate,
    probability: float,
    vocabulary: BookVocabulary,
    confusions: Confusions,
) -> bool:
    text = token.text
    if not candidate.edits or text.replace("-", "").replace(" ", "") == candidate.text:
        return True  # an editor's own correction, or a word put back together
    if not vocabulary.reads(candidate.text) and not set(candidate.edits) <= confusions.rates.keys():
        return False  # one unknown word for another, by no known confusion
    rarest = min(confusions.rates.get(edit, 0) for edit in candidate.edits)
    if rarest < _KNOWN and Levenshtein.distance(text, candidate.text) > max(2, len(text) / 3):
        return False  # too little is left of the word to know it by
    is_noisy = confusions.noise > _NOISY
    is_certain = probability >= (_VERY_SURE if is_noisy else _CERTAIN)
    if strays_in(text):
        return bool(rarest) or is_noisy or is_certain
    if text.removesuffix("s") == candidate.text:
        return False
    if vocabulary.reads(text) or vocabulary.listed(text.replace("-", "")):
        return rarest >= _SHOWN or (bool(rarest) and is_certain)
    is_common = min(map(vocabulary.listed, candidate.words)) >= _COMMON
    evidence = _Evidence(rarest, is_noisy, is_certain, is_common)
    return _mends_an_unknown_word(token, candidate, vocabulary, evidence)


def _looks_proofed(faults: int, words: int) -> bool:
    odds_of_ocr = faults * math.log(_MISREADINGS / _SLIPS) - words * (_MISREADINGS - _SLIPS)
    # Slips come in clusters, so one page needs more of them than a long book does to count as OCR.
    return odds_of_ocr < min(5, max(1, words / 50))


def held_back_if_proofed(
    tokens: Sequence[OcrWord], changes: list[Correction | None], lessons: Lessons
) -> list[Correction | None]:
    """An old text with very few faults has been proofed, and those may well be the printer's.

    So its corrections become suggestions, except those that an editor has taught.
    """
    pairs = list(zip(tokens, changes, strict=True))
    # A stop inside a word is no fault here, since citations are full of them.
    faults = sum(
        bool(strays_in(token.text.replace(".", "")) or (change and change.sure))
        for token, change in pairs
    )
    if not _looks_proofed(faults, len(tokens)):
        return changes
    taught = {read for read, _ in lessons.corrections}
    return [
        change and replace(change, sure=change.sure and token.text in taught)
        for token, change in pairs
    ]
