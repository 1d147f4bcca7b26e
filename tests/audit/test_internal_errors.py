"""A fault of ours is never a finding, and no count hides a game that it leaves out."""

import json

import pytest

import academie
from academie.audit.exact.ranking import ranking_of
from academie.audit.measures import claims
from academie.audit.mutation import mutation_of
from academie.audit.options import AuditOptions
from academie.audit.search import gaps, trials
from academie.engine import runtime
from academie.errors import InternalError
from academie.players.seating import AT_RANDOM

MORE = """\
crux toll "Does the dealer pay?"
    reading no @ A:1 "x" adopted
        because "So."
    reading yes @ A:1 "x"
        because "So."
        after a deal goes: the dealer pays 2 to the pot
claim fair @ A:1 "x"
    the dealer has no advantage
clause shown @ A:1 "x"
    the unused is 1
    example: 1h 1d beats 5h 6h
"""
PARTS = {
    "gaps": lambda game: gaps.explore(game, AuditOptions()),
    "ranking": ranking_of,
    "claims": lambda game: claims.tested_claims(game, AT_RANDOM, AuditOptions()),
    "bot": lambda game: claims.against_random(game, AT_RANDOM, AuditOptions()),
    "mutation": lambda game: mutation_of(game, AuditOptions()),
}


def plant(monkeypatch, name, when=lambda *_: True):
    """Makes a function of the runtime raise a KeyError, in rules that are compiled afterwards."""
    sound = getattr(runtime, name)

    def broken(*arguments):
        return {}["planted"] if when(*arguments) else sound(*arguments)

    monkeypatch.setattr(runtime, name, broken)
    monkeypatch.setattr("academie.audit.exact.census._taken", {})


@pytest.mark.parametrize("part", PARTS)
def test_no_part_of_the_audit_swallows_an_error_in_the_runtime(toy, monkeypatch, part):
    plant(monkeypatch, "only")
    with pytest.raises(InternalError, match="planted"):
        PARTS[part](toy(more=MORE))


def test_an_error_that_only_a_mutant_meets_is_not_counted_as_noticed(toy, monkeypatch):
    plant(monkeypatch, "times", lambda *factors: 3 in factors)
    game = toy(
        more='clause sum @ A:1 "x"\n    the product is 2 * 7\n    example: the product is 14\n'
    )
    assert game.evaluate(game.clause("sum").examples[0].condition)
    with pytest.raises(InternalError, match="planted"):
        mutation_of(game, AuditOptions())


@pytest.mark.parametrize(
    "command",
    ["audit toy", "compare toy toll", "check", "simulate toy", "odds toy", "rank toy 1h,1d"],
)
def test_a_command_says_that_the_fault_is_its_own(cli, toy_corpus, monkeypatch, command):
    plant(monkeypatch, "only")
    run = cli(*command.split(), "--corpus", toy_corpus(more=MORE), "--json")
    assert (run.status, run.out) == (70, "")
    assert "a fault in Académie itself" in run.err


def test_an_error_in_the_audits_own_python_is_not_caught_either(toy, monkeypatch):
    monkeypatch.setattr(trials, "take", lambda *_: {}["planted"])
    with pytest.raises(KeyError, match="planted"):
        gaps.explore(toy(), AuditOptions())


def test_a_test_deal_whose_record_does_not_replay_is_not_shown_cut_short(toy, monkeypatch):
    monkeypatch.setattr(academie.Move, "__str__", lambda _: "mumble")
    monkeypatch.setattr("academie.engine.notation.meant_by", lambda *_: [])
    with pytest.raises(InternalError, match="refused"):
        gaps.explore(toy(("is above 1: nothing", "is 2: nothing")), AuditOptions())


def test_a_search_says_in_how_many_of_its_games_the_rules_stopped(cli, toy_corpus):
    corpus = toy_corpus(("all put 1 in the pot", "the dealer takes 1 from the pot"), more=MORE)
    (pair,) = json.loads(cli("compare", "toy", "toll", "--corpus", corpus, "--json").out)["pairs"]
    assert pair["searched"]["stopped"] == pair["searched"]["games"] > 0
    assert (pair["effect"], pair["unmeasured"]) == (None, 1000 // 4)
    shown = " ".join(cli("compare", "toy", "toll", "--corpus", corpus).out.split())
    assert "The rules stopped in all of them." in shown
    assert "too few of 250 games were finished" in shown


def test_a_deal_without_the_claims_player_is_not_blamed_on_the_rules(toy, monkeypatch):
    monkeypatch.setattr(claims, "_DEALS", {"random": 40, "lookahead": 0})
    more = 'clause own @ A:1 "x"\n    there is a player called the winner\n'
    game = toy(more=more + 'claim won @ A:1 "x"\n    the winner has an advantage\n')
    ((test, _),) = (claim.tests for claim in claims.tested_claims(game, AT_RANDOM, AuditOptions()))
    assert (test.deals, test.failed, test.inapplicable) == (0, 0, 40)


def test_gaps_beyond_those_that_are_shown_are_counted(toy, monkeypatch):
    monkeypatch.setattr(gaps, "_MOST_GAPS", 1)
    more = "".join(
        f'clause at-{seats} @ A:1 "x"\n    before a deal goes:\n'
        f"        if the number of the players is {seats}: player 1 takes 1 from the pot\n"
        for seats in (2, 3, 4)
    )
    found = gaps.explore(toy(more=more), AuditOptions())
    assert (len(found.gaps), found.more_gaps) == (1, 2)
