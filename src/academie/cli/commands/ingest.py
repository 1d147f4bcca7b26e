import io
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from academie.cli.options import JsonOption
from academie.cli.output import say, say_json, warn
from academie.errors import AcademieError
from academie.wording.counts import counted

if TYPE_CHECKING:
    from academie.authoring.ingest import Added
    from academie.ocr.ingest import Ingested


def _findings(ingested: "Ingested") -> dict[str, object]:
    return {
        "files": [str(path) for path in ingested.received.files],
        "skipped": [str(path) for path in ingested.received.skipped],
        "corrections": [asdict(change) for change in ingested.corrections],
        "suggestions": [asdict(change) for change in ingested.suggestions],
    }


def _report(added: "Added") -> None:
    ingested, to = added.ingested, added.destination
    pages = ingested.source.transcript.pages.values()
    lines = counted(len(ingested.source.transcript.lines), "line")
    say(f"Wrote {to.tei}: source {added.siglum}, {lines}.")
    say(f"The OCR is kept in {to.transcript}.")
    if images := sum(bool(page.image_file) for page in pages):
        say(f"Copied the image of {counted(images, 'page')} to {to.images}.")
    if missing := [page.image for page in pages if page.lacks_its_image]:
        say(f"Found no image for {counted(len(missing), 'page')}, such as {missing[0]}.")
    if ingested.corrections:
        say(f"Made {counted(len(ingested.corrections), 'correction')}, marked as the machine's.")
    if ingested.suggestions:
        say(f"Listed {counted(len(ingested.suggestions), 'suggestion')} in {to.suggestions}.")


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="The files of one source, or their folder: plain text, ALTO, hOCR or PAGE XML.",
        ),
    ],
    corpus: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The corpus to add the source to.")
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="Only print the running text.")] = False,
    no_correct: Annotated[bool, typer.Option("--no-correct", help="Correct no word.")] = False,
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The name of the source's files.")
    ] = None,
    siglum: Annotated[
        str | None, typer.Option(metavar="LETTER", help="The source's letter in citations.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The source's title.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Turn OCR into draft TEI."""
    from rich.console import Console

    from academie.authoring.ingest import add_source
    from academie.ocr.cleaner.lessons import Lessons
    from academie.ocr.ingest import read

    if text == (corpus is not None):
        raise AcademieError(
            "give either --corpus DIR or --text",
            hint="--corpus adds a draft to an edition; --text prints the text and writes nothing.",
        )
    working = Console(stderr=True).status("Reading. A whole book takes some minutes.")
    if corpus is None:
        if (name, siglum, title) != (None, None, None):
            raise AcademieError("--name, --siglum and --title go with --corpus, not with --text")
        # A file or a pipe must get every letter, whatever the system's own encoding lacks.
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")
        with working:
            ingested = read(files, None if no_correct else Lessons())
        if as_json:
            say_json({"text": "\n".join(ingested.paragraphs), **_findings(ingested)})
        else:
            say("\n".join(ingested.paragraphs))
    else:
        with working:
            added = add_source(
                files, corpus, correct=not no_correct, name=name, siglum=siglum, title=title
            )
        ingested, to = added.ingested, added.destination
        if as_json:
            written = {"siglum": added.siglum, "tei": str(to.tei), "ocr": str(to.transcript)}
            say_json(written | _findings(ingested))
        else:
            _report(added)
    if skipped := ingested.received.skipped:
        warn(
            f"Skipped {counted(len(skipped), 'file')}, such as {skipped[0]}: "
            "not OCR, or a page that another file gives."
        )
