"""The stored lemmas: `lemmas/SIGLUM.conllu`, one block of CoNLL-U for each sentence."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from academie.edition.model import Sentence, SourceText
from academie.errors import AcademieError, Place
from academie.files import MEGABYTE, read_text
from academie.locations import inside

_FORMAT = "# academie_format = 1"
_MAX_BYTES = 100 * MEGABYTE
_COMMENT = re.compile(r"#\s*(\w+)\s*=\s*(.*)")
_STRAIGHT = str.maketrans("’‘", "''")
NONE = "_"  # CoNLL-U's empty column


@dataclass(frozen=True, slots=True)
class Token:
    form: str
    lemma: str = NONE
    part_of_speech: str = NONE
    notes: str = NONE  # the MISC column, less SpaceAfter


@dataclass(frozen=True)
class Analysis:
    """The tokens of a sentence, as its text stood when they were made."""

    text: str
    maker: str
    tokens: tuple[Token, ...]

    def spans(self) -> Iterator[tuple[int, int, Token]]:
        end = 0
        for token in self.tokens:
            start = self.text.index(token.form, end)
            end = start + len(token.form)
            yield start, end, token


def lemma_file(corpus: Path, source: SourceText) -> Path:
    return inside(corpus, corpus / "lemmas" / f"{source.siglum}.conllu")


def _token(line: str, place: Place) -> Token:
    columns = line.split()
    if len(columns) != 10:
        raise AcademieError(f"this line has {len(columns)} columns, and CoNLL-U has 10", place)
    notes = "|".join(note for note in columns[9].split("|") if note != "SpaceAfter=No")
    return Token(columns[1], columns[2].translate(_STRAIGHT), columns[3], notes or NONE)


def read_lemmas(corpus: Path, source: SourceText) -> dict[str, Analysis]:
    """By sentence id. A source with no stored lemmas has none."""
    path = lemma_file(corpus, source)
    if not path.exists():
        return {}
    name, lines = str(path), read_text(path, _MAX_BYTES).split("\n")
    if lines[0].strip() != _FORMAT:
        raise AcademieError(
            "these lemmas are not in a format that this version reads",
            Place(name, 1),
            f"The first line must be '{_FORMAT}'.",
        )
    stored = {}
    comments: dict[str, str] = {}
    tokens: list[Token] = []
    for number, line in enumerate([*map(str.strip, lines), ""], 1):
        if line.startswith("#"):
            comments.update(_COMMENT.findall(line))
        elif line:
            tokens.append(_token(line, Place(name, number)))
        elif tokens:
            text = comments.get("text", "")
            if not _spells(tokens, text):
                raise AcademieError(
                    "the forms of this sentence do not spell its '# text'",
                    Place(name, number - len(tokens)),
                    "Change only the lemmas here. The text is corrected in the TEI.",
                )
            stored[comments.get("sent_id", "")] = Analysis(
                text, comments.get("lemmatiser", ""), tuple(tokens)
            )
            comments, tokens = {}, []
    return stored


def _spells(tokens: Iterable[Token], text: str) -> bool:
    end = 0
    for token in tokens:
        end += text.startswith(" ", end)
        if not text.startswith(token.form, end):
            return False
        end += len(token.form)
    return end == len(text)


def conllu(sentences: Iterable[tuple[Mapping[str, str], Analysis]]) -> str:
    """Each analysis under its comments. There is no syntax, so those columns are empty."""
    lines = [_FORMAT]
    for comments, analysis in sentences:
        if not analysis.tokens:
            continue
        everything = {**comments, "text": analysis.text, "lemmatiser": analysis.maker}
        lines += (f"# {key} = {value}" for key, value in everything.items() if value)
        for number, (_, end, token) in enumerate(analysis.spans(), 1):
            notes = [] if token.notes == NONE else [token.notes]
            if analysis.text[end : end + 1].strip():
                notes.append("SpaceAfter=No")
            columns = [str(number), token.form, token.lemma, token.part_of_speech, *[NONE] * 5]
            lines.append("\t".join([*columns, "|".join(notes) or NONE]))
        lines.append("")
    return "\n".join(lines) + "\n"


def lacking_lemmas(sentences: Iterable[Sentence], stored: Mapping[str, Analysis]) -> list[Sentence]:
    """The sentences that have no stored lemmas, or have changed since they were made."""
    return [
        sentence
        for sentence in sentences
        if sentence.text
        and (sentence.id not in stored or stored[sentence.id].text != sentence.text)
    ]


def stale_lemmas(corpus: Path, source: SourceText) -> Iterator[AcademieError]:
    stored = read_lemmas(corpus, source)
    if stored and (stale := lacking_lemmas(source.sentences, stored)):
        more = f" and {len(stale) - 1} more" if stale[1:] else ""
        yield AcademieError(
            f"the lemmas of {stale[0].id}{more} are older than the text",
            Place(str(lemma_file(corpus, source))),
            "'academie concordance --lemmatise' renews them. Until then word forms stand in.",
        )
