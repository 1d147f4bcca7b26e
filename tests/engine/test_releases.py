"""A record replays under the rules that it was played by, even after the edition is revised."""

import json
import shutil

import pytest

import academie
from academie.language import fingerprint, tree
from academie.locations import BUNDLED

FROZEN = BUNDLED / "tests/released/1/records"


def revise(corpus, game, old, new):
    path = corpus / "rules" / f"{game}.rules"
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def played(corpus, path, game="carte-haute", **options):
    state = academie.load(game, corpus=corpus, **options).start(2, 1, 1)
    while not state.over:
        state.apply(state.legal_moves()[-1])
    academie.save(state, path)
    return state


@pytest.fixture
def mine(cli, tmp_path):
    cli("init", tmp_path / "mine")
    return tmp_path / "mine" / "corpus"


@pytest.mark.parametrize("with_own_rules", [False, True])
def test_a_record_replays_under_its_release_and_can_be_tried_under_todays(
    cli, mine, tmp_path, with_own_rules
):
    (own := tmp_path / "own.rules").write_text(
        'format 1\ngame carte-haute\nclause more @ S:1 "x"\n    after a deal goes: tell "Done."\n'
    )
    assert "releases" in cli("check", "--release", "--corpus", mine).out
    first = played(mine, record := tmp_path / "game.json", rules=[own] * with_own_rules)
    revise(mine, "carte-haute", "all put 1 in", "all put 5 in")
    run = cli("replay", record, "--corpus", mine, "--json")
    assert (json.loads(run.out)["net"], json.loads(run.out)["release"]) == (first.net, 1)
    assert "played under release 1" in run.err and "--today" in run.err
    assert academie.replay(record, mine).events == first.events
    today = cli("replay", record, "--corpus", mine, "--json", "--today")
    assert sorted(json.loads(today.out)["net"]) == [-5 - 1, 5 + 1]
    assert json.loads(today.out)["release"] is None and "today's rules" in today.err
    with pytest.warns(UserWarning, match="rules have changed"):
        assert academie.replay(record, mine, today=True).net != first.net


def test_each_release_that_changes_the_rules_is_kept_once(cli, mine, tmp_path):
    nets = []
    for ante in (2, 3):
        revise(mine, "carte-haute", f"all put {ante - 1} in", f"all put {ante} in")
        revise(mine, "carte-haute", *(f"-{it} - 1 + {2 * it + 1}" for it in (ante - 1, ante)))
        revise(mine, "carte-haute", *(f"player 2 is -{it}" for it in (ante - 1, ante)))
        for _ in range(2):
            assert cli("check", "--release", "--corpus", mine).status == 0
        nets.append(played(mine, tmp_path / f"{ante}.json").net)
    assert sorted(path.name for path in (mine / "releases").iterdir()) == ["1", "2"]
    shutil.rmtree(mine / "rules")  # even a game that is dropped still replays
    assert [academie.replay(tmp_path / f"{ante}.json", mine).net for ante in (2, 3)] == nets


def test_the_first_releases_records_outlive_a_revision_of_every_bundled_game(corpus_copy):
    games = ("ambigu", "belle", "belle-flux-trente-un", "guinguette")
    paths = [
        path
        for path in sorted(FROZEN.glob("*.json"))
        if json.loads(path.read_bytes())["game"] in games
    ][::3]
    assert {json.loads(path.read_bytes())["game"] for path in paths} == set(games)
    before = [academie.replay(path, corpus_copy).events for path in paths]
    for game in games:
        revise(
            corpus_copy,
            game,
            "    how a deal goes:\n",
            "    how a deal goes:\n        end the deal\n",
        )
    states = [academie.replay(path, corpus_copy) for path in paths]
    assert [state.events for state in states] == before
    assert {state.game.release for state in states} == {1}


def test_the_fingerprint_owes_nothing_to_the_names_of_classes(monkeypatch):
    book = academie.load("belle").book
    monkeypatch.setattr(tree.Literal, "__repr__", lambda _: "Renamed()")
    assert "Renamed(" in repr(book.clauses)
    kept = json.loads((FROZEN / "belle-adopted.json").read_bytes())
    assert (
        fingerprint.fingerprint(academie.replay(FROZEN / "belle-adopted.json").game.book)
        == kept["fingerprint"]
    )
