"""What a rule file says of how its game is shown. None of it runs, or is in the fingerprint."""

from dataclasses import dataclass
from typing import Literal as OneOf

from academie.language.tree import Expression, Name, Placed
from academie.language.types import NUMBER, PLAYER

Words = tuple[str | Expression, ...]
Where = OneOf["at the seat", "out of play", "by the hand", "in the middle", "on the square"]
THE_PLAYER, THE_SQUARE = Name(PLAYER, "player"), Name(NUMBER, "square")


@dataclass(frozen=True)
class Caption(Placed):
    where: Where
    words: Words
    condition: Expression | None


@dataclass(frozen=True)
class Explanation(Placed):
    """What a player is told when this clause refuses his move."""

    clause: str
    words: Words
    condition: Expression | None


@dataclass(frozen=True)
class HandsCompared(Placed):
    """As a deal ends, the table compares the hands that these players have shown."""

    players: Expression


@dataclass(frozen=True)
class SheetLine(Placed):
    """A heading; a paragraph that retells some `clauses`; or the reason for leaving them out."""

    sort: OneOf["heading", "paragraph", "omission"]
    clauses: tuple[str, ...]
    words: Words


DisplayLine = Caption | Explanation | HandsCompared
