"""Why running rules stop. Each is raised on purpose: none is inferred from an error of Python's."""

from dataclasses import dataclass
from typing import Literal

from academie.facts.events import Cards, Cell
from academie.language.limits import Limit
from academie.language.types import Amount, Phrase, Type

# ---- The text does not say.


@dataclass(frozen=True)
class Undecided:
    """No line of a definition, or with `procedure` of a procedure, applies."""

    phrase: Phrase
    procedure: bool


@dataclass(frozen=True)
class NoMove:
    occasion: str


@dataclass(frozen=True)
class Unset:
    """A player, card, suit or kind is needed, and there is none yet."""

    type: Type


@dataclass(frozen=True)
class NotInList:
    """An item is wanted from a list that lacks it."""


@dataclass(frozen=True)
class NotJustOne:
    count: int


@dataclass(frozen=True)
class TooFew:
    """A stake or a pile cannot give what is wanted of it."""

    wanted: Amount
    source: Cell
    held: Amount


@dataclass(frozen=True)
class NoSuchPlace:
    """The thing called `name` is on each of some places, and this is none of them."""

    name: str
    value: Amount
    type: Type


@dataclass(frozen=True)
class NoSuchCard:
    rank: int
    suit: int


@dataclass(frozen=True)
class NotWhole:
    """Only a whole number will do here, and nothing is rounded unasked."""

    number: Amount


@dataclass(frozen=True)
class NoRuleOfPlay:
    title: str
    lines: tuple[str, ...]
    note: str


# ---- Two clauses apply.


@dataclass(frozen=True)
class Disagreement:
    """`about` is `value`, `procedure` or `move`."""

    about: str
    phrase: Phrase


# ---- The rules, as encoded, cannot be carried out.


@dataclass(frozen=True)
class OverLimit:
    limit: Limit


@dataclass(frozen=True)
class DividedByZero:
    """By `/`, or for a remainder."""


@dataclass(frozen=True)
class BelowNothing:
    """A negative amount is paid."""

    amount: Amount


@dataclass(frozen=True)
class NotInPile:
    cards: Cards
    source: Cell


@dataclass(frozen=True)
class CardTwice:
    """A pack is gathered that holds a card more often than is declared."""

    copies: int


@dataclass(frozen=True)
class NoSuchDice:
    count: int
    faces: int


@dataclass(frozen=True)
class NoOrder:
    """A card is picked by its place in a face-down pile, which has no order."""


@dataclass(frozen=True)
class NotToBeDrawn:
    """A case or a record gives chance an outcome that it cannot have."""

    value: int
    to: int | str


@dataclass(frozen=True)
class Recounted:
    """One of the above as stored findings keep it: its sentence, and its `Stopped.kind`."""

    text: str
    kind: Literal["gap", "conflict", "fault"]


Unsaid = (
    Undecided
    | NoMove
    | Unset
    | NotInList
    | NotJustOne
    | TooFew
    | NoSuchPlace
    | NoSuchCard
    | NotWhole
    | NoRuleOfPlay
)
Unworkable = OverLimit | DividedByZero | BelowNothing | NotInPile | CardTwice | NoSuchDice | NoOrder
Stop = Unsaid | Disagreement | Unworkable | NotToBeDrawn | Recounted
