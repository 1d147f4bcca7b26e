"""The cleaner's suggestions that no editor has yet taken or refused."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz

from academie.authoring.change import CorpusChange
from academie.authoring.proofing.refusals import StaleWork
from academie.edition import Edition, Sentence, SourceText
from academie.edition.tei.documents import MAX_BYTES
from academie.files import read_text
from academie.locations import inside

_ALIKE = 70  # per cent: the words around it may have been corrected since


@dataclass(frozen=True)
class OpenSuggestion:
    """`sentence.text[start:end]` may have been printed as `proposed`."""

    row: str  # its line in the file
    start: int
    end: int
    proposed: str


def _file(corpus: Path, source: SourceText) -> Path:
    return inside(corpus, corpus / "suggestions" / f"{source.path.stem}.txt")


def _places(
    sentences: Sequence[Sentence], read: str, context: str
) -> Iterator[tuple[float, Sentence, int]]:
    before, _, after = context.partition(f"[{read}]")
    opening, close = (r"(?<!\w)" * read[0].isalnum(), r"(?!\w)" * read[-1].isalnum())
    for sentence in sentences:
        for found in re.finditer(opening + re.escape(read) + close, sentence.text):
            ours = sentence.text[: found.start()][-len(before) or len(sentence.text) :]
            rest = sentence.text[found.end() :][: len(after)]
            theirs = before[len(before) - len(ours) :] + read + after[: len(rest)]
            yield fuzz.ratio(ours + read + rest, theirs), sentence, found.start()


def open_suggestions(
    edition: Edition, source: SourceText, sentences: Sequence[Sentence]
) -> dict[str, list[OpenSuggestion]]:
    """By sentence id. One whose word has been changed since is left out."""
    path, lines = _file(edition.corpus, source), {line for it in sentences for line in it.lines}
    found: dict[str, list[OpenSuggestion]] = defaultdict(list)
    for row in read_text(path, MAX_BYTES).split("\n") if path.is_file() else ():
        if row.partition("\t")[0] in lines and len(cells := row.split("\t")) == 4 and cells[1]:
            line, read, proposed, context = cells
            places = _places(edition.at(line), read, context)
            best = max(places, key=lambda place: place[0], default=None)
            if best and best[0] >= _ALIKE:
                found[best[1].id].append(
                    OpenSuggestion(row, best[2], best[2] + len(read), proposed)
                )
    return found


def settle(change: CorpusChange, source: SourceText, row: str, outcome: str) -> None:
    """The row stays in the file as a comment, which says what became of it."""
    path = _file(change.corpus, source)
    rows = read_text(path, MAX_BYTES).split("\n") if path.is_file() else []
    if row not in rows or row.startswith("#"):
        raise StaleWork("that suggestion has been settled already")
    rows[rows.index(row)] = f"# {outcome}: {row}"
    change.write(path, "\n".join(rows))
