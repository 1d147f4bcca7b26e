"""The typed intermediate form, between the checked tree and Python.

It has no clauses, priority or phrases left in it: only values, instructions and functions.
Operands are evaluated from left to right.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from academie.errors import Place
from academie.language.primitives import Primitive
from academie.language.types import STEP, TRUTH, Phrase, Type

# The types of what the language itself has no word for.
CLAUSE, MOVE, MOVES, MACHINERY = map(Type, ("clause", "move", "moves", "machinery"))


@dataclass(frozen=True, slots=True)
class Origin:
    """The game's clause and line that some code stands for. The library has none of its own."""

    clause: str
    place: Place


# ---- Values.


@dataclass(frozen=True, slots=True)
class Constant:
    type: Type
    value: Any


@dataclass(frozen=True, slots=True)
class Local:
    """`certain` if neither it nor anything in it can be unset."""

    type: Type
    name: str
    certain: bool = False


@dataclass(frozen=True, slots=True)
class Address:
    """Where a stake, a pile or a variable is kept: at `base`, plus its owner's seat."""

    type: Type
    base: int
    owner: "Value | None" = None


@dataclass(frozen=True, slots=True)
class Load:
    type: Type
    address: "Value"
    certain: bool = False


@dataclass(frozen=True, slots=True)
class Apply:
    type: Type
    primitive: Primitive
    operands: tuple["Value", ...]


@dataclass(frozen=True, slots=True)
class Invoke:
    """Calls a function of the program, or one of the engine's."""

    type: Type
    function: str
    operands: tuple["Value", ...]


@dataclass(frozen=True, slots=True)
class Required:
    """`value`; but the text is silent if that is unset."""

    type: Type
    value: "Value"


@dataclass(frozen=True, slots=True)
class Either:
    type: Type
    test: "Value"
    then: "Value"
    otherwise: "Value"


@dataclass(frozen=True, slots=True)
class Collect:
    """`result` for each turn of the `loops` in which `test` holds.

    The list has an order unless the list that it is `like` has none. Without `like` it is only
    looked at, and need not be frozen.
    """

    type: Type
    loops: tuple[tuple[Local, "Value"], ...]
    test: "Value"
    result: "Value"
    like: "Value | None"


@dataclass(frozen=True, slots=True)
class Share:
    """`body`, in which `local` is `value`, evaluated once and first."""

    type: Type
    local: Local
    value: "Value"
    body: "Value"


@dataclass(frozen=True, slots=True)
class Within:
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
    | Within
)
STATE, LOG, THE_MOVE = Local(MACHINERY, "S"), Local(MACHINERY, "E"), Local(MOVE, "M")
TRUE, FALSE = Constant(TRUTH, True), Constant(TRUTH, False)
NONE, NO_ITEMS = Constant(MACHINERY, None), Constant(MACHINERY, ())


# ---- Instructions.


@dataclass(frozen=True, slots=True)
class Assign:
    origin: Origin | None
    target: Local | Load
    value: Value


@dataclass(frozen=True, slots=True)
class Run:
    """Evaluates `value` for its effect."""

    origin: Origin | None
    value: Value


@dataclass(frozen=True, slots=True)
class Perform:
    """A primitive step, which cites the clause `by`. One that may wait for chance gets a `site`."""

    origin: Origin | None
    primitive: Primitive
    operands: tuple[Value, ...]
    by: Value
    site: int | None = None


@dataclass(frozen=True, slots=True)
class Branch:
    """Runs the first arm whose test holds."""

    origin: Origin | None
    arms: tuple[tuple[Value, "Code"], ...]


@dataclass(frozen=True, slots=True)
class Loop:
    origin: Origin | None
    test: Value
    body: "Code"


@dataclass(frozen=True, slots=True)
class Iterate:
    origin: Origin | None
    local: Local
    source: Value
    body: "Code"


@dataclass(frozen=True, slots=True)
class Return:
    origin: Origin | None
    value: Value


@dataclass(frozen=True, slots=True)
class Label:
    name: str


@dataclass(frozen=True, slots=True)
class Jump:
    label: str


@dataclass(frozen=True, slots=True)
class Ask:
    """Waits for one of the moves that `listing` gives, then runs the arm for its form."""

    origin: Origin
    occasion: str
    player: Value
    listing: str
    arms: Mapping[Phrase, "Code"]


@dataclass(frozen=True, slots=True)
class Wait:
    """What is left of an `Ask` in a block: play waits, and will go on in one of `resume`."""

    resume: tuple[str, ...]


Instruction = Assign | Run | Perform | Branch | Loop | Iterate | Return | Label | Jump | Ask | Wait
Code = list[Instruction]


@dataclass(frozen=True, slots=True)
class Function:
    """`wrapper` names the engine's function that caches it, if one does."""

    name: str
    parameters: tuple[Local, ...]
    body: Code
    wrapper: str = ""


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
