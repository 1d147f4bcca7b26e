"""Answers to questions about a game: a chance or a mean, the edge on a bet, and best play."""

from dataclasses import dataclass
from fractions import Fraction

from academie.facts.evidence import BotName, Estimate, Stopped


@dataclass(frozen=True)
class Answer:
    """With a `fraction` it is exact, from so many `states`. Without, it is from so many `games`.

    `bot` is None if no player had a choice that the case does not make. It leaves out these shares
    of all games: those in which the rules `stopped`, those that were `unfinished`, and the
    `impossible`, in which something that the case names could not be.
    """

    is_a_chance: bool
    fraction: Fraction | None
    estimate: Estimate
    players: int
    deals: int
    bot: BotName | None
    states: int = 0
    games: int = 0
    seed: int = 0
    stopped: float = 0
    unfinished: float = 0
    impossible: float = 0
    stop: Stopped | None = None


@dataclass(frozen=True)
class Edge:
    """`loss` is what the player loses on average. `stake` is None if it varies."""

    bet: str
    stake: Fraction | None
    loss: Answer

    @property
    def fraction(self) -> Fraction | None:
        """The banker's edge: the loss for each counter staked."""
        return (
            self.loss.fraction / self.stake
            if self.stake and self.loss.fraction is not None
            else None
        )

    @property
    def estimate(self) -> Estimate | None:
        loss, stake = self.loss.estimate, float(self.stake or 0)
        return Estimate(loss.value / stake, loss.low / stake, loss.high / stake) if stake else None


@dataclass(frozen=True)
class Advice:
    """What a seat does, and how often, when all have seen `public` and it alone `private`.

    It `arises` if both players keep to best play.
    """

    seat: int
    public: tuple[str, ...]
    private: tuple[str, ...]
    moves: tuple[tuple[str, Fraction], ...]
    arises: bool


@dataclass(frozen=True)
class BestPlay:
    """`value` is what the first seat wins. It is `proved` if neither can gain by other play.

    `ahead` is his chance of winning more than the other. With `table_shared`, counters that stay on
    the table were counted half to each.
    """

    value: Fraction
    exploitability: float
    ahead: Fraction
    proved: bool
    information_states: int
    suits_merged: bool
    table_shared: bool
    advice: tuple[Advice, ...]
