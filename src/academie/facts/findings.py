"""What the audit finds about one game."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from academie.errors import Place
from academie.facts.answers import Answer, Edge
from academie.facts.comparisons import Comparison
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
from academie.facts.hands import Ranking
from academie.facts.moves import Move
from academie.facts.portraits import Portrait
from academie.language.selection import Choices
from academie.language.types import Amount

# ---- The rules against their text.


@dataclass(frozen=True)
class Passage:
    """`reason` is why it holds no rule; it is empty if nobody has said."""

    id: str
    lines: tuple[str, ...]
    text: str
    reason: str


@dataclass(frozen=True)
class Unsupported:
    """A clause that is borrowed or invented, or `misquoted`: its words are not at its lines."""

    clause: str
    lines: tuple[str, ...]
    status: str
    misquoted: bool
    reason: str


@dataclass(frozen=True)
class Coverage:
    """`statuses` and `unsupported` count the clauses and the readings in force."""

    sentences: int
    encoded: int
    no_rule: tuple[Passage, ...]
    unaccounted: tuple[Passage, ...]
    statuses: dict[str, int]
    unsupported: tuple[Unsupported, ...]


@dataclass(frozen=True)
class Unquoted:
    """A number that a clause's quotations lack. It is `suspect` if the clause is the book's own."""

    clause: str
    lines: tuple[str, ...]
    status: str
    number: Amount
    quoted: tuple[int, ...]
    suspect: bool
    place: Place
    un_is_the_article: bool


# ---- Where play stops.


@dataclass(frozen=True)
class Gap:
    """A stop, with a test deal that leads to it. `omitted` earlier events are only in the record.

    The record ends with `last_move`, a seat and the move at which play stops, if there is one.
    For a deal that does not end it holds only the opening, and `moves_left_out` more were played.
    """

    stop: Stopped
    players: int
    conditions: Choices
    events: tuple[Event, ...]
    omitted: int
    last_move: tuple[int, Move] | None
    moves_left_out: int
    hands: Hands
    record: RecordData


@dataclass(frozen=True)
class Hole:
    """What happens without one invented clause. With no `gap`, play never stopped for want of it.

    `question` is its crux's, if it is a reading.
    """

    clause: str
    lines: tuple[str, ...]
    question: str
    reason: str
    gap: Gap | None
    searched: Searched


@dataclass(frozen=True)
class Exploration:
    """`more_gaps` were found beyond those given. The `unfired` clauses never decided anything.

    `exhausted` is a table at which every state was tried. Unless that met a stop, it is a proof.
    """

    gaps: tuple[Gap, ...]
    more_gaps: int
    holes: tuple[Hole, ...]
    unfired: tuple[str, ...]
    searched: Searched
    exhausted: ExhaustedTable | None = None
    stop_met: Stopped | None = None


# ---- How often each clause comes into play.


@dataclass(frozen=True)
class ClauseUsage:
    """For each clause in force: in how many of the `deals` it decided something."""

    players: int
    deals: int
    bot: BotName
    clauses: dict[str, int]


@dataclass(frozen=True)
class Rarity:
    """A clause of so many `words` that one `reading` makes all but impossible, and `other` not."""

    crux: str
    clause: str
    lines: tuple[str, ...]
    words: int
    reading: str
    share: Estimate
    other: str
    other_share: Estimate


@dataclass(frozen=True)
class TriedReadings:
    """`usage` is by the id of a rival reading. The empty id is for the rules as they stand."""

    comparisons: dict[str, tuple[Comparison, ...]]
    usage: dict[str, ClauseUsage]


# ---- The book's claims.


class Verdict(Enum):
    UNTESTED = auto()
    CONTRADICTED = auto()
    # On a claim that a player has an advantage.
    BORNE_OUT = auto()
    NOT_SHOWN = auto()
    # On a claim that he has none.
    NO_ADVANTAGE_FOUND = auto()
    DISADVANTAGE = auto()
    # On a figure that could only be sampled.
    NOT_CONTRADICTED = auto()
    # On a bot among random players.
    BEATS_RANDOM = auto()
    NOT_SHOWN_TO_BEAT_RANDOM = auto()
    LOSES_TO_RANDOM = auto()


@dataclass(frozen=True)
class Advantage:
    """`counters`: what one player wins in a deal, less the mean of what the others win.

    Left out are the `failed` games, in which the rules stopped; the `unfinished`, given up as too
    long; and the `inapplicable`, which had no such player or no other. An estimate needs two games.
    """

    strategy: BotName
    players: int
    deals: int
    failed: int
    unfinished: int
    inapplicable: int
    seed: int
    counters: Estimate | None
    verdict: Verdict


@dataclass(frozen=True)
class TestedClaim:
    """A claim of an advantage has `tests`. One of a figure has a `verdict` on its `answer`.

    If there is no answer, `trouble` says why.
    """

    id: str
    lines: tuple[str, ...]
    quotation: str
    wording: str
    tests: tuple[Advantage, ...]
    answer: Answer | None = None
    verdict: Verdict | None = None
    trouble: str = ""


# ---- All of it.

Part = Literal["play", "cruxes", "claims", "bot", "bets", "portrait"]


@dataclass(frozen=True)
class Findings:
    """The parts that are `out_of_date` were found under earlier rules, or with other players.

    `trained` is the fingerprint of the game's trained players, if it has any.
    """

    game: str
    title: str
    fingerprint: str
    trained: str | None
    seed: int
    out_of_date: tuple[Part, ...]
    coverage: Coverage
    numbers: tuple[Unquoted, ...]
    ranking: Ranking | None
    play: Exploration
    cruxes: dict[str, tuple[Comparison, ...]]
    usage: dict[str, ClauseUsage]
    rarities: tuple[Rarity, ...]
    claims: tuple[TestedClaim, ...]
    bot: Advantage | None
    bets: tuple[Edge, ...]
    portrait: Portrait | None

    @property
    def faults(self) -> int:
        """What the editor must mend. The book's own holes and oddities are not among them."""
        flaws = self.ranking.flaws if self.ranking else ()
        return (
            len(self.coverage.unaccounted)
            + sum(clause.misquoted for clause in self.coverage.unsupported)
            + len(self.play.gaps)
            + self.play.more_gaps
            + bool(self.play.stop_met and not self.play.gaps)
            + sum(flaw.kind != "never dealt" for flaw in flaws)
            + sum(pair.seems_idle for pairs in self.cruxes.values() for pair in pairs)
        )
