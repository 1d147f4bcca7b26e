"""The typed intermediate form, between the checked tree and Python.

It has no clauses, priority or phrases left in it: only values, instructions and functions.
Operands are evaluated from left to right. The nodes are named tuples, since an audit compiles
hundreds of games, and those are the quickest to make.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from academie.errors import Place
from academie.language.primitives import Primitive
from academie.language.types import STEP, TRUTH, Phrase, Type

# The types of what the language itself has no word for.
CLAUSE, MOVE, MOVES, MACHINERY = map(Type, ("clause", "move", "moves", "machinery"))


class Origin(NamedTuple):
    """The game's clause and line that some code stands for. The library has none of its own."""

    clause: str
    place: Place


# ---- Values.


class Constant(NamedTuple):
    type: Type
    value: Any


class Local(NamedTuple):
    """`certain` if neither it nor anything in it can be unset."""

    type: Type
    name: str
    certain: bool = False


class Address(NamedTuple):
    """Where a stake, a pile or a variable is kept: at `base`, plus its owner's seat.

    For a thing that is on each of some places, `owner` has the place's offset added to it.
    """

    type: Type
    base: int
    owner: "Value | None" = None


class Load(NamedTuple):
    type: Type
    address: "Value"
    certain: bool = False


class Apply(NamedTuple):
    type: Type
    primitive: Primitive
    operands: tuple["Value", ...]


class Invoke(NamedTuple):
    """Calls a function of the program, or one of the engine's."""

    type: Type
    function: str
    operands: tuple["Value", ...]


class Required(NamedTuple):
    """`value`; but the text is silent if that is unset."""

    type: Type
    value: "Value"


class Either(NamedTuple):
    type: Type
    test: "Value"
    then: "Value"
    otherwise: "Value"


class Collect(NamedTuple):
    """`result` for each turn of the `loops` in which `test` holds.

    The list has an order unless the list that it is `like` has none. Without `like` it is only
    looked at, and need not be frozen.
    """

    type: Type
    loops: tuple[tuple[Local, "Value"], ...]
    test: "Value"
    result: "Value"
    like: "Value | None"


class Share(NamedTuple):
    """`body`, in which `local` is `value`, evaluated once and first."""

    type: Type
    local: Local
    value: "Value"
    body: "Value"


class Once(NamedTuple):
    """`value`, which is kept in `local` and evaluated only while that is unset."""

    type: Type
    local: Local
    value: "Value"


class Within(NamedTuple):
    """`value`, which stands for another line of the rules than the code around it."""

    type: Type
    origin: Origin
    value: "Value"


Value = (
    Constant
    | Local
    | Address
    | Load
    | Apply
    | Invoke
    | Required
    | Either
    | Collect
    | Share
    | Once
    | Within
)
STATE, LOG, THE_MOVE = Local(MACHINERY, "S"), Local(MACHINERY, "E"), Local(MOVE, "M")
TRUE, FALSE = Constant(TRUTH, True), Constant(TRUTH, False)
NONE, NO_ITEMS = Constant(MACHINERY, None), Constant(MACHINERY, ())


# ---- Instructions.


class Assign(NamedTuple):
    origin: Origin | None
    target: Local | Load
    value: Value


class Run(NamedTuple):
    """Evaluates `value` for its effect."""

    origin: Origin | None
    value: Value


class Perform(NamedTuple):
    """A primitive step, which cites the clause `by`. One that may wait for chance gets a `site`."""

    origin: Origin | None
    primitive: Primitive
    operands: tuple[Value, ...]
    by: Value
    site: int | None = None


class Branch(NamedTuple):
    """Runs the first arm whose test holds."""

    origin: Origin | None
    arms: tuple[tuple[Value, "Code"], ...]


class Loop(NamedTuple):
    origin: Origin | None
    test: Value
    body: "Code"


class Iterate(NamedTuple):
    origin: Origin | None
    local: Local
    source: Value
    body: "Code"


class Return(NamedTuple):
    origin: Origin | None
    value: Value


class Label(NamedTuple):
    name: str


class Jump(NamedTuple):
    label: str


class Ask(NamedTuple):
    """Waits for one of the moves that `listing` gives, then runs the arm for its form."""

    origin: Origin
    occasion: str
    player: Value
    listing: str
    arms: Mapping[Phrase, "Code"]


class Wait(NamedTuple):
    """What is left of an `Ask` in a block: play waits, and will go on in one of `resume`."""

    resume: tuple[str, ...]


class Repeat(NamedTuple):
    """Goes to the next turn of the loop around it."""


Instruction = (
    Repeat | Assign | Run | Perform | Branch | Loop | Iterate | Return | Label | Jump | Ask | Wait
)
Code = list[Instruction]


class Function(NamedTuple):
    name: str
    parameters: tuple[Local, ...]
    body: Code
    cached: bool = False


@dataclass
class Unit:
    """The functions that are made and not yet emitted. No name comes from a rule file."""

    functions: list[Function] = field(default_factory=list)
    _numbers: Iterator[int] = field(default_factory=count)

    def fresh(self, prefix: str) -> str:
        return f"{prefix}{next(self._numbers)}"

    def local(self, type_: Type, certain: bool = False) -> Local:
        return Local(type_, self.fresh("v"), certain)


def call(origin: Origin | None, function: str, *operands: Value) -> Run:
    return Run(origin, Invoke(STEP, function, operands))
