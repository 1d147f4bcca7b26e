"""Exact amounts, and a sum of the player's choice as one move."""

import json
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import academie
from academie.audit.search.trials import are_the_same, not_among
from academie.engine import records
from academie.facts.moves import Move, MoveList, entries_of
from academie.language.types import Phrase
from academie.language.values import amount_in_words, read_amount
from academie.players.adapters.actions import Actions, Spelling
from academie.players.bots.at_random import random_bot
from academie.players.bots.lookahead import lookahead_bot
from academie.players.bots.seat import Seat

STAKING = """
    each player has a stake called the mise on each rank
    during play, a player may stake (sum: 1 to 1000000000) on (rank: the ranks):
        the player pays the sum to the player's mise on the rank
    during play, a player may pass
"""


def test_half_of_three_counters_strands_none(new_game):
    state = new_game("player 1 pays 3 to the pot\nthe pot is shared among the players").start()
    assert (state.net, state.on_table) == ([Fraction(-3, 2), Fraction(3, 2)], 0)
    assert type(state.on_table) is int
    assert state.events[-1].text == "Player 2 takes 1 1/2 from the pot."
    assert json.loads(json.dumps(state.view(0)))["seats"][1]["net"] == 1.5
    assert json.loads(json.dumps(state.events[-1].as_json()))["transfer"]["amount"] == 1.5


@given(st.fractions(min_value=-(10**6), max_value=10**6, max_denominator=1000))
def test_an_amount_is_read_as_it_is_written(amount):
    assert read_amount(amount_in_words(amount)) == amount


@pytest.mark.parametrize("step", ["player 1 is dealt 5 / 2", 'tell "{item 3/2 of (1, 2)}"'])
def test_nothing_is_rounded_unasked(new_game, step):
    with pytest.raises(academie.Silence, match="does not say how to round"):
        new_game(f"the pack is gathered\n{step}").start()


@pytest.mark.parametrize("odds", ["1 to 2", "3 to 6"])
def test_odds_on_are_not_taken_for_a_range(holds, odds):
    assert holds("4 at the odds is 2", f"the odds are {odds}")
    assert holds("4 at the price of 1 is 2", f"the price of a number is:\n  1: {odds}\n  2: 5 to 1")


def test_a_range_of_a_thousand_million_is_never_listed(new_game):
    game = new_game("ask player 1 about play", STAKING)
    state = game.start(seed=1)
    legal = state.legal_moves()
    assert (len(legal), len(entries_of(legal))) == (13 * 10**9 + 1, 14)
    assert [str(legal[at]) for at in (0, 10**9, -2, -1)] == [
        *("stake 1 on the ace", "stake 1 on the 2", "stake 1000000000 on the king", "pass")
    ]
    for bot in (random_bot, lookahead_bot):
        assert bot(Seat(state), Random(1)) in legal
    for wrong in ("stake 0 on the king", "stake 1/2 on the king", "stake 1000000001 on the king"):
        with pytest.raises(academie.IllegalMove, match="the sum must be from 1 to 1000000000"):
            state.apply(wrong)
    state.apply("Stake 999999 on K")
    assert state.view(0)["seats"][0]["stakes"]["mise on the king"] == 999999
    assert records.replay(game, records.record_of(state)).net == [-999999, 0]


def test_the_adapters_spell_a_sum_from_a_long_range_without_listing_it(new_game):
    game = new_game("ask player 1 about play", STAKING)
    spelling, state = Spelling(game, 2, 10), game.start(seed=1)
    actions, chosen = Actions(spelling, spelling.every_move_part()), ()
    for words in ("stake 4 … on _", "stake 0 … on _", "stake 7 on _", "stake _ on the 9"):
        legal = {actions.words(action): action for action in actions.legal(state, chosen)}
        state, chosen = actions.after(state, chosen, legal[words])
    assert list(map(str, state.moves)) == ["stake 407 on the 9"]


@pytest.mark.parametrize(("low", "high", "width"), [(1, 130, 10), (-25, 40, 3), (7, 300, 128)])
def test_the_actions_of_a_range_lead_to_each_sum_once(new_game, low, high, width):
    moves = f"during play, a player may call (sum: {low} to {high}) by (times: 1 to 3)"
    game = new_game("ask player 1 about play", moves)
    spelling, state = Spelling(game, 2, width), game.start()
    actions = Actions(spelling, spelling.every_move_part())

    def ends(chosen):
        for action in actions.legal(state, chosen):
            table, longer = actions.after(state, chosen, action)
            yield from ends(longer) if longer else [table.moves[0][1:]]

    assert sorted(ends(())) == [(n, times) for n in range(low, high + 1) for times in (1, 2, 3)]


def test_two_clauses_whose_ranges_meet_are_a_conflict(new_game):
    moves = """
        during play, a player may bet (sum: 1 to 50)
        during play, a player may bet (sum: {} to 99)
    """
    assert len(new_game("ask player 1 about play", moves.format(51)).start().legal_moves()) == 99
    with pytest.raises(academie.Conflict):
        new_game("ask player 1 about play", moves.format(50)).start()


ENTRIES = st.lists(st.tuples(st.integers(0, 9), st.integers(1, 5)), min_size=1, max_size=3).map(
    lambda spans: MoveList(
        Move((Phrase.named("bet {number}"), range(start, start + length)))
        for start, length in spans
    )
)


@given(ENTRIES, ENTRIES)
def test_ranges_are_compared_as_their_moves_would_be(ours, theirs):
    assert not_among(ours, theirs) == next((move for move in ours if move not in [*theirs]), None)
    assert not are_the_same(ours, theirs) or set(ours) == set(theirs)
