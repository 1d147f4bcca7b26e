"""Exact answers, against published figures and against counting every game one by one."""

import json
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest

from academie.audit.asking.answers import Question, answer, sampled_answer
from academie.audit.options import AuditOptions
from academie.engine.game import Game
from academie.facts.moves import chance_of
from academie.locations import BUNDLED
from academie.players.seating import AT_RANDOM

PERIOD = ("--corpus", BUNDLED / "examples" / "period-games" / "corpus")
CRAPS = ("craps", "--corpus", Path(__file__).parent / "corpus")


def asked(cli, *arguments):
    run = cli("ask", *arguments, "--json")
    assert run.status == 0, run.err
    return json.loads(run.out)


@pytest.fixture
def case(tmp_path):
    def write(*lines):
        (path := tmp_path / "case.txt").write_text("\n".join(lines))
        return "--given", path

    return write


@pytest.mark.parametrize(
    ("game", "edge"),
    [
        (("belle",), "1/13"),
        (("bassette",), "454/32487"),
        (("pharaon", *PERIOD), "33/1666"),
        (("passe-dix", *PERIOD), "0"),
        (("treize", *PERIOD), str(2 * Fraction(109339663, 172972800) - 1)),
    ],
)
def test_the_bankers_edge_is_the_known_one(cli, game, edge):
    first, *_ = asked(cli, *game)["bets"]
    assert (first["exact"], first["value"], first["loss"]["bot"]) == (True, edge, None)


@pytest.mark.parametrize(
    ("kings", "edge"),
    [("Kh", Fraction(1, 8)), ("Kh Ks", Fraction(10, 112)), ("Kh Ks Kd", Fraction(3, 28))],
)
def test_the_edge_at_pharaon_with_eight_cards_left_follows_the_formulas(cli, case, kings, edge):
    left = " ".join([*kings.split(), "2h", "2s", "3h", "4h", "5h", "6h", "7h"][:8])
    position = f"move the stock without {left} from the stock to the discards"
    moves = "player 2: stake 1 on the king", "player 2: withdraw"
    given = case(f"once the pack is gathered, {position}", *moves)
    assert asked(cli, "pharaon", "the net of the banker", *given, *PERIOD)["value"] == str(edge)


def test_throwing_until_a_number_comes_is_solved(cli):
    found = asked(cli, *CRAPS, "the net of player 1 is above 0")
    assert (found["exact"], found["value"]) == (True, "244/495")
    assert found["interval"] == [found["mean"]] * 2 == [244 / 495] * 2


def test_carte_blanche_is_asked_once_the_cards_are_given(cli):
    question = "piquet", "player 1 has carte blanche", "--once", "the cards are given"
    assert Fraction(asked(cli, *question, *PERIOD)["value"]) == Fraction(comb(20, 12), comb(32, 12))


def test_a_case_fixes_its_throws_and_leaves_the_rest_to_chance(cli, case):
    found = asked(cli, *CRAPS, "the net of player 1 is 1", *case("the dice show 3 and 1"))
    assert found["value"] == "1/3"  # three ways to throw 4, and six to throw 7


def test_the_answer_says_whether_it_is_exact_and_who_chose(cli):
    exact = " ".join(cli("ask", "her", "the net of player 1", *PERIOD).out.split())
    assert "is exactly" in exact and "bots that play at random" in exact
    run = cli("ask", "belle-flux-trente-un", "the net of the dealer is above 0", "--deals", 100)
    said = " ".join(run.out.split())
    assert "95% interval" in said and "Sampled from 100 games" in said and "trained" in said


@pytest.mark.parametrize(
    ("question", "lines", "told"),
    [
        ("the nett of player 1", (), "Did you mean 'net'?"),
        ("the banker", (), "neither a chance nor a mean"),
        ("", (), "a question has"),
        ("the net of player 1", ("player 9: finish",), "case.txt:1:1: there is no player 9"),
        ("1", ("players 2", "player 1: stake 500 on 17"), "case.txt:2:1: 'stake 500 on 17' is not"),
        ("1", ("players 2", "player 1: finish", "player 2: finish"), "no game comes to the move"),
    ],
)
def test_a_bad_question_or_case_is_explained(cli, case, question, lines, told):
    run = cli("ask", "belle", question, *(case(*lines) if lines else ()))
    assert run.status == 2
    assert told in run.err


# ---- Small games, each of which would mislead one of the short cuts.

SMALL = """\
clause all @ A:1 "x"
    parameter players from 2 to 2, default 2 "seats"
    the pack is 2h 3h 4h 2s 3s 4s 4d
    the points of a card are the rank of the card
    there is a face-up pile called the row
    there is an ordered face-down pile called the talon
    there is a card called the kept card
    there is a rank called the kept rank
    there is a number called the tally
    during the play, a player may wait
    during the play, a player may lay (card: the player's hand):
        move the card from the player's hand to the row
    during the bid, a player may bid (sum: 1 to 20): increase the tally by the sum
    during the bid, a player may wait
    how a deal goes:
        the pack is gathered
{steps}
"""
TRAPS = {
    "the order of a hand": ("player 1 is dealt 3", "the rank of the first of player 1's hand is 2"),
    "a loop over a hand": (
        "player 1 is dealt 2\n"
        "for each card of player 1's hand: now the tally is the points of the card",
        "the tally",
    ),
    "lists made from a hand": (
        "player 1 is dealt 2",
        "(the points of the card for each card of player 1's hand) is (4, 3)",
    ),
    "a hand laid in a row": (
        "player 1 is dealt 2\nplayer 1's hand is put on the row",
        "the points of the top card of the row",
    ),
    "a card that was put by": (
        "repeat 4 times: one card is turned up on the row",
        "the points of the first of the row - 2 * the points of the second of the row",
    ),
    "a card looked at, and again later": (
        "repeat 3 times:\n    one card is turned up on the row\n"
        "    if the top card of the row is a 4: increase the tally by 1",
        "the tally is 1 and the suit of the first of the row is spades",
    ),
    "a named card": (
        "player 1 is dealt 2\nplayer 2 is dealt 1",
        "player 1 holds 4d or player 2 holds 2h",
    ),
    "pairs and suits": (
        "player 1 is dealt 3",
        "2 of player 1's hand share a rank and not 3 of player 1's hand share a suit",
    ),
    "a run": ("player 1 is dealt 3", "the run length of player 1's hand"),
    "a card that goes back": (
        "player 1 is dealt 1\nnow the kept card is the only one of player 1's hand\n"
        "player 1's hand is put on the stock\nplayer 2 is dealt 2",
        "player 2 holds the kept card",
    ),
    "a pack gathered twice": (
        "player 1 is dealt 1\nnow the kept card is the only one of player 1's hand\n"
        "the pack is gathered\nplayer 2 is dealt 2",
        "player 2 holds the kept card",
    ),
    "a rank that is stored": (
        "one card is turned up on the row\n"
        "now the kept rank is the rank of the top card of the row\n"
        "player 1 is dealt 2",
        "player 1 holds the kept rank",
    ),
    "a division by a rank": ("player 1 is dealt 1", "12 / the points of player 1's hand"),
    "an ordered pile": (
        "deal 3 from the stock to the talon\nplayer 1 draws 1 from the talon",
        "the points of player 1's hand is above the points of the first of the talon",
    ),
    "a look through the stock": ("player 1 is dealt 3", "no card of the stock is a 2"),
    "cards chosen at random": (
        "player 1 is dealt 2\nask player 1 about the play",
        "the points of the row",
    ),
    "a range of sums": ("ask player 1 about the bid\nask player 2 about the bid", "the tally"),
}


def one_by_one(state, expression):
    """The mean over every game, with nothing merged."""
    if state.over:
        return state.evaluate(expression)
    legal, total = state.legal_moves(), 0
    chances = state.chance and state.chance.probabilities
    for step in chances or legal:
        after = state.copy()
        after.supply(step) if chances else after.apply(step)
        weight = (
            chances[step] if chances else Fraction(chance_of(step, legal)).limit_denominator(99)
        )
        total += weight * one_by_one(after, expression)
    return total


@pytest.fixture
def small(rulebook):
    def question(steps, words):
        lines = "".join(f"        {line}\n" for line in steps.split("\n"))
        reader = rulebook(SMALL.format(steps=lines), format_=2)
        assert not reader.faults, "\n".join(map(str, reader.faults))
        return Question.about(Game(reader.book), reader.read_question(words), None, AT_RANDOM)

    return question


@pytest.mark.parametrize("trap", TRAPS.values(), ids=TRAPS)
def test_the_short_cuts_give_what_counting_every_game_gives(small, trap):
    question = small(*trap)
    counted = one_by_one(question.game.start(manual=True), question.asked)
    assert counted not in (0, 1)
    assert answer(question, AuditOptions()).fraction == counted


def test_games_that_stop_or_never_end_are_left_out_and_their_shares_given(small):
    steps = """\
draw the tally by lot from 1 to 4
if the tally is 1: player 1 is dealt 9
while the tally is 2: draw the tally by lot from 2 to 2"""
    found = answer(small(steps, "the tally"), AuditOptions())
    assert (found.fraction, found.stopped, found.unfinished) == (Fraction(7, 2), 0.25, 0.25)


def test_sampled_intervals_cover_the_exact_answer_nineteen_times_in_twenty(small):
    """A chance; and a mean that hangs on a rare, large number, as in a lottery."""
    steps = "draw the tally by lot from 1 to 25\nif the tally is above 1: now the tally is 0"
    for words, truth in (("the tally is 1", 1 / 25), ("100 * the tally", 4)):
        question, covered = small(steps, words), 0
        for seed in range(200):
            found = sampled_answer(question, 300, AuditOptions(seed)).estimate
            covered += found.low <= truth <= found.high
        assert 183 <= covered <= 197  # 190, give or take two and a third standard errors
