"""A small network that can be trained, and the rule that moves its weights.

It is a few lines of NumPy, where a framework would be a hundred times the size of this project.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]


class Perceptron:
    """Two hidden layers and one output. `parts` are views of the one array `weights`.

    With two `inputs`, a row of the first is shared by several of the second.
    """

    def __init__(
        self, inputs: Sequence[int], units: tuple[int, int], random: np.random.Generator
    ) -> None:
        first, second = units
        self._shapes = [*((size, first) for size in inputs), (first,), units, (second,), (second,)]
        self.weights = np.zeros(sum(map(prod, self._shapes)), np.float32)
        self.parts = self._split(self.weights)
        spreads = [*(size**-0.5 for size in inputs), 0, (2 / first) ** 0.5, 0, 0.01]
        for part, spread in zip(self.parts, spreads, strict=True):
            part[:] = random.normal(0, spread, part.shape)

    def _split(self, flat: Array) -> list[Array]:
        pieces = np.split(flat, list(accumulate(map(prod, self._shapes)))[:-1])
        return [piece.reshape(shape) for piece, shape in zip(pieces, self._shapes, strict=True)]

    def forward(
        self, common: Array, own: Array | None = None, counts: NDArray[np.int_] | None = None
    ) -> Array:
        *entries, bias, between, second_bias, last = self.parts
        first = common @ entries[0] + bias
        if own is not None and counts is not None:
            first = np.repeat(first, counts, axis=0)
            first += own @ entries[1]
        np.maximum(first, 0, out=first)
        second = first @ between
        second += second_bias
        np.maximum(second, 0, out=second)
        self._last_pass = common, own, counts, first, second
        outputs: Array = second @ last
        return outputs

    def backward(self, slope: NDArray[np.floating]) -> Array:
        """The gradient of the weights, given that of the last pass's outputs."""
        common, own, counts, first, second = self._last_pass
        gradient = np.empty_like(self.weights)
        *entries, bias, between, second_bias, last = self._split(gradient)
        slope = slope.astype(np.float32)
        last[:] = slope @ second
        at_second = np.outer(slope, self.parts[-1])
        at_second *= second > 0
        between[:], second_bias[:] = first.T @ at_second, at_second.sum(axis=0)
        at_first = at_second @ self.parts[-3].T
        at_first *= first > 0
        if own is not None and counts is not None:
            entries[1][:] = own.T @ at_first
            at_first = np.add.reduceat(at_first, np.cumsum(counts) - counts)
        entries[0][:], bias[:] = common.T @ at_first, at_first.sum(axis=0)
        return gradient


class Adam:
    def __init__(self, weights: Array) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, gradient: Array, rate: float) -> None:
        gradient *= 1 / max(float(np.linalg.norm(gradient)), 1)
        gradient += 1e-12  # averages that fell to nearly nothing would be very slow to work with
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.002 * (gradient * gradient - self._square)
        rate *= (1 - 0.998**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self._weights -= rate * self._mean / (np.sqrt(self._square) + 1e-6)
