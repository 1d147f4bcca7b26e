"""Chance: from a seed, from a script of given cards, or one outcome at a time.

A face-down pile has no order. Each card is picked when it is dealt, so no state holds the future.
The generator is our own because a record must replay alike on every Python.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from academie.compiler.layout import AWAITED, MANUAL, RANDOM, SCRIPT, Layout, Slots
from academie.engine.runtime import stop
from academie.facts.stops import NotToBeDrawn
from academie.language.cards import less
from academie.language.types import CARD, NUMBER, Type

MULTIPLIER, INCREMENT, MASK = 6364136223846793005, 1442695040888963407, 2**64 - 1  # Knuth's MMIX
Destination = int | str  # for a card, a seat or "table"; else "lot" or "dice"
NOT_OF_CARDS = ("lot", "dice")
Script = tuple[tuple[Destination, Any], ...]


class Dealing(NamedTuple):
    """Cards stay in `source` until all are `drawn`. Piles are given by their addresses."""

    clause: str
    wanted: int
    source: int
    target: int
    drawn: tuple[int, ...] = ()
    under: bool = False


class Lot(NamedTuple):
    clause: str
    variable: int
    options: tuple[int, ...]


class Throwing(NamedTuple):
    """Chance gives the dice one at a time."""

    clause: str
    seat: int | None
    wanted: int
    options: tuple[int, ...]
    variable: int
    drawn: tuple[int, ...] = ()


Awaited = Dealing | Lot | Throwing


@dataclass(frozen=True)
class Chance:
    """What chance must give next: a card, a player or a number. Each of `pool` is as likely."""

    to: Destination
    type: Type
    pool: tuple[int, ...]

    @property
    def probabilities(self) -> dict[int, Fraction]:
        counts = Counter(self.pool)
        shares = {count: Fraction(count, len(self.pool)) for count in set(counts.values())}
        return {outcome: shares[count] for outcome, count in counts.items()}


def mix(seed: int, stream: int) -> int:
    """A seed for each deal, or each run, that owes nothing to the others (SplitMix64)."""
    value = (seed * 0xD1342543DE82EF95 + (stream + 1) * 0x9E3779B97F4A7C15) & MASK
    value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & MASK
    value = ((value ^ value >> 27) * 0x94D049BB133111EB) & MASK
    return value ^ value >> 31


def destination(layout: Layout, awaited: Awaited) -> Destination:
    if not isinstance(awaited, Dealing):
        return "lot" if isinstance(awaited, Lot) else "dice"
    owner = layout.cells[awaited.target].owner
    return "table" if owner is None else owner


def _unpromised(cards: list[int], script: Script) -> list[int]:
    """A card that is given for later is not drawn now, unless there is no other."""
    return less(cards, (value for to, value in script if to not in NOT_OF_CARDS)) or cards


def awaited_in(layout: Layout, slots: Slots) -> Chance | None:
    if not (awaited := slots[AWAITED]):
        return None
    if isinstance(awaited, Lot):
        return Chance("lot", layout.cells[awaited.variable].type, awaited.options)
    if isinstance(awaited, Throwing):
        return Chance("dice", NUMBER, awaited.options)
    left = sorted(less(slots[awaited.source], awaited.drawn))
    return Chance(destination(layout, awaited), CARD, tuple(_unpromised(left, slots[SCRIPT])))


def pick(slots: Slots, options: list[int], to: Destination) -> int | None:
    """The place in `options` of what chance gives; None if play must wait to be told."""
    script: Script = slots[SCRIPT] or ()
    for at, (given_to, value) in enumerate(script):
        if given_to == to:
            if value not in options:
                stop(NotToBeDrawn(value, to))
            slots[SCRIPT] = script[:at] + script[at + 1 :]
            return options.index(value)
    if slots[MANUAL]:
        return None
    among = options if to in NOT_OF_CARDS else _unpromised(options, script)
    slots[RANDOM] = state = (slots[RANDOM] * MULTIPLIER + INCREMENT) & MASK
    return options.index(among[(state >> 32) * len(among) >> 32])
