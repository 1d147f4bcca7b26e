"""Time and memory of `ingest`, `check` and `site`, on the bundled sources repeated.

Each copy keeps its translation, notes and lemmas, and gets a draft clause for each sentence.
The audit is left out of `site`: its cost follows the games that are encoded, not the text.

python benchmarks/scale.py [TIMES...]
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path

from measuring import Spent, run

from academie.edition import Layer, SourceText, load_edition
from academie.locations import find_corpus

DIVS = re.compile(
    r'(<div type="(?:source|translation|notes)"[^>]*>)(.*?)'
    r'(</div>\n(?=<div type="(?:translation|notes)"|</body>))',
    re.DOTALL,
)


def repeat(corpus: Path, source: SourceText, times: int) -> None:
    length = len(source.lines[Layer.OCR])
    numbers = re.compile(rf'(<lb n="|(?:id="|="#|sent_id = ){source.siglum}\.)(\d+)')

    def copies(text: str) -> list[str]:
        return [
            re.sub(
                r'(type="entry" xml:id="[^"]+)',
                rf"\g<1>{copy or ''}",
                numbers.sub(lambda it, by=copy * length: f"{it[1]}{int(it[2]) + by}", text),
            )
            for copy in range(times)
        ]

    def repeated(div: re.Match[str]) -> str:
        shape = '<div type="section">{}</div>' if "source" in div[1] else "{}"
        return div[1] + "".join(map(shape.format, copies(div[2]))) + div[3]

    lemmas = corpus / "lemmas" / f"{source.siglum}.conllu"
    lemmas.write_text("".join(copies(lemmas.read_text("utf-8"))), "utf-8")
    source.path.write_text(DIVS.sub(repeated, source.path.read_text("utf-8")), "utf-8")
    ocr = "\n".join([source.text_of(Layer.OCR)] * times)
    (corpus / "ocr" / f"{source.path.stem}.txt").write_bytes(ocr.encode())


def measure(folder: Path, times: int) -> dict[str, Spent]:
    corpus = Path(shutil.copytree(find_corpus(), folder / "corpus"))
    for source in load_edition(corpus).sources:
        repeat(corpus, source, times)
        draft = source.path.read_text("utf-8").replace('status="complete"', 'status="draft"')
        source.path.write_text(draft, "utf-8")
    if times > 1:
        run("scaffold", "--corpus", corpus)
    return {
        "ingest": run("ingest", corpus / "ocr", "--corpus", folder / "new"),
        "check": run("check", "--corpus", corpus),
        "site": run("site", "--corpus", corpus, "--out", folder / "site", "--no-audit"),
    }


def main() -> None:
    print("| Times | `ingest` | `check` | `site` |\n|--:|--:|--:|--:|")
    for times in sorted(map(int, sys.argv[1:] or [1, 10, 100])):
        with tempfile.TemporaryDirectory() as folder:
            cells = [
                f"{it.processor:.1f} s, {it.megabytes:.0f} MB"
                for it in measure(Path(folder), times).values()
            ]
        print(f"| {times} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
