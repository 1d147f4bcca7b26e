"""A game that never ends is a finding. One that is only long is never called endless."""

import json

import pytest

from academie.audit.comparison import compare, pairs_of
from academie.audit.measures import claims
from academie.audit.options import AuditOptions
from academie.audit.search import gaps
from academie.audit.search.gaps import explore
from academie.facts.stops import OverLimit
from academie.language import limits
from academie.players.seating import AT_RANDOM

ASKING = "for each player of the players in turn: ask the player about the pot"
ENDLESS = (ASKING, "while the pot is above 0: ask the dealer about the pot")
LONG = (ASKING, "for each turn of 1 to 2100: ask the dealer about the pot")
TWO_SEATS = ("from 2 to 4", "from 2 to 2")
ONE_DEAL = (
    'default 2 "seats"',
    'default 2 "seats"\n    parameter deals from 1 to 1, default 1 "n"',
)
CRUX = """\
crux toll "Does the dealer pay?"
    reading no @ A:1 "x" adopted
        because "So."
    reading yes @ A:1 "x"
        because "So."
        after a deal goes: the dealer pays 2 to the pot
"""
CLAIM = 'claim fair @ A:1 "x"\n    the dealer has no advantage\n'


def test_the_audit_reports_a_deal_that_never_ends_with_its_clause_and_a_short_record(
    cli, toy_corpus, tmp_path
):
    options = ("--corpus", toy_corpus(ENDLESS, TWO_SEATS, ONE_DEAL, more=CRUX + CLAIM))
    run = cli("audit", "toy", *options, "--no-mutation", "--json", "--save", tmp_path)
    (found,) = json.loads(run.out)["games"]
    (gap,), searched = found["play"]["gaps"], found["play"]["searched"]
    assert (run.status, gap["kind"], gap["clauses"]) == (1, "fault", ["deal"])
    assert gap["text"] == "this does not end: it is over the limit of 20,000 moves in one deal"
    assert len(gap["record"]["moves"]) + gap["moves_left_out"] == 20_001
    assert len(gap["record"]["moves"]) < len(gap["events"]) < 30
    assert searched["games"] == searched["stopped"] == 1
    assert 0 < searched["unfinished"] < 30
    assert {test["verdict"] for test in found["claims"][0]["tests"]} == {"could not be tested"}
    assert cli("replay", tmp_path / "toy.fault-1.json", *options).status == 0
    shown = " ".join(cli("audit", "toy", *options, "--no-mutation").out.split())
    assert "did not end. The record holds only the opening." in shown
    assert "no gap" not in shown


def test_the_record_of_an_endless_deal_goes_as_far_as_the_loop(toy):
    first = "for each turn of 1 to 50: ask the dealer about the start\n        "
    start = 'clause start @ A:2 "x"\n    during the start, a player may nod\n'
    game = toy((ASKING, first + ENDLESS[1]), TWO_SEATS, ONE_DEAL, more=start)
    (gap,) = explore(game, AuditOptions()).gaps
    assert gap.record["moves"][:50] == ["nod"] * 50
    assert 0 < len(gap.record["moves"][50:]) < 10


def test_a_loop_that_asks_nobody_is_found_in_a_few_games(toy):
    loop = (ASKING, "while the pot is above 0: nothing happens")
    found = explore(toy(loop, TWO_SEATS, ONE_DEAL), AuditOptions())
    assert [(gap.stop.cause, gap.stop.clauses) for gap in found.gaps] == [
        (OverLimit(limits.STEPS), ("deal",))
    ]
    assert found.searched.games < 30


def test_an_invented_clause_that_alone_ends_the_deal_hides_a_hole(toy):
    ending = 'clause end @ A:2 "x" invented\n    because "So."\n'
    ending += "    during the pot, a player may leave: end the deal\n"
    found = explore(toy(ENDLESS, TWO_SEATS, ONE_DEAL, more=ending), AuditOptions())
    assert not found.gaps
    assert [hole.gap.stop.cause for hole in found.holes] == [OverLimit(limits.MOVES)]


def test_a_game_that_a_stubborn_player_could_prolong_is_not_endless(toy, monkeypatch):
    monkeypatch.setattr(gaps, "_DEALS_AT_EACH_TABLE", 20)
    found = explore(toy(("may wait", "may wait: ask again"), TWO_SEATS), AuditOptions())
    assert (found.gaps, found.searched.unfinished) == ((), 0)


def test_a_long_game_is_played_to_its_end_in_the_search_for_gaps(toy):
    sound = explore(toy(LONG, TWO_SEATS, ONE_DEAL), AuditOptions())
    assert (sound.gaps, sound.searched.unfinished, sound.searched.stopped) == ((), 0, 0)
    late = (
        "the pot falls to the best of the players in turn",
        "the dealer takes 9999 from the pot",
    )
    (gap,) = explore(toy(LONG, TWO_SEATS, ONE_DEAL, late), AuditOptions()).gaps
    assert (gap.stop.kind, len(gap.record["moves"]), len(gap.events)) == ("gap", 2100, 200)
    assert gap.omitted > 1900


def test_a_comparison_that_gave_up_counts_no_game_as_finished(cli, toy_corpus):
    corpus = toy_corpus(LONG, TWO_SEATS, ONE_DEAL, more=CRUX)
    (pair,) = json.loads(cli("compare", "toy", "toll", "--corpus", corpus, "--json").out)["pairs"]
    assert pair["searched"]["games"] == pair["searched"]["stopped"] == 0
    assert pair["searched"]["unfinished"] > 0
    shown = " ".join(cli("compare", "toy", "toll", "--corpus", corpus).out.split())
    assert "in no finished game. The search gave up on " in shown
    assert "does not end" not in shown


@pytest.fixture
def sometimes_long(toy):
    """Long just when the first player deals."""
    loop = f"if the dealer is player 1:\n            {LONG[1]}"
    return toy((ASKING, loop), ONE_DEAL, more=CRUX + CLAIM).varied(settings={"players": 4})


def test_an_effect_counts_the_games_that_were_given_up_apart_from_those_that_stopped(
    sometimes_long,
):
    (found,) = compare(pairs_of(sometimes_long, sometimes_long.book.cruxes[0]), 40, AuditOptions())
    assert (found.effect.failed, found.effect.deals + found.effect.unfinished) == (0, 40)
    assert found.effect.unfinished > 0


def test_a_claim_counts_the_games_that_were_given_up_apart_from_those_that_stopped(
    sometimes_long, monkeypatch
):
    monkeypatch.setattr(claims, "_DEALS", {"random": 40, "lookahead": 0})
    ((test, _),) = (
        claim.tests for claim in claims.tested_claims(sometimes_long, AT_RANDOM, AuditOptions())
    )
    assert (test.failed, test.deals + test.unfinished) == (0, 40)
    assert test.unfinished > 0
