"""What happens in a game. `clause` is the id of the clause to cite.

Running rules log each of these as a bare tuple, its class and then its fields, which is several
times quicker to make. `Logged` is such a tuple.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from academie.facts.moves import Move, Unseen
from academie.language.types import Type

Logged = tuple[Any, ...]
Cards = tuple[int, ...]


class Cell(NamedTuple):
    """A stake, a pile or a variable. `sort` is `purse`, a pile's visibility, or empty."""

    name: str
    owner: int | None
    sort: str
    type: Type

    def is_seen_by(self, seat: int | None) -> bool:
        return self.sort != "face-down" and (self.sort != "private" or self.owner == seat)


@dataclass(frozen=True, slots=True)
class DealBegun:
    number: int


@dataclass(frozen=True, slots=True)
class Paid:
    clause: str
    amount: int
    source: Cell
    target: Cell


@dataclass(frozen=True, slots=True)
class Gathered:
    """Every pile was emptied, and these cards were put in `target`."""

    clause: str
    cards: Cards
    target: Cell


@dataclass(frozen=True, slots=True)
class Dealt:
    """Chance picked the cards."""

    clause: str
    cards: Cards | Unseen
    source: Cell
    target: Cell


@dataclass(frozen=True, slots=True)
class Shifted:
    """The rules or a player picked the cards."""

    clause: str
    cards: Cards | Unseen
    source: Cell
    target: Cell


@dataclass(frozen=True, slots=True)
class Shown:
    """`places` gives each pile that holds some of the cards, and which."""

    clause: str
    seat: int
    cards: Cards
    places: tuple[tuple[Cell, Cards], ...]


@dataclass(frozen=True, slots=True)
class Drawn:
    """A lot gave `value` to a variable."""

    clause: str
    value: int | None
    variable: Cell


@dataclass(frozen=True, slots=True)
class Moved:
    clause: str
    seat: int
    move: Move
    openly: bool


@dataclass(frozen=True, slots=True)
class Told:
    """`parts` are words, and a type for each of the `values` that goes between them."""

    clause: str
    parts: tuple[str | Type, ...]
    values: tuple[Any, ...]

    @property
    def typed_values(self) -> list[tuple[Any, Type]]:
        types = (part for part in self.parts if isinstance(part, Type))
        return list(zip(self.values, types, strict=True))


@dataclass(frozen=True, slots=True)
class Asked:
    """Play waits for `seat`. If there is none, the game is `over` or waits for chance.

    `variables` holds their values, in the order of the layout. Only `seat` sees its `moves`.
    """

    seat: int | None
    occasion: str | None
    variables: tuple[Any, ...]
    moves: tuple[Move, ...] | None
    over: bool


Happening = DealBegun | Paid | Gathered | Dealt | Shifted | Shown | Drawn | Moved | Told
Observation = Happening | Asked


def typed(logged: Logged) -> Any:
    return logged[0](*logged[1:])


@dataclass(frozen=True)
class Transfer:
    amount: int
    source: str
    target: str


@dataclass(frozen=True)
class Event:
    """A happening with its sentence and citation, as `State.events` gives it.

    `kind` is `move`, `counters`, `cards` or `note`. Deal 0 is before the first deal.
    """

    text: str
    clause: str
    lines: tuple[str, ...]
    status: str  # of the clause
    deal: int
    kind: str
    seat: int | None = None
    cards: tuple[str, ...] = ()
    transfer: Transfer | None = None

    def __str__(self) -> str:
        return self.text

    def as_json(self) -> dict[str, object]:
        transfer = dict(vars(self.transfer)) if self.transfer else None
        lists = {"lines": list(self.lines), "cards": list(self.cards)}
        return {**vars(self), **lists, "transfer": transfer}
