"""What the first release's manual promised to Python programs."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from inspect import signature
from operator import attrgetter
from pathlib import Path

import pytest

import academie
from academie.edition import load_edition
from academie.publish.exports import export_files

FIRST = Path(__file__).parent / "1"
PUBLIC = json.loads((FIRST / "python.json").read_text("utf-8"))
EXTRAS = {"academie.players.openspiel": "pyspiel", "academie.players.pettingzoo": "pettingzoo"}


def imported(module):
    if module in EXTRAS:
        pytest.importorskip(EXTRAS[module])
    return import_module(module)


def lacking(thing, sort):
    return [name for name in PUBLIC["attributes"][sort] if not hasattr(thing, name)]


@pytest.fixture
def whist(stored):
    return academie.load("whist", corpus="corpora/three-games")


def test_every_name_is_still_exported():
    assert set(PUBLIC["names"]) <= set(academie.__all__)
    assert all(callable(getattr(academie, name)) for name in PUBLIC["names"])


@pytest.mark.parametrize("name", PUBLIC["signatures"])
def test_a_function_can_be_called_as_it_was(name):
    module, _, member = name.partition(":")
    frozen, today = PUBLIC["signatures"][name], signature(attrgetter(member)(imported(module)))
    instance = ["self"] if "." in member else []
    by_place = [*instance, *frozen["positional"]]
    assert list(today.bind(*by_place).arguments) == by_place
    # `bind` raises if a parameter is lost, or if one more is now required.
    for given in (frozen["positional"] + frozen["keyword"], frozen["required"]):
        today.bind(*instance, **dict.fromkeys(given))


def test_games_states_and_events_have_their_attributes(whist):
    state = whist.start(players=4, seed=1, deals=1)
    for thing, sort in ((whist, "Game"), (state, "State"), (state.events[0], "Event")):
        assert isinstance(thing, getattr(academie, sort))
        assert lacking(thing, sort) == []
    assert isinstance(state.legal_moves()[0], academie.Move)


def test_a_game_says_what_is_in_force(stored):
    game = academie.load("tourniquet", {"moiety": "less"}, "corpora/mine", settings={"ante": 1})
    assert (game.id, game.title) == ("tourniquet", "Tourniquet")
    assert game.readings == {"half": "down"}
    assert game.settings == {"players": 3, "ante": 1, "deals": 5}
    assert list(game.table_sizes) == [2, 3, 4, 5]


def test_a_seed_deals_the_game_that_it_dealt(whist):
    record = json.loads(Path("records/whist.json").read_text("utf-8"))
    answer = json.loads(Path("outcomes/whist.json").read_text("utf-8"))["answer"]
    state = whist.start(record["players"], record["seed"], record["deals"])
    twins = [state.copy(), pickle.loads(pickle.dumps(state))]
    for played in (state, *twins):
        for move in record["moves"]:
            played.apply(move)
        assert (played.over, played.to_act, played.net) == (True, None, answer["net"])
    last = state.events[-1]
    assert [last.text, last.clause, list(last.lines), last.status] == answer["events"][-1][:4]


def test_a_simulation_gives_what_it_did_on_any_executor(whist):
    frozen = json.loads(Path("answers.json").read_text("utf-8"))["simulate-whist"]["answer"]
    with ThreadPoolExecutor(2) as executor:
        result = academie.simulate(whist, 4, 40, 7, bots=["random"], executor=executor)
    assert lacking(result, "simulation") == []
    for name in ("deals", "decisions", "net", "on_table"):
        assert getattr(result, name) == frozen[name]


def test_errors_are_of_the_kinds_that_they_were():
    for kind in (academie.IllegalMove, academie.Silence, academie.Conflict):
        assert issubclass(kind, academie.RuleError)
    assert issubclass(academie.RuleError, academie.AcademieError)
    with pytest.raises(academie.AcademieError) as refusal:
        academie.load("no-such-game")
    assert lacking(refusal.value, "AcademieError") == []


def test_a_forbidden_move_cites_its_clause_and_changes_nothing(stored):
    state = academie.load("marjolaine", corpus="corpora/mine").start(seed=1)
    before = state.view(0)
    with pytest.raises(academie.IllegalMove) as refusal:
        state.apply("raise by 1")
    error = refusal.value
    assert lacking(error, "RuleError") == []
    assert error.clause == "early-raise"
    assert (list(error.clauses), list(error.lines)) == (["early-raise"], ["V:12"])
    assert (state.view(0), list(state.moves)) == (before, [])


def test_exports_can_be_made_from_python(stored):
    exports = export_files(load_edition(Path("corpora/mine")), ["text"])
    assert lacking(exports[0], "export") == []
    contents = {export.name: export.content for export in exports}
    assert contents["text/V.emended.txt"] == Path("exports/text/V.emended.txt").read_bytes()


def test_a_pettingzoo_episode_rewards_the_nets(whist):
    environment = imported("academie.players.pettingzoo").env(whist, players=4, deals=1)
    environment.reset(seed=1)
    rewards = []
    for _ in environment.agent_iter(100):
        observation, reward, ended, _, _ = environment.last()
        rewards += [reward] * ended
        environment.step(None if ended else int(observation["action_mask"].argmax()))
    assert (len(rewards), sum(rewards), all(rewards)) == (4, 0, True)


def test_an_openspiel_game_returns_the_nets(whist):
    state = imported("academie.players.openspiel").game(whist, 4, 1).new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert (len(state.returns()), sum(state.returns()), all(state.returns())) == (4, 0, True)
