from contextlib import nullcontext
from typing import Annotated

import typer

from academie.cli.games import ReadingOption, RulesOption, chosen_readings
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json
from academie.errors import AcademieError
from academie.language.folders import read_rule_file
from academie.locations import find_corpus
from academie.wording.counts import counted


def command(
    corpus: CorpusOption = None,
    reading: ReadingOption = None,
    rules: RulesOption = None,
    release: Annotated[
        bool, typer.Option("--release", help="If all is well, keep today's rules and ids for good.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Check the text, the rules, their links and their examples."""
    from academie.audit.check import check
    from academie.authoring.change import changing
    from academie.authoring.release import keep_rules, release_ids
    from academie.cli.reports import summary_of_check

    if release and rules:
        raise AcademieError("--release is for the edition's own rules", hint="Leave out --rules.")
    folder = find_corpus(corpus)
    overlays = [read_rule_file(path) for path in rules or ()]
    # The check is inside the lock, so that what is released is what was checked.
    with changing(folder) if release else nullcontext() as change:
        report = check(folder, overlays, chosen_readings(reading))
        sound = not report.faults
        kept = keep_rules(change) if change and sound else None
        released = release_ids(change, report.ids) if change and sound else []
    if as_json:
        say_json(report.as_json())
    else:
        for line in summary_of_check(report):
            say(line)
        if release and sound:
            say(f"Released {counted(len(released), 'more id')}.")
        if kept:
            say(f"The rules are kept in {kept}, so that records made now will always replay.")
    raise typer.Exit(0 if sound else 1)
