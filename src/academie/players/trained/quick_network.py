"""The same scores as `PlainNetwork` gives, several times sooner, where there is NumPy.

Every sum is a whole number below 2⁵³, which floating point holds exactly.
"""

from collections.abc import Sequence

import numpy as np

from academie.players.trained.network import FIRST_SHIFT, MOST_ACTIVE, SECOND_SHIFT, Weights


class QuickNetwork:
    def __init__(self, weights: Weights, names: Sequence[str], move_names: Sequence[str]) -> None:
        known, moves = weights.for_names(names), weights.for_names(move_names)
        self._known, self._moves = (
            np.array([one.weights for one in each], float) / 2**FIRST_SHIFT
            for each in (known, moves)
        )
        self._most_known, self._most_moves = (
            np.array([one.most for one in each], np.uint8) for each in (known, moves)
        )
        self._bias = np.array(weights.bias, float) * 64 / 2**FIRST_SHIFT
        second = np.array(weights.second, float) / 2**SECOND_SHIFT
        self._second, self._second_bias = second[:-1], second[-1] * 128
        self._last = np.array(weights.last, float)

    def scores(self, known: bytes, moves: Sequence[bytes]) -> list[int]:
        common = np.minimum(np.frombuffer(known, np.uint8), self._most_known).astype(float)
        rows = np.frombuffer(b"".join(moves), np.uint8).reshape(len(moves), -1)
        first = np.minimum(rows, self._most_moves).astype(float).dot(self._moves)
        first += common.dot(self._known) + self._bias
        second = np.minimum(np.maximum(np.floor(first), 0), MOST_ACTIVE).dot(self._second)
        second = np.minimum(np.maximum(np.floor(second + self._second_bias), 0), MOST_ACTIVE)
        return list(map(int, second.dot(self._last).tolist()))
