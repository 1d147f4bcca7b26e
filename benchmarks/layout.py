"""How well `ingest` finds furniture and notes with no labels, against people's labels.

python benchmarks/layout.py DIR

Each folder of DIR is one book in ALTO with SegmOnto labels. It is read twice: as it is, and with
every label taken out. The table counts words, by what each reading makes of their line.
"""

import re
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from academie.ocr.ingest import read
from academie.ocr.transcript import NOTES

KINDS = ("text", "notes", "furniture")


def kinds_of_lines(folder: Path) -> dict[tuple[object, ...], tuple[str, int]]:
    """By the page and the right end of each line, which a drop capital does not move."""
    source = read([folder], None).source
    notes = {n for block in source.layout.blocks if block.role in NOTES for n in block.lines}
    found, page = {}, 0
    for index, line in enumerate(source.transcript.lines):
        page += index in source.transcript.pages
        if line.box:
            kind = KINDS[2 if index in source.layout.furniture else index in notes]
            found[page, line.text[-6:], round(line.level)] = kind, len(line.text.split())
    return found


def compare(book: Path) -> Counter[tuple[str, str]]:
    with TemporaryDirectory() as folder:
        for path in book.glob("*.xml"):
            unlabelled = re.sub(r'TAGREFS="[^"]*"', "", path.read_text("utf-8"))
            Path(folder, path.name).write_text(unlabelled, "utf-8")
        guessed = kinds_of_lines(Path(folder))
    counts: Counter[tuple[str, str]] = Counter()
    for line, (kind, words) in kinds_of_lines(book).items():
        counts[kind, guessed.get(line, ("text",))[0]] += words
    return counts


def main(folder: Path) -> None:
    print("| Book | Furniture found | Notes found | Text taken for either |\n|---|--:|--:|--:|")
    for book in sorted(path for path in folder.iterdir() if path.is_dir()):
        counts = compare(book)
        whole = {kind: sum(counts[kind, guess] for guess in KINDS) for kind in KINDS}
        cells = [f"{counts[kind, kind]} of {whole[kind]}" for kind in ("furniture", "notes")]
        cells.append(f"{whole['text'] - counts['text', 'text']} of {whole['text']:,}")
        print(f"| {book.name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
