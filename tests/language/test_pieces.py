"""Declared packs and boards, and the library's words for them."""

import pickle
import subprocess
import sys

import pytest

from academie.language.cards import faces
from every_game import loaded

GERMAN = (
    'the pack has the suits acorns "e", leaves "g" with the ranks 7 to 10, unter "U", daus "D A"'
)
GRID = "there is a layout called the grid, with squares 1 to 12, in 3 rows of 4"
PIQUET = "the ranks from high to low are the ace, the king, the queen, the knave, 10, 9, 8 and 7"


@pytest.mark.parametrize(
    ("use", "members", "condition"),
    [
        ("cards", GERMAN, "the number of the full pack is 12 and the daus of leaves is Dg"),
        ("cards", GERMAN, "the unter + 0 is 11 and the suits are (acorns, leaves)"),
        ("cards", "the pack has 3 of each card", "the number of the kings in the full pack is 12"),
        ("cards", "the pack has a card called the joker", "the number of the full pack is 53"),
        ("cards, tarot", "", "the number of the full pack in atouts is 21 and Cc is a court card"),
        (
            "cards, tarot",
            "",
            "11a is not a knave and 12a is not a court card and the fool is not cups",
        ),
        ("dominoes", "", "the pips of the full pack are 168 and 4-6 is 6-4 and 3-3 is a double"),
        ("cards", PIQUET, "1h outranks Kc and the highest card of 7h 1c Kd is 1c"),
        ("runs", PIQUET, "the runs of at least 2 in 1h Kh Qh 9h 8h 7c is (1h Kh Qh, 8h 9h)"),
        (
            "runs",
            PIQUET,
            "1h Kh Qh are a run and 1h 7h 8h are not a run and Kh Qh Jc are not a run",
        ),
        ("runs", PIQUET, "the sets of at least 2 in 7h 7c 9d Ks Kd Kh is (7h 7c, Ks Kd Kh)"),
        ("runs", PIQUET, "7h 7c are a set and 7h 8h are not a set and 1h follows Kh"),
        ("cards", "", "the matched cards of 7h 7c 9d are 7h 7c"),
        ("layouts", GRID, "row 2 of the grid is 5 to 8 and column 4 of the grid is (4, 8, 12)"),
        ("layouts", GRID, "the row of 7 on the grid is 2 and the column of 7 on the grid is 3"),
        ("layouts", GRID, "the neighbours of 4 on the grid are (3, 8)"),
        ("layouts", GRID, "the neighbours of 6 on the grid are (2, 5, 7, 10)"),
        ("cards", "", "6 is even and 7 is odd and 6 is a multiple of 3 and 7 exceeds 6"),
        (
            "sides",
            "the side of a player is the player and the player facing the player",
            "the partner of player 2 is player 4 and player 1 is with player 3 "
            "and the opponents of player 1 are (player 2, player 4)",
        ),
    ],
)
def test_what_is_declared_is_so(holds, use, members, condition):
    assert holds(condition, members, use)


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ('the pack has the suits red "x", blue "x" with the ranks 1 to 3', "both written '1x'"),
        ('the pack has the suit red "r" with the ranks 1 to 3, 2', "has '2' twice"),
        ("the pack has the suit red with the ranks 1 to 3", "needs a name and a sign"),
        ('the pack has the suit red "r" with the ranks 1 to 999', "250 cards in a suit"),
        ("the pack has 0 of each card", "from 1 to 12 times"),
        (f"{GERMAN}\nthe best is 7h", "'7h' is not a card"),
        ("there is a layout called the grid, with squares 1 to 9, in 2 rows of 4", "9 squares"),
        ("there is a layout called the grid, with squares 1 to 9", "neither a track nor a layout"),
        ("there is a track called the road, with squares 9 to 1", "a range rises"),
        ("there is a track called the road, with squares 1 to 9999", "1,000 squares"),
        ("each player has a man on the road called the pawn", "no board called 'road'"),
        ("each player has a stake called the bet on each planet", "no places"),
        ("there is a secret stake called the bet", "cannot be kept so"),
        ("there is an ordered number called the tally", "cannot be kept so"),
    ],
)
def test_a_faulty_declaration_is_refused_at_its_line(fault_in, members, words):
    fault = fault_in(members)
    assert words in fault.message and fault.place.line == 4 + len(members.splitlines())


def test_two_packs_do_not_take_each_others_names():
    tarot, french = (loaded(name).book.pack for name in ("tarot", "her"))
    assert faces([*tarot.read("Kc 21a fool"), *french.read("Kc")]) == "Kc 21a fool K♣"


def test_a_card_is_the_same_in_another_process():
    state = loaded("dominos").start(seed=1)
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).legal_moves()[0])"
    run = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(state), capture_output=True
    )
    assert run.stdout.decode().strip() == str(state.legal_moves()[0])
