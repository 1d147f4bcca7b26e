import academie
from academie.audit.exact.ranking import ranking_of
from academie.wording.hands import flaw_in_words

THIRD_KIND = """\
clause low @ A:2 "x"
    low is a kind of hand
    a hand is low when the points of the hand are {points}
    low beats plain
    {order}
"""


def flaws(game):
    return [flaw.kind for flaw in ranking_of(game).flaws]


def test_a_sound_ranking_has_no_flaw_and_follows_rarity(toy):
    ranking = ranking_of(toy())
    assert [(kind.name, kind.hands) for kind in ranking.kinds] == [("plain", 240), ("pair", 36)]
    assert (ranking.flaws, ranking.inversions) == ((), ())


def test_a_kind_that_beats_a_rarer_one_is_cited(toy):
    (inversion,) = ranking_of(toy(("pair beats plain", "plain beats pair"))).inversions
    assert (inversion.higher, inversion.lower, inversion.clauses) == ("plain", "pair", ("order",))


def test_kinds_that_beat_each_other_in_a_circle_are_found(toy):
    sound = THIRD_KIND.format(points=3, order="low beats pair")
    assert not flaws(toy(more=sound))
    circle = sound.replace("low beats plain", "plain beats low")
    flaw = ranking_of(toy(more=circle)).flaws[0]
    assert (flaw.kind, flaw_in_words(flaw)) == ("circle", "pair beats plain beats low beats pair")
    assert flaw.clauses == ("order", "low")


def test_two_kinds_that_no_clause_ranks_are_found(toy):
    assert flaws(toy(more=THIRD_KIND.format(points=3, order=""))) == ["unordered"]


def test_a_kind_that_no_hand_makes_is_found(toy):
    assert flaws(toy(more=THIRD_KIND.format(points=30, order="low beats pair"))) == ["never dealt"]


def test_a_hand_with_no_strength_is_shown(toy):
    edit = ("is the points of the hand\n", "is the points of the hand when the hand is plain\n")
    (flaw,) = ranking_of(toy(edit)).flaws
    assert (flaw.kind, len({card & 15 for card in flaw.about[0]})) == ("gap", 1)
    assert flaw_in_words(flaw).startswith("A♥ A♦ and 35 other hands: ")  # 6 pairs of each rank


def test_a_pack_that_cannot_be_made_is_a_flaw_and_not_a_game_without_hands(toy):
    (flaw,) = ranking_of(toy(("the hand size is 2", "the hand size is 2 / 0"))).flaws
    assert (flaw.kind, flaw.clauses) == ("fault", ("pack",))


def test_a_games_own_rule_for_hands_is_checked_for_circles(toy):
    own = 'clause own @ A:2 "x"\n    a hand beats another hand when the points of the hand are 3\n'
    assert "circle" in flaws(toy(more=own))


def test_ambigu_is_consistent_but_its_tricon_beats_the_rarer_sequence():
    ranking = ranking_of(academie.load("ambigu"))
    counts = {kind.name: kind.hands for kind in ranking.kinds}
    assert not ranking.flaws
    assert [(inversion.higher, inversion.lower) for inversion in ranking.inversions] == [
        ("tricon", "sequence")
    ]
    assert (counts["tricon"], counts["sequence"]) == (10 * 4 * 27, 8 * 4 * 30)
