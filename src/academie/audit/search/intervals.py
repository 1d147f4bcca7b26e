"""Estimates from samples, each with its 95% confidence interval."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, variance

_Z = 1.96


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def _quantile(samples: int) -> float:
    """Student's t, by the first terms of its series: few samples need a wider interval."""
    freedom = samples - 1
    return _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)


def mean(samples: Sequence[float]) -> Estimate:
    """Of two or more independent samples."""
    middle = fmean(samples)
    margin = _quantile(len(samples)) * sqrt(variance(samples) / len(samples))
    return Estimate(middle, middle - margin, middle + margin)


def share(counts: Sequence[int], each_of: int) -> Estimate:
    """Wilson's interval, for groups of `each_of` trials that may go together within a group."""
    rate, groups = fmean(counts) / each_of, len(counts)
    spread = variance(counts) / each_of**2
    # How many independent trials would have given that spread.
    trials = min(groups * rate * (1 - rate) / spread, groups * each_of) if spread else groups
    trials = max(trials, groups)
    weight = _Z**2 / trials
    middle = (rate + weight / 2) / (1 + weight)
    margin = _Z * sqrt(rate * (1 - rate) / trials + weight / (4 * trials)) / (1 + weight)
    return Estimate(rate, min(rate, max(middle - margin, 0)), max(rate, min(middle + margin, 1)))
