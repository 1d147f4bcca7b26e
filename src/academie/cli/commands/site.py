import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from academie.cli.games import ReadingOption, RulesOption, chosen_readings
from academie.cli.options import CorpusOption
from academie.cli.output import say, warn
from academie.errors import AcademieError
from academie.language.folders import read_rule_file
from academie.locations import find_corpus

_MOST_JOBS = 8


def command(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to build it.")] = Path(
        "build/site"
    ),
    serve: Annotated[
        bool, typer.Option("--serve", help="Serve it, and rebuild it on each save.")
    ] = False,
    port: Annotated[
        int, typer.Option(metavar="N", min=1, max=65535, help="The port for --serve.")
    ] = 8000,
    no_audit: Annotated[bool, typer.Option("--no-audit", help="Leave out the findings.")] = False,
    corpus: CorpusOption = None,
    reading: ReadingOption = None,
    rules: RulesOption = None,
) -> None:
    """Check the edition, then build its site."""
    from academie.audit.check import check
    from academie.audit.options import AuditOptions
    from academie.cli.progress import showing_progress
    from academie.cli.reports import summary_of_check
    from academie.players.workers import workers
    from academie.publish.site.build import build_site, refuse_misplaced, serve_site
    from academie.publish.site.prepare import Preparer

    folder, readings = find_corpus(corpus), chosen_readings(reading)
    refuse_misplaced(out, folder)
    prepare = Preparer(say, showing_progress)

    def build(jobs: int) -> bool:
        overlays = [read_rule_file(path) for path in rules or ()]
        report = check(folder, overlays, readings)
        for line in summary_of_check(report):
            say(line)
        if report.errors:
            say("The site is left as it was.")
            return False
        with workers(jobs) as executor:
            options = None if no_audit else AuditOptions(executor=executor)
            site = prepare(report, overlays, readings, options)
        build_site(site, out)
        if report.failed:
            say("A failing example does not stop the build: the pages show it.")
        say(f"The site is built: open {out / 'index.html'}")
        return True

    def rebuild() -> None:
        try:
            build(jobs=1)  # a server has threads, and must not fork
        except AcademieError as error:
            warn(str(error))
        sys.stdout.flush()

    def announce(address: str) -> None:
        say(f"Serving at {address} (Ctrl+C stops).")
        sys.stdout.flush()

    if not build(jobs=min(os.cpu_count() or 1, _MOST_JOBS)):
        raise typer.Exit(1)
    if serve:
        serve_site(out, port, [folder, *(rules or ())], rebuild, announce)
