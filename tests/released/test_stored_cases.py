"""Cases and `--rules` files that were written for the first release's bundled games."""

import json
from pathlib import Path

import pytest

import academie

FIRST = Path(__file__).parent / "1"
CASES = json.loads((FIRST / "cases.json").read_text("utf-8"))
WITH_RULES = [name for name, case in CASES.items() if "--rules" in case["arguments"]]

CORPUS = Path(__file__).parents[2] / "corpus"
RELEASED_RULES = CORPUS / "releases" / "1"


@pytest.mark.parametrize("name", CASES)
def test_a_case_goes_as_it_did_under_the_rules_of_its_release(name, cli, stored, assert_answer):
    case = CASES[name]
    run = cli(*case["arguments"], "--corpus", RELEASED_RULES, "--json")
    assert run.status == case["status"], run.err
    assert_answer(case["answer"], run.out)


def test_a_forbidden_move_is_refused_by_the_same_clause(cli, stored):
    run = cli(*CASES["guinguette-refused"]["arguments"], "--corpus", RELEASED_RULES)
    assert run.status == 2
    assert "follow-suit" in run.err


@pytest.mark.parametrize("name", CASES)
def test_a_case_opens_and_runs_under_todays_rules(name, cli, stored):
    """Today's rules may pay otherwise, or refuse one of its later moves."""
    run = cli(*CASES[name]["arguments"], "--json")
    assert run.out, run.err
    answer = json.loads(run.out)
    assert any(event["kind"] == "move" for event in answer["events"]), run.err
    assert sum(answer["net"]) + answer["on_table"] == 0


@pytest.mark.parametrize("name", WITH_RULES)
def test_a_rule_file_plays_whole_deals_over_todays_rules(name, stored):
    _, game, *arguments = CASES[name]["arguments"]
    rules = arguments[arguments.index("--rules") + 1]
    result = academie.simulate(academie.load(game, rules=[rules]), 3, 20)
    assert result.decisions > 0
    assert sum(result.net) + result.on_table == 0
