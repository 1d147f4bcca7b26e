import json
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest

import academie
from academie.locations import find_corpus
from academie.players.seating import seated
from academie.players.trained.bot import Mind
from academie.players.trained.gradients import Perceptron
from academie.players.trained.network import PlainNetwork
from academie.players.trained.quick_network import QuickNetwork

CARD_GAMES = ("ambigu", "belle-flux-trente-un", "guinguette")


def turns_of(game, players, seed, deals=2):
    state, bot = game.start(players, seed, deals), academie.bot(game, "trained", seed)
    while not state.over:
        yield state.copy()
        state.apply(bot(state))


@pytest.mark.parametrize("name", CARD_GAMES)
def test_one_small_file_serves_every_table_and_gives_the_same_scores_without_numpy(name):
    game = academie.load(name)
    players = seated("trained", game).trained
    assert (find_corpus() / "players" / f"{name}.json").stat().st_size < 300_000
    assert players.schooling.fingerprint == game.fingerprint
    mind = Mind(players, game)
    senses = mind.outlook.at(4)
    plain, quick = (
        sort(players.weights, senses.names, senses.move_names)
        for sort in (PlainNetwork, QuickNetwork)
    )
    for size in (game.table_sizes[0], game.table_sizes[-1]):
        assert mind.outlook.at(size).names == senses.names
        for state in turns_of(game, size, size):
            rows = mind.outlook.at(size).rows(state, mind.shortlist(state, Random(1)).moves)
            assert plain.scores(*rows) == quick.scores(*rows)


@pytest.mark.parametrize("name", CARD_GAMES)
def test_a_trained_player_knows_only_what_its_seat_knows(name):
    game, others_differed = academie.load(name), 0
    mind = Mind(seated("trained", game).trained, game)
    for seed in range(2):
        for state in turns_of(game, 3, seed, deals=1):
            twin, moves = state.imagine(state.to_act, 7), mind.shortlist(state, Random(1)).moves
            assert mind.outlook.at(3).rows(twin, moves) == mind.outlook.at(3).rows(state, moves)
            other = (state.to_act + 1) % 3
            others_differed += twin.view(other)["hand"] != state.view(other)["hand"]
    assert others_differed


def test_a_secret_of_another_seat_or_of_nobody_is_not_sensed(new_game):
    from academie.players.trained.prospects import Prospects
    from academie.players.trained.senses import Outlook

    steps = "player 2 throws 1 dice in secret\nplayer 2 throws 1 dice under cover\n"
    steps += "ask the players about the call at the same time"
    game = new_game(
        steps, "during the call, a player may call (sum: 1 to 2)", "cards, counters, dice"
    )
    senses, seen = Outlook(game, Prospects()).at(2), [set(), set()]
    for own, covered, call in ((1, 1, 1), (1, 6, 2), (6, 1, 1)):
        state = game.start(2, given=[("dice", own), ("dice", covered)])
        for seat in (0, 1):
            seen[seat].add(senses.rows(state, state.legal_moves())[0])
            state.apply(f"call {call}")
    assert list(map(len, seen)) == [1, 2]


def test_trained_players_commit_no_fault_where_faults_are_allowed():
    game = academie.load("guinguette", irregular=True)
    made = {move.form.words[0] for move in list(turns_of(game, 4, 1, deals=12))[-1].moves}
    assert {"deal", "show"} <= made
    assert not made & {"revoke", "lift", "give"}


def test_at_ambigu_they_keep_a_fredon_and_never_throw_it_up():
    game = academie.load("ambigu")
    for seed in range(12):
        given = [(0, card) for card in ("9h", "9d", "9c", "9s")]
        state, bot = game.start(4, seed, 1, given=given), academie.bot(game, seed=seed)
        while not state.over:
            first = state.to_act == 0 and state.view(0)["occasion"] == "first cards"
            state.apply("say basta" if first else bot(state))
        assert state.net[0] > 0


def test_the_gradient_is_that_of_finite_differences():
    random, counts = np.random.default_rng(1), np.array([2, 3])
    network = Perceptron([4, 3], (6, 5), random)
    network.weights[:] = random.normal(0, 0.5, network.weights.shape)
    common, own, slope = random.random((2, 4)), random.random((5, 3)), random.normal(size=5)
    before = network.forward(common, own, counts) @ slope
    gradient = network.backward(slope)
    for at in range(len(gradient)):
        network.weights[at] += 0.0001
        change = network.forward(common, own, counts) @ slope - before
        network.weights[at] -= 0.0001
        assert change / 0.0001 == pytest.approx(gradient[at], abs=0.02)


def test_training_learns_what_is_plain_in_kuhns_poker_and_is_then_the_default(cli, tmp_path):
    corpus = shutil.copytree(Path(__file__).parent / "adapters" / "corpus", tmp_path / "corpus")
    watch = "play", "kuhn", "--humans", 0, "--corpus", corpus
    assert "has no trained players, so the bots play at random" in cli(*watch).err
    run = cli("train", "kuhn", "--decisions", 40_000, "--corpus", corpus, "--json")
    assert json.loads(run.out)["file"] == str(corpus / "players" / "kuhn.json")
    assert cli(*watch).err == ""
    game = academie.load("kuhn", corpus=corpus)
    for seed in range(10):
        for card, answer in (("Kh", "call"), ("Jh", "fold")):
            state = game.start(given=[(0, "Qh"), (1, card)])
            state.apply("bet")
            assert str(academie.bot(game, seed=seed)(state)) == answer


def test_a_game_with_no_choice_has_nothing_to_learn(cli, tmp_path):
    corpus = shutil.copytree(Path(__file__).parents[1] / "audit" / "corpus", tmp_path / "corpus")
    run = cli("train", "craps", "--corpus", corpus)
    assert (run.status, (corpus / "players").exists()) == (2, False)
    assert "gives no player a choice" in run.err


def test_in_python_a_game_with_none_falls_back_with_a_warning():
    game = academie.load("belle")
    with pytest.warns(UserWarning, match="no trained players"):
        bot = academie.bot(game, "trained", seed=1)
    assert bot(state := game.start(seed=1)) in state.legal_moves()


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"format":1', '"format":2', "Upgrade academie"),
        ('"bias":"', '"bias":"AAAA', "damaged"),
        ('"inputs"', '"input"', "damaged"),
        ("\n}", "", "damaged"),
    ],
)
def test_a_damaged_file_of_players_is_named(cli, corpus_copy, change, old, new, told):
    change(corpus_copy / "players" / "guinguette.json", old, new)
    run = cli("play", "guinguette", "--humans", 0, "--corpus", corpus_copy)
    assert run.status == 2
    assert "guinguette.json" in run.err and told in run.err


def test_they_play_on_after_the_rules_gain_a_move_and_a_variable(tmp_path):
    (mine := tmp_path / "mine.rules").write_text(
        'format 2\ngame belle-flux-trente-un\nclause sigh @ A:68 "il craigne" invented\n'
        '    because "A test."\n    each player has a number called the sighs\n'
        "    during the drawing, a player may sigh: increase the player's sighs by 1\n"
    )
    assert list(turns_of(academie.load("belle-flux-trente-un", rules=mine), 4, 1))
