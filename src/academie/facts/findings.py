"""What the audit finds about one game."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from academie.errors import Place
from academie.facts.comparisons import Comparison
from academie.facts.events import Event
from academie.facts.evidence import Estimate, Hands, RecordData, Searched, Stopped
from academie.facts.hands import Ranking
from academie.facts.moves import Move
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
    """`more_gaps` were found beyond those given. The `unfired` clauses never decided anything."""

    gaps: tuple[Gap, ...]
    more_gaps: int
    holes: tuple[Hole, ...]
    unfired: tuple[str, ...]
    searched: Searched


# ---- The book's claims.

Strategy = Literal["random", "lookahead"]


class Verdict(Enum):
    UNTESTED = auto()
    CONTRADICTED = auto()
    # On a claim that a player has an advantage.
    BORNE_OUT = auto()
    NOT_SHOWN = auto()
    # On a claim that he has none.
    NO_ADVANTAGE_FOUND = auto()
    DISADVANTAGE = auto()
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

    strategy: Strategy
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
    id: str
    lines: tuple[str, ...]
    quotation: str
    wording: str
    tests: tuple[Advantage, ...]


# ---- All of it.

Part = Literal["play", "cruxes", "claims", "bot"]


@dataclass(frozen=True)
class Findings:
    """The parts that are `out_of_date` were found under earlier rules."""

    game: str
    title: str
    fingerprint: str
    seed: int
    out_of_date: tuple[Part, ...]
    coverage: Coverage
    numbers: tuple[Unquoted, ...]
    ranking: Ranking | None
    play: Exploration
    cruxes: dict[str, tuple[Comparison, ...]]
    claims: tuple[TestedClaim, ...]
    bot: Advantage | None

    @property
    def faults(self) -> int:
        """What the editor must mend. The book's own holes and oddities are not among them."""
        flaws = self.ranking.flaws if self.ranking else ()
        return (
            len(self.coverage.unaccounted)
            + sum(clause.misquoted for clause in self.coverage.unsupported)
            + len(self.play.gaps)
            + self.play.more_gaps
            + sum(flaw.kind != "never dealt" for flaw in flaws)
            + sum(pair.seems_idle for pairs in self.cruxes.values() for pair in pairs)
        )
