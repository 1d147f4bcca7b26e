"""Counting the words that are wrong, before and after the cleaner."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from academie.ocr.transcript import HYPHENS, normalise


@dataclass(frozen=True)
class Score:
    words: int
    before: int
    after: int
    right: int  # words that the OCR had right
    spoiled: tuple[str, ...]
    left: tuple[str, ...]


def words_in(text: str) -> list[str]:
    """Runs of letters and digits, with a plain s for a long one, once all hyphens are taken out."""
    return re.findall(r"[^\W_]+", normalise(re.sub(f"[{HYPHENS}]", "", text)))


def as_running_text(lines: list[str]) -> str:
    return re.sub(rf"[{HYPHENS}]\n+", "", "\n".join(line.strip() for line in lines))


def _matched(truth: list[str], words: list[str]) -> set[int]:
    blocks = Levenshtein.opcodes(truth, words).as_matching_blocks()
    return {index for block in blocks for index in range(block.a, block.a + block.size)}


def score(truth_text: str, ocr_text: str, cleaned_text: str) -> Score:
    truth, ocr, cleaned = map(words_in, (truth_text, ocr_text, cleaned_text))
    right = _matched(truth, ocr)
    lost = right - _matched(truth, cleaned)
    spoiled, left = [], []
    for step in Levenshtein.opcodes(truth, cleaned):
        if step.tag != "equal":
            got = " ".join(cleaned[step.dest_start : step.dest_end])
            places = range(step.src_start, step.src_end)
            spoiled += [f"{truth[place]} → {got}" for place in places if place in lost]
            if lost.isdisjoint(places):
                left.append(f"{got} for {' '.join(truth[step.src_start : step.src_end])}")
    before, after = Levenshtein.distance(truth, ocr), Levenshtein.distance(truth, cleaned)
    return Score(len(truth), before, after, len(right), tuple(spoiled), tuple(left))
