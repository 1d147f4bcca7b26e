"""Proofs, penalties, portraits, figures, and how often clauses come into play."""

from fractions import Fraction

import pytest

from academie.audit.comparison import compare, pairs_of
from academie.audit.exhaustion.proofs import of_no_stop, of_sameness
from academie.audit.measures import claims
from academie.audit.measures.casting import Cast
from academie.audit.measures.habits import Choice, habits_in
from academie.audit.measures.portraits import portrait_of
from academie.audit.measures.usage import rarities, usages
from academie.audit.options import AuditOptions
from academie.engine.game import Game
from academie.players.seating import AT_RANDOM
from academie.wording.comparisons import none_found
from academie.wording.findings import VERDICTS

pytestmark = pytest.mark.full_audit
DICE = """\
clause deal @ A:1 "x"
    parameter players from 2 to 3, default 2 "seats"
    a game gives the mark: a number
    how a deal goes:
        the pack is gathered
        each player is dealt 1
        player 1 throws a die
        the prize is paid
        ask player 1 about the call
    the pack is the full pack
    during the call, a player may wait
    during the call, a player may give: player 1 pays 1 to player 2

clause prize @ A:1 "un deux trois"
    how the prize is paid:
        if the throw is the mark: player 2 pays 12 to player 1

crux mark "Which?"
    reading six @ A:1 "x" adopted
        because "So."
        the mark is 6
    reading other @ A:1 "x"
        because "So."
        the mark is {other}
"""


@pytest.fixture
def dice(rulebook):
    def make(other="7", more=""):
        reader = rulebook(DICE.format(other=other) + more, "cards, counters, dice", 2)
        assert not reader.faults, "\n".join(map(str, reader.faults))
        return Game(reader.book)

    return make


def after_the_deal(step, opening='clause more @ A:1 "x"'):
    return f"{opening}\n    after a deal goes:\n        {step}\n"


def test_no_stop_is_proved_only_where_there_is_none_however_rare(dice):
    proof, stop = of_no_stop(dice(), 1)
    assert (proof.players, proof.deals, stop) == (2, 1, None)
    rare = "if player 1 holds Qd and player 2 holds 2s and the throw is 3: player 1 is dealt 99"
    assert of_no_stop(dice(more=after_the_deal(rare)), 1)[1].clauses == ("more",)


def test_readings_are_proved_the_same_only_where_they_are(dice):
    def same(other):
        return of_sameness(pairs_of(game := dice(other), game.book.cruxes[0])[0].games, 1)[1]

    assert same("2 * 3")
    assert not same("5 when player 1 holds Qd and player 2 holds 2s, otherwise 6")
    game = dice("2 * 3")
    (found,) = compare(pairs_of(game, game.book.cruxes[0]), 0, AuditOptions())
    assert "proved to be the same in 1 deal for 2 players" in none_found(found)
    assert not found.differs


def test_a_reading_that_makes_a_clause_impossible_is_pointed_out(dice):
    game, options = dice(), AuditOptions()
    found = usages(game, Cast(game, AT_RANDOM, [], options), options)
    assert found[""].clauses["deal"] == found[""].deals
    (rarity,) = rarities(game.book, game.readings, found)
    assert (rarity.clause, rarity.words, rarity.reading, rarity.share.value) == (
        "prize",
        3,
        "other",
        0,
    )
    assert rarity.other_share.low < 1 / 6 < rarity.other_share.high


def test_a_penalty_is_measured_given_its_fault_and_no_other(dice):
    more = """
clause faults @ A:1 "x" irregular
    during the call, a player may peep: the player is fined
    during the call, a player may shout
crux fine "How much?"
    reading one @ A:1 "x" adopted irregular
        because "So."
        how a player is fined: the player pays 1 to player 2
    reading more @ A:1 "x" irregular
        because "So."
        how a player is fined: the player pays 4 to player 2
"""
    game = dice(more=more)
    (found,) = compare(pairs_of(game, game.book.cruxes[1]), 200, AuditOptions())
    effect = found.effect
    assert (effect.faults, effect.ends.value, effect.counters.value) == (("peep",), 1, 3)
    assert effect.deals + effect.without_the_faults == 200


def test_a_turn_that_changes_nothing_does_not_count_as_an_effect(dice):
    more = """
crux nod "Does he nod first?"
    reading no @ A:1 "x" adopted
        because "So."
    reading yes @ A:1 "x"
        because "So."
        before a deal goes: ask player 1 about the greeting
        during the greeting, a player may nod
        during the greeting, a player may bow
"""
    game = dice(more=more)
    (found,) = compare(pairs_of(game, game.book.cruxes[1]), 200, AuditOptions())
    assert (found.effect.ends.value, found.effect.choices.value) == (0, 1)


def test_a_portrait_has_the_length_seats_and_showdowns_that_the_rules_imply(dice):
    game = dice(more=after_the_deal("if the throw is above 4: each player shows the player's hand"))
    portrait = portrait_of(game, AT_RANDOM, AuditOptions())
    assert portrait.decisions.value == 1
    assert portrait.showdown.low < 1 / 3 < portrait.showdown.high
    # He wins 12 one time in six, and gives 1 one time in two; the other loses as much.
    assert portrait.seats[0].low < 2 * (2 - 0.5) < portrait.seats[0].high
    assert portrait.swing == pytest.approx((4 * (20 + 0.25) + 3**2) ** 0.5, rel=0.05)


def test_habits_find_the_measure_and_the_point_at_which_play_turns():
    choices = [
        Choice(
            "draw",
            ("stand", "take"),
            "stand" if total > 25 else "take",
            {"odd": total % 2, "total": total},
        )
        for total in [*range(10, 35)] * 10
    ]
    (habit,) = habits_in(choices, 100)
    assert habit.measure == "total"
    assert [(one.holding, one.moves) for one in habit.conduct] == [
        ("below 26", {"take": 1}),
        ("26 or more", {"stand": 1}),
    ]


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("the chance is 1/6 that the throw is 6", "borne out"),
        ("the odds are 5 to 1 against that the throw is 6", "borne out"),
        ("the odds are 5 to 1 on that the throw is not 6", "borne out"),
        ("the chance is 16.7% that the throw is 6", "contradicted"),
        ("the chance is about 16.7% that the throw is 6", "borne out"),
        ("the chance is about 16.6% that the throw is 6", "contradicted"),
        ("the chance is about 1 in 7 that the throw is 6", "contradicted"),
        ("the mean is 1 1/2 for the net of player 1", "borne out"),
        ("the mean is 2 for the net of player 1\n    player 1: wait", "borne out"),
        ("the mean is 2 for the net of player 1\n    player 2: wait", "could not be tested"),
    ],
)
def test_a_printed_figure_is_checked_against_the_rules(dice, line, verdict):
    game = dice(more=f'claim figure @ A:1 "x"\n    {line}\n')
    (claim,) = claims.tested_claims(game, AT_RANDOM, AuditOptions())
    assert (VERDICTS[claim.verdict], claim.wording) == (verdict, line.partition("\n")[0])


def test_a_round_figure_stands_for_all_that_rounds_to_it(dice):
    more = 'claim figure @ A:1 "x"\n    the chance is about 1 in 1,792 that 1 is 2\n'
    (claim,) = dice(more=more).book.claims
    assert (claim.low, claim.high) == (Fraction(2, 3585), Fraction(2, 3583))


@pytest.mark.parametrize(
    ("item", "told"),
    [
        ('claim c @ A:1 "x"\n    the chance is slight that 1 is 2', "figure cannot be read"),
        ('claim c @ A:1 "x"\n    the chance is 1 in 0 that 1 is 2', "figure cannot be read"),
        ('claim c @ A:1 "x"\n    the chance is 3/2 that 1 is 2', "from 0 to 1"),
        ('bet "None"\n    players 2', "needs the move"),
    ],
)
def test_a_bad_figure_or_bet_is_explained(rulebook, item, told):
    (fault,) = rulebook(f"{DICE.format(other=7)}{item}\n", "cards, counters, dice", 2).faults
    assert told in fault.message
