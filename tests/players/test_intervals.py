from itertools import product
from math import comb, prod
from random import Random

import pytest

from academie.players.intervals import mean, share, students_t

# By degrees of freedom, from SciPy 1.17: scipy.stats.t.ppf(0.975, freedom).
STUDENTS_T = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706, 10: 2.2281, 29: 2.0452}
STUDENTS_T |= {100: 1.9840, 3999: 1.9606, 1_000_000: 1.9600}


@pytest.mark.parametrize("freedom", STUDENTS_T)
def test_students_t_is_as_scipy_gives_it(freedom):
    assert students_t(freedom) == pytest.approx(STUDENTS_T[freedom], abs=0.0003)


def test_two_samples_give_an_interval_of_12_71_standard_errors():
    found = mean([4, 6])  # their standard error is 1
    assert (found.low, found.high) == pytest.approx((5 - 12.71, 5 + 12.71), abs=0.005)


@pytest.mark.parametrize("games", [2, 3, 4])
def test_a_share_from_few_games_covers_the_truth(games):
    """A game's four deals each differ at a rate of 1 in 10 or of 9 in 10, so the truth is half."""
    chances = [
        comb(4, k) * (0.1**k * 0.9 ** (4 - k) + 0.9**k * 0.1 ** (4 - k)) / 2 for k in range(5)
    ]
    covered = sum(
        prod(chances[count] for count in counts)
        for counts in product(range(5), repeat=games)
        if (found := share(counts, 4)).low < 0.5 < found.high
    )
    assert covered > 0.93  # with so few outcomes, no interval covers exactly 95%


def test_intervals_cover_the_truth_nineteen_times_in_twenty_even_if_deals_go_together():
    random, shares, means = Random(1), 0, 0
    for _ in range(400):
        truth = random.uniform(0.1, 0.9)
        counts = [4 * (random.random() < truth) for _ in range(100)]
        shares += (found := share(counts, 4)).low < truth < found.high
        means += (found := mean(counts)).low < 4 * truth < found.high
    assert 368 <= shares <= 392
    assert 368 <= means <= 392
