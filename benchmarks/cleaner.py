"""The figures of the manual's page on the cleaner.

    python benchmarks/cleaner.py [TABLE ...] [--samples DIR] [--list]

DIR holds pairs/, with NAME.ocr.txt beside NAME.truth.txt, and gallicorpora/, with a folder of ALTO
files for each book. The image of PAGE.xml, if there is one, is PAGE.tif.jpeg.
"""

import argparse
import os
import resource
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from long_book import write_book
from measuring import run
from natsort import natsorted
from rapidfuzz.distance import Levenshtein
from transcribed import from_top_to_foot, lines_in, pages_of
from word_errors import Score, as_running_text, score, words_in

from academie.edition import load_edition
from academie.edition.collation.collation import blocks_as_printed
from academie.locations import find_corpus
from academie.ocr.cleaner.lessons import Lessons, learn
from academie.ocr.ingest import read
from academie.ocr.recognition.pages import recognise

_SINGLE_PAGES = 20


def measure(ocr: Path, truth: str, lessons: Lessons) -> Score:
    """Both texts have their running heads left out, so only the corrections count."""
    ingested = read([ocr], lessons)
    uncorrected = "\n".join(flow.text for flow in ingested.source.flows)
    return score(truth, uncorrected, "\n".join(ingested.paragraphs))


def own_sources(corpus: Path, *, taught: bool) -> Iterator[tuple[str, Score]]:
    """With `taught`, the cleaner has the lessons of every source but the one that it cleans."""
    for source in load_edition(corpus).sources:
        ocr = corpus / "ocr" / f"{source.path.stem}.txt"
        blocks = blocks_as_printed(source)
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


def _books(samples: Path) -> Iterator[tuple[str, list[Path]]]:
    for folder in sorted((samples / "gallicorpora").glob("*/")):
        yield folder.name, natsorted(folder.glob("*.xml"))


def with_f_for_long_s(samples: Path, scratch: Path) -> Iterator[tuple[str, Score]]:
    """Such a text does not look proofed, so this shows the harm done when nothing is held back."""
    for name, pages in _books(samples):
        lines = [line for page in pages for line in lines_in(page)]
        (ocr := scratch / f"{name}.txt").write_text("\n".join(lines).replace("ſ", "f"), "utf-8")
        ingested = read([ocr], Lessons())
        before, after = (" ".join(pages_of(ingested, corrected=it)) for it in (False, True))
        yield name, score(as_running_text(lines), before, after)


def print_scores(scores: Iterable[tuple[str, Score]], listed: bool) -> None:
    print(
        f"{'':24}{'words':>8}{'before':>8}{'after':>8}{'removed':>9}{'spoiled':>9}{'per 1,000':>11}"
    )
    for name, it in scores:
        removed = (it.before - it.after) / (it.before or 1)
        print(
            f"{name:24}{it.words:8,}{it.before:8}{it.after:8}{removed:9.0%}"
            f"{len(it.spoiled):9}{1000 * len(it.spoiled) / (it.right or 1):11.2f}"
        )
        if listed:
            print(f"    spoiled: {'; '.join(it.spoiled)}\n    left: {'; '.join(it.left)}")


def _changes(sources: Iterable[list[Path]], listed: bool) -> str:
    words = changed = made = 0
    for paths in sources:
        ingested = read(paths, Lessons())
        before, after = (
            words_in(" ".join(pages_of(ingested, corrected=it))) for it in (False, True)
        )
        words, changed = words + len(before), changed + Levenshtein.distance(before, after)
        made += len(ingested.corrections)
        if listed and before != after:
            print("   ", "; ".join(f"{it.read} → {it.proposed}" for it in ingested.corrections))
    return f"{words:8,}{made:13}{changed:9}{1000 * changed / words:11.1f}"


def print_clean(samples: Path, scratch: Path, listed: bool) -> None:
    books = [(name, pages, pages) for name, pages in _books(samples)]
    for truth in sorted((samples / "pairs").glob("*.truth.txt")):
        texts = truth.read_text("utf-8").splitlines()
        pages = [scratch / f"{truth.name}.{number}.txt" for number in range(len(texts))]
        for page, text in zip(pages, texts, strict=True):
            page.write_text(text, "utf-8")
        books.append((truth.name.partition(".")[0], [truth], pages))
    print(f"{'':32}{'words':>8}{'corrections':>13}{'changed':>9}{'per 1,000':>11}")
    for name, whole, pages in books:
        print(f"{name:32}{_changes([whole], listed)}")
        print(
            f"{'  a page at a time':32}{_changes(([it] for it in pages[:_SINGLE_PAGES]), listed)}"
        )


def _by_tesseract_alone(image: Path) -> str:
    command = ["tesseract", str(image), "-", "-l", "fra"]
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    found = subprocess.run(command, capture_output=True, check=True, env=environment)
    return as_running_text(found.stdout.decode().splitlines())


def print_scans(samples: Path, scratch: Path, listed: bool) -> None:
    os.environ["ACADEMIE_CACHE"] = str(scratch)
    books = [natsorted(pages[0].parent.glob("*.tif.jpeg")) for _, pages in _books(samples)]
    started = time.perf_counter()
    every = recognise([image for images in books for image in images])
    own, engine = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    print(
        f"{len(every)} pages in {time.perf_counter() - started:.0f} s, of which Tesseract had "
        f"{engine.ru_utime:.0f} s of processor; at most {own.ru_maxrss / 1024:.0f} MB so far"
    )
    print(f"{'':32}{'words':>8}{'Tesseract':>11}{'prepared':>10}{'cleaned':>9}{'spoiled':>9}")
    for images in filter(None, books):
        ingested = read(recognise(images), Lessons())
        texts = (pages_of(ingested, corrected=it) for it in (False, True))
        for image, before, after in zip(images, *texts, strict=True):
            name = image.name.removesuffix(".tif.jpeg")
            truth = from_top_to_foot(image.with_name(f"{name}.xml"))
            alone = Levenshtein.distance(words_in(truth), words_in(_by_tesseract_alone(image)))
            it = score(truth, before, after)
            print(f"{name:32}{it.words:8}{alone:11}{it.before:10}{it.after:9}{len(it.spoiled):9}")
            if listed:
                print(f"    spoiled: {'; '.join(it.spoiled)}\n    left: {'; '.join(it.left)}")


def print_long(scratch: Path) -> None:
    for pages in (100, 400):
        (folder := scratch / str(pages)).mkdir()
        write_book(folder, pages)
        spent = run("ingest", folder, "--text")
        print(f"{pages} pages: {spent.processor:.0f} s of processor, {spent.megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Word errors before and after the cleaner.")
    parser.add_argument("tables", nargs="*", metavar="TABLE", help="the default is all")
    parser.add_argument("--samples", type=Path, metavar="DIR", help="other people's books")
    parser.add_argument("--list", action="store_true", help="list the words spoiled and left")
    options = parser.parse_args()
    samples, listed = options.samples, options.list
    if samples and not any(samples.glob("pairs/*.ocr.txt")):
        parser.error(f"{samples} holds no pairs/NAME.ocr.txt")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        own = chain(*(own_sources(find_corpus(), taught=it) for it in (False, True)))
        tables = {"long": lambda: print_long(scratch), "sources": lambda: print_scores(own, listed)}
        if samples:
            # The scans come first, since the lexicon would count in their memory.
            tables = {
                "scans": lambda: print_scans(samples, scratch, listed),
                "clean": lambda: print_clean(samples, scratch, listed),
                "long-s": lambda: print_scores(with_f_for_long_s(samples, scratch), listed),
                "pairs": lambda: print_scores(pairs(samples / "pairs"), listed),
            } | tables
        if not tables.keys() >= set(options.tables):
            parser.error(f"the tables are {', '.join(tables)}; four of them need --samples")
        for name in options.tables or tables:
            print(f"\n{name}")
            tables[name]()


if __name__ == "__main__":
    main()
