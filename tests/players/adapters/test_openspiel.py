"""OpenSpiel's own tests and algorithms, pickling and resampling."""

import copy
import pickle
import subprocess
import sys
from random import Random

import pytest

pyspiel = pytest.importorskip("pyspiel")


def test_a_game_passes_openspiels_random_simulation(openspiel, any_game, playout):
    game = openspiel.game(any_game)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    end = playout(game)[-1]
    assert end.returns() == list(map(float, end.table.net))


def test_openspiel_can_write_a_playthrough(openspiel, load):
    from open_spiel.python.algorithms.generate_playthrough import playthrough

    text = playthrough(str(openspiel.game(load("kuhn"))), [0, 2, 1, 3])
    assert "Returns() = [-2, 2]" in text


def test_openspiels_ismcts_plays_a_game_to_its_end(openspiel, any_game):
    import numpy as np
    from open_spiel.python.algorithms import ismcts, mcts

    game, random = openspiel.game(any_game), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random), 2, 3, random_state=random)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, random.rand))
    state, searches = game.new_initial_state(), 0
    while not state.is_terminal():
        by_bot = state.current_player() >= 0 and len(state.legal_actions()) > 1 and searches < 3
        searches += by_bot
        state.apply_action(bot.step(state) if by_bot else random.choice(state.legal_actions()))
    assert searches or any_game.id == "oie"  # which leaves its players no choice


def test_a_resampled_state_has_its_own_history(openspiel, any_game, playout):
    game, random = openspiel.game(any_game), Random(1)
    states = playout(game)
    for state in [*states[:: len(states) // 4], states[-1]]:
        world = state.resample_from_infostate(1, random.random)
        replayed = game.new_initial_state()
        for action in world.history():
            replayed.apply_action(action)
        assert world.information_state_string(1) == state.information_state_string(1)
        assert (replayed.table.key(), str(replayed)) == (world.table.key(), str(world))


def test_resampling_deals_every_card_that_the_other_may_hold(openspiel, load, after):
    state, random = after(openspiel.game(load("kuhn")), "deal J♥", "deal K♥", "bet"), Random(1)
    histories = {
        tuple(state.resample_from_infostate(1, random.random).history()) for _ in range(30)
    }
    assert histories == {(0, 2, 1), (1, 2, 1)}


def test_resampling_keeps_a_move_begun_only_for_its_player(openspiel, asking, after):
    state = after(
        openspiel.game(asking("drop (cards: any 2 to 2 of the player's hand)")), "drop 2♥ …"
    )
    histories = [state.resample_from_infostate(seat, Random(1).random).history() for seat in (0, 1)]
    assert histories == [state.history(), []]


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]
)
def test_a_copy_plays_on_by_itself(openspiel, load, after, duplicate):
    game = openspiel.game(load("kuhn"))
    state = after(duplicate(game), "deal J♥", "deal K♥", "bet")
    twin = duplicate(state)
    twin.apply_action(3)
    assert (twin.history(), twin.returns()) == ([0, 2, 1, 3], [-2, 2])
    assert (state.history(), state.legal_actions()) == ([0, 2, 1], [2, 3])


FRESH_PROCESS = """
import pickle, sys
state, game, serialized = pickle.load(sys.stdin.buffer)
import pyspiel
states = state, pyspiel.deserialize_game_and_state(serialized)[1]
seen = [(one.history(), one.legal_actions(), one.information_state_string()) for one in states]
pickle.dump((str(game), game.max_utility(), game.num_distinct_actions(), seen), sys.stdout.buffer)
"""


def test_a_game_and_its_state_can_be_pickled_into_a_fresh_process(openspiel, load, playout):
    rules = load("ambigu").varied(settings={"limit": 9, "ante": 2})
    game = openspiel.game(rules, 3, 2, width=4, max_utility=10**6, search_limit=0)
    state = next(state for state in playout(game) if state.chosen)
    sent = pickle.dumps((state, game, pyspiel.serialize_game_and_state(game, state)))
    run = subprocess.run([sys.executable, "-c", FRESH_PROCESS], input=sent, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    seen = state.history(), state.legal_actions(), state.information_state_string()
    assert pickle.loads(run.stdout) == (str(game), 10**6, game.num_distinct_actions(), [seen] * 2)


def test_games_that_differ_in_any_choice_are_registered_apart(openspiel, load):
    rules = load("carte-haute")
    games = [
        openspiel.game(one, *table, search_limit=0)
        for one in (rules, rules.varied({"ace": "high"}))
        for table in ((2, 1), (3, 1), (2, 2))
    ]
    assert len(set(map(str, games))) == 6
