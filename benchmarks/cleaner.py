"""Word errors before and after the cleaner.

    python benchmarks/cleaner.py [--pairs DIR] [--list]

Each source of the corpus is cleaned with no lessons, so the cleaner sees nothing of its proofed
text; then again with the lessons of the other sources. DIR holds NAME.ocr.txt and NAME.truth.txt.
"""

import argparse
import re
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from academie.edition import load_edition
from academie.locations import find_corpus
from academie.ocr.cleaner.lessons import Lessons, learn
from academie.ocr.ingest import read
from academie.ocr.transcript import HYPHENS


@dataclass(frozen=True)
class Score:
    words: int
    before: int
    after: int
    right: int  # words that the OCR had right
    spoiled: tuple[str, ...]
    left: tuple[str, ...]


def words_in(text: str) -> list[str]:
    """Runs of letters and digits, once all hyphens are taken out."""
    return re.findall(r"[^\W_]+", re.sub(f"[{HYPHENS}]", "", text))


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


def measure(ocr: Path, truth: str, lessons: Lessons) -> Score:
    """Both texts have their running heads left out, so only the corrections count."""
    ingested = read([ocr], lessons)
    uncorrected = "\n".join(flow.text for flow in ingested.source.flows)
    return score(truth, uncorrected, "\n".join(ingested.paragraphs))


def own_sources(corpus: Path, *, taught: bool) -> Iterator[tuple[str, Score]]:
    """With `taught`, the cleaner has the lessons of every source but the one that it cleans."""
    for source in load_edition(corpus).sources:
        ocr = corpus / "ocr" / f"{source.path.stem}.txt"
        blocks = [*source.heads, *(block for entry in source.entries for block in entry.blocks)]
        # The cleaner gives a footnote where its first line stands.
        blocks.sort(key=lambda block: int(block.sentences[0].lines[0].partition(":")[2]))
        truth = " ".join(sentence.text for block in blocks for sentence in block.sentences)
        with tempfile.TemporaryDirectory() as others:
            kept_out = shutil.ignore_patterns(source.path.name, "glossary*")
            shutil.copytree(corpus / "tei", Path(others) / "tei", ignore=kept_out)
            lessons = learn(Path(others)) if taught else Lessons()
        yield source.path.stem + (", taught" if taught else ""), measure(ocr, truth, lessons)


def pairs(folder: Path) -> Iterator[tuple[str, Score]]:
    for ocr in sorted(folder.glob("*.ocr.txt")):
        name = ocr.name.removesuffix(".ocr.txt")
        # The truth is read as the OCR is, so that a word split over two pages is rejoined in both.
        truth = "\n".join(read([folder / f"{name}.truth.txt"], None).paragraphs)
        yield name, measure(ocr, truth, Lessons())


def main() -> None:
    parser = argparse.ArgumentParser(description="Word errors before and after the cleaner.")
    parser.add_argument("--pairs", type=Path, metavar="DIR", help="OCR beside its truth")
    parser.add_argument("--list", action="store_true", help="list the words spoiled and left")
    options = parser.parse_args()
    if options.pairs and not any(options.pairs.glob("*.ocr.txt")):
        parser.error(f"{options.pairs} holds no NAME.ocr.txt")
    print(
        f"{'':24}{'words':>8}{'before':>8}{'after':>8}{'removed':>9}{'spoiled':>9}{'per 1,000':>11}"
    )
    for name, it in chain(
        own_sources(find_corpus(), taught=False),
        own_sources(find_corpus(), taught=True),
        pairs(options.pairs) if options.pairs else (),
    ):
        removed = (it.before - it.after) / (it.before or 1)
        print(
            f"{name:24}{it.words:8,}{it.before:8}{it.after:8}{removed:9.0%}"
            f"{len(it.spoiled):9}{1000 * len(it.spoiled) / (it.right or 1):11.2f}"
        )
        if options.list:
            print(f"    spoiled: {'; '.join(it.spoiled)}\n    left: {'; '.join(it.left)}")


if __name__ == "__main__":
    main()
