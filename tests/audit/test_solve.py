import json
from pathlib import Path

import pytest

from academie.locations import BUNDLED

pytest.importorskip("pyspiel")
POKER = ("--corpus", Path(__file__).parents[1] / "players" / "adapters" / "corpus")


def solved(cli, *arguments):
    return json.loads(cli("solve", *arguments, "--json").out)


def test_kuhns_poker_is_proved_to_lose_the_first_player_an_18th(cli):
    found = solved(cli, "kuhn", *POKER)
    assert (found["fraction"], found["exploitability"], found["information_states"]) == (
        "-1/18",
        0,
        12,
    )
    assert found["value"] == pytest.approx([-1 / 18, 1 / 18])


def test_leduc_poker_has_its_published_value(cli):
    found = solved(cli, "leduc", *POKER)
    assert found["value"][0] == pytest.approx(-0.085606424078, abs=1e-10)
    assert found["exploitability"] < 1e-9


def test_le_her_has_waldegraves_solution(cli):
    run = cli("solve", "her", "--corpus", BUNDLED / "examples" / "period-games" / "corpus")
    said = " ".join(run.out.split())
    assert "chance of coming out ahead is 11327/22100" in said
    assert "With 7: stand 5 times in 8, swap 3 times in 8." in said
    assert "With 8: stand 3 times in 8, draw 5 times in 8." in said


def test_a_poor_plan_is_as_exploitable_as_openspiel_finds_it(cli, monkeypatch):
    import pyspiel
    from open_spiel.python.algorithms.exploitability import exploitability
    from open_spiel.python.policy import UniformRandomPolicy

    from academie.players.adapters import solver

    def evenly(tree):
        return {where: [1.0] * len(where.moves) for where in tree.standpoints}

    monkeypatch.setattr(solver, "best_play_in", evenly)
    native, found = pyspiel.load_game("leduc_poker"), solved(cli, "leduc", *POKER)
    assert found["exploitability"] == pytest.approx(
        exploitability(native, UniformRandomPolicy(native))
    )
    assert (found["proved"], found["fraction"]) == (False, None)


def test_suits_are_not_merged_where_the_rules_look_at_them(new_game):
    from academie.audit.asking.best_play import solve

    steps = "gather 2h 2s 2d into the stock\nplayer 1 is dealt 1\nask player 1 about the guess"
    members = """
        during the guess, a player may wait
        during the guess, a player may claim:
            if the player holds spades: player 2 pays 3 to the player
            otherwise: the player pays 1 to player 2
    """
    found = solve(new_game(steps, members))
    assert (found.value, found.suits_merged, found.information_states) == (1, False, 3)


@pytest.mark.parametrize(
    ("game", "told"), [("guinguette", "for two players"), ("belle", "too large")]
)
def test_a_game_that_cannot_be_solved_is_refused(cli, game, told):
    run = cli("solve", game)
    assert run.status == 2
    assert told in run.err
