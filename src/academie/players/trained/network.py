"""A trained network, which scores moves. It uses whole numbers only, and no library.

So it gives the same scores in a browser as anywhere else.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from operator import mul
from struct import Struct

WEIGHT_OF_ONE = 1024
SCORE_OF_ONE = 128 * WEIGHT_OF_ONE  # what adds one to the logarithm of a move's odds
FIRST_SHIFT, SECOND_SHIFT, MOST_ACTIVE = 9, 10, 8191  # a unit's output counts 128 for one
Row = Sequence[int]
_LANE = 64


@dataclass(frozen=True)
class Input:
    """`most` is the highest that it was in training. Anything higher is taken for that."""

    most: int
    weights: Row


@dataclass(frozen=True)
class Weights:
    """Two hidden layers. The last row of `second` is its bias."""

    inputs: Mapping[str, Input]
    bias: Row
    second: Sequence[Row]
    last: Row

    def for_names(self, names: Sequence[str]) -> list[Input]:
        """An input that was not there in training counts for nothing."""
        nothing = Input(0, [0] * len(self.bias))
        return [self.inputs.get(name, nothing) for name in names]


def _packed(row: Row) -> int:
    """A whole row as one integer, so that one multiplication does the work of a loop."""
    return sum(weight << _LANE * at for at, weight in enumerate(row))


def _weighed(values: Sequence[int], rows: Sequence[int]) -> int:
    return int(sum(map(mul, compress(values, values), compress(rows, values))))


class _Layer:
    def __init__(self, bias: Row, scale: int, shift: int) -> None:
        self._lanes, self._shift = Struct(f"<{len(bias)}Q"), shift
        self._start = _packed([weight * scale + 2 ** (_LANE - 1) for weight in bias])

    def outputs(self, total: int) -> list[int]:
        sums = self._lanes.unpack((total + self._start).to_bytes(self._lanes.size, "little"))
        zero, shift = 2 ** (_LANE - 1), self._shift
        return [min(one - zero >> shift, MOST_ACTIVE) if one > zero else 0 for one in sums]


class PlainNetwork:
    def __init__(self, weights: Weights, names: Sequence[str], move_names: Sequence[str]) -> None:
        known, moves = weights.for_names(names), weights.for_names(move_names)
        self._known, self._moves = (
            [_packed(one.weights) for one in each] for each in (known, moves)
        )
        self._most_known, self._most_moves = ([one.most for one in each] for each in (known, moves))
        self._first = _Layer(weights.bias, 64, FIRST_SHIFT)
        self._second = _Layer(weights.second[-1], 128, SECOND_SHIFT)
        self._between, self._last = list(map(_packed, weights.second[:-1])), weights.last

    def scores(self, known: bytes, moves: Sequence[bytes]) -> list[int]:
        common, found = _weighed(bytes(map(min, known, self._most_known)), self._known), []
        for move in moves:
            own = _weighed(bytes(map(min, move, self._most_moves)), self._moves)
            second = self._second.outputs(
                _weighed(self._first.outputs(common + own), self._between)
            )
            found.append(sum(map(mul, second, self._last)))
        return found
