"""A game at the page's table: people and bots, and every position, to step back and forth."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from academie.engine.chance import mix
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.moves import Move
from academie.language.types import Amount
from academie.players.bots.seat import Bot, Seat


@dataclass
class Sitting:
    """With `open_cards`, as for a record or a game between bots, nothing is hidden."""

    states: list[State]
    people: Collection[int]
    bot: Bot
    open_cards: bool
    manual: bool = False
    at: int = 0

    @property
    def state(self) -> State:
        return self.states[self.at]

    @property
    def _is_a_stop(self) -> bool:
        return not self.people or self.state.to_act in (None, *self.people)

    @property
    def can_go_back(self) -> bool:
        stops = (None, *self.people)
        return any(not self.people or state.to_act in stops for state in self.states[: self.at])

    @property
    def can_go_on(self) -> bool:
        return self.at + 1 < len(self.states) or self.state.to_act not in (None, *self.people)

    def take(self, step: Move | str | Amount) -> None:
        """A move, or what chance gives. What had followed this position is forgotten."""
        state = self.state.copy()
        if isinstance(step, int | Fraction):
            state.supply(step)
        else:
            state.apply(step)
        self.at += 1
        self.states[self.at :] = [state]

    def follow(self, moves: Iterable[str]) -> AcademieError | None:
        """Makes the moves as far as the rules allow, and gives what stopped them."""
        for move in moves:
            try:
                self.take(move)
            except AcademieError as error:
                return error
        return None

    def _advance(self) -> None:
        if self.at + 1 < len(self.states):
            self.at += 1
        else:
            # As at the terminal, so that one seed gives one game in both places.
            random = Random(mix(self.state.seed, self._moves_made()))
            self.take(self.bot(Seat(self.state), random))

    def _moves_made(self) -> int:
        return len(self.state.moves) if self.manual else self.at

    def settle(self) -> None:
        """Lets the bots play until a person must."""
        while not self._is_a_stop:
            self._advance()

    def forward(self) -> None:
        if self.can_go_on:
            self._advance()
            self.settle()

    def finish(self) -> None:
        while self.can_go_on:
            self._advance()

    def back(self) -> None:
        if self.can_go_back:
            self.at -= 1
            while not self._is_a_stop:
                self.at -= 1
