"""Every command takes a crux and a reading by their former names as by their present ones."""

import json
import shutil

import pytest
from lxml import html

from academie.locations import BUNDLED

# The crux 'ace' was called 'as', and its reading 'high' was called 'haut'.
SPELLINGS = ["as=high", "ace=haut", "as=haut"]
HIGH_ACE = """
scenario "An ace beats a king"
    players 2
    the lot falls on player 2
    player 1 is dealt 1h
    player 2 is dealt Ks
    players 1, 2: keep the card
    expect the net of player 1 is 1
"""


@pytest.fixture
def corpus(tmp_path, change):
    folder = shutil.copytree(BUNDLED / "examples" / "starter" / "corpus", tmp_path / "corpus")
    rules = folder / "rules" / "carte-haute.rules"
    change(rules, 'high or low?"\n', 'high or low?"\n    formerly as\n')
    change(rules, '        because "It is the', '        formerly haut\n        because "It is the')
    return folder


@pytest.fixture
def answer(cli, corpus):
    def run(*arguments):
        done = cli(*arguments, "--corpus", corpus, "--json")
        assert done.status in (0, 1), done.err
        return json.loads(done.out)

    return run


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_check_runs_the_scenarios_under_the_reading(answer, corpus, spelling):
    with (corpus / "rules" / "carte-haute.rules").open("a", encoding="utf-8") as rules:
        rules.write(HIGH_ACE)
    assert len(answer("check")["errors"]) == 1
    assert answer("check", "--reading", spelling)["errors"] == []


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_simulate_plays_under_the_reading(answer, spelling):
    def net(*options):
        return answer("simulate", "carte-haute", "--deals", 100, *options)["net"]

    assert net("--reading", spelling) == net("--reading", "ace=high") != net()


@pytest.mark.parametrize("options", [(), *(("--reading", spelling) for spelling in SPELLINGS)])
def test_compare_takes_the_crux_and_compares_both_its_readings(answer, options):
    found = answer("compare", "carte-haute", "as", "--deals", 0, *options)
    assert (found["crux"], found["differs"]) == ("ace", True)
    chosen = [side["record"]["readings"] for side in found["witness"]["sides"]]
    assert chosen == [{"ace": "low"}, {"ace": "high"}]


@pytest.mark.parametrize("spelling", [*SPELLINGS, "ace=high"])
def test_diff_plays_both_versions_under_the_reading(answer, corpus, tmp_path, change, spelling):
    """The old version knows only the former names."""
    old = shutil.copytree(BUNDLED / "examples" / "starter" / "corpus", tmp_path / "old")
    change(old / "rules" / "carte-haute.rules", "crux ace", "crux as")
    change(old / "rules" / "carte-haute.rules", "reading high", "reading haut")
    change(corpus / "rules" / "carte-haute.rules", "all put 1 in", "all put 2 in")
    (game,) = answer("diff", old, corpus, "--deals", 0, "--reading", spelling)["games"]
    what = {change["clause"]: change["what"] for change in game["changes"]}
    assert what == {"ante": ["rules"], "ace.low": ["renamed"], "ace.high": ["renamed"]}
    sides = game["consequences"][0]["comparison"]["witness"]["sides"]
    assert [side["record"]["readings"] for side in sides] == [{"as": "haut"}, {"ace": "high"}]


def test_site_is_built_under_the_reading_and_gives_its_present_name(cli, corpus, tmp_path):
    options = ("--corpus", corpus, "--out", tmp_path / "site", "--no-audit")
    assert cli("site", *options, "--reading", "as=haut").status == 0
    page = html.parse(tmp_path / "site/games/carte-haute/cruxes/ace.html").getroot()
    assert "chosen in this build" in page.get_element_by_id("high").text_content()
    assert "ace is read as “high”" in page.find_class("provenance")[0].text_content()
