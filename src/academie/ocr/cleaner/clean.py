"""The cleaner: it weighs the candidates for each word, and learns the text's faults as it goes.

A candidate's weight is how likely its words are, here, times how likely the OCR was to misread them
so. Each round measures both on the last round's result. In good OCR the rates fall and real words
stand; where one confusion is rife, it outweighs a rare word.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice, pairwise

from academie.ocr.cleaner.caution import SURE, BestChange, held_back_if_proofed
from academie.ocr.cleaner.context import Usage, count_usage
from academie.ocr.cleaner.corrections import Correction
from academie.ocr.cleaner.french.lexicon import frequencies, names
from academie.ocr.cleaner.french.littre import STOP
from academie.ocr.cleaner.french.neighbours import is_function_word
from academie.ocr.cleaner.lessons import Lessons
from academie.ocr.cleaner.misreading.candidates import CandidateFinder, as_it_stands
from academie.ocr.cleaner.misreading.confusions import (
    Confusions,
    Edit,
    estimate,
    is_of_long_s,
    starting_confusions,
)
from academie.ocr.cleaner.misreading.exclamations import misread_exclamations
from academie.ocr.cleaner.misreading.long_s import share_read_as_f
from academie.ocr.cleaner.misreading.opinions import EngineOpinion, PlacedEvidence, opinion_of
from academie.ocr.cleaner.misreading.search import Candidate, Prefixes
from academie.ocr.cleaner.tokens import LETTERS, OcrWord, find_tokens, words_of
from academie.ocr.cleaner.vocabulary import BookVocabulary, make_vocabulary
from academie.ocr.cleaner.wording import correction_for

WORTH_A_LOOK = 0.2
_ROUNDS = 3
_MIDDLING_NOISE = 0.04  # edits to a word
_NOISE_PRIOR = 30  # how many words that guess is worth
_UNHEARD_OF = 1e-10
_UNSEEN = 1.3  # for the misreadings that make a real word
_LEAST_FUNCTION_WORDS = 0.2  # French has about half

Weighed = tuple[tuple[Candidate, float], ...]  # best first


@dataclass(frozen=True)
class _Model:
    general: Callable[[str, bool], float]
    usage: Usage
    prefixes: Prefixes
    candidates: CandidateFinder
    is_first_round: bool


@cache
def _french_index() -> Prefixes:
    index = Prefixes()
    index.add(frequencies())
    index.add(names())
    return index


def _make_model(
    vocabulary: BookVocabulary,
    usage: Usage,
    confusions: Confusions,
    lessons: Lessons,
    last: _Model | None,
) -> _Model:
    first = last is None
    general = lru_cache(maxsize=200_000)(
        lambda word, capital: vocabulary.probability(word, capital=capital)
    )
    own_words = {
        word: usage.share(word, general(word, False))
        for word, count in usage.words.items()
        if vocabulary.listed(word)
        or (count > 0.9 and vocabulary.orthography.allows(word))
        # A string that recurs may be a term of art, once a round has found no better candidate.
        or (not first and count > 1.5 and len(word) > 3 and word.isalpha())
    }
    prefixes = last.prefixes if last else _french_index().copy()
    prefixes.add(own_words if last else {**vocabulary.added, **own_words})
    # Searching takes most of the time, and after the second round it finds nothing new.
    searched = last.candidates.searched if last and not last.is_first_round else {}
    finder = CandidateFinder(vocabulary, general, prefixes, confusions, lessons, searched)
    return _Model(general, usage, prefixes, finder, first)


def _weight(
    model: _Model, token: OcrWord, candidate: Candidate, before: str, after: str, last: Weighed
) -> float:
    """A candidate's weight. The token's own `last` result is taken out of the counts first."""
    usage, words = model.usage, candidate.words
    is_kept = candidate.text == token.text
    weight = candidate.likelihood
    as_read = min((usage.words.get(word, 0) for word in words_of(token.text)), default=0)
    # A candidate that the lexicon did not supply may be a name as well as the text may.
    is_close = all(map(is_of_long_s, candidate.edits))
    capitals = [
        it[0].isupper() for it in LETTERS.findall(candidate.text if is_close else token.text)
    ]
    for place, word in enumerate(words):
        capital = place < len(capitals) and capitals[place] and (is_close or word in names())
        general = model.general(word, capital)
        if capital and token.opens_sentence and not place:
            general = 0.9 * model.general(word, False) + 0.1 * general
        own = sum(share for option, share in last if word in option.words)
        # Until a round has judged them, the text's own counts are no evidence for what it has,
        # nor for anything rarer.
        if model.is_first_round and (is_kept or usage.words.get(word, 0) < as_read):
            own = usage.total
        elif not is_kept and general < _UNHEARD_OF:
            own += 1  # two like misreadings must not vouch for each other
        weight *= usage.share(word, general, own)
    if candidate.text[0].isupper() and not token.opens_sentence:
        if not is_close or is_function_word(words[0]):
            weight *= 0.05
        elif not token.text[0].isupper():
            weight *= 0.2
    counted = set(pairwise((before, *last[0][0].words, after))) if last[0][1] > SURE else set()
    for pair in pairwise((before, *words, after)):
        weight *= usage.link(*pair, own=pair in counted)
    return weight


def _weigh(
    model: _Model,
    tokens: Sequence[OcrWord],
    opinions: Sequence[EngineOpinion | None],
    results: list[Weighed],
) -> None:
    for index, token in enumerate(tokens):
        candidates = model.candidates(token.text, opinions[index])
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
    long_s: float,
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
    noise = min(3.0, (varied / _MIDDLING_NOISE + _NOISE_PRIOR) / (len(results) + _NOISE_PRIOR))
    text = " ".join(result[0][0].text for result in results)
    return estimate(found, text, noise, long_s, lessons.edits)


def _is_french(tokens: Sequence[OcrWord]) -> bool:
    words = [word for token in tokens for word in words_of(token.text)]
    return sum(map(is_function_word, words)) + 2 >= _LEAST_FUNCTION_WORDS * len(words)


def _best_change(
    token: OcrWord, opinion: EngineOpinion | None, result: Weighed
) -> BestChange | None:
    candidate, share = next((pair for pair in result if pair[0].text != token.text), (None, 0.0))
    if not candidate or share < WORTH_A_LOOK:
        return None
    as_read = sum(share for option, share in result if option.text == token.text)
    return BestChange(token, opinion, candidate, share, as_read)


def _in_order(changes: list[Correction]) -> list[Correction]:
    """Of two changes in one place, the first is kept."""
    return sorted({it.start: it for it in reversed(changes)}.values(), key=lambda it: it.start)


def clean(
    texts: Sequence[str], lessons: Lessons, evidence: Sequence[Sequence[PlacedEvidence]] = ()
) -> list[list[Correction]]:
    """For each block of one source, the changes that are worth a look, in order."""
    counts = Counter(word for text in texts for word in words_of(text))
    long_s = share_read_as_f(counts)
    vocabulary = make_vocabulary(counts, lessons.words, long_s)
    blocks = [find_tokens(text, lambda word: bool(vocabulary.listed(word))) for text in texts]
    if not _is_french([token for block in blocks for token in block]):
        return [[] for _ in texts]
    blocks = [block if _is_french(block) else [] for block in blocks]
    tokens = [token for block in blocks for token in block]
    straight = (text.replace("’", "'") for text in texts)
    opinions = [
        opinion_of(token, text, placed)
        for block, text, placed in zip(blocks, straight, evidence or [()] * len(texts), strict=True)
        for token in block
    ]
    standing = cache(lambda text: ((as_it_stands(text), 1.0),))
    results: list[Weighed] = [standing(token.text) for token in tokens]
    model = None
    for _ in range(_ROUNDS):
        first = model is None
        confusions = (
            starting_confusions(long_s, lessons.edits)
            if first
            else _confusions(tokens, results, vocabulary, long_s, lessons)
        )
        usage = _usage(tokens, results, with_pairs=not first)
        model = _make_model(vocabulary, usage, confusions, lessons, model)
        _weigh(model, tokens, opinions, results)
    apostrophe = "’" if sum(text.count("’") - text.count("'") for text in texts) > 0 else "'"
    found = [
        best and correction_for(best, vocabulary, confusions, apostrophe)
        for best in map(_best_change, tokens, opinions, results)
    ]
    if vocabulary.orthography.is_old and not any(it and it.readings for it in opinions):
        found = held_back_if_proofed(tokens, found, lessons)
    in_order = iter(found)
    return [
        _in_order([*marks, *filter(None, islice(in_order, len(block)))])
        for block, marks in zip(blocks, misread_exclamations(texts), strict=True)
    ]
