import pickle
from random import Random

import pytest

from academie import AcademieError

checks = pytest.importorskip("pettingzoo.test")
env = pytest.importorskip("academie.players.pettingzoo").env

# PettingZoo advises against dictionary observations, which its own card games use.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def legal(environment):
    return environment.last()[0]["action_mask"].nonzero()[0].tolist()


def seen(environment):
    return [environment.observe(agent)["observation"].tolist() for agent in environment.agents]


def step_by_words(environment, words):
    actions = {environment.action_to_string(action): action for action in legal(environment)}
    environment.step(actions[words])


def test_an_environment_passes_pettingzoos_own_tests(any_game, capsys):
    checks.api_test(env(any_game), num_cycles=40)
    checks.seed_test(lambda: env(any_game), num_cycles=20)
    assert "Passed API test" in capsys.readouterr().out


def test_an_episodes_rewards_are_the_nets(load):
    environment, random, rewards = env(load("ambigu"), 3, deals=2), Random(1), {}
    environment.reset(seed=4)
    for agent in environment.agent_iter():
        _, rewards[agent], over, *_ = environment.last()
        environment.step(None if over else random.choice(legal(environment)))
    nets = environment.unwrapped.table.net
    assert [rewards[f"player_{seat}"] for seat in range(3)] == nets != [0] * 3


@pytest.mark.parametrize("action", [None, "1", 0.5, [0], float("nan")], ids=repr)
def test_a_live_agent_must_give_an_action(load, action):
    environment = env(load("kuhn"))
    environment.reset(seed=1)
    with pytest.raises(AcademieError, match=r"player_0 is still in play, and .* is not an action"):
        environment.step(action)
    assert (environment.agents, legal(environment)) == (["player_0", "player_1"], [0, 1])


@pytest.mark.parametrize("action", [2, -1, 99])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(load, action):
    environment = env(load("kuhn"))
    environment.reset(seed=1)
    before = seen(environment)
    with pytest.raises(AcademieError, match="not legal now"):
        environment.step(action)
    assert seen(environment) == before


def test_an_agent_keeps_the_turn_and_alone_sees_a_move_that_it_has_begun(asking):
    environment = env(asking("drop (cards: any 2 to 2 of the player's hand)"))
    environment.reset(seed=1)
    own, others = seen(environment)
    step_by_words(environment, "drop 2♥ …")
    assert environment.agent_selection == "player_0"
    assert seen(environment)[0] != own and seen(environment)[1] == others

    twin = pickle.loads(pickle.dumps(environment.unwrapped))
    step_by_words(twin, "drop 4♥")
    assert list(map(str, twin.table.moves)) == ["drop 2♥ 4♥"]
    environment.reset(seed=1)
    assert seen(environment) == [own, others]


def test_a_number_too_large_for_a_float_stays_within_the_space(asking):
    environment = env(asking("pass", before=f"now the lot is {' * '.join(['1000000000'] * 6)}"))
    environment.reset(seed=1)
    assert environment.observation_space("player_0").contains(environment.observe("player_0"))


def test_a_game_of_pure_chance_is_over_at_once(small_game):
    environment = env(small_game("player 1 pays 2 to player 2"))
    environment.reset(seed=1)
    assert environment.rewards == {"player_0": -2, "player_1": 2}
    assert all(environment.terminations.values())


@pytest.mark.parametrize("mode", ["rgb_array", "", 1])
def test_an_undeclared_render_mode_is_refused(load, mode):
    with pytest.raises(AcademieError, match="there is no render mode"):
        env(load("kuhn"), render_mode=mode)


def test_the_human_mode_prints_once_what_the_ansi_mode_gives(load, capsys):
    checks.render_test(lambda render_mode: env(load("kuhn"), render_mode=render_mode))
    capsys.readouterr()
    rendered = []
    for mode in ("ansi", "human"):
        environment = env(load("kuhn"), render_mode=mode)
        environment.reset(seed=1)
        step_by_words(environment, "bet")
        rendered.append(environment.render())
    assert "Player 1: bet." in rendered[0]
    assert (capsys.readouterr().out, rendered[1]) == (rendered[0] + "\n", None)
