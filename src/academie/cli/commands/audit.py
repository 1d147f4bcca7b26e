from typing import Annotated

import typer

from academie.audit.json_data import json_data
from academie.audit.mutation import mutation_of
from academie.audit.options import AuditOptions
from academie.cli import games, saving
from academie.cli.options import CorpusOption, EffortOption, JsonOption, SaveOption, SeedOption
from academie.cli.output import say, say_json
from academie.cli.progress import showing_progress
from academie.errors import AcademieError
from academie.locations import find_corpus
from academie.players.workers import workers
from academie.wording.counts import counted


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="The game's name; all unless told.")
    ] = None,
    mutation: Annotated[
        bool, typer.Option(help="Try whether the examples notice small changes to the rules.")
    ] = True,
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
    """Report what the rules cover, where the text is silent, and what the examples miss."""
    from academie.audit.findings import audit
    from academie.cli.findings import findings_lines
    from academie.edition import load_edition

    folder = find_corpus(corpus)
    if game is not None:
        chosen = [games.chosen_game(game, corpus, reading, rules, settings, irregular)]
    elif reading or rules or settings:
        hint = "Name the game: academie audit GAME …"
        raise AcademieError("--reading, --rules and --set are for one game", hint=hint)
    else:
        chosen = [one.varied(irregular=irregular) for one in games.every_game(folder)]
    edition, answers, faults = load_edition(folder), [], 0
    records: saving.Records = {}
    with workers(jobs, scheduler) as executor:
        for each in chosen:
            with showing_progress(each.title) as progress:
                options = AuditOptions(seed, effort, executor, progress)
                found = audit(folder, each, options, edition=edition)
                mutated = mutation_of(each, options) if mutation else None
            answers.append({**json_data(found), "mutation": json_data(mutated)})
            records |= saving.records_of_audit(found)
            faults += found.faults
            for line in () if as_json else findings_lines(found, mutated):
                say(line)
    if as_json:
        say_json({"faults": faults, "games": answers})
    else:
        say(f"{counted(faults, 'fault')} for the editor to mend.")
    saving.save_records(save, records)
    raise typer.Exit(1 if faults else 0)
