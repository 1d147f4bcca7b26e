import csv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from academie.cli import games
from academie.cli.options import CorpusOption, JsonOption, SeedOption
from academie.cli.output import say, say_json, wrapped
from academie.cli.progress import showing_progress
from academie.files import writing_atomically
from academie.language.values import amount_as_data, amount_in_words
from academie.players.simulation import DealRow, simulate
from academie.players.workers import workers
from academie.wording.counts import counted
from academie.wording.evidence import AT_RANDOM, PLAYERS, interval, signed


@contextmanager
def _rows_to(path: Path | None, seats: int) -> Iterator[Callable[[DealRow], object] | None]:
    if path is None:
        yield None
        return
    with writing_atomically(path) as file:
        writer = csv.writer(file)
        writer.writerow(
            ["game", "deal", "decisions", "on_table", *(f"net_{seat}" for seat in range(seats))]
        )
        yield lambda row: writer.writerow(
            [row.game, row.deal, row.decisions, *map(amount_as_data, (row.on_table, *row.net))]
        )


def command(
    game: games.GameArgument,
    players: games.PlayersOption = None,
    deals: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="At least so many; 1000 unless told.")
    ] = None,
    seed: SeedOption = 1,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="random, lookahead or trained: once, or for each seat."),
    ] = None,
    csv_file: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Save a row for each deal.")
    ] = None,
    jobs: games.JobsOption = 1,
    scheduler: games.SchedulerOption = None,
    corpus: CorpusOption = None,
    reading: games.ReadingOption = None,
    rules: games.RulesOption = None,
    settings: games.SetOption = None,
    irregular: games.IrregularOption = False,
    as_json: JsonOption = False,
) -> None:
    """Let bots play many deals."""
    chosen = games.chosen_game(game, corpus, reading, rules, settings, irregular)
    seats = chosen.machine(players).layout.players
    names = [games.chosen_bot(name, chosen).name for name in bot or ["random"]]
    deals = deals or chosen.choices.settings.get("deals", 1000)
    with (
        _rows_to(csv_file, seats) as rows,
        workers(jobs, scheduler) as executor,
        showing_progress("Deals") as progress,
    ):
        result = simulate(
            chosen,
            seats,
            deals,
            seed,
            bots=names,
            executor=executor,
            each_deal=rows,
            progress=progress,
        )
    if as_json:
        say_json(asdict(result))
        return
    counts = (result.deals, result.games, result.decisions)
    played = ", ".join(map(counted, counts, ("deal", "game", "decision")))
    say(f"{played}, {result.seconds:.1f} s, seed {seed}.")
    if result.deals > deals:
        say(f"That is more than the {deals:,} asked for: the last game was played to its end.")
    for seat, net in enumerate(result.net):
        total, mean = amount_in_words(net, signed=True), float(net / result.deals)
        margin = [f" ({interval(one, signed)})" for one in result.per_deal[seat : seat + 1]]
        name = f" ({result.bots[seat]})" * (len(set(result.bots)) > 1)
        say(f"  Player {seat + 1:<6}{total:>10}  {mean:>+8.2f} a deal{''.join(margin)}{name}")
    say(f"  On the table {amount_in_words(result.on_table):>10}")
    if not result.per_deal:
        say("One game gives no interval. Play more deals.")
    if len(set(result.bots)) == 1:
        say(f"These are {PLAYERS[result.bots[0]]}.")
    if "random" in result.bots:
        say(wrapped(AT_RANDOM))
