"""Finding the page image that a page break's `facs` attribute names."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from academie.edition import Node, SourceText
from academie.ocr.readers.images import SUFFIXES
from academie.publish.site.addresses import is_web_address

_SHOWN = (".png", ".jpg", ".jpeg", ".webp", ".gif")


@dataclass(frozen=True)
class PageBreak:
    """`kind` is `shown`, `download` (browsers cannot show it), `remote`, `missing` or empty."""

    number: str
    kind: str = ""
    address: str = ""
    file: Path | None = None


def page_break(corpus: Path, source: SourceText, node: Node) -> PageBreak:
    number, facs = node.get("n"), node.get("facs")
    if not facs:
        return PageBreak(number)
    if is_web_address(facs):
        return PageBreak(number, "remote", facs)
    named = Path(unquote(facs).replace("\0", ""))
    try:
        file, corpus = (source.path.parent / named).resolve(), corpus.resolve()
        # What is found gets published, so it must be an image, and the corpus's own.
        found = file.suffix.lower() in SUFFIXES and file.is_relative_to(corpus) and file.is_file()
    except (OSError, RuntimeError):
        found = False
    if not found:
        return PageBreak(number, "missing", named.name)
    kind = "shown" if file.suffix.lower() in _SHOWN else "download"
    return PageBreak(number, kind, f"facsimiles/{file.relative_to(corpus).as_posix()}", file)


def page_breaks(corpus: Path, source: SourceText) -> Iterator[PageBreak]:
    nodes = [node for sentence in source.sentences for node in (*sentence.before, sentence.tree)]
    for node in (*nodes, *source.after):
        yield from (page_break(corpus, source, pb) for pb in node.walk("pb"))
