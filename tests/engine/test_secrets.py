"""Dice under cover, secret values and choices, and what each seat can know of them."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

import academie
from academie.engine import records
from academie.players.bots.lookahead import lookahead_bot
from academie.players.bots.seat import Seat

CALLS = "during play, a player may call (n: 1, 2 or 3)\nduring waiting, a player may wait"
DICE = "cards, counters, dice"


def all_that_is_known(state, seat):
    texts = [(event.text, event.clause) for event in state.events_seen_by(seat)]
    return state.view(seat), state.information_key(seat), texts, state.imagine(seat, 1).events


def thrown(game, *faces):
    return game.start(seed=1, given=[("dice", face) for face in faces])


@pytest.mark.parametrize(("how", "seers"), [("", [0, 1]), ("in secret", [0]), ("under cover", [])])
def test_who_can_tell_one_throw_from_another(new_game, how, seers):
    game = new_game(f"player 1 throws 2 dice {how}\nask player 2 about waiting", CALLS, DICE)
    one, other = thrown(game, 1, 2), thrown(game, 6, 6)
    for seat in (0, 1):
        assert (all_that_is_known(one, seat) != all_that_is_known(other, seat)) == (seat in seers)


def test_a_bot_does_not_read_the_dice_under_the_funnel(new_game):
    members = """
        during play, a player may guess (face: 1 to 6):
            if the face is among the covered dice: player 1 pays 5 to the player
    """
    game = new_game("player 1 throws 1 dice under cover\nask player 2 about play", members, DICE)
    guesses = {lookahead_bot(Seat(thrown(game, face)), Random(7)) for face in range(1, 7)}
    assert len(guesses) == 1


def test_covered_dice_are_imagined_evenly_and_shown_ones_as_they_were(new_game):
    steps = """
        each player throws 5 dice in secret
        ask player 1 about waiting
        each player shows the secret dice
        ask player 1 about waiting
    """
    state = new_game(steps, CALLS, DICE).start(3, seed=1)
    worlds = (state.imagine(0, seed) for seed in range(120))
    faces = Counter(face for w in worlds for face in w.view(1)["seats"][1]["facts"]["secret dice"])
    assert all(70 < faces[face] < 130 for face in range(1, 7))
    state.apply("wait")
    assert state.imagine(0, 1).events == state.events


def test_each_die_is_a_node_of_chance(new_game):
    state = new_game("player 1 throws 2 dice", "the faces of a die are 4", DICE).start(manual=True)
    for face in (4, 1):
        assert state.chance.probabilities == dict.fromkeys((1, 2, 3, 4), Fraction(1, 4))
        state.supply(face)
    assert [event.text for event in state.events] == ["Player 1 throws 4 and 1."]


def test_a_secret_lot_is_seen_by_its_owner_alone(new_game):
    members = f"each player has a secret number called the sign\n{CALLS}"
    game = new_game("draw player 1's sign by lot from 1 to 9\nask player 2 about waiting", members)
    one, other = (game.start(seed=1, given=[("lot", number)]) for number in (3, 4))
    assert all_that_is_known(one, 1) == all_that_is_known(other, 1)
    assert [one.view(seat)["seats"][0]["facts"]["sign"] for seat in (0, 1, None)] == [3, None, None]


def test_a_secret_move_gives_away_neither_its_words_nor_its_clause(small_game):
    clauses = """
        clause odd @ A:2 "x"
            during play, a player may pick odd secretly
        clause even @ A:3 "x"
            during play, a player may pick even secretly
    """
    game = small_game("ask player 1 about play\nask player 2 about play", clauses, format_=2)
    one, other = game.start(seed=1), game.start(seed=1)
    one.apply("pick odd")
    other.apply("pick even")
    assert all_that_is_known(one, 1) == all_that_is_known(other, 1)
    assert one.events_seen_by(1)[0].text == "Player 1 chooses in secret."
    assert one.information_key(0) != other.information_key(0)


def test_moves_made_at_the_same_time_take_effect_only_when_all_are_chosen(new_game):
    moves = """
        during play, a player may bid (sum: 1 to 50 - the pot): the player pays the sum to the pot
        during waiting, a player may wait
    """
    steps = "ask the players about play at the same time\nask player 1 about waiting"
    game = new_game(steps, moves)
    one, other = game.start(3, seed=1), game.start(3, seed=1)
    one.apply("bid 40")
    other.apply("bid 2")
    assert all_that_is_known(one, 1) == all_that_is_known(other, 1) and one.on_table == 0
    one.apply("bid 30")
    one.apply("bid 7")
    assert one.net == [-40, -30, -7] and len(one.moves) == 3
    assert (
        one.imagine(2, 5).events
        == one.events
        == records.replay(game, records.record_of(one)).events
    )


def test_a_move_made_with_others_cannot_ask_again(new_game):
    game = new_game(
        "ask the players about play at the same time", "during play, a player may x: ask again"
    )
    with pytest.raises(academie.AcademieError, match="cannot ask again"):
        game.start()
