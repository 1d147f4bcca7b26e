import time
from typing import Annotated

import typer

from academie.audit.options import AuditOptions
from academie.cli import games
from academie.cli.options import CorpusOption, JsonOption, SeedOption
from academie.cli.output import say, say_json, wrapped
from academie.cli.progress import showing_progress
from academie.locations import find_corpus
from academie.wording import findings as words


def command(
    game: games.GameArgument,
    decisions: Annotated[
        int | None,
        typer.Option(metavar="N", min=1000, max=10**9, help="How many to learn from."),
    ] = None,
    seed: SeedOption = 1,
    corpus: CorpusOption = None,
    reading: games.ReadingOption = None,
    rules: games.RulesOption = None,
    settings: games.SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Train the game's players by self-play, and keep them with the edition."""
    from academie.audit.json_data import json_data
    from academie.audit.measures.claims import against_random
    from academie.audit.stored import findings_path
    from academie.authoring.change import changing
    from academie.authoring.renewal import keep_players
    from academie.players.seating import seated_with
    from academie.players.trained.learning import DECISIONS, train

    chosen, folder = games.chosen_game(game, corpus, reading, rules, settings), find_corpus(corpus)
    with changing(folder):  # finds out now, not in three minutes, if it cannot be written to
        started, decisions = time.perf_counter(), decisions or DECISIONS
    with showing_progress("Decisions learnt from") as progress:
        players = train(chosen, seed, decisions, progress)
    path, seconds = keep_players(folder, players), time.perf_counter() - started
    test = against_random(chosen, seated_with("trained", players), AuditOptions(seed))
    if as_json:
        made = {"file": str(path), "bytes": len(players.text), "decisions": decisions}
        say_json({**made, "seconds": seconds, "against_random": json_data(test)})
        return
    say(f"Trained on {decisions:,} decisions in {seconds:.0f} s.")
    say(f"The players are in {path} ({len(players.text) / 1000:.0f} KB).")
    say(wrapped(f"{words.bot_verdict(test)} {words.advantage_sentences(test)}"))
    if findings_path(folder, chosen.id).exists():
        say("'academie renew' brings the edition's findings up to date with them.")
