"""A seat at the table, which is all that a bot is given."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.facts.events import Observation
from academie.facts.moves import Move

T = TypeVar("T")


class Seat:
    """What the player to act may know."""

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @property
    def number(self) -> int:
        seat = self._state.to_act
        assert seat is not None
        return seat

    @property
    def rules(self) -> Ruleset:
        return self._state.game

    def judged_by(self, judge: Callable[[State, Random], T], random: Random) -> T:
        """For a judge that reads the state itself, for speed. A test holds it to what is seen."""
        return judge(self._state, random)

    def legal_moves(self) -> Sequence[Move]:
        return self._state.legal_moves()

    def view(self) -> dict[str, Any]:
        return self._state.view(self.number)

    def observations(self) -> list[Observation]:
        return self._state.observations(self.number)

    def imagine(self, seed: int) -> State:
        """A game that agrees with all that this seat has seen."""
        return self._state.imagine(self.number, seed)


Bot = Callable[[Seat, Random], Move]
