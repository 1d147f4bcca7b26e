"""Loading games and their bots, and saving and replaying their records."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from random import Random

from academie.engine import records
from academie.engine.game import Game
from academie.engine.records import Record
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.moves import Move
from academie.files import MEGABYTE, read_text, write_atomically
from academie.language.folders import find_games, game_files, read_rule_file, releases_of
from academie.language.load import load_rulebook
from academie.language.selection import Choices
from academie.locations import find_corpus
from academie.replays import notice_about, rules_for

AnyPath = str | os.PathLike[str]
LARGEST_RECORD = 20 * MEGABYTE


def load(
    game: str,
    readings: Mapping[str, str] | None = None,
    corpus: AnyPath | None = None,
    *,
    settings: Mapping[str, int] | None = None,
    irregular: bool = False,
    rules: AnyPath | Iterable[AnyPath] = (),
) -> Game:
    """A game of the corpus, with the user's `rules` files laid over it."""
    paths = [rules] if isinstance(rules, str | os.PathLike) else rules
    choices = Choices(dict(readings or {}), dict(settings or {}), irregular)
    overlays = [read_rule_file(Path(path)) for path in paths]
    book = load_rulebook(folder := find_corpus(corpus), game, overlays)
    texts = [(file.name, file.text) for file in overlays]
    return Game(book, choices, texts, corpus=folder.absolute())


def bot(game: Game, name: str = "trained", seed: int | None = None) -> Callable[[State], Move]:
    """A function that gives a move for the seat to act, from what that seat may know."""
    from academie.players.bots.seat import Seat
    from academie.players.seating import seated
    from academie.wording.evidence import untrained

    chosen, random = seated(name, game), Random(seed)
    if chosen.name != name:
        warnings.warn(untrained(game.title), stacklevel=2)

    def move(state: State) -> Move:
        if state.game.id != game.id:
            raise AcademieError(f"this bot plays '{game.id}', not '{state.game.id}'")
        if state.to_act is None:
            raise AcademieError("nobody is to act")
        return chosen.bot(Seat(state), random)

    return move


def save(state: State, path: AnyPath, *, overwrite: bool = False) -> None:
    """Writes the game's record, finished or not."""
    write_atomically(Path(path), records.record_of(state).as_text(), overwrite=overwrite)


def open_record(path: AnyPath) -> Record:
    return records.read_record(read_text(Path(path), LARGEST_RECORD), str(path))


def game_for(
    record: Record, corpus: AnyPath | None = None, rules: Iterable[Path] = (), today: bool = False
) -> Game:
    """Under the rules that the record was played by, if the corpus keeps them; or `today`'s."""
    folder = find_corpus(corpus)
    releases = [] if today else list(releases_of(folder, record.game))
    dropped = releases and record.game not in find_games(folder)[0]
    todays = [] if dropped else game_files(folder, record.game)
    game = rules_for(record, todays, releases, list(map(read_rule_file, rules)))
    return Game(game.book, game.choices, game.overlays, game.release, corpus=folder.absolute())


def replay(path: AnyPath, corpus: AnyPath | None = None, *, today: bool = False) -> State:
    """The game that a record holds, as it stood after its last move."""
    record = open_record(path)
    game = game_for(record, corpus, today=today)
    if game.release is None and (warning := notice_about(record, game)):
        warnings.warn(warning, stacklevel=2)
    return records.replay(game, record)
