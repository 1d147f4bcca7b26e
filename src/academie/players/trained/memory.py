"""What everyone has seen each seat do in this deal."""

from collections.abc import Mapping
from typing import NamedTuple

from academie.compiler.layout import MADE
from academie.engine.machine import Position
from academie.facts.events import Logged, Moved
from academie.language.types import CARDS, NUMBER, Phrase

_MOST_KEPT = 2000


class Recalled(NamedTuple):
    """`made` has for each seat a count of each form of move, then of the last cards chosen.

    `movers`, and the `bidders` who named a sum, are the last two, the later first.
    """

    made: tuple[bytes, ...]
    last: Phrase | None = None
    movers: tuple[int, ...] = ()
    bidders: tuple[int, ...] = ()

    def rival_of(self, seat: int) -> int:
        """The last other seat to name a sum, or else the last to move, or else the next."""
        for other in self.bidders + self.movers:
            if other != seat:
                return other
        return (seat + 1) % len(self.made)


def _latest(seat: int, earlier: tuple[int, ...]) -> tuple[int, ...]:
    return earlier if earlier[:1] == (seat,) else (seat, *earlier[:1])


class Memory:
    """It goes on from the last position of each game that it was asked about."""

    def __init__(self, places: Mapping[Phrase, int], players: int) -> None:
        self._places, self._blank = places, Recalled((bytes(len(places) + 1),) * players)
        self._kept: dict[int, tuple[list[Logged], Recalled]] = {}

    def at(self, position: Position) -> Recalled:
        recalled, since = self._blank, []
        step: Position | None = position
        for _ in range(position[2][MADE]):
            assert step
            if kept := self._kept.get(id(step[1])):
                recalled = kept[1]
                break
            since += step[1][:1]
            step = step[0]
        for logged in reversed(since):
            if logged[0] is Moved and len(logged) == 5:  # a secret move has more
                recalled = self._after(recalled, logged)
        if len(self._kept) > _MOST_KEPT:
            self._kept.clear()
        self._kept[id(position[1])] = position[1], recalled  # the log is held, so its id is its own
        return recalled

    def _after(self, before: Recalled, moved: Logged) -> Recalled:
        seat, move = moved[2:4]
        form, made = move[0], list(before.made)
        row, at = bytearray(made[seat]), self._places[form]
        row[at] = min(row[at] + 32, 128)
        if form.slots == (CARDS,):
            row[-1] = min(24 * len(move[1]), 255)
        made[seat] = bytes(row)
        bidders = _latest(seat, before.bidders) if NUMBER in form.slots else before.bidders
        return Recalled(tuple(made), form, _latest(seat, before.movers), bidders)
