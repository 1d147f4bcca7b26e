from random import Random

import pytest

import academie
from academie.audit.measures import claims
from academie.audit.options import AuditOptions
from academie.players.bots.lookahead import lookahead_bot
from academie.players.bots.seat import Seat
from academie.players.seating import AT_RANDOM
from academie.wording.findings import VERDICTS

TOLL = (
    "        the pack is gathered\n",
    "        the pack is gathered\n        for each player: the player pays 1 to the dealer\n",
)


def verdicts(toy, wording, *edits):
    game = toy(*edits, more=f'claim fair @ A:1 "x"\n    the dealer has {wording} advantage\n')
    (claim,) = claims.tested_claims(game, AT_RANDOM, AuditOptions())
    assert [test.strategy for test in claim.tests] == ["random", "lookahead"]
    return {VERDICTS[test.verdict] for test in claim.tests}


def test_a_claim_of_no_advantage_falls_only_where_the_dealer_has_one(toy):
    assert verdicts(toy, "no") == {"no advantage found"}
    assert verdicts(toy, "no", TOLL) == {"contradicted"}


def test_a_claim_of_advantage_stands_only_where_the_dealer_has_one(toy):
    assert verdicts(toy, "an") == {"not shown"}
    assert verdicts(toy, "an", TOLL) == {"borne out"}


def test_a_game_that_never_ends_is_not_tested_and_does_not_hang(toy):
    endless = toy(
        ("may wait", "may wait: ask again"), ("the player pays 3 to the pot", "ask again")
    )
    found = claims.against_random(endless, AT_RANDOM, AuditOptions())
    assert (found.deals, found.failed, found.unfinished) == (0, 0, 10)
    assert VERDICTS[found.verdict] == "could not be tested"


@pytest.mark.full_audit
def test_looking_ahead_beats_random_play():
    found = claims.against_random(academie.load("guinguette"), AT_RANDOM, AuditOptions())
    assert (found.strategy, found.counters.low > 0) == ("lookahead", True)


def test_the_bot_chooses_alike_whatever_the_hidden_cards_are():
    game, choices = academie.load("guinguette"), set()
    for seed in range(8):
        state = game.start(4, seed, 1)
        twin = state.imagine(state.to_act, 99)
        assert twin.view((state.to_act + 1) % 4) != state.view((state.to_act + 1) % 4)
        move = lookahead_bot(Seat(state), Random(1))
        assert lookahead_bot(Seat(twin), Random(1)) == move
        choices.add(move)
    assert len(choices) > 1


def test_the_bot_plays_on_where_the_rules_fail_in_some_of_its_guesses(toy):
    game = toy(("is above 1: nothing", "is above 4: nothing"))
    for seed in range(20):
        assert str(lookahead_bot(Seat(game.start(4, seed, 1)), Random(seed))) == "wait"
