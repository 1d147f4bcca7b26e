from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from academie.audit.changes import GameChanges, differences, read_version
from academie.audit.options import AuditOptions
from academie.cli import games, witnesses
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json
from academie.cli.progress import showing_progress
from academie.errors import AcademieError, Place
from academie.language.folders import game_of, read_rule_file
from academie.language.selection import Choices
from academie.locations import find_corpus
from academie.players.workers import workers


def _told(found: GameChanges) -> Iterator[str]:
    yield from (found.game, "=" * len(found.game))
    if found.only_in:
        yield f"This game is only in the {found.only_in} version."
    for change in found.changes:
        yield f"{change.clause} ({', '.join(change.lines)}): {', '.join(change.what)}"
        yield from (f"  {line}" for line in change.text)
    if found.changes and not found.consequences:
        yield from ("", "No rule that runs has changed.")
    for it in found.consequences:
        yield from ("", *[f"With {' '.join(it.under)}:"] * bool(it.under))
        yield from witnesses.told(it.comparison)
    yield ""


def command(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A corpus, or a rule file.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="A corpus, or a rule file.")],
    deals: witnesses.DealsOption = 2000,
    seed: witnesses.SeedOption = 1,
    effort: witnesses.EffortOption = 1,
    save: witnesses.SaveOption = None,
    jobs: games.JobsOption = 1,
    scheduler: games.SchedulerOption = None,
    corpus: CorpusOption = None,
    reading: games.ReadingOption = None,
    rules: games.RulesOption = None,
    settings: games.SetOption = None,
    irregular: games.IrregularOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show which clauses changed between two versions, and a deal that the change affects."""
    folder, overlays = find_corpus(corpus), [read_rule_file(path) for path in rules or ()]
    before, after = (read_version(path, folder, overlays) for path in (old, new))
    if not (old.is_dir() and new.is_dir()):
        # A file speaks of one game: it does not take the others away.
        if not (both := before.keys() & after.keys()):
            message = f"'{old}' and '{new}' have no game in common"
            raise AcademieError(message, hint=f"They hold: {', '.join([*before, *after])}.")
        before, after = ({name: it[name] for name in both} for it in (before, after))
    for overlay in overlays:
        if (name := game_of(overlay)) not in {*before, *after}:
            raise AcademieError(
                f"this file is for '{name}', which is not compared", Place(overlay.path)
            )
    choices = Choices(games.chosen_readings(reading), games.chosen_settings(settings), irregular)
    with workers(jobs, scheduler) as executor, showing_progress("Comparing") as progress:
        means = AuditOptions(seed, effort, executor, progress)
        found = differences(before, after, choices, deals * effort, means)
    if as_json:
        differs = any(it.comparison.differs for game in found for it in game.consequences)
        say_json({"changed": bool(found), "differs": differs, "games": list(map(asdict, found))})
    else:
        for line in [it for game in found for it in _told(game)] or ["No clause has changed."]:
            say(line)
    records: witnesses.Records = {}
    for game in found:
        for number, it in enumerate(game.consequences, 1):
            records |= witnesses.records_in(it.comparison, f"{game.game}.{number}")
    witnesses.save_records(save, records)
