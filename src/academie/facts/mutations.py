"""Small changes to the rules, and which of them no example notices."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from academie.errors import Place
from academie.language.types import Phrase

Sort = Literal["number", "comparison", "order"]


@dataclass(frozen=True)
class Renumbered:
    """`keyword` says which number of a parameter it is."""

    sort: ClassVar[Sort] = "number"
    old: int
    new: int
    keyword: Literal["from", "to", "default"] | None = None


@dataclass(frozen=True)
class Rephrased:
    sort: Sort
    old: Phrase
    new: Phrase


@dataclass(frozen=True)
class Negated:
    """`is` becomes `is not`, or the reverse."""

    sort: ClassVar[Sort] = "comparison"


@dataclass(frozen=True)
class Reranked:
    """The lower of two kinds now beats the other."""

    sort: ClassVar[Sort] = "order"
    higher: str
    lower: str


@dataclass(frozen=True)
class MeasuresSwapped:
    """The first two numbers of a list change places."""

    sort: ClassVar[Sort] = "order"


Slip = Renumbered | Rephrased | Negated | Reranked | MeasuresSwapped


@dataclass(frozen=True)
class Survivor:
    clause: str
    change: Slip
    place: Place


@dataclass(frozen=True)
class Mutation:
    """`failing` examples do not hold even under the true rules, and so can notice nothing.

    `untried` changes rule out a setting that the user chose, and are not among the `changes`.
    """

    changes: int
    noticed: int
    failing: int
    untried: int
    survivors: tuple[Survivor, ...]
