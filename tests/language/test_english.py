"""Format 2 says things as English does, and Plain English says them back."""

import pytest

from academie.wording.clauses import plain_english

ROAD = "there is a track called the road, with squares 1 to 9"


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("52 is 31 or 52", "53 is 31 or 52"),
        ("18 is 9, 18 or 27", "19 is 9, 18, or 27"),
        ("7 is not 31 or 52", "52 is not 31 or 52"),
        ("7 is neither 1, 2 nor 3", "3 is neither 1, 2 nor 3"),
        ("1 is 1 or 2 and 3 is 3", "1 is 1 or 2 and 3 is 4"),
        ("1 is 2 or 3 is 3", "1 is 2 or 3 is 4"),
        ("1 is above 5 or below 2", "3 is above 5 or below 2"),
        ("5 is between 5 and 6", "7 is between 5 and 3 + 3"),
        ("7 is not between 5 and 6", "6 is not between 5 and 6"),
        ("(1 to 9 that are between 2 and 3) is (2, 3)", "(1 to 9 that are 2 or 3) is (2, 4)"),
        ("Kh is a king or a queen", "Jh is a king or a queen"),
        ("7h is a 7 and 7h is hearts", "7h is clubs or spades"),
        ("every card of Kh Qh is a king or a queen", "every card of Kh Jh is a king or a queen"),
        ("some card in Kh 2h is a 2", "no card of Kh 2h is a 2"),
        ("nobody holds a king", "someone holds a king"),
        ("all the players are among the players", "every player is player 1"),
        ("the top of (1, 2, 3) is 3", "the bottom of (1, 2, 3) is 3"),
        ("the third of (7, 8 and 9) is 9", "a third of 9 is 9"),
        ("the second card of (Kh, 2c) is 2c", "the top 2 cards of (Kh, 2c, 3c) are Kh 2c"),
        ("half of 3 is 1 1/2", "half of 3 is 1"),
        ("two thirds of 1 is 2/3", "2/3 is 0"),
        ("twice 4 is 3 times 2 plus 2", "9 divided by 2 is exactly 4"),
        ("1 to 5 - 2 is (1, 2, 3)", "item 1 + 1 of (5, 6) is 5"),
        ("the rank of Kh + 1 is 14", "the remainder of 5 + 2 by 3 is 0"),
        ("1 + 5 / 2 rounded down is 3", "half of 5, rounded up is 2"),
        (
            "(the player who is player 3 or nobody) is player 3",
            "(the suit that is clubs) is hearts",
        ),
    ],
)
def test_a_condition_means_what_it_says(holds, true, false):
    assert holds(true) and not holds(false)


def test_holds_goes_by_card_rank_suit_and_number(new_game):
    claims = [
        "holds a king or an ace", "holds a king and a 7", "holds 2 kings", "holds Kh",
        "holds no queen", "holds hearts", "holds exactly 3 cards", "does not hold an ace or a 2",
        "holds a king and an ace", "holds 3 kings", "holds spades", "does not hold an ace or a 7",
    ]  # fmt: skip
    tells = "".join(f'\ntell "{{player 1 {claim}}}"' for claim in claims)
    game = new_game(f"the pack is gathered\nplayer 1 is dealt 3 cards{tells}")
    state = game.start(given=[(0, "Kh"), (0, "Kc"), (0, "7h")])
    assert [event.text for event in state.events[1:]] == ["Yes"] * 8 + ["No"] * 4


def test_cannot_denies_can_in_a_condition_a_head_and_a_prohibition(holds, new_game):
    members = """
        a player can pay when the player is player 1
        a player cannot vote when the player is player 2
        a player can vote otherwise
    """
    assert holds("player 2 cannot pay and player 2 can not vote and player 1 can vote", members)
    moves = """
        during play, a player may call (n: 1, 2 or 3)
        during play, a player cannot call (n) if n is 2
    """
    legal = new_game("ask player 1 about play", moves).start().legal_moves()
    assert list(map(str, legal)) == ["call 1", "call 3"]


def test_measures_are_of_the_thing_last_named(holds):
    members = """
        the points of a card are the rank of the card
        the strength of a hand is by number of cards, then by points
    """
    assert holds("the strength of 2h 3h is (2, 5)", members)
    best = "each pair of (2h 3h, 1h 9h, Kh Qh Jh) with the lowest number of cards, then by points"
    assert holds(f"(the only one of ({best})) is 2h 3h", members)


def test_a_table_and_an_otherwise_are_lines_of_a_definition(holds):
    members = """
        the rate of a number is:
            2, 12: 30
            3 or 11: 15
            6 to 8: 5
            otherwise: 0
        the fee of a number is 1 unless the number is even, otherwise 2
    """
    assert holds("(the rate of the n for each n of (12, 3, 7, 4)) is (30, 15, 5, 0)", members)
    assert holds("the fee of 3 is 1 and the fee of 4 is 2", members)


def test_steps_take_arithmetic_each_and_until(new_game):
    steps = """
        each player pays 2 * 3 - 1 to the pot
        until the pot is below 6: player 1 takes 1 + 1 from the pot
        for each player who is nobody or the dealer: end the deal
        repeat 2 times: player 2 takes a quarter of the pot
    """
    state = new_game(steps).start()
    assert (state.net, state.on_table) == ([-5 + 6, -5 + 1 + 0.75], 2.25)


@pytest.mark.parametrize("name", ["carte d'échange", "l’œil", "Qu'en-dira-t-on"])
def test_a_name_may_be_french(new_game, name):
    members = f"each player has a number called the {name}"
    state = new_game(
        f'now player 1\'s {name} is 3\ntell "{{the {name} of player 1}}"', members
    ).start()
    assert state.events[0].text == "3"


@pytest.mark.parametrize(
    ("line", "english"),
    [
        ("a number is hot when the number is 9, 18 or 27", "the number is 9, 18 or 27"),
        ("a player is hot when the player holds an ace or a king", "holds an ace or a king"),
        ("a player is hot when the player holds two kings", "the player holds 2 kings"),
        ("a player is hot if the player does not hold a 7", "the player does not hold a 7"),
        ("a number is hot if every player holds a king", "every player holds a king"),
        ("the fee is half of 3 + 1 rounded up", "(half of 3 plus 1), rounded up"),
        ("the fee is the third of (1, 2, 3)", "the third of (1, 2, 3)"),
        ("the fee is 2 at 35 to 1", "2 at 35 to 1"),
        ("each rank has a stake called the mise", "On each rank, there is a stake called the mise"),
        ("each player has a secret number called the sign", "the sign, which only he sees"),
        ("the pack has a tile for each pair from 0 to 6", "each pair of numbers from 0 to 6"),
        (ROAD, "There is a track called the road, with squares 1 to 9."),
        (
            "there is a layout called the cloth, with squares 1 to 6, in 2 columns of 3",
            "in 3 rows and 2 columns, numbered down the columns",
        ),
    ],
)
def test_plain_english_says_it_back(rulebook, line, english):
    book = rulebook(f'clause all @ A:1 "x"\n    {line}\n', format_=2).book
    assert english in plain_english(book.clauses[0], book)[0].in_one_line()


@pytest.mark.parametrize(
    ("line", "message", "hint"),
    [
        ("how x goes: player 1 throws 2 dice", "throws", "add 'use dice'."),
        ("how x goes: player 1 scores 2", "nothing is called 'scores'", "add 'use scores'."),
        ("how x goes: the deeler is dealt 1", "'deeler'", "Did you mean 'dealer'?"),
        ("how x goes: player 1 frobs", "'frobs'", "Define it in a clause"),
        ("how x goes: player 1 discards his hand", "'his'", "Say who or what is meant"),
        ("the fee is the greater of 2", "greater", "the highest of (2, 5)"),
        ("the fee is 1 when 3 is above 5 or 2", "read in two ways", "whole condition"),
        ("the fee is 1 when every player is not nobody", "read in two ways", "Begin with 'no'"),
        ("the fee is 1/0", "divides by 0", ""),
        ("the fee is 1 + (3 to 1)", "this is odds", "A range rises"),
        ("the play is over when 1 is 1", "over", "a game says whether the play is over"),
        ("the fee is:\n    1: 2", "a table goes by one thing", ""),
        ("the fee is 1 when 2 is 1-6", "'1-6' is not a card", "For a range, write '1 to 6'"),
        ('parameter x from 1 to 5/2, default 1 "x"', "whole number", ""),
    ],
)
def test_a_fault_says_what_to_write(fault_in, line, message, hint):
    fault = fault_in(line)
    assert message in fault.message and hint in fault.hint and fault.place.line >= 5
    assert "Did you mean" not in fault.hint or "Did you mean" in hint
