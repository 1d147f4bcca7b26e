from collections import Counter

import pytest

import academie
from academie.audit.exact.census import census
from academie.audit.exact.ranking import ranking_of

THIRD_KIND = """\
clause low @ A:2 "x"
    low is a kind of hand
    a hand is low when the points of the hand are {points}
    low beats plain
    {order}
"""


def flaws(game):
    return [it.kind for it in ranking_of(game).flaws]


def test_a_sound_ranking_has_no_flaw_and_follows_rarity(toy):
    ranking = ranking_of(toy())
    assert [(it.name, it.hands) for it in ranking.kinds] == [("plain", 240), ("pair", 36)]
    assert (ranking.flaws, ranking.inversions) == ((), ())


def test_a_kind_that_beats_a_rarer_one_is_cited(toy):
    (it,) = ranking_of(toy(("pair beats plain", "plain beats pair"))).inversions
    assert (it.higher, it.lower, it.clauses) == ("plain", "pair", ("order",))


def test_kinds_that_beat_each_other_in_a_circle_are_found(toy):
    sound = THIRD_KIND.format(points=3, order="low beats pair")
    assert not flaws(toy(more=sound))
    circle = sound.replace("low beats plain", "plain beats low")
    flaw = ranking_of(toy(more=circle)).flaws[0]
    assert (flaw.kind, flaw.text) == ("circle", "pair beats plain beats low beats pair")
    assert flaw.clauses == ("order", "low")


def test_two_kinds_that_no_clause_ranks_are_found(toy):
    assert flaws(toy(more=THIRD_KIND.format(points=3, order=""))) == ["unordered"]


def test_a_kind_that_no_hand_makes_is_found(toy):
    assert flaws(toy(more=THIRD_KIND.format(points=30, order="low beats pair"))) == ["never dealt"]


def test_a_hand_with_no_strength_is_shown(toy):
    edit = ("is the points of the hand\n", "is the points of the hand when the hand is plain\n")
    (flaw,) = ranking_of(toy(edit)).flaws
    assert (flaw.kind, len({card[:-1] for card in flaw.hand})) == ("gap", 1)


def test_a_games_own_rule_for_hands_is_checked_for_circles(toy):
    own = 'clause own @ A:2 "x"\n    a hand beats another hand when the points of the hand are 3\n'
    assert "circle" in flaws(toy(more=own))


def test_ambigu_is_consistent_but_its_tricon_beats_the_rarer_sequence():
    ranking = ranking_of(academie.load("ambigu"))
    counts = {it.name: it.hands for it in ranking.kinds}
    assert not ranking.flaws
    assert [(it.higher, it.lower) for it in ranking.inversions] == [("tricon", "sequence")]
    assert (counts["tricon"], counts["sequence"]) == (10 * 4 * 27, 8 * 4 * 30)


def tally(counted):
    totals = Counter()
    for hand, verdict in counted.verdicts.items():
        totals[verdict] += counted.weights[hand]
    return totals


@pytest.mark.parametrize("name", ["ambigu", "belle-flux-trente-un"])
def test_counting_by_suits_gives_what_counting_every_hand_does(name):
    game = academie.load(name)
    assert census(game).by_suits
    assert tally(census(game)) == tally(census(game, by_suits=False))


@pytest.mark.parametrize(
    "strength", ["the number of (the hand in hearts)", "the rank of the first of the hand"]
)
def test_rules_that_tell_suits_apart_are_counted_hand_by_hand(toy, strength):
    assert not census(toy(("is the points of the hand", f"is {strength}"))).by_suits
