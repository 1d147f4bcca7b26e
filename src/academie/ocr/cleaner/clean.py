"""The cleaner: it weighs the candidates for each word, and learns the text's faults as it goes.

A candidate's weight is how likely its words are, here, times how likely the OCR was to misread them
so. Each round measures both on the last round's result. In good OCR the rates fall and real words
stand; where one confusion is rife, it outweighs a rare word.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import prod

from academie.ocr.cleaner.caution import SURE, is_sure
from academie.ocr.cleaner.confusions import Confusions, Edit, estimate, starting_confusions
from academie.ocr.cleaner.context import Usage, count_usage
from academie.ocr.cleaner.corrections import Correction
from academie.ocr.cleaner.french.lexicon import frequencies, is_french, names
from academie.ocr.cleaner.french.littre import NUMBER, STOP
from academie.ocr.cleaner.french.neighbours import is_function_word
from academie.ocr.cleaner.french.spelling import with_accents_of
from academie.ocr.cleaner.lessons import Lessons
from academie.ocr.cleaner.search import Candidate, Prefixes, find_candidates, index_words
from academie.ocr.cleaner.tokens import OcrWord, find_tokens, is_open_to_doubt, strays_in, words_of
from academie.ocr.cleaner.vocabulary import BookVocabulary, make_vocabulary

WORTH_A_LOOK = 0.2
_ROUNDS = 3
_MIDDLING_NOISE = 0.04  # edits to a word
_ONE_NUMBER = 0.02  # the share that one number has of all
_UNSEEN = 1.3  # for the misreadings that make a real word
_LEAST_FUNCTION_WORDS = 0.2  # French has about half
_PART = re.compile(r"[^\W_]+")

Weighed = tuple[tuple[Candidate, float], ...]  # best first


@dataclass(frozen=True)
class _Model:
    general: Callable[[str, bool], float]
    usage: Usage
    candidates: Callable[[str], tuple[Candidate, ...]]  # the first is the text as it stands
    is_first_round: bool


@cache
def _french_index() -> Prefixes:
    return index_words(names(), index_words(frequencies()))


def _as_it_stands(text: str) -> Candidate:
    words = tuple(NUMBER if word.isdigit() else word for word in words_of(text))
    # Print has no strays inside its words, so they count against the text as it stands.
    likelihood = 1e-3 ** min(3, strays_in(text)) * (_ONE_NUMBER if text.isdigit() else 1)
    return Candidate(text, words or (NUMBER,), (), likelihood)


def _make_model(
    vocabulary: BookVocabulary, usage: Usage, confusions: Confusions, lessons: Lessons, first: bool
) -> _Model:
    general = cache(lambda word, capital: vocabulary.probability(word, capital=capital))
    own_words = {
        word: usage.share(word, general(word, False))
        for word, count in usage.words.items()
        # A string that recurs may be a term of art, once a round has found no better candidate.
        if vocabulary.listed(word)
        or (not first and count > 1.5 and len(word) > 3 and word.isalpha())
    }
    prefixes = index_words({**vocabulary.added, **own_words}, _french_index())
    taught = defaultdict(list)
    for (read, printed), count in lessons.corrections.items():
        if words := words_of(printed):
            taught[read].append(Candidate(printed, words, (), min(0.02 * count, 0.2)))

    @cache
    def candidates(text: str) -> tuple[Candidate, ...]:
        kept = _as_it_stands(text)
        if not is_open_to_doubt(text):
            return (kept,)
        chance = kept.likelihood * prod(general(word, False) for word in kept.words)
        found = find_candidates(text, prefixes, confusions, chance, is_word=vocabulary.reads(text))
        found += taught.get(text, ())
        # An elided word cannot stand before a space.
        found = [option for option in found if not option.text.endswith("'") or text.endswith("'")]
        best = {
            option.text.lower(): option
            for option in sorted(found, key=lambda option: option.likelihood)
        }
        return (kept, *(option for key, option in best.items() if key != text.lower()))

    return _Model(general, usage, candidates, first)


def _weight(
    model: _Model, token: OcrWord, candidate: Candidate, before: str, after: str, last: Weighed
) -> float:
    """A candidate's weight. The token's own `last` result is taken out of the counts first."""
    usage, words = model.usage, candidate.words
    is_kept = candidate.text == token.text
    weight = candidate.likelihood
    as_read = min(usage.words.get(word, 0) for word in model.candidates(token.text)[0].words)
    capitals = [part[0].isupper() for part in _PART.findall(token.text)]
    for place, word in enumerate(words):
        capital = place < len(capitals) and capitals[place] and (is_kept or word in names())
        general = model.general(word, capital)
        if capital and token.opens_sentence and not place:
            general = 0.9 * model.general(word, False) + 0.1 * general
        own = sum(share for option, share in last if word in option.words)
        # Until a round has judged them, the text's own counts are no evidence for what it has,
        # nor for anything rarer.
        if model.is_first_round and (is_kept or usage.words.get(word, 0) < as_read):
            own = usage.total
        weight *= usage.share(word, general, own)
    if not is_kept and candidate.text[0].isupper() and not token.opens_sentence:
        weight *= 0.05
    counted = set(pairwise((before, *last[0][0].words, after))) if last[0][1] > SURE else set()
    for pair in pairwise((before, *words, after)):
        weight *= usage.link(*pair, own=pair in counted)
    return weight


def _weigh(model: _Model, tokens: Sequence[OcrWord], results: list[Weighed]) -> None:
    for index, token in enumerate(tokens):
        candidates = model.candidates(token.text)
        if len(candidates) == 1:
            results[index] = ((candidates[0], 1.0),)
            continue
        before = STOP if token.after_stop else results[index - 1][0][0].words[-1]
        is_last = index + 1 == len(tokens) or tokens[index + 1].after_stop
        after = STOP if is_last else results[index + 1][0][0].words[0]
        weights = [
            _weight(model, token, candidate, before, after, results[index])
            for candidate in candidates
        ]
        total = sum(weights)
        if total:
            shares = sorted(zip(candidates, weights, strict=True), key=lambda pair: -pair[1])
            results[index] = tuple(
                (candidate, w / total) for candidate, w in shares if w > total / 1000
            )


def _usage(tokens: Sequence[OcrWord], results: Sequence[Weighed], *, with_pairs: bool) -> Usage:
    def words() -> Iterator[tuple[str, float]]:
        for token, result in zip(tokens, results, strict=True):
            yield STOP, token.after_stop
            yield from ((word, share) for option, share in result for word in option.words)

    def pairs() -> Iterator[tuple[str, str]]:
        last: tuple[str, ...] = ()
        for token, ((candidate, share), *_) in zip(tokens, results, strict=True):
            run = (*last, *[STOP][: token.after_stop], *(candidate.words if share > SURE else ()))
            yield from pairwise(run)
            last = run[-1:] if share > SURE else ()

    return count_usage(words(), pairs() if with_pairs else ())


def _confusions(
    tokens: Sequence[OcrWord],
    results: Sequence[Weighed],
    vocabulary: BookVocabulary,
    lessons: Lessons,
) -> Confusions:
    """Confusion rates, measured on non-words only: changes to real words would inflate them."""
    edits: defaultdict[Edit, float] = defaultdict(float)
    shown_by: defaultdict[Edit, set[str]] = defaultdict(set)
    is_word = cache(vocabulary.reads)
    for token, result in zip(tokens, results, strict=True):
        if not is_word(token.text):
            for candidate, share in result:
                for edit in candidate.edits:
                    edits[edit] += share * _UNSEEN
                    shown_by[edit].add(token.text.lower())
    # One string, however often it comes, may be a term of art: alone, it counts as once.
    found = {edit: n if len(shown_by[edit]) > 1 else min(n, _UNSEEN) for edit, n in edits.items()}
    # One rife confusion, such as the long s, says little about the others.
    varied = sum(min(count, len(results) / 200 + 1) for count in edits.values())
    noise = min(3.0, (varied + 200 * _MIDDLING_NOISE) / (len(results) + 200) / _MIDDLING_NOISE)
    text = " ".join(result[0][0].text for result in results)
    return estimate(found, text, noise, lessons.edits)


def _is_french(tokens: Sequence[OcrWord]) -> bool:
    words = [word for token in tokens for word in words_of(token.text)]
    return sum(map(is_function_word, words)) + 2 >= _LEAST_FUNCTION_WORDS * len(words)


def _written(token: OcrWord, candidate: Candidate, apostrophe: str) -> str:
    text = candidate.text.replace("'", apostrophe)
    if is_french(compound := text.replace(" ", "-")):
        text = compound
    if any(map(str.isupper, token.text)):
        text = _PART.sub(lambda word: word[0].capitalize() if word[0] in names() else word[0], text)
    was_capital = token.text[0].isupper() and token.text[0].lower() == text[0]
    if was_capital or (token.opens_sentence and not token.text[0].islower()):
        return text[0].upper() + text[1:]
    return text


def clean(texts: Sequence[str], lessons: Lessons) -> list[list[Correction]]:
    """For each block of one source, the changes that are worth a look, in order."""
    counts = Counter(word for text in texts for word in words_of(text))
    vocabulary = make_vocabulary(counts, lessons.words)
    blocks = [find_tokens(text, lambda word: bool(vocabulary.listed(word))) for text in texts]
    if not _is_french([token for block in blocks for token in block]):
        return [[] for _ in texts]
    blocks = [block if _is_french(block) else [] for block in blocks]
    tokens = [token for block in blocks for token in block]
    standing = cache(lambda text: ((_as_it_stands(text), 1.0),))
    results: list[Weighed] = [standing(token.text) for token in tokens]
    for round_ in range(_ROUNDS):
        first = round_ == 0
        confusions = (
            starting_confusions(lessons.edits)
            if first
            else _confusions(tokens, results, vocabulary, lessons)
        )
        usage = _usage(tokens, results, with_pairs=not first)
        _weigh(_make_model(vocabulary, usage, confusions, lessons, first), tokens, results)
    curly = sum(text.count("’") - text.count("'") for text in texts) > 0
    found = iter(results)
    corrections = []
    for block in blocks:
        changes = []
        for token, result in zip(block, found, strict=False):
            candidate, share = next(
                (pair for pair in result if pair[0].text != token.text), (None, 0.0)
            )
            if candidate and share >= WORTH_A_LOOK:
                text = _written(token, candidate, "’" if curly else "'")
                sure = is_sure(token, candidate, share, vocabulary, confusions)
                if sure and vocabulary.is_old:
                    text = with_accents_of(token.text, text)
                changes.append(Correction(token.start, token.end, text, share, sure))
        corrections.append(changes)
    return corrections
