"""The parts that several kinds of finding share. `clauses` are ids, and `lines` source lines."""

from dataclasses import dataclass
from typing import Any, Literal

from academie.facts.stops import Disagreement, Recounted, Stop, Unsaid

Hands = tuple[tuple[str, ...], ...]  # the codes of each seat's cards
RecordData = dict[str, Any]  # a game's record, as `academie replay` reads it
BotName = Literal["trained", "lookahead", "random"]
StopKind = Literal["gap", "conflict", "fault"]


@dataclass(frozen=True)
class Stopped:
    """The rules could not go on."""

    cause: Stop
    clauses: tuple[str, ...]
    lines: tuple[str, ...]

    @property
    def kind(self) -> StopKind:
        """The text is silent, two clauses disagree, or the rules cannot be carried out."""
        if isinstance(self.cause, Recounted):
            return self.cause.kind
        if isinstance(self.cause, Unsaid):
            return "gap"
        return "conflict" if isinstance(self.cause, Disagreement) else "fault"


@dataclass(frozen=True)
class Estimate:
    """A value, and the ends of its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Searched:
    """How far a search went. `players` are the sizes of its tables.

    `stopped` of the `games` ended where the rules could not go on. The `unfinished` ones were
    given up as too long, and are in no other count.
    """

    games: int = 0
    deals: int = 0
    players: tuple[int, ...] = ()
    stopped: int = 0
    unfinished: int = 0


@dataclass(frozen=True)
class ExhaustedTable:
    """A table at which every state was tried. `settings` are those that had to be lowered."""

    players: int
    deals: int
    settings: dict[str, int]
    states: int
