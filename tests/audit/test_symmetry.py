"""The census counts by suits only where that is proved to give the true counts."""

import json
from collections import Counter
from itertools import combinations, permutations

import pytest

import academie
from academie.audit.exact.census import JUDGING, census
from academie.audit.exact.ranking import ranking_of
from academie.audit.exact.symmetry import treats_suits_alike
from academie.language.hand_phrases import STRENGTH

RUN = "the longest run in the hand"
RANKS = "(the rank of the card for each card of the hand)"
BLIND = [
    "the highest of (the number of (the hand in the suit) for each suit)",
    f"the sum of {RANKS}",
    f"the points of {RUN}",
    f"the rank of the first of {RUN}",
    f"the number of (each card of {RUN} where the position of the card in {RUN} is 2)",
    "the number of the matched cards of the hand",
    "the highest of (the points of the pair for each pair of any 2 to 2 of the hand)",
    "the number of (the pack without the hand)",
]
TELLING = [
    "the number of (the hand in hearts)",
    "the number of (the hand without 2h)",
    "the rank of the first of the hand",
    "the points of the rest of the hand",
    RANKS,
    f"the position of (the highest of {RANKS}) in {RANKS}",
    "the number of (the hand in the first of the suits)",
    "the number of (the hand in the suit of the first of the pack)",
    "the number of (the hand in the suit) for each suit",
    f"the number of (the hand in the suit of the first of {RUN})",
    f"the number of (each card of {RUN} where the position of the card in the hand is 1)",
    "the points of the first of (any 2 to 2 of the hand)",
    f"the number of (each n of 1 to 1 where {RANKS} is (1, 2, 3))",
    "the number of (each card of the hand where the card is the first of the pack)",
]


def with_strength(toy, strength):
    return toy(
        ("is the points of the hand\n", f"is {strength}\n"),
        ("the hand size is 2", "the hand size is 3"),
        ("is at most 6", "is at most 3"),
    )


def varies_with_the_suits(game, size):
    """By brute force: each hand under all 24 exchanges of the suits."""
    strength = game.phrase(STRENGTH)
    pack = [16 * suit + rank for suit in range(4) for rank in (1, 2, 3)]
    return any(
        strength(tuple(sorted(16 * suits[card >> 4] + card % 16 for card in hand)))
        != strength(hand)
        for hand in combinations(pack, size)
        for suits in permutations(range(4))
    )


@pytest.mark.parametrize("strength", [*BLIND, *TELLING])
def test_symmetry_is_proved_of_just_those_rules_that_have_it(toy, strength):
    game = with_strength(toy, strength)
    assert varies_with_the_suits(game, 3) == (strength in TELLING)
    assert census(game).by_suits == (strength in BLIND)


def test_two_lines_that_agree_only_for_some_suits_are_no_proof(toy):
    lines = (
        f'clause own @ A:2 "x"\n    the row of a hand is {RANKS}\n    the row of a hand is 1, 2\n'
    )
    game = toy(("is the points of the hand\n", "is the sum of the row of the hand\n"), more=lines)
    assert not census(game).by_suits


def test_a_pack_with_a_short_suit_is_counted_hand_by_hand(toy):
    counted = census(toy(("is at most 6", "is at most 6 and the card is not 1h")))
    assert (counted.by_suits, sum(counted.weights.values())) == (False, 23 * 22 // 2)


def test_the_first_and_last_suits_are_counted_as_odds_counts_them(cli, toy_corpus):
    """The rule is the same with the suits in reverse order, which is therefore no proof."""
    outer = " or ".join(
        f"the number of (the hand in the {end} of the suits) is 2" for end in ("first", "last")
    )
    corpus = toy_corpus(("2 of the hand share a rank", outer), ("is at most 6", "is at most 3"))
    ranking = ranking_of(academie.load("toy", corpus=corpus))
    expected = {"pair": 2 * 3, "plain": 12 * 11 // 2 - 2 * 3}  # three ways in each of two suits
    assert {kind.name: kind.hands for kind in ranking.kinds} == expected
    assert json.loads(cli("odds", "toy", "--corpus", corpus, "--json").out)["kinds"] == expected


@pytest.mark.parametrize("name", ["ambigu", "belle-flux-trente-un", "guinguette"])
def test_the_bundled_games_keep_the_short_cut_under_every_reading(name):
    game = academie.load(name)
    for clause in (clause for crux in game.book.cruxes for clause in crux.readings):
        assert treats_suits_alike(game.varied({clause.crux: clause.reading}).selection, JUDGING)


def tally(counted):
    totals = Counter()
    for hand, appraisal in counted.appraisals.items():
        totals[appraisal] += counted.weights[hand]
    return totals


@pytest.mark.parametrize("name", ["ambigu", "belle-flux-trente-un"])
def test_counting_by_suits_gives_what_counting_every_hand_does(name):
    game = academie.load(name)
    assert census(game).by_suits
    assert tally(census(game)) == tally(census(game, by_suits=False))
