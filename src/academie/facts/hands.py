"""How given hands compare, and how a game ranks all its hands."""

from dataclasses import dataclass
from typing import Literal

from academie.facts.evidence import StopKind
from academie.facts.stops import Stop

Hand = tuple[int, ...]
Ground = Literal["kind", "strength", "seniority", "tie"]


@dataclass(frozen=True)
class Judged:
    cards: Hand
    kind: str
    value: int
    measures: dict[str, int]  # what the rules count in a hand and tell in play
    clauses: tuple[str, ...]


@dataclass(frozen=True)
class Reason:
    """How the best hand stands to one `other`. Hands of one kind have their `strengths`."""

    ground: Ground
    best: Judged
    other: Judged
    strengths: tuple[tuple[int, ...], ...]
    clauses: tuple[str, ...]


@dataclass(frozen=True)
class Showdown:
    """`best` and `winner` are places in `hands`. There is no winner if a tie stands."""

    hands: tuple[Judged, ...]
    best: tuple[int, ...]
    winner: int | None
    reasons: tuple[Reason, ...]

    @property
    def clauses(self) -> list[str]:
        cited = [*(hand.clauses for hand in self.hands), *(one.clauses for one in self.reasons)]
        return list(dict.fromkeys(name for clauses in cited for name in clauses))


@dataclass(frozen=True)
class Kind:
    """`values` are what a hand of this kind can be worth."""

    name: str
    hands: int
    values: tuple[int, ...]


@dataclass(frozen=True)
class Flaw:
    """A flaw in the order of hands. It is `about` some kinds or some hands.

    If the rules stopped it has their `cause`, and `hands` counts the hands that it stands for.
    """

    kind: Literal["circle", "unordered", "never dealt"] | StopKind
    about: tuple[str | Hand, ...]
    clauses: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    cause: Stop | None = None
    hands: int = 0


@dataclass(frozen=True)
class Inversion:
    """A kind that beats a rarer one."""

    higher: str
    lower: str
    clauses: tuple[str, ...]
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Ranking:
    """`kinds` run from the lowest to the highest. There are none if the pack cannot be made."""

    total: int
    kinds: tuple[Kind, ...]
    flaws: tuple[Flaw, ...]
    inversions: tuple[Inversion, ...]
