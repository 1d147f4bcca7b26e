from typing import Annotated

import typer

from academie.audit.comparison import compare, pairs_of
from academie.audit.json_data import json_data
from academie.audit.measures.casting import Cast
from academie.audit.options import AuditOptions
from academie.cli import games, saving
from academie.cli.comparisons import comparison_lines
from academie.cli.options import (
    CorpusOption,
    DealsOption,
    EffortOption,
    JsonOption,
    SaveOption,
    SeedOption,
)
from academie.cli.output import say, say_json, wrapped
from academie.cli.progress import showing_progress
from academie.language.names import crux_named
from academie.players.workers import workers
from academie.wording.comparisons import title_of


def command(
    game: games.GameArgument,
    crux: Annotated[str, typer.Argument(metavar="CRUX", help="As 'academie cruxes' names it.")],
    players: games.PlayersOption = None,
    deals: DealsOption = 1000,
    bot: games.BotOption = None,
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
    """Show a test deal in which a crux's readings differ, and measure how often they do."""
    chosen = games.chosen_game(game, corpus, reading, rules, settings, irregular)
    chosen = chosen.varied(settings={} if players is None else {"players": players})
    question = crux_named(chosen.book, crux)
    seated = games.chosen_bot(bot or "trained", chosen, quietly=not bot)
    with workers(jobs, scheduler) as executor, showing_progress("Comparing") as progress:
        options = AuditOptions(seed, effort, executor, progress)
        rivals = pairs_of(chosen, question)
        cast = Cast(
            chosen, seated, [one for pair in rivals for one in pair.games if deals], options
        )
        found = compare(rivals, deals * effort, options, cast.of)
    if as_json:
        pairs = json_data(found)
        say_json(
            {
                "game": chosen.id,
                "crux": question.id,
                "question": question.question,
                "differs": any(pair.differs for pair in found),
                "witness": next((pair["witness"] for pair in pairs if pair["witness"]), None),
                "pairs": pairs,
            }
        )
    else:
        say(wrapped(f"{question.id}: {question.question}"))
        for clause in question.readings:
            marks = [
                *clause.lines,
                clause.status,
                *["adopted"] * (clause.reading == question.adopted),
            ]
            say(wrapped(f"{clause.reading} ({', '.join(marks)}): « {clause.quote} »", 2))
        for comparison in found:
            title = title_of(comparison)
            for line in ("", title, "=" * len(title), *comparison_lines(comparison)):
                say(line)
    records: saving.Records = {}
    for comparison in found:
        records |= saving.records_of_comparison(
            comparison, ".".join((question.id, *comparison.names))
        )
    saving.save_records(save, records)
