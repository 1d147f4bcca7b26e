from dataclasses import asdict
from typing import Annotated

import typer

from academie.audit.comparison import compare, pairs_of
from academie.audit.options import AuditOptions
from academie.cli import games, witnesses
from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json, wrapped
from academie.cli.progress import showing_progress
from academie.language.names import crux_named
from academie.players.workers import workers


def command(
    game: games.GameArgument,
    crux: Annotated[str, typer.Argument(metavar="CRUX", help="As 'academie cruxes' names it.")],
    players: games.PlayersOption = None,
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
    """Show a deal in which a crux's readings differ, and measure how often they do."""
    chosen = games.chosen_game(game, corpus, reading, rules, settings, irregular)
    chosen = chosen.varied(settings={} if players is None else {"players": players})
    question = crux_named(chosen.book, crux)
    with workers(jobs, scheduler) as executor, showing_progress("Comparing") as progress:
        means = AuditOptions(seed, effort, executor, progress)
        found = compare(pairs_of(chosen, question), deals * effort, means)
    if as_json:
        pairs = [{**asdict(it), "differs": it.differs} for it in found]
        say_json(
            {
                "game": chosen.id,
                "crux": question.id,
                "question": question.question,
                "differs": any(it.differs for it in found),
                "witness": next((it["witness"] for it in pairs if it["witness"]), None),
                "pairs": pairs,
            }
        )
    else:
        say(wrapped(f"{question.id}: {question.question}"))
        for it in question.readings:
            marks = [*it.lines, it.status, *["adopted"] * (it.reading == question.adopted)]
            say(wrapped(f"{it.reading} ({', '.join(marks)}): « {it.quote} »", 2))
        for comparison in found:
            title = " against ".join(f"'{name}'" for name in comparison.names)
            for line in ("", title, "=" * len(title), *witnesses.told(comparison)):
                say(line)
    records: witnesses.Records = {}
    for comparison in found:
        records |= witnesses.records_in(comparison, ".".join((question.id, *comparison.names)))
    witnesses.save_records(save, records)
