import os
from typing import Annotated

import typer

from academie.audit.options import AuditOptions
from academie.cli import games
from academie.cli.options import CorpusOption, EffortOption, JsonOption
from academie.cli.output import say, say_json
from academie.cli.progress import showing_progress
from academie.locations import find_corpus
from academie.players.workers import workers
from academie.wording.lists import series

_EFFORT = 2


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="The game's name; all unless told.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Also what is not out of date.")
    ] = False,
    effort: EffortOption = _EFFORT,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Processes to use; every core unless told."),
    ] = None,
    scheduler: games.SchedulerOption = None,
    corpus: CorpusOption = None,
    as_json: JsonOption = False,
) -> None:
    """Bring up to date the trained players and the findings that the edition keeps."""
    from academie.authoring.renewal import keep_players, renew_findings, start_training

    folder, tell = find_corpus(corpus), (lambda _: None) if as_json else say
    chosen = [games.chosen_game(game, corpus)] if game else games.every_game(folder)
    chosen, renewed = [one for one in chosen if one.book.is_encoded], {}
    with workers(jobs or os.cpu_count() or 1, scheduler) as executor:
        options = AuditOptions(effort=effort, executor=executor)
        trained = start_training(folder, chosen, everything, executor)
        if trained:
            tell(f"Training {series([one.id for one in trained])}: about three minutes each.")
        # The other games come first, to use a core that training leaves idle.
        for one in sorted(chosen, key=trained.__contains__):
            if one in trained:
                keep_players(folder, trained[one]())
            parts = renew_findings(folder, one, everything, options, showing_progress)
            renewed[one.id] = done = [*["players"] * (one in trained), *parts]
            tell(f"{one.title}: {f'renewed {series(done)}' if done else 'all is up to date'}.")
    if as_json:
        say_json({"renewed": renewed})
