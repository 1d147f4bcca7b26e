"""Estimates from samples, each with its 95% confidence interval."""

from collections.abc import Sequence
from functools import cache
from math import cbrt, cos, fsum, pi, sin, sqrt, tan
from statistics import NormalDist, fmean, variance

from academie.facts.evidence import Estimate

_CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + _CONFIDENCE) / 2)
_ENOUGH_FOR_A_SKEW = 30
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


def _unskewed(point: float, skew: float) -> float:
    """Where Student's t really lies when the samples lean to one side (Hall's cubic)."""
    if abs(skew) < 1e-6:
        return point
    return 3 / skew * (cbrt(1 + skew * (point - skew / 6)) - 1)


def mean(samples: Sequence[float]) -> Estimate:
    """The mean of two or more independent samples.

    A rare large gain, as in a lottery, makes the interval reach further on that side.
    """
    middle, count = fmean(samples), len(samples)
    spread = sqrt(fsum((one - middle) ** 2 for one in samples) / (count - 1))
    skew = 0.0
    if spread and count >= _ENOUGH_FOR_A_SKEW:
        skew = fmean([((one - middle) / spread) ** 3 for one in samples]) / sqrt(count)
    point, error = students_t(count - 1), spread / sqrt(count)
    return Estimate(middle, *(middle - _unskewed(end, skew) * error for end in (point, -point)))


def rate(totals: Sequence[float], sizes: Sequence[float]) -> Estimate:
    """The mean for each unit, from two or more independent groups of these sizes."""
    middle, usual = fsum(totals) / sum(sizes), fmean(sizes)
    return mean(
        [middle + (one - middle * size) / usual for one, size in zip(totals, sizes, strict=True)]
    )


def chance(hits: float, trials: float) -> Estimate:
    """Wilson's interval, for independent trials."""
    seen, weight = hits / trials, _Z**2 / trials
    middle = (seen + weight / 2) / (1 + weight)
    margin = _Z * sqrt(seen * (1 - seen) / trials + weight / (4 * trials)) / (1 + weight)
    return Estimate(seen, min(seen, max(middle - margin, 0)), max(seen, min(middle + margin, 1)))


def share(counts: Sequence[int], each_of: int) -> Estimate:
    """Wilson's interval, for two or more groups of `each_of` trials that may be correlated."""
    seen, groups = fmean(counts) / each_of, len(counts)
    spread = variance(counts) / each_of**2
    # How many independent trials would have given that spread.
    trials = min(groups * seen * (1 - seen) / spread, groups * each_of) if spread else groups
    # The spread is itself an estimate, and a poor one if the groups are few.
    trials = max(trials * (_Z / students_t(groups - 1)) ** 2, groups)
    found = chance(seen * trials, trials)
    return Estimate(seen, min(found.low, seen), max(found.high, seen))
