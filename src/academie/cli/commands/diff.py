from pathlib import Path
from typing import Annotated

import typer

from academie.audit.changes import differences, read_version
from academie.audit.json_data import json_data
from academie.audit.options import AuditOptions
from academie.cli import games, saving
from academie.cli.comparisons import changes_lines
from academie.cli.options import (
    CorpusOption,
    DealsOption,
    EffortOption,
    JsonOption,
    SaveOption,
    SeedOption,
)
from academie.cli.output import say, say_json
from academie.cli.progress import showing_progress
from academie.errors import AcademieError, Place
from academie.language.folders import game_of, read_rule_file
from academie.language.selection import Choices
from academie.locations import find_corpus
from academie.players.workers import workers


def command(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A corpus, or a rule file.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="A corpus, or a rule file.")],
    deals: DealsOption = 2000,
    seed: SeedOption = 1,
    effort: EffortOption = 1,
    save: SaveOption = None,
    jobs: games.JobsOption = 1,
    scheduler: games.SchedulerOption = None,
    corpus: CorpusOption = None,
    reading: games.ReadingOption = None,
    rules: games.RulesOption = None,
    settings: games.SetOption = None,
    irregular: games.IrregularOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show which clauses changed between two versions, and a test deal for the change."""
    folder, overlays = find_corpus(corpus), [read_rule_file(path) for path in rules or ()]
    before, after = (read_version(path, folder, overlays) for path in (old, new))
    if not (old.is_dir() and new.is_dir()):
        # A file speaks of one game: it does not take the others away.
        if not (both := before.keys() & after.keys()):
            message = f"'{old}' and '{new}' have no game in common"
            raise AcademieError(message, hint=f"They hold: {', '.join([*before, *after])}.")
        before, after = ({name: version[name] for name in both} for version in (before, after))
    for overlay in overlays:
        if (name := game_of(overlay)) not in {*before, *after}:
            raise AcademieError(
                f"this file is for '{name}', which is not compared", Place(overlay.path)
            )
    choices = Choices(games.chosen_readings(reading), games.chosen_settings(settings), irregular)
    with workers(jobs, scheduler) as executor, showing_progress("Comparing") as progress:
        options = AuditOptions(seed, effort, executor, progress)
        found = differences(before, after, choices, deals * effort, options)
    if as_json:
        differs = any(one.comparison.differs for game in found for one in game.consequences)
        say_json({"changed": bool(found), "differs": differs, "games": json_data(found)})
    else:
        lines = [line for game in found for line in changes_lines(game)]
        for line in lines or ["No clause has changed."]:
            say(line)
    records: saving.Records = {}
    for game in found:
        for number, consequence in enumerate(game.consequences, 1):
            records |= saving.records_of_comparison(consequence.comparison, f"{game.game}.{number}")
    saving.save_records(save, records)
