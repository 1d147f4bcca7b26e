from pathlib import Path
from typing import Annotated

import typer

from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json, warn
from academie.errors import AcademieError
from academie.locations import find_corpus


def _write(corpus: Path, part: str, out: Path | None, editor: str, as_json: bool) -> None:
    from academie.authoring.proofing.proof_file import write_proof
    from academie.edition import load_edition

    edition = load_edition(corpus)
    if entry := next((entry for entry in edition.entries if entry.id == part), None):
        sentences = entry.sentences
    elif part.isalnum():
        sentences = edition.source(part).sentences
    elif Path(part).suffix == ".txt":
        raise AcademieError(f"'{part}' is no part of the text", hint="To read a file, give --read.")
    else:
        sentences = edition.at(part)
    if not sentences:
        raise AcademieError(f"no sentence stands at {part}")
    out = out or Path(f"{part.strip().replace(':', '-').replace('/', '-')}.proof.txt")
    write_proof(out, edition, sentences, editor)
    if as_json:
        say_json({"file": str(out), "sentences": [sentence.id for sentence in sentences]})
    else:
        say(f"Wrote {out}. Edit it, then read it back with 'academie proof --read'.")


def _read(corpus: Path, file: Path, editor: str, as_json: bool) -> None:
    from academie.authoring.proofing.apply import read_into_edition
    from academie.authoring.proofing.proof_file import MAX_BYTES
    from academie.authoring.review.intake import ReviewResult, read_review
    from academie.authoring.review.review_file import is_review, parse_review
    from academie.files import read_text

    if file.is_file() and is_review(text := read_text(file, MAX_BYTES)):
        read = read_review(corpus, parse_review(text, str(file)), editor)
    else:
        read = ReviewResult(read_into_edition(corpus, file, editor))
    if as_json:
        say_json(read.as_json())
        return
    say(read.summary())
    for warning in read.warnings:
        warn(f"warning: {warning}")


def command(
    part: Annotated[
        str | None,
        typer.Argument(metavar="[PART]", help="A siglum, an entry's id, lines or a sentence."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="The file to write.")] = None,
    read: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Read an edited file, or a review, into the TEI."),
    ] = None,
    editor: Annotated[str, typer.Option(metavar="NAME", help="Your name.")] = "",
    corpus: CorpusOption = None,
    as_json: JsonOption = False,
) -> None:
    """Correct, translate, annotate and sign the text in a plain file."""
    if part and not read:
        _write(find_corpus(corpus), part, out, editor, as_json)
    elif read and not (part or out):
        _read(find_corpus(corpus), read, editor, as_json)
    else:
        raise AcademieError("give either a PART of the text to write out, or --read FILE")
