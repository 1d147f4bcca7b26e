import io
import re
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from academie.cli.options import JsonOption
from academie.cli.output import say, say_json, warn
from academie.errors import AcademieError, Place
from academie.wording.counts import counted

if TYPE_CHECKING:
    from academie.authoring.ingest import Added
    from academie.ocr.account import WordAccount
    from academie.ocr.ingest import Ingested


def _findings(ingested: "Ingested", words: "WordAccount", warnings: list[str]) -> dict[str, object]:
    return {
        "files": [str(path) for path in ingested.received.files],
        "skipped": [str(path) for path in ingested.received.skipped],
        "recognised": ingested.received.recognised,
        "words": asdict(words),
        "warnings": warnings,
        "corrections": [asdict(change) for change in ingested.corrections],
        "suggestions": [asdict(change) for change in ingested.suggestions],
    }


def _report(added: "Added") -> None:
    from academie.authoring.ingest_report import account_in_words

    ingested, to = added.ingested, added.destination
    pages = ingested.source.transcript.pages.values()
    lines = counted(len(ingested.source.transcript.lines), "line")
    say(f"Wrote {to.tei}: source {added.siglum}, {lines}.")
    if recognised := ingested.received.recognised:
        say(f"Tesseract read the image of {counted(recognised, 'page')}.")
    say(f"The OCR is kept in {to.transcript}.")
    say(account_in_words(added.words))
    if images := sum(bool(page.scan) for page in pages):
        say(f"Copied the image of {counted(images, 'page')} to {to.images}.")
    if missing := [page.image for page in pages if page.lacks_its_image]:
        say(f"Found no image for {counted(len(missing), 'page')}, such as {missing[0]}.")
    if ingested.corrections:
        say(f"Made {counted(len(ingested.corrections), 'correction')}, marked as the machine's.")
    if ingested.suggestions:
        say(f"Listed {counted(len(ingested.suggestions), 'suggestion')} in {to.suggestions}.")


def _print_text(files: list[Path], *, correct: bool, as_json: bool) -> None:
    from academie.authoring.ingest_report import account_in_words, warnings_about
    from academie.cli.progress import showing_progress
    from academie.ocr.account import account_for
    from academie.ocr.cleaner.lessons import Lessons
    from academie.ocr.draft import rough_draft
    from academie.ocr.ingest import read

    # A file or a pipe must get every letter, whatever the system's own encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    with showing_progress("Reading the pages") as progress:
        ingested = read(files, Lessons() if correct else None, progress)
    words = account_for(ingested.received.words, rough_draft(ingested.source))
    text = re.sub(r"[ \t]{2,}|\t", " ", "\n".join(ingested.paragraphs))
    warnings = list(warnings_about(ingested, {}))
    if as_json:
        say_json({"text": text, **_findings(ingested, words, warnings)})
    else:
        say(text)
        warn(account_in_words(words))
    for warning in warnings:
        warn(warning)


def _refuse_misplaced(site: Path, corpus: Path) -> None:
    from academie.publish.site.build import refuse_misplaced

    try:
        refuse_misplaced(site, corpus)
    except AcademieError as error:
        raise AcademieError(
            error.message, error.place, error.hint.replace("--out", "--site")
        ) from None
    if corpus.resolve().is_relative_to(site.resolve()):
        hint = "Choose another folder with --site."
        raise AcademieError("the corpus is within this folder", Place(str(site)), hint)


def _build_site(out: Path, corpus: Path, *, as_json: bool) -> None:
    from academie.cli.commands import site

    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        site.command(out=out, corpus=corpus)


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="The files of one source, or their folder: page images, a PDF, or OCR files.",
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
    site: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Then build the edition's site there.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Turn scans or OCR into draft TEI."""
    from academie.authoring.ingest import add_source
    from academie.authoring.ingest_report import warnings_about
    from academie.cli.progress import showing_progress

    if text == (corpus is not None):
        raise AcademieError(
            "give either --corpus DIR or --text",
            hint="--corpus adds a draft to an edition; --text prints the text and writes nothing.",
        )
    if corpus is None:
        if (name, siglum, title, site) != (None, None, None, None):
            message = "--name, --siglum, --title and --site go with --corpus, not with --text"
            raise AcademieError(message)
        _print_text(files, correct=not no_correct, as_json=as_json)
        return
    if site:
        _refuse_misplaced(site, corpus)
    added = add_source(
        files,
        corpus,
        correct=not no_correct,
        name=name,
        siglum=siglum,
        title=title,
        showing=showing_progress,
    )
    to, warnings = added.destination, list(warnings_about(added.ingested, added.links))
    if as_json:
        written = {"siglum": added.siglum, "tei": str(to.tei), "ocr": str(to.transcript)}
        say_json(written | _findings(added.ingested, added.words, warnings))
    else:
        _report(added)
    for warning in warnings:
        warn(warning)
    if site:
        _build_site(site, corpus, as_json=as_json)
