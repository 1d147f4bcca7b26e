"""Reading what the page sends: the form of a new game, and the table of a record."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from academie.engine.game import Game
from academie.errors import AcademieError
from academie.language.cards import card_face, less
from academie.players.seating import BOTS, seated_with
from academie.players.trained.players import TrainedPlayers
from academie.players.trained.prospects import pack_of
from academie.publish.table.sitting import Company

_LONGEST_NAME = 40


class FieldError(AcademieError):
    """`field` names the part of the form that is at fault."""

    field = ""


@contextmanager
def in_field(name: str) -> Iterator[None]:
    try:
        yield
    except AcademieError as error:
        placed = FieldError(error.message, hint=error.hint)
        placed.field = name
        raise placed from None


def number_in(name: str, text: str) -> int:
    with in_field(name):
        if not re.fullmatch("[-+]?[0-9]{1,30}", text.strip()):
            raise AcademieError(
                f"'{name.removeprefix('set:')}' must be a whole number, not '{text}'"
            )
    return int(text)


def given_cards(game: Game, texts: list[str]) -> list[tuple[int, int]]:
    given, pack = list[tuple[int, int]](), pack_of(game)
    for seat, text in enumerate(texts):
        with in_field(f"cards:{seat}"):
            for card in game.book.pack.read(text):
                if card not in less(pack, (one for _, one in given)):
                    why = "is given twice" if card in pack else "is not in this game's pack"
                    raise AcademieError(f"{card_face(card)} {why}")
                given.append((seat, card))
    return given


def company_of(table: Mapping[str, Any], seats: int, trained: TrainedPlayers | None) -> Company:
    """Whatever is missing or damaged is as usual: one person, in the first seat."""
    people, names, bot = (table.get(key) for key in ("people", "names", "bot"))
    people = people if isinstance(people, list) else [0]
    names = [*(names if isinstance(names, list) else ()), *[""] * seats][:seats]
    return Company(
        [seat for seat in range(seats) if seat in people],
        [name[:_LONGEST_NAME] if isinstance(name, str) else "" for name in names],
        seated_with(str(bot) if bot in BOTS else "trained", trained),
        table.get("manual") is True,
    )


def table_in(record: str) -> Mapping[str, Any]:
    """The page adds this key to a record. The record has been read already."""
    table = json.loads(record).get("table")
    return table if isinstance(table, dict) else {}
