"""What the OCR program thought of each word that the cleaner examines."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from academie.ocr.cleaner.tokens import OcrWord, without_punctuation
from academie.ocr.readers.evidence import Readings, in_sequence, likeliest, readings_in, shapes_in
from academie.ocr.transcript import HYPHENS, WordEvidence


class PlacedEvidence(NamedTuple):
    """The evidence for `start:end` of a block's running text."""

    start: int
    end: int
    word: WordEvidence


@dataclass(frozen=True, slots=True)
class EngineOpinion:
    confidence: float
    readings: tuple[tuple[str, float], ...]  # of the token, if the program had any but the one
    shapes: str = ""  # the token with each f as the image shows it, if it has any


def _readings_of(placed: PlacedEvidence, text: str) -> Readings:
    readings = readings_in(placed.word) or {text[placed.start : placed.end]: 1.0}
    lost = placed.word.text[placed.end - placed.start :]
    if not lost:
        return readings
    # The running text has dropped the hyphen of a split word.
    return likeliest((it.rstrip(f"{HYPHENS}{lost}.,"), share) for it, share in readings.items())


def _of_token(readings: Readings, before: str, after: str) -> Iterator[tuple[str, float]]:
    """The program's word may hold punctuation, and other tokens, on either side of this one."""
    before, after = (side if any(map(str.isalnum, side)) else "" for side in (before, after))
    for reading, share in readings.items():
        if reading.startswith(before) and reading.endswith(after):
            inner = without_punctuation(reading[len(before) : len(reading) - len(after)])
            if inner:
                yield inner, share


def _shapes(token: OcrWord, words: Sequence[PlacedEvidence]) -> str:
    seen = {at: it for word in words for at, it in enumerate(shapes_in(word.word), word.start)}
    letters = enumerate(token.text, token.start)
    return "".join(seen.get(at, "f") if letter == "f" else letter for at, letter in letters)


def opinion_of(
    token: OcrWord, text: str, evidence: Sequence[PlacedEvidence]
) -> EngineOpinion | None:
    """`text` is the token's block, with straight apostrophes."""
    first = bisect_right(evidence, token.start, key=lambda placed: placed.end)
    last = bisect_right(evidence, token.end - 1, key=lambda placed: placed.start)
    if not (words := evidence[first:last]):
        return None
    confidence = min(placed.word.confidence for placed in words)
    if not any(placed.word.alternatives for placed in words):
        return EngineOpinion(confidence, ())
    parts, done = [], min(token.start, words[0].start)
    before = text[done : token.start]
    for placed in words:
        parts += [{text[done : placed.start]: 1.0}, _readings_of(placed, text)]
        done = placed.end
    whole = in_sequence([*parts, {text[done : token.end]: 1.0}])
    readings = likeliest(_of_token(whole, before, text[token.end : done]))
    # The program chose this reading, so it has a share whatever became of its alternatives.
    readings[token.text] = max(readings.get(token.text, 0), 0.05)
    shapes = _shapes(token, words) if "f" in token.text else ""
    return EngineOpinion(confidence, tuple(readings.items()) if len(readings) > 1 else (), shapes)
