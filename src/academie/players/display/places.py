"""Boards, and other places on which things stand, with what a view shows on each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from academie.engine.state import State
from academie.language.cards import EVERY_RANK
from academie.language.rulebook import Places, Variable
from academie.language.types import NUMBER, RANK, STAKE, TRUTH
from academie.language.values import spell
from academie.players.display.captions import captions, seen_amount, seen_value

_IN_A_ROW = 13


@dataclass(frozen=True)
class Marker:
    """A man, or what a seat or the table has on a place. A man has no `amount`."""

    seat: int | None
    name: str
    amount: str


@dataclass(frozen=True)
class Spot:
    """`value` is the place as a move names it."""

    value: str
    label: str
    captions: list[str]
    markers: list[Marker]


@dataclass(frozen=True)
class PlayingArea:
    name: str
    rows: list[list[Spot]]


def _markers(
    view: Mapping[str, Any], variable: Variable, place: int, words: str
) -> Iterator[Marker]:
    holders = enumerate(view["seats"]) if variable.per_player else [(None, view["table"])]
    for seat, holder in holders:
        if variable.man_on:
            squares = holder["facts"].get(variable.name)
            count = (squares if isinstance(squares, list) else [squares]).count(place)
            yield from [Marker(seat, variable.name, "")] * count
        elif variable.type is STAKE:
            if amount := holder["stakes"].get(f"{variable.name} on {words}"):
                yield Marker(seat, variable.name, seen_amount(amount))
        elif value := holder["facts"].get(f"{variable.name} on {words}"):
            shown = "" if variable.type is TRUTH else seen_value(value, variable.type)
            yield Marker(seat, variable.name, shown)


def areas_of(state: State, view: Mapping[str, Any]) -> Iterator[PlayingArea]:
    book = state.game.book
    variables = [*{rule.name: rule for _, rule in book.rules(Variable)}.values()]
    boards = [Places(NUMBER, board.squares, name) for name, board in book.boards.items()]
    others = (one.places for one in variables if one.places and not one.places.board)
    for places in (*boards, *dict.fromkeys(others)):
        board = book.boards.get(places.board)
        standing = [
            one
            for one in variables
            if (places.board in (one.man_on, one.places and one.places.board) if board else False)
            or one.places == places
        ]
        values = places.values
        rows = board.rows if board and board.sort != "track" else ()
        rows = rows or tuple(values[at:][:_IN_A_ROW] for at in range(0, len(values), _IN_A_ROW))
        spots = [[_spot(state, view, places, standing, one) for one in row] for row in rows]
        yield PlayingArea(places.board or f"{places.type.name}s", spots)


def _spot(
    state: State, view: Mapping[str, Any], places: Places, standing: list[Variable], place: int
) -> Spot:
    words = spell(place, places.type)
    label = EVERY_RANK[place].signs[:2][-1] if places.type is RANK else words
    return Spot(
        words,
        words.removeprefix("the ") if words[-1].isdigit() else label,
        captions(state, "on the square", place) if places.board else [],
        [marker for one in standing for marker in _markers(view, one, place, words)],
    )
