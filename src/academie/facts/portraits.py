"""What a game is like, when bots play it."""

from dataclasses import dataclass
from math import ceil
from statistics import NormalDist

from academie.facts.evidence import BotName, Estimate

LAPSE = 5  # a careless player makes one move in so many at random


@dataclass(frozen=True)
class Conduct:
    """The share of each move, in the `turns` at which the player had such a `holding`."""

    holding: str
    turns: int
    moves: dict[str, float]


@dataclass(frozen=True)
class Habit:
    """One sort of turn. `measure` is what parts its `conduct`; empty if nothing does."""

    occasion: str
    offered: tuple[str, ...]
    measure: str
    conduct: tuple[Conduct, ...]


@dataclass(frozen=True)
class Portrait:
    """`seats` has the advantage of each, from the one after the dealer if `from_the_dealer`.

    `swing` is the standard deviation of an advantage in one deal. `lapses_cost` is what a player
    loses in a deal by being careless. There is no `showdown` if none was seen.
    """

    players: int
    deals: int
    bot: BotName
    seed: int
    failed: int
    unfinished: int
    decisions: Estimate
    from_the_dealer: bool
    seats: tuple[Estimate, ...]
    showdown: Estimate | None
    swing: float
    lapses_cost: Estimate | None
    habits: tuple[Habit, ...]

    @property
    def deals_for_skill_to_show(self) -> int | None:
        """After so many, a careless player is behind nineteen times in twenty."""
        if not self.lapses_cost or self.lapses_cost.low <= 0:
            return None
        return ceil((NormalDist().inv_cdf(0.95) * self.swing / self.lapses_cost.value) ** 2)
