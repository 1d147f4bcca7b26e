"""A file of format 1 keeps its meaning and its names, alone or beside files of format 2."""

import pytest

import academie
from academie.engine.game import Game
from every_game import CORPORA, loaded

NEW_WORDS = "die rank top half dice track layout throw secret until whose plus nor cannot unless"


def example_holds(reader):
    assert not reader.faults, reader.faults[0]
    return Game(reader.book).evaluate(reader.book.clauses[0].examples[0].condition)


def test_it_divides_as_it_did(rulebook):
    example = "7 / 2 is 3 and 2/3 is 0 and 3 to 1 is empty and the king is 13"
    assert example_holds(rulebook(f'clause a @ A:1 "x"\n    example: {example}\n'))


@pytest.mark.parametrize("word", NEW_WORDS.split())
def test_it_may_use_a_newer_word_as_a_name(rulebook, word):
    lines = f"the {word} is 7\n    the {word} of a hand is 8\n"
    example = f"the {word} is 7 and the {word} of 2h 3h is 8"
    assert example_holds(rulebook(f'clause a @ A:1 "x"\n    {lines}    example: {example}\n'))


def test_in_format_2_a_games_own_phrase_prevails_over_a_new_one_of_the_engines(holds):
    members = "the top of a hand is 1h\nthere is a player called the king"
    assert holds(
        "the top of 2h 3h is 1h and the top of (4, 5) is 5 and the king is nobody", members
    )


@pytest.mark.parametrize(
    "line",
    [
        "the fee is half of 2",
        "the fee is 1 when 1 is between 0 and 2",
        "there is a rank called the wild",
        "the fee of a number is:\n    1: 2",
        "how x goes: player 1 pays 1 + 1 to player 2",
    ],
)
def test_what_needs_format_2_says_so(fault_in, line):
    assert "begin the file with 'format 2'" in fault_in(line, format_=1).hint


def test_a_word_of_a_later_library_names_it_and_its_format(fault_in):
    fault = fault_in("how x goes: player 1 throws 2 dice", format_=1)
    assert fault.hint == "The library has it: add 'use dice', in a game of format 2."
    assert "format 2" in fault_in("the fee is 1", use="dice", format_=1).message


@pytest.mark.parametrize(("game", "format_", "result"), [("her", 1, "3"), ("ambigu", 2, "3 1/2")])
def test_each_file_is_read_in_its_own_format(tmp_path, game, format_, result):
    (path := tmp_path / "own.rules").write_text(
        f'format {format_}\ngame {game}\nclause own @ A:1 "x"\n'
        '    before a deal goes: tell "{7 / 2}; {the rank of Kh is the king}"\n'
    )
    state = academie.load(game, corpus=CORPORA.get(game), rules=path).start(seed=1)
    assert f"{result}; yes" in [event.text for event in state.events]


def test_the_french_pack_keeps_its_numbers_and_codes():
    for pack in (loaded("ambigu").book.pack, loaded("her").book.pack):
        assert pack.full == tuple(16 * suit + rank for suit in range(4) for rank in range(1, 14))
        assert pack.read("1h AH a♥ Td 10♦, qC K♤") == (1, 1, 1, 26, 26, 44, 61)
