"""Why a move is refused.

Where the rules refuse it, `clauses` begins with the clause that set the condition. Where the words
were not understood, or it is no time for a move, there is no clause to blame.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from academie.facts.moves import Move
from academie.language.rulebook import Clause
from academie.language.tree import Expression
from academie.language.types import Phrase


@dataclass(frozen=True)
class NotUnderstood:
    """`form` is the move that the words began like, if any.

    `near` are the clauses that came nearest to allowing it. They are not cited.
    """

    form: Phrase | None
    near: tuple[Clause, ...]


@dataclass(frozen=True)
class Ambiguous:
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class NotNow:
    """Nobody is asked: the game is `over`, or else waits for chance."""

    over: bool


@dataclass(frozen=True)
class Forbidden:
    """A prohibition applies, because `condition` holds or it has none."""

    clauses: tuple[Clause, ...]
    condition: Expression | None


@dataclass(frozen=True)
class Unmet:
    """The move is allowed only if `condition` holds, and it does not."""

    clauses: tuple[Clause, ...]
    condition: Expression


@dataclass(frozen=True)
class NotAmongOptions:
    """The choice called `name` must be one of `options`, which came to `values`."""

    clauses: tuple[Clause, ...]
    name: str
    options: Expression
    values: Sequence[Any]


@dataclass(frozen=True)
class Replaced:
    """The first clause overrides the second, and allows this form of move in other ways."""

    clauses: tuple[Clause, ...]


@dataclass(frozen=True)
class OutOfTurn:
    """The move belongs to other `occasions` than the one that it is `now`."""

    clauses: tuple[Clause, ...]
    occasions: tuple[str, ...]
    now: str


@dataclass(frozen=True)
class NotInForce:
    """Only a clause that is irregular, left out, or another reading has the move."""

    clauses: tuple[Clause, ...]


ByTheRules = Forbidden | Unmet | NotAmongOptions | Replaced | OutOfTurn | NotInForce
Refusal = ByTheRules | NotUnderstood | Ambiguous | NotNow
