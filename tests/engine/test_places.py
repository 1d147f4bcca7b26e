"""Ordered piles, packs that hold a card twice, places, and a case from a given position."""

import json

import pytest

import academie
from every_game import CORPORA, loaded

TALON = "there is an ordered face-down pile called the talon\nduring play, a player may wait"


def test_an_ordered_pile_is_dealt_from_the_top_and_a_card_put_under_comes_last(new_game):
    steps = """
        gather 1h 2h 3h 4h into the stock
        the stock is shuffled into the talon
        deal 1 from the talon to player 1's hand
        player 1's hand is put under the talon
        repeat 4 times: deal 1 from the talon to player 2's hand
    """
    state = new_game(steps, TALON).start(given=[("table", f"{rank}h") for rank in (3, 1, 4, 2)])
    assert [event.cards for event in state.events[-4:]] == [("1h",), ("4h",), ("2h",), ("3h",)]


def test_one_who_put_a_card_under_the_talon_imagines_it_there(new_game):
    steps = """
        the pack is gathered
        the stock is shuffled into the talon
        deal 1 from the talon to player 1's hand
        player 1's hand is put under the talon
        ask player 1 about play
        tell "{the bottom of the talon}"
    """
    state = new_game(steps, TALON).start(seed=1)

    def bottoms(seat):
        worlds = [state.imagine(seat, seed) for seed in range(8)]
        for world in worlds:
            world.apply("wait")
        return {world.events[-1].text for world in worlds}

    assert len(bottoms(0)) == 1 and len(bottoms(1)) > 4


def test_a_pile_with_no_order_cannot_give_one_to_another(new_game):
    with pytest.raises(academie.RuleError, match="has no order"):
        new_game("the pack is gathered\nthe stock is put on the talon", TALON).start()


def test_a_card_that_is_there_twice_is_twice_as_likely_and_is_offered_once(new_game):
    members = """
        the pack has 2 of each card
        during play, a player may play (card: the player's hand): the player discards the card
    """
    steps = "gather 1h 1h 2h into the stock\nplayer 1 is dealt 3\nask player 1 about play"
    game = new_game(steps, members)
    assert sorted(map(str, game.start(manual=True).chance.probabilities.values())) == ["1/3", "2/3"]
    state = game.start()
    assert list(map(str, state.legal_moves())) == ["play A♥", "play 2♥"]
    state.apply("play 1h")
    assert state.view(0)["hand"] == ["1h", "2h"]
    with pytest.raises(academie.RuleError, match="each card 2 times at most"):
        new_game("gather 1h 1h 1h into the stock", members).start()


def test_the_text_is_silent_on_a_place_that_is_not_there(new_game):
    members = "each number from 1 to 6 has a stake called the bet"
    with pytest.raises(academie.Silence, match="what the bet on 7 is"):
        new_game("player 1 pays 1 to the bet on 3 + 4", members).start()


def test_a_view_says_how_to_draw_a_board(new_game):
    members = """
        there is a layout called the cloth, with squares 0 to 5, in 2 columns of 3
        each square of the cloth has a player called the owner
        each player has some men on the cloth called the pawns
    """
    view = new_game("now the owner of 4 is player 2", members).start().view(0)
    assert view["boards"] == {
        "cloth": {
            **{"sort": "layout", "rows": [[0, 3], [1, 4], [2, 5]]},
            **{"men": ["pawns"], "on_each_square": ["owner"]},
        }
    }
    assert view["table"]["facts"]["owner on 4"] == 1


@pytest.fixture
def case(cli, tmp_path):
    def run(text, *options):
        (path := tmp_path / "case.txt").write_text(text)
        return cli("case", "oie", path, "--corpus", CORPORA["oie"], *options)

    return run


def test_a_case_from_a_position_is_recorded_and_replays_with_no_warning(case, cli, tmp_path):
    text = "deals 2\nat the start, now player 1's man is 60\nthe dice show 1 2\nplayer 1: throw\n"
    run = case(
        text + "expect player 1 is on 0 and the deal number is 2", "--record", tmp_path / "r"
    )
    assert run.status == 0, run.err
    replayed = cli("replay", tmp_path / "r", "--corpus", CORPORA["oie"], "--json")
    answer = json.loads(replayed.out)
    assert (replayed.err, answer["net"]) == ("", [3 - 2, -2, -2])
    assert loaded("oie").start(seed=1).view(0)["seats"][0]["facts"]["man"] == 0


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("the dice show 3, 4 and 5", "this gives 3, and the throw is of 2 dice"),
        ("the dice show 3 and 7", "no die here has the face 7"),
        ("at the start, now player 1's mann is 3", "Did you mean 'man'?"),
        ("once the geese fly, nothing happens", "no clause says how"),
    ],
)
def test_a_faulty_line_of_a_case_is_named(case, line, words):
    run = case(f"players 2\n{line}\nplayer 1: throw\n")
    assert run.status and words in run.err and "case.txt:" in run.err
