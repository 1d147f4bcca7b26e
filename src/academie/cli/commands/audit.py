from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from academie.audit.mutation import mutation_of
from academie.audit.options import AuditOptions
from academie.cli import games, witnesses
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json
from academie.cli.progress import showing_progress
from academie.engine.game import Game
from academie.errors import AcademieError
from academie.language.load import sound_corpus
from academie.locations import find_corpus
from academie.players.workers import workers
from academie.wording.counts import counted

if TYPE_CHECKING:
    from academie.audit.findings import Findings


def _every_game(corpus: Path, irregular: bool) -> list[Game]:
    books = sound_corpus(corpus)
    if not books:
        raise AcademieError("the corpus has no rules", hint="'academie scaffold' drafts them.")
    return [Game(book).varied(irregular=irregular) for book in books.values()]


def _records(found: "Findings") -> witnesses.Records:
    gaps = {f"{gap.kind}-{number}": gap for number, gap in enumerate(found.play.gaps, 1)}
    gaps |= {f"without-{it.clause}": it.gap for it in found.play.holes if it.gap}
    records = {f"{found.game}.{name}": gap.record for name, gap in gaps.items()}
    for crux, pairs in found.cruxes.items():
        for it in pairs:
            records |= witnesses.records_in(it, ".".join((found.game, crux, *it.names)))
    return records


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="The game's name; all unless told.")
    ] = None,
    mutation: Annotated[
        bool, typer.Option(help="Try whether the examples notice small changes to the rules.")
    ] = True,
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
    """Report what the rules cover, where the text is silent, and what the examples miss."""
    from academie.audit.findings import audit
    from academie.cli.findings import report
    from academie.edition import load_edition

    folder = find_corpus(corpus)
    if game is not None:
        chosen = [games.chosen_game(game, corpus, reading, rules, settings, irregular)]
    elif reading or rules or settings:
        hint = "Name the game: academie audit GAME …"
        raise AcademieError("--reading, --rules and --set are for one game", hint=hint)
    else:
        chosen = _every_game(folder, irregular)
    edition, answers, faults = load_edition(folder), [], 0
    records: witnesses.Records = {}
    with workers(jobs, scheduler) as executor:
        for each in chosen:
            with showing_progress(each.title) as progress:
                means = AuditOptions(seed, effort, executor, progress)
                found = audit(folder, each, means, edition=edition)
                mutated = mutation_of(each, means) if mutation else None
            answers.append({**asdict(found), "mutation": mutated and asdict(mutated)})
            records |= _records(found)
            faults += found.faults
            for line in () if as_json else report(found, mutated):
                say(line)
    if as_json:
        say_json({"faults": faults, "games": answers})
    else:
        say(f"{counted(faults, 'fault')} for the editor to mend.")
    witnesses.save_records(save, records)
    raise typer.Exit(1 if faults else 0)
