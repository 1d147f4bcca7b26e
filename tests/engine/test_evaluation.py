"""The order of evaluation, and what is and is not the book's silence."""

import pytest

import academie
from academie.engine import runtime
from academie.errors import InternalError
from reference.agreement import agree

GOOD = """
    clause good @ A:2 "x"
        a card is good when the pot is above 0 and the rank of the card is 1
"""


def told(game):
    assert not agree(game, 1).stop
    return [event.text for event in game.start().events if event.kind == "note"]


def test_an_argument_is_worked_out_before_the_phrase_that_takes_it(small_game):
    game = small_game('if the first of player 1\'s hand is good: tell "good"', GOOD)
    assert agree(game, 1).stop == "NotInList"
    with pytest.raises(academie.Silence, match="list that lacks it") as silence:
        game.start()
    assert silence.value.clauses == ("deal",)


def test_and_and_or_stop_as_soon_as_the_answer_is_known(small_game):
    steps = 'tell "{1 is 2 and 1 / 0 is 1}, {1 is 1 or 1 / 0 is 1}"'
    assert told(small_game(steps)) == ["No, yes"]


@pytest.mark.parametrize(
    "condition",
    [
        "the set is (3h, 2h)",
        "(2h, 3h) is among ((3h, 2h), (4h, 5h))",
        "the position of (2h, 3h) in ((4h, 5h), (3h, 2h)) is 2",
        "((2h, 3h), (4h, 5h)) without ((3h, 2h), (5h, 4h)) is empty",
        "((2h, 3h), (4h, 5h)) is ((3h, 2h), (5h, 4h))",
    ],
)
def test_the_order_of_cards_never_counts_when_they_are_compared(small_game, condition):
    clauses = """
        clause one @ A:2 "x"
            the set is 2h, 3h
        clause two @ A:3 "x"
            the set is 3h, 2h
    """
    assert told(small_game(f'tell "{{{condition}}}"', clauses)) == ["Yes"]


@pytest.mark.parametrize(
    "pick",
    [
        "the first of the stock",
        "the last of the stock in hearts",
        "item 3 of the stock",
        "the position of Qd in the stock",
        "the rest of the stock",
        "the top of the stock",
        "the first of (the rank of the card for each card of the stock)",
        "the first of (each card of the stock that is a court card)",
    ],
)
def test_no_card_is_picked_by_its_place_in_a_face_down_pile(small_game, pick):
    top = 'clause top @ A:2 "x"\n    the top of some cards is the first of the cards\n'
    game = small_game(
        f'the pack is gathered\ntell "{{{pick}}}"', top + "    example: the top of 2h 3h is 2h"
    )
    with pytest.raises(academie.RuleError, match="has no order") as stop:
        game.start()
    assert type(stop.value) is academie.RuleError


def test_a_face_down_pile_can_be_counted_and_its_one_card_taken(small_game):
    steps = """
        gather Qd 2h into the stock
        tell "{the number of the rest of the stock}, {the first of the stock in diamonds}"
    """
    assert told(small_game(steps)) == ["1, Q♦"]


def test_the_game_is_not_over_until_its_last_step_has_run(small_game):
    closing = 'clause end @ A:2 "x"\n    how the game ends: tell "{the game is over}"'
    assert told(small_game('tell "{the game is over}"', closing)) == ["No", "No"]


@pytest.mark.parametrize("error", [KeyError, IndexError, TypeError, ValueError, ZeroDivisionError])
def test_an_error_of_pythons_is_ours_and_never_the_books_silence(small_game, monkeypatch, error):
    def broken(*_):
        raise error

    monkeypatch.setattr(runtime, "only", broken)
    with pytest.raises(InternalError, match="fault in Académie itself") as ours:
        small_game('tell "{the only one of (1 to 1)}"').start()
    assert not isinstance(ours.value, academie.AcademieError)


def test_the_command_says_that_an_internal_error_is_ours(cli, monkeypatch):
    monkeypatch.setattr(runtime, "following", lambda *_: {}["lost"])
    run = cli("play", "belle", "--humans", "0")
    assert run.status == 70
    assert "internal error" in run.err and "does not say" not in run.err
