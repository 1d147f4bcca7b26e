"""Bots, and the seat that is all they are given."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from academie.engine.state import State
from academie.errors import AcademieError, did_you_mean
from academie.facts.moves import Move
from academie.players.lookahead import lookahead_bot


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

    def legal_moves(self) -> Sequence[Move]:
        return self._state.legal_moves()

    def view(self) -> dict[str, Any]:
        return self._state.view(self.number)

    def imagine(self, seed: int) -> State:
        """A game that looks the same from here, with the hidden cards dealt afresh."""
        return self._state.imagine(self.number, seed)


Bot = Callable[[Seat, Random], Move]


def random_bot(seat: Seat, random: Random) -> Move:
    moves = seat.legal_moves()
    return moves[int(random.random() * len(moves))]


BOTS: dict[str, Bot] = {"random": random_bot, "lookahead": lookahead_bot}


def bots_named(names: Sequence[str], seats: int) -> list[Bot]:
    """A bot for each seat, from one name for all or one for each."""
    for name in names:
        if name not in BOTS:
            raise AcademieError(f"there is no bot '{name}'", hint=did_you_mean(name, BOTS))
    if len(names) not in (1, seats):
        message = f"{len(names)} bots are named, for {seats} seats"
        raise AcademieError(message, hint="Name one bot for all, or one for each seat.")
    return [BOTS[names[seat % len(names)]] for seat in range(seats)]
