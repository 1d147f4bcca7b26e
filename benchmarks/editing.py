"""A save in the workbench, and a collation, on the bundled sources repeated to a whole book.

The save is timed beside one reading of the whole edition, which is what it would otherwise cost.
Repeated text has no unique phrase, so the collation is also timed on a book of as many words in
which each sentence is a random walk through the source's pairs of words.

python benchmarks/editing.py [TIMES]
"""

import random
import re
import shutil
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import median
from time import perf_counter

from measuring import run
from scale import repeat

from academie.edition import Paragraph, SourceText, load_edition
from academie.edition.collation.collation import Collation
from academie.locations import find_corpus
from academie.workbench.desk import Desk
from academie.workbench.given import RequestValues
from academie.workbench.requests import proofing, reading


def saves(corpus: Path) -> None:
    start = perf_counter()
    edition = (desk := Desk(corpus)).text().edition
    whole, times = perf_counter() - start, []
    entries = edition.source("A").entries
    for entry in entries[len(entries) // 2 :][:11]:
        asked = RequestValues({"entry": entry.id})
        sentence = reading.entry(desk, asked)["sentence"]
        work = {key: sentence[key] for key in ("id", "stamp")}
        work |= {"fr": f"{sentence['fr']} Oui.", "en": "Another translation.", "checked": "text"}
        start = perf_counter()
        proofing.save(desk, RequestValues({"editor": "Ann", "sentences": [work]}))
        reading.entry(desk, asked)
        times.append(perf_counter() - start)
    print(
        f"{len(edition.sentences):,} sentences: opened in {whole:.1f} s. A save and reply take "
        f"{median(times):.2f} s (median of {len(times)}), 1/{whole / median(times):.0f} of that."
    )


def other_printing(texts: list[str]) -> list[str]:
    """Respelled throughout, with one word in 200 changed, and a passage lost and one moved."""
    chance = random.Random(1)
    texts = [
        re.sub(r"\w+", lambda word: "chameau" if chance.random() < 1 / 200 else word[0], text)
        for text in texts
    ]
    texts = [*texts[:50], *texts[60:100], *texts[130:900], *texts[100:130], *texts[900:]]
    return [
        text.replace(" et ", " & ").replace("ait ", "oit ").replace("tt", "t") for text in texts
    ]


def unrepeated(source: SourceText) -> SourceText:
    chance, after = random.Random(1), defaultdict(list)
    words = " ".join(sentence.text for sentence in source.sentences).split()
    for word, following in pairwise([*words, words[0]]):
        after[word].append(following)

    def walk(length: int) -> str:
        found = [chance.choice(words)]
        while len(found) < length:
            found.append(chance.choice(after[found[-1]] if len(found) % 3 else words))
        return " ".join(found)

    walks = tuple(replace(it, text=walk(len(it.text.split()))) for it in source.sentences)
    return replace(source, sentences=walks, heads=(Paragraph("p", "", walks),), entries=())


def collations(corpus: Path, folder: Path) -> None:
    source = load_edition(corpus).source("A")
    texts = other_printing([sentence.text for sentence in source.sentences])
    (path := folder / "copy.txt").write_text("\n".join(texts), "utf-8")
    spent = run("collate", "A", path, "--witness", "B", "--corpus", corpus, "--write")
    print(f"`collate --write`, repeated text: {spent.processor:.0f} s, {spent.megabytes:.0f} MB.")
    for name, book in (("repeated", source), ("unrepeated", unrepeated(source))):
        texts = other_printing([sentence.text for sentence in book.sentences])
        start = perf_counter()
        collation = Collation(book, texts)
        seconds = perf_counter() - start
        weighty = [it for it in collation.variants if it.kind == "substance" and not it.is_moved]
        found = sum(collation.wordings(it)[1].count("chameau") for it in weighty)
        print(
            f"Aligning {len(collation.ours):,} words, {name}: {seconds:.0f} s. "
            f"Of {' '.join(texts).count('chameau'):,} changed words, {found:,} are in its "
            f"{len(weighty):,} variants of substance."
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        corpus = Path(shutil.copytree(find_corpus(), Path(name) / "corpus"))
        for source in load_edition(corpus).sources:
            repeat(corpus, source, int(sys.argv[1]) if sys.argv[1:] else 100)
        saves(corpus)
        collations(corpus, Path(name))


if __name__ == "__main__":
    main()
