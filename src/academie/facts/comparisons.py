"""What two readings, or two versions of a game, do differently."""

from dataclasses import dataclass
from typing import Literal

from academie.facts.events import Event
from academie.facts.evidence import (
    BotName,
    Estimate,
    ExhaustedTable,
    Hands,
    RecordData,
    Searched,
    Stopped,
)
from academie.facts.moves import Move
from academie.facts.refusals import Refusal
from academie.language.rulebook import Rulebook
from academie.language.selection import Choices
from academie.language.types import Amount, Type

# ---- How one side of a test deal comes out.


@dataclass(frozen=True)
class Ended:
    net: tuple[Amount, ...]
    on_table: Amount


@dataclass(frozen=True)
class ChanceGives:
    """Whether chance can give this value."""

    value: Amount
    type: Type
    possible: bool


@dataclass(frozen=True)
class InTurn:
    """This seat is asked, and may make `move`. With none, the other side does not ask him."""

    seat: int
    move: Move | None


@dataclass(frozen=True)
class Refused:
    """`book` holds only the wordings of its phrases, which the refusal's condition needs."""

    move: Move
    refusal: Refusal
    book: Rulebook
    clauses: tuple[str, ...]
    lines: tuple[str, ...]


@dataclass(frozen=True)
class GoesOn:
    """Play stops on the other side only."""


@dataclass(frozen=True)
class Retold:
    """One of the above as stored findings keep it."""

    text: str


SideOutcome = Ended | ChanceGives | InTurn | Refused | Stopped | GoesOn | Retold
Difference = Literal["counters", "move", "chance", "fault"]


@dataclass(frozen=True)
class Side:
    """`events` run from where the two part. `hands` are each seat's cards at that point.

    Where only the counters differ, they are the hands before any card was played from them.
    """

    name: str
    events: tuple[Event, ...]
    outcome: SideOutcome
    hands: Hands
    net: tuple[Amount, ...]
    on_table: Amount
    record: RecordData


@dataclass(frozen=True)
class TestDeal:
    """A short game in which two sets of rules part. The search had to choose its `conditions`."""

    kind: Difference
    players: int
    deals: int
    moves: int
    conditions: Choices
    shared: tuple[Event, ...]
    sides: tuple[Side, Side]


# ---- Counts and measurements.


@dataclass(frozen=True)
class HandCounts:
    """Exact counts. `pairs` counts every two hands, whether or not they share a card.

    `other_winner` is None if the game compares hands by a rule of its own.
    """

    hands: int
    other_kind: int
    other_value: int
    pairs: int
    other_winner: int | None


@dataclass(frozen=True)
class Effect:
    """Shares of all deals, and counters for each deal played.

    `ends`: some player wins or loses another amount. `choices`: a player, or chance, is offered
    something else. `counters` end in another place. Two kinds of game are left out: `failed` ones,
    in which the rules stopped, and `unfinished` ones, which were given up as too long.

    With `faults`, only games in which they were committed count, and each counts as one deal.
    """

    players: int
    deals: int
    deals_in_a_game: int
    seed: int
    irregular: bool
    failed: int
    unfinished: int
    ends: Estimate
    choices: Estimate
    counters: Estimate
    bot: BotName = "random"
    retrained: bool = False
    faults: tuple[str, ...] = ()
    without_the_faults: int = 0


@dataclass(frozen=True)
class Comparison:
    """The lack of a test deal proves nothing: `searched` says how far the search went.

    `unmeasured` counts the games that were tried in vain, if too few finished for an `effect`.
    Where none was found and the states were few, `exhausted` is the table at which all were tried.
    The two are then `proved_the_same` there, or else they differ.
    """

    names: tuple[str, str]
    test_deal: TestDeal | None
    searched: Searched
    hands: HandCounts | None
    effect: Effect | None = None
    unmeasured: int = 0
    exhausted: ExhaustedTable | None = None
    proved_the_same: bool = False

    @property
    def differs(self) -> bool:
        hands, effect = self.hands, self.effect
        return bool(
            self.test_deal
            or (self.exhausted and not self.proved_the_same)
            or (hands and (hands.other_kind or hands.other_value or hands.other_winner))
            or (effect and (effect.ends.value or effect.choices.value))
        )

    @property
    def seems_idle(self) -> bool:
        """No difference was found, and not just because every game stopped or was given up."""
        searched = self.searched
        return not self.differs and (searched.games > searched.stopped or searched == Searched())


# ---- Two versions of a game.

Aspect = Literal["rules", "citation", "status", "reason", "examples"]
Alteration = Literal["added", "removed", "renamed", "adopted", "no longer adopted"] | Aspect


@dataclass(frozen=True)
class Change:
    """`text` holds the clause's lines that differ, each after a + or a -."""

    clause: str
    lines: tuple[str, ...]
    what: tuple[Alteration, ...]
    text: tuple[str, ...]


@dataclass(frozen=True)
class Consequence:
    """The versions are compared `under` the choices that put the changed clauses in force."""

    under: Choices
    comparison: Comparison


@dataclass(frozen=True)
class GameChanges:
    game: str
    only_in: Literal["old", "new", ""]
    changes: tuple[Change, ...]
    consequences: tuple[Consequence, ...]
