"""Moves in words, and the condition and the clause that a refusal names."""

import pytest

import academie
from academie.engine import records
from academie.facts import refusals


def refusal_of(state, move):
    with pytest.raises(academie.IllegalMove) as refusal:
        state.apply(move)
    return refusal.value


def ambigu(*moves):
    game = academie.load("ambigu").varied({"buying": "after-basta"}, {"limit": 4})
    state = game.start(3, 1, 1, given=[("lot", 2), (0, 1), (0, 2)])
    for move in moves:
        state.apply(move)
    return state


BASTA = ("say basta", "say basta", "buy nothing", "say basta", "buy nothing", "buy nothing")
RAISES = (*BASTA, "propose 1", "hold", "hold", *["keep the hand"] * 3)
# The moves so far, the one refused, the clauses cited, and words of the reason.
AT_AMBIGU = {
    "above the limit": (RAISES, "raise by 5", ("limit", "raise"), "(now 1 to 4)"),
    "in the book's words": (RAISES, "renvier 5", ("limit", "raise"), "régler les renvis"),
    "below the least": (BASTA, "propose 0", ("propose",), "the amount must be from 1"),
    "a condition that another clause defines": (
        (),
        "buy more",
        ("buying.after-basta", "buy-more"),
        "only when there is a player who is satisfied",
    ),
    "its own condition": (RAISES, "hold", ("hold",), "when a raise has been made"),
    "a prohibition": (BASTA, "raise by 1", ("no-early-raise",), "le droit de renvier"),
    "a prohibition with a condition": (
        (*BASTA, "pass", "pass"),
        "pass",
        ("dealer-vade.must",),
        "forbidden when the player speaks last",
    ),
    "a card that is not held": ((), "exchange 9s", ("exchange",), "of the player's hand"),
    "another occasion": ((), "keep the hand", ("discard",), "belongs to 'discards'"),
    "irregular play": ((), "fail to shuffle", ("no-shuffle",), "only in irregular play"),
}


@pytest.mark.parametrize(("moves", "move", "clauses", "words"), AT_AMBIGU.values(), ids=AT_AMBIGU)
def test_a_refusal_names_the_condition_and_the_clause_that_set_it(moves, move, clauses, words):
    refusal = refusal_of(ambigu(*moves), move)
    assert refusal.clauses == clauses
    assert words in refusal.message


@pytest.mark.parametrize("words", ["fold", "raise 2", "exchange 2 on king", "propose lots", ""])
def test_words_that_were_not_understood_are_not_blamed_on_the_book(words):
    refusal = refusal_of(ambigu(), words)
    assert isinstance(refusal.cause, refusals.NotUnderstood)
    assert (refusal.clauses, refusal.lines) == ((), ())
    assert "«" not in str(refusal) and "not allowed" not in str(refusal)


def test_a_refusal_says_when_the_move_is_the_editors_and_the_bound_is_the_books():
    refusal = refusal_of(academie.load("belle").start(seed=1), "back column 14")
    assert refusal.clauses == ("board", "bets")
    assert "(this move is invented)" in refusal.message


def test_each_of_two_clauses_for_one_move_is_cited_for_its_own(small_game):
    clauses = """
        clause low @ A:2 "x"
            during play, a player may bet (sum: 1 to 2) "petite"
        clause high @ A:3 "x"
            during play, a player may bet (sum: 5 to 6) "grosse"
    """
    state = small_game("ask player 1 about play", clauses).start()
    described = {str(move): state.describe(move) for move in state.legal_moves()}
    assert {move: (clause.id, french) for move, (clause, french) in described.items()} == {
        **dict.fromkeys(("bet 1", "bet 2"), ("low", "petite")),
        **dict.fromkeys(("bet 5", "bet 6"), ("high", "grosse")),
    }
    refusal_of(state, "petite 6")
    state.apply("grosse 6")
    assert state.events[0].clause == "high"


BURYING = {
    "two cards": "bury (low: the player's hand) under (high: the player's hand without the low)",
    "two sets": "bury (low: any 1 to 2 of the player's hand)"
    " under (high: any 1 to 2 of (the player's hand without the low))",
    "two sets side by side": "bury (low: any 1 to 2 of the player's hand)"
    " (high: any 1 to 2 of (the player's hand without the low))",
}


@pytest.mark.parametrize("move", BURYING.values(), ids=BURYING)
def test_a_record_keeps_which_card_was_which_choice(small_game, move):
    clause = f"""
        clause bury @ A:2 "x"
            the points of a card are the rank of the card
            during play, a player may {move}: the player pays the points of the low to the pot
    """
    steps = "gather 5s Qh 2c into the stock\nplayer 1 is dealt 3\nask player 1 about play"
    opening = (game := small_game(steps, clause)).start(seed=1)
    for legal in opening.legal_moves():
        (state := opening.copy()).apply(legal)
        again = records.replay(game, records.read_record(records.record_of(state).as_text(), "r"))
        assert (again.moves, again.net) == ([legal], state.net)
    opening.apply("bury 5s under qh" if "under" in move else "bury 5s qh")
    assert opening.net[0] == -5


def test_words_that_could_be_two_moves_are_not_taken_for_either(small_game):
    clause = (
        f'clause bury @ A:2 "x"\n    during play, a player may {BURYING["two sets side by side"]}'
    )
    steps = "gather 5s Qh 2c into the stock\nplayer 1 is dealt 3\nask player 1 about play"
    refusal = refusal_of(small_game(steps, clause).start(), "bury qh 2c 5s")
    assert isinstance(refusal.cause, refusals.Ambiguous)
    assert "bury Q♥, 2♣ 5♠" in refusal.hint and "bury Q♥ 2♣, 5♠" in refusal.hint
