"""The checked tree: typed expressions and statements."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from typing import Literal as OneOf

from academie.errors import Place
from academie.language.primitives import Primitive
from academie.language.types import Amount, Phrase, Type


@dataclass(frozen=True, slots=True)
class Literal:
    """A number, card, suit, rank, truth or some cards; the name of a kind, board or occasion."""

    type: Type
    value: Amount | str | tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Name:
    """A name given by a head, a `let` or an `each`."""

    type: Type
    name: str


@dataclass(frozen=True, slots=True)
class Setting:
    """The value of a parameter."""

    type: Type
    name: str


@dataclass(frozen=True, slots=True)
class Stored:
    """A variable, a stake or a pile; with an owner if each player has one.

    If there is one on each rank, suit, number or square, `at` says which.
    """

    type: Type
    name: str
    owner: "Expression | None"
    at: "Expression | None" = None


@dataclass(frozen=True, slots=True)
class Call:
    """A phrase that clauses or the library define."""

    type: Type
    phrase: Phrase
    arguments: tuple["Expression", ...]


@dataclass(frozen=True, slots=True)
class Operation:
    """A primitive that gives a value."""

    type: Type
    primitive: Primitive
    arguments: tuple["Expression", ...]

    @property
    def phrase(self) -> Phrase:
        return self.primitive.phrase


@dataclass(frozen=True, slots=True)
class Each:
    """Goes through `source`, calling each thing `name`.

    `mode` is `where` (keep those for which `body` holds), `highest` or `lowest` (keep those for
    which it is so), or `collect` (list the values of `body`).
    """

    type: Type
    mode: OneOf["where", "highest", "lowest", "collect"]
    name: str
    source: "Expression"
    body: "Expression"


Expression = Literal | Name | Setting | Stored | Call | Operation | Each


@dataclass(frozen=True, slots=True)
class Placed:
    """Where a thing stands is no part of what it means: it is not compared or fingerprinted."""

    place: Place = field(compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Let(Placed):
    name: str
    value: Expression


@dataclass(frozen=True, slots=True)
class Now(Placed):
    target: Stored
    value: Expression


@dataclass(frozen=True, slots=True)
class If(Placed):
    condition: Expression
    body: "Body"
    otherwise: "Body"


@dataclass(frozen=True, slots=True)
class ForEach(Placed):
    name: str
    source: Expression
    body: "Body"


@dataclass(frozen=True, slots=True)
class While(Placed):
    condition: Expression
    body: "Body"


@dataclass(frozen=True, slots=True)
class Citing(Placed):
    """Events in `body` cite the clause that decides `call`."""

    call: Call
    body: "Body"


@dataclass(frozen=True, slots=True)
class Tell(Placed):
    parts: tuple[str | Expression, ...]


@dataclass(frozen=True, slots=True)
class Do(Placed):
    """Runs a procedure."""

    phrase: Phrase
    arguments: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Act(Placed):
    """A primitive step."""

    primitive: Primitive
    arguments: tuple[Expression, ...]

    @property
    def phrase(self) -> Phrase:
        return self.primitive.phrase


Statement = Let | Now | If | ForEach | While | Citing | Tell | Do | Act
Body = tuple[Statement, ...]


@cache
def parts_of(sort: type) -> tuple[str, ...]:
    """The fields that make the meaning of this sort of node; none if it is no node."""
    if not is_dataclass(sort) or sort in (Type, Primitive):
        return ()
    return tuple(part.name for part in fields(sort) if part.compare)


def _children(node: object) -> list[object]:
    sort: type = type(node)
    return list(node) if isinstance(node, tuple) else [getattr(node, n) for n in parts_of(sort)]


def walk(root: object) -> Iterator[object]:
    """`root` and every rule, statement and expression within it, in the order written."""
    pending = [root]
    while pending:
        node = pending.pop()
        if children := _children(node):
            if not isinstance(node, tuple):
                yield node
            pending += reversed(children)


def depth_of(root: object) -> int:
    """How many nodes are one within another, at the deepest."""
    deepest, pending = 0, [(root, 0)]
    while pending:
        node, depth = pending.pop()
        deepest = max(deepest, depth)
        pending += ((child, depth + (not isinstance(node, tuple))) for child in _children(node))
    return deepest
