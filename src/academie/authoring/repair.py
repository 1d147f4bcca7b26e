"""Undoing what other programs do to a corpus: a re-indented TEI file, a re-saved OCR file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from lxml import etree

from academie.authoring.change import CorpusChange, changing
from academie.authoring.supporting_files import add_supporting_files
from academie.edition.markup import Layer
from academie.edition.tei.documents import (
    MAX_BYTES,
    TEI,
    XML_ID,
    XML_SPACE,
    Document,
    Element,
    read_documents,
    serialise,
    tag_of,
)
from academie.edition.tei.lines import TextRun, layer_lines, layer_runs, line_text, read_in
from academie.edition.tei.ocr_file import ocr_file, ocr_lines, reformatted_at, same_but_for_spaces
from academie.files import read_bytes

_LETTER = re.compile(r"([^ \t\n])")
_LINE_END = re.compile(r"[ \t]*\n[ \t\n]*")
_BESIDE_PUNCTUATION = re.compile(rf"(?<=['’(-]){_LINE_END.pattern}|{_LINE_END.pattern}(?=[,.)])")


@dataclass(frozen=True)
class Repair:
    file: Path
    restored: str  # "spacing" in a TEI file, or "bytes" in an OCR file
    backup: Path | None = None
    guessed: tuple[str, ...] = ()  # sentences with a correction whose spaces had to be guessed


def _respace(runs: Sequence[TextRun], wanted: str) -> None:
    """Gives `runs` the spaces of `wanted`, which has the same letters."""
    # Each run is split into spaces, a letter, spaces… Between two letters, several runs may meet.
    cells = {run: _LETTER.split(run.text) for run in runs}
    gaps: list[list[tuple[TextRun, int]]] = [[]]
    for run, parts in cells.items():
        gaps[-1].append((run, 0))
        gaps += ([(run, index)] for index in range(2, len(parts), 2))

    def likelihood(slot: tuple[TextRun, int]) -> tuple[bool, bool, int, int]:
        """A space from before the indenting comes first, and then one outside the markup."""
        spaces = cells[slot[0]][slot[1]]
        return bool(spaces.partition("\n")[0]), bool(spaces), -len(slot[0].holders), len(spaces)

    for slots, spaces in zip(gaps, _LETTER.split(wanted)[::2], strict=True):
        if "".join(cells[run][index] for run, index in slots).replace("\n", "") != spaces:
            chosen = max(slots, key=likelihood)
            for run, index in slots:
                # A line end between paragraphs is no part of the text, and keeps the XML readable.
                stays = "\n" in cells[run][index] and tag_of(run.holders[0]) == "div"
                cells[run][index] = spaces * ((run, index) == chosen) + "\n" * stays
    for run, parts in cells.items():
        run.set_text("".join(parts))


def _unindented(text: str) -> str:
    """A guess at `text` before it was indented, where the OCR cannot tell."""
    if "\n" in text[: len(text) - len(text.lstrip())] and "\n" in text[len(text.rstrip()) :]:
        text = text.strip()
    return _LINE_END.sub(" ", text)


def _runs_in(element: Element) -> list[TextRun]:
    steps = etree.iterwalk(element, events=("start", "end"))
    return [TextRun(inner, event == "end") for event, inner in steps][:-1]


def _respace_corrections(source: Element) -> Iterator[str]:
    """Yields the id of each sentence in which a line end stood beside a tag among the words."""
    for parting in source.iter(TEI + "choice", TEI + "app"):
        parting.text = (parting.text or "").strip() or None
        for branch in parting:
            branch.tail = (branch.tail or "").strip() or None
            if tag_of(branch) in ("", "note") or branch is read_in(parting, Layer.OCR):
                continue
            runs = _runs_in(branch)
            text = "".join(run.text for run in runs)
            if "\n" in text.strip() and len(branch):
                text = _BESIDE_PUNCTUATION.sub("", text)
                yield from (s.get(XML_ID, "") for s in branch.iterancestors(TEI + "s"))
            _respace(runs, _unindented(text))


def _restore_spacing(change: CorpusChange, document: Document, source: Element) -> Repair:
    theirs = ocr_lines(change.corpus, document)
    for number, runs in enumerate(layer_runs(document, source, Layer.OCR)):
        wanted = "".join(theirs[number : number + 1])
        if not same_but_for_spaces(line_text(runs, Layer.OCR), wanted):
            # Its words differ too. They stay, for `check` to report.
            wanted = _unindented("".join(run.text for run in runs)).strip()
        _respace(runs, wanted)
    guessed = tuple(dict.fromkeys(_respace_corrections(source)))
    source.set(XML_SPACE, "preserve")
    names = (document.path.with_suffix(f".before-repair-{number}") for number in count(1))
    backup = next(name for name in names if not name.exists())
    change.create(backup, read_bytes(document.path, MAX_BYTES))
    change.write(document.path, serialise(document.root))
    return Repair(document.path, "spacing", backup, guessed)


def _repairs(change: CorpusChange, document: Document, source: Element) -> Iterator[Repair]:
    if reformatted_at(change.corpus, document, source):
        yield _restore_spacing(change, document, source)
    path, lines = ocr_file(change.corpus, document), layer_lines(document, source, Layer.OCR)
    original = "\n".join(lines).encode()
    if (
        list(lines) == ocr_lines(change.corpus, document)
        and read_bytes(path, MAX_BYTES) != original
    ):
        change.write(path, original)
        yield Repair(path, "bytes")


def repair(corpus: Path) -> list[Repair]:
    """Changes no word: only spaces, line ends and encodings."""
    with changing(corpus) as change:
        repairs = [
            made
            for document in read_documents(corpus)
            for source in document.divs("source")
            for made in _repairs(change, document, source)
        ]
        if repairs:
            add_supporting_files(change)
    return repairs
