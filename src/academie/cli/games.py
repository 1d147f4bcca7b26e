"""The options of every command that runs rules, and the game that they make."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from academie import api
from academie.engine.game import Game
from academie.engine.ruleset import Ruleset
from academie.errors import AcademieError
from academie.language.load import sound_corpus

if TYPE_CHECKING:
    from academie.players.seating import Seated


def _game_names() -> list[str]:
    from academie.language.folders import find_games
    from academie.locations import find_corpus

    return list(find_games(find_corpus())[0])


GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="The game's name.", autocompletion=_game_names)
]
ReadingOption = Annotated[
    list[str] | None,
    typer.Option("--reading", metavar="CRUX=READING", help="Read a crux otherwise. Repeatable."),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Set a parameter. Repeatable."),
]
RulesOption = Annotated[
    list[Path] | None,
    typer.Option("--rules", metavar="FILE", help="Your own rules, laid over the edition's."),
]
IrregularOption = Annotated[
    bool, typer.Option("--irregular", help="Allow faults, and apply their penalties.")
]
PlayersOption = Annotated[
    int | None, typer.Option("--players", metavar="N", help="The number of players.")
]
BotOption = Annotated[
    str | None,
    typer.Option("--bot", metavar="NAME", help="trained, lookahead or random; trained if it can."),
]
JobsOption = Annotated[
    int,
    typer.Option("--jobs", metavar="N", min=1, help="Processes to use. The result is the same."),
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
]


def pairs(given: Sequence[str] | None, option: str, shape: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in given or ():
        name, sign, value = (part.strip() for part in pair.partition("="))
        if not (name and sign and value):
            raise AcademieError(
                f"'{pair}' is not of the form {shape}", hint=f"Write {option} {shape}."
            )
        if found.setdefault(name, value) != value:
            raise AcademieError(f"{option} gives '{name}' twice: '{found[name]}' and '{value}'")
    return found


def chosen_readings(given: Sequence[str] | None) -> dict[str, str]:
    return pairs(given, "--reading", "CRUX=READING")


def chosen_settings(given: Sequence[str] | None) -> dict[str, int]:
    values = pairs(given, "--set", "NAME=VALUE")
    for parameter, value in values.items():
        if not re.fullmatch("[-+]?[0-9]{1,12}", value):
            raise AcademieError(f"'{parameter}' must be a whole number, not '{value}'")
    return {parameter: int(value) for parameter, value in values.items()}


def chosen_game(
    name: str,
    corpus: Path | None,
    readings: Sequence[str] | None = None,
    rules: Sequence[Path] | None = None,
    settings: Sequence[str] | None = None,
    irregular: bool = False,
) -> Game:
    return api.load(
        name,
        chosen_readings(readings),
        corpus,
        settings=chosen_settings(settings),
        irregular=irregular,
        rules=rules or (),
    )


def every_game(corpus: Path) -> list[Game]:
    books = sound_corpus(corpus)
    if not books:
        raise AcademieError("the corpus has no rules", hint="'academie scaffold' drafts them.")
    return [Game(book, corpus=corpus.absolute()) for book in books.values()]


def chosen_bot(name: str, game: Ruleset, quietly: bool = False) -> "Seated":
    """`quietly` is for a command whose report says who played."""
    from academie.cli.output import warn
    from academie.players.seating import seated
    from academie.wording.evidence import untrained

    found = seated(name, game)
    if found.name != name and not quietly:
        warn(f"{untrained(game.title)} 'academie train {game.id}' makes some.")
    return found
