"""What happens in a game. `clause` is the id of the clause to cite.

Running rules log each of these as a bare tuple, its class and then its fields, which is several
times quicker to make. `Logged` is such a tuple.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from academie.facts.moves import Move, Unseen
from academie.language.types import Amount, Type
from academie.language.values import amount_as_data

Logged = tuple[Any, ...]
Cards = tuple[int, ...]


class Cell(NamedTuple):
    """A stake, a pile or a variable. `sort` is `purse`, or says who can see it."""

    name: str
    owner: int | None
    sort: str
    type: Type
    ordered: bool = False

    def is_seen_by(self, seat: int | None) -> bool:
        if self.sort == "private":
            return self.owner == seat
        return self.sort != "face-down" and self.sort != "hidden"


@dataclass(frozen=True, slots=True)
class DealBegun:
    number: int


@dataclass(frozen=True, slots=True)
class Paid:
    clause: str
    amount: Amount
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
    """Chance picked the cards; or they lay at `places` of an ordered pile, from 0 at the bottom."""

    clause: str
    cards: Cards | Unseen
    source: Cell
    target: Cell
    places: tuple[int, ...] = ()
    under: bool = False


@dataclass(frozen=True, slots=True)
class Shifted:
    """The rules or a player picked the cards."""

    clause: str
    cards: Cards | Unseen
    source: Cell
    target: Cell
    places: tuple[int, ...] = ()
    under: bool = False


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
    value: Amount | Unseen | None
    variable: Cell


@dataclass(frozen=True, slots=True)
class Thrown:
    """The `faces` of the dice went to a variable."""

    clause: str
    faces: tuple[int, ...] | Unseen
    variable: Cell
    seat: int | None


@dataclass(frozen=True, slots=True)
class Moved:
    """Of a secret move the others see nothing, and they are cited `asked_by`, not its clause."""

    clause: str
    seat: int
    move: Move
    openly: bool
    asked_by: str = ""


@dataclass(frozen=True, slots=True)
class Revealed:
    """One of several moves that were chosen at the same time is now shown, and made."""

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

    `variables` holds their values, in the order of the layout, with `Unseen` for a secret.
    Only `seat` sees its `moves`.
    """

    seat: int | None
    occasion: str | None
    variables: tuple[Any, ...]
    moves: Sequence[Move] | None
    over: bool


Happening = (
    DealBegun | Paid | Gathered | Dealt | Shifted | Shown | Drawn | Thrown | Moved | Revealed | Told
)
Observation = Happening | Asked


def typed(logged: Logged) -> Any:
    return logged[0](*logged[1:])


@dataclass(frozen=True)
class Transfer:
    amount: Amount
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
        transfer = self.transfer and vars(self.transfer) | {
            "amount": amount_as_data(self.transfer.amount)
        }
        lists = {"lines": list(self.lines), "cards": list(self.cards)}
        return {**vars(self), **lists, "transfer": transfer}
