from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json, warn
from academie.errors import AcademieError
from academie.files import write_atomically
from academie.locations import find_corpus


def _write(corpus: Path, part: str, out: Path | None, editor: str, as_json: bool) -> None:
    from academie.authoring.proofing.proof_file import proof_text
    from academie.edition import load_edition

    edition = load_edition(corpus)
    if entry := next((it for it in edition.entries if it.id == part), None):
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
    write_atomically(out, proof_text(edition, sentences, editor))
    if as_json:
        say_json({"file": str(out), "sentences": [it.id for it in sentences]})
    else:
        say(f"Wrote {out}. Edit it, then read it back with 'academie proof --read'.")


def _read(corpus: Path, file: Path, editor: str, as_json: bool) -> None:
    from academie.authoring.proofing.apply import apply_proof
    from academie.authoring.proofing.proof_file import clean_name, read_proof, restamp

    proof = read_proof(file)
    from academie.authoring.change import changing

    with changing(corpus) as change:
        outcome = apply_proof(change, replace(proof, editor=clean_name(editor) or proof.editor))
    if outcome.stamps and file.is_file():
        try:
            restamp(file, outcome.stamps)
        except AcademieError as error:
            warn(f"{error}\n  Your work is in the edition. To go on, write a new proof file.")
    done = {
        "corrected": outcome.corrected,
        "translated": outcome.translated,
        "signed": outcome.signed,
    }
    if as_json:
        say_json({"file": str(outcome.file), **done})
    elif any(done.values()):
        counts = ", ".join(f"{len(ids)} {what}" for what, ids in done.items())
        say(f"Changed {outcome.file}. Sentences: {counts}.")
    else:
        say("The file holds nothing that the edition lacks.")


def command(
    part: Annotated[
        str | None,
        typer.Argument(metavar="[PART]", help="A siglum, an entry's id, lines or a sentence."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="The file to write.")] = None,
    read: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Read an edited file into the TEI.")
    ] = None,
    editor: Annotated[str, typer.Option(metavar="NAME", help="Your name.")] = "",
    corpus: CorpusOption = None,
    as_json: JsonOption = False,
) -> None:
    """Correct, translate and sign the text in a plain file."""
    if part and not read:
        _write(find_corpus(corpus), part, out, editor, as_json)
    elif read and not (part or out):
        _read(find_corpus(corpus), read, editor, as_json)
    else:
        raise AcademieError("give either a PART of the text to write out, or --read FILE")
