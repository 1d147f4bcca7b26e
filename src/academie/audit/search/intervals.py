"""Estimates from samples, each with its 95% confidence interval."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, sqrt, tan
from statistics import NormalDist, fmean, variance

from academie.facts.evidence import Estimate

_CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + _CONFIDENCE) / 2)
_MOST_FREEDOM = 10_000  # from here on, t falls by less than 0.0003


def _probability_within(angle: float, freedom: int) -> float:
    """The probability that Student's t is within ±√freedom · tan(angle)."""
    odd = freedom % 2
    term, total = cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total


@cache
def students_t(freedom: int) -> float:
    """The two-sided 95% point of Student's t, by bisection on its exact distribution."""
    freedom, low, high = min(freedom, _MOST_FREEDOM), 0.0, pi / 2
    for _ in range(40):
        angle = (low + high) / 2
        if _probability_within(angle, freedom) < _CONFIDENCE:
            low = angle
        else:
            high = angle
    return sqrt(freedom) * tan(high)


def mean(samples: Sequence[float]) -> Estimate:
    """The mean of two or more independent samples."""
    middle = fmean(samples)
    margin = students_t(len(samples) - 1) * sqrt(variance(samples) / len(samples))
    return Estimate(middle, middle - margin, middle + margin)


def share(counts: Sequence[int], each_of: int) -> Estimate:
    """Wilson's interval, for two or more groups of `each_of` trials that may be correlated."""
    rate, groups = fmean(counts) / each_of, len(counts)
    spread = variance(counts) / each_of**2
    # How many independent trials would have given that spread.
    trials = min(groups * rate * (1 - rate) / spread, groups * each_of) if spread else groups
    # The spread is itself an estimate, and a poor one if the groups are few.
    trials = max(trials * (_Z / students_t(groups - 1)) ** 2, groups)
    weight = _Z**2 / trials
    middle = (rate + weight / 2) / (1 + weight)
    margin = _Z * sqrt(rate * (1 - rate) / trials + weight / (4 * trials)) / (1 + weight)
    return Estimate(rate, min(rate, max(middle - margin, 0)), max(rate, min(middle + margin, 1)))
