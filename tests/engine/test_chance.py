"""Chance as a node with exact probabilities, and keys that merge the states that play alike."""

from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings

import academie
from academie.engine import records
from every_game import SIZES, loaded
from reference.programs import made_games


def following(state, step):
    twin = state.copy()
    (twin.supply if state.chance else twin.apply)(step)
    return twin


def mean_net(game):
    """Player 1's exact mean net in a game of chance alone, and how many states it took."""
    opening = game.start(seed=0, deals=1, manual=True)
    layer, mean, count = {opening.key(): (opening, Fraction(1))}, 0, 0
    while layer:
        count, merged = count + len(layer), {}
        for state, weight in layer.values():
            mean += weight * state.net[0] * state.over
            for outcome, share in state.chance.probabilities.items() if state.chance else ():
                after = following(state, outcome)
                before = merged.get(after.key(), (after, 0))[1]
                merged[after.key()] = after, before + weight * share
        layer = merged
    return mean, count


def test_treize_with_eight_cards_is_won_as_often_as_a_permutation_has_a_fixed_point(small_game):
    steps = """
        gather 1h 2h 3h 4h 5h 6h 7h 8h into the stock
        for each call of 1 to 8:
            deal 1 from the stock to player 1's hand
            if the rank of the only one of player 1's hand is the call:
                player 2 pays 1 to player 1
                end the deal
            player 1 discards player 1's hand
    """
    mean, states = mean_net(small_game(steps))
    assert mean == 1 - Fraction(14833, 40320)  # 14,833 of the 8! orders are derangements
    assert states < 2**8 + 8 * 2**7  # and yet the orders were never walked


def test_three_dice_pass_ten_half_the_time(small_game):
    steps = """
        for each throw of 1 to 3:
            draw the die by lot from 1 to 6
            increase the total by the die
            now the die is 0
        if the total is above 10: player 2 pays 1 to player 1
    """
    things = 'clause dice @ A:2 "x"\n    there is a number called the die\n'
    mean, states = mean_net(small_game(steps, things + "    there is a number called the total"))
    assert (mean, states) == (Fraction(1, 2), 1 + 6 + 11 + 16)


def test_a_lot_that_is_listed_twice_is_twice_as_likely_and_is_an_event(small_game):
    things = 'clause lot @ A:2 "x"\n    there is a number called the lot'
    state = small_game("draw the lot by lot from (5, 7, 5)", things).start(manual=True)
    assert state.chance.probabilities == {5: Fraction(2, 3), 7: Fraction(1, 3)}
    state.supply(7)
    assert [(event.text, event.clause) for event in state.events] == [
        ("The lot falls on 7.", "deal")
    ]


def test_a_lot_that_the_rules_announce_is_not_told_twice(small_game):
    game = small_game('draw the dealer by lot from the players\ntell "{the dealer} deals."')
    assert [event.text for event in game.start(given=[("lot", 1)]).events] == ["Player 2 deals."]


def test_the_order_in_which_a_hand_was_dealt_is_no_part_of_the_key(small_game):
    game = small_game("the pack is gathered\nplayer 1 is dealt 3")
    opening = game.start(manual=True)

    def dealt(*cards):
        state = opening.copy()
        for card in cards:
            state.supply(card)
        return state.key()

    assert dealt(1, 2) == dealt(2, 1) != dealt(1, 3)
    assert dealt(1, 2, 3) == dealt(3, 1, 2) != dealt(1, 2, 4)


def test_a_name_that_is_no_longer_needed_is_no_part_of_the_key(small_game):
    moves = """
        clause moves @ A:2 "x"
            during play, a player may call (sum: 1 to 2):
                ask player 2 about answering
                tell "{the sum}"
            during answering, a player may pass
    """
    opening = small_game("ask player 1 about play\nask player 1 about answering", moves).start()
    one, two = (following(opening, f"call {sum_}") for sum_ in (1, 2))
    assert one.key() != two.key()
    assert following(one, "pass").key() == following(two, "pass").key()


def future(state, seed):
    """What happens from here on, if each choice is made alike."""
    random, before, trail = Random(seed), len(state.happenings()), []
    try:
        while not state.over and len(trail) < 12:
            trail.append(state.chance.pool if state.chance else state.legal_moves())
            state = following(state, random.choice(trail[-1]))
    except academie.RuleError as error:
        trail.append(error.cause)
    return trail, state.net, [getattr(fact, "clause", "") for fact in state.happenings()[before:]]


@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(made_games())
def test_states_with_equal_keys_play_alike(game):
    random, alike = Random(1), defaultdict(list)
    try:
        state = game.start(seed=1, manual=True)
        while not state.over and len(alike) < 400:
            # Each order of the same two steps, where both can be taken.
            steps = state.chance.pool if state.chance else state.legal_moves()
            for first in steps[:3]:
                for second in (after := following(state, first)).legal_moves()[:3] or steps[:3]:
                    if after.legal_moves() or (after.chance and second in after.chance.pool):
                        alike[(end := following(after, second)).key()].append(end)
            state = following(state, random.choice(steps))
    except academie.RuleError:
        pass
    for first, *others in alike.values():
        assert all(future(other, 2) == future(first, 2) for other in others)


@pytest.mark.parametrize("name", SIZES)
def test_outcomes_given_one_by_one_make_the_game_that_its_record_replays(name):
    game, random = loaded(name), Random(4)
    state = game.start(seed=1, deals=2, manual=True)
    while not state.over:
        if chance := state.chance:
            assert state.to_act is None and not state.legal_moves()
            assert sum(chance.probabilities.values()) == 1
        state = following(state, random.choice(chance.pool if chance else state.legal_moves()))
    replayed = records.replay(game, records.record_of(state))
    assert replayed.events == state.events
    assert replayed.information_key(0) == state.information_key(0)
