import json
import shutil

import pytest

import academie
from academie.audit import comparison, findings
from academie.audit.exhaustion import proofs
from academie.audit.findings import findings_for
from academie.audit.measures import claims, portraits, usage
from academie.audit.search import gaps


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    """These tests are of the report and its cache. The searches have their own."""
    monkeypatch.setattr(gaps, "_DEALS_AT_EACH_TABLE", 5)
    monkeypatch.setattr(gaps, "_DEALS_FOR_A_HOLE", 5)
    monkeypatch.setattr(comparison, "_DEALS_AT_EACH_TABLE", 5)
    monkeypatch.setattr(findings, "_DEALS_FOR_AN_EFFECT", 40)
    monkeypatch.setattr(claims, "_DEALS_AGAINST_RANDOM", 2)
    monkeypatch.setattr(claims, "_FEWEST_DEALS", 2)
    monkeypatch.setattr(portraits, "_DEALS", 20)
    monkeypatch.setattr(usage, "_DEALS_AS_IT_STANDS", 20)
    monkeypatch.setattr(usage, "_DEALS_FOR_A_RIVAL", 20)
    monkeypatch.setattr(proofs, "_STEPS", 100)


def edit(corpus, old, new):
    path = corpus / "rules" / "belle.rules"
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def audited(cli, corpus, *options):
    run = cli("audit", "belle", "--corpus", corpus, "--no-mutation", "--json", *options)
    return run.status, json.loads(run.out)["games"][0]


def test_a_sound_game_has_every_sentence_accounted_for_and_its_inventions_listed(cli, corpus_copy):
    status, found = audited(cli, corpus_copy)
    coverage = found["coverage"]
    assert (status, coverage["unaccounted"]) == (0, [])
    assert coverage["encoded"] + len(coverage["no_rule"]) == coverage["sentences"]
    unsupported = {clause["clause"]: clause["status"] for clause in coverage["unsupported"]}
    assert (unsupported["bets"], unsupported["pay-outs"]) == ("invented", "borrowed")
    assert len(unsupported) == coverage["statuses"]["invented"] + coverage["statuses"]["borrowed"]


def test_a_sentence_with_no_clause_is_a_fault(cli, corpus_copy):
    edit(corpus_copy, 'no rule @ A:53 "Ce jeu fut', '# "Ce jeu fut')
    status, found = audited(cli, corpus_copy)
    (passage,) = found["coverage"]["unaccounted"]
    assert status == 1
    assert passage["text"].startswith("Ce jeu fut imaginé")


def test_a_clause_whose_words_are_not_in_the_text_rests_on_nothing(cli, corpus_copy):
    edit(corpus_copy, '"Les joueurs sont un banquier et des pontes"', '"Le roi tient la banque"')
    status, found = audited(cli, corpus_copy)
    unsupported = {
        clause["clause"]: clause["status"] for clause in found["coverage"]["unsupported"]
    }
    assert (status, unsupported["banker"]) == (1, "misquoted")


def test_a_crux_that_changes_nothing_is_a_fault(cli, corpus_copy):
    edit(corpus_copy, "the punter takes the mise *", "the punter takes 0 *")
    edit(corpus_copy, "the punter takes the punter's winning stake", "the punter takes 0")
    run = cli("audit", "belle", "--corpus", corpus_copy, "--no-mutation")
    assert run.status == 1
    lacking = [line for line in run.out.split("\n") if "no test deal found" in line]
    assert [line.split(":")[0].strip() for line in lacking] == ["winning-stakes"]


def test_after_an_edit_the_last_figures_are_reused_and_marked_until_audit_renews_them(
    cli, corpus_copy, monkeypatch
):
    def found():
        return findings_for(corpus_copy, academie.load("belle", corpus=corpus_copy))

    before = found()
    assert not before["out_of_date"]
    edit(corpus_copy, "default 96", "default 50")
    with monkeypatch.context() as patch:
        patch.setattr(findings, "compare", pytest.fail)
        stale = found()
    assert stale["out_of_date"] == ("play", "cruxes", "claims", "bot", "bets", "portrait")
    assert stale["cruxes"] == before["cruxes"]
    assert stale["fingerprint"] != before["fingerprint"]
    audited(cli, corpus_copy)
    assert not found()["out_of_date"]
    assert found()["cruxes"] != before["cruxes"]


def test_the_audit_is_the_same_for_any_number_of_jobs_and_with_a_damaged_cache(
    cli, corpus_copy, tmp_path, monkeypatch
):
    monkeypatch.setenv("ACADEMIE_CACHE", str(tmp_path / "cache"))
    alone = audited(cli, corpus_copy, "--seed", 5)
    paths = list((tmp_path / "cache" / "findings").iterdir())
    assert paths
    for path in paths:
        path.write_bytes(b"damaged")
    assert audited(cli, corpus_copy, "--seed", 5, "--jobs", 2) == alone


def test_the_report_has_each_part_and_saves_its_test_deals(cli, tmp_path):
    run = cli("audit", "belle", "--save", tmp_path)
    titles = {"Coverage", "Gaps and conflicts", "Numbers", "Cruxes", "Mutation"}
    assert titles <= set(run.out.split("\n"))
    stopped = cli("replay", tmp_path / "belle.without-banker-seat.json").err
    assert "the text does not say which player" in stopped
    assert "[banker (A:55)" in stopped


def test_an_entry_without_rules_is_audited_for_its_coverage_alone(cli, corpus_copy):
    (corpus_copy / "rules/scenarios/bassette.rules").unlink()
    shutil.copy(corpus_copy / "releases/1/rules/bassette.rules", corpus_copy / "rules")
    run = cli("audit", "bassette", "--corpus", corpus_copy)
    assert run.status == 0
    assert "There is no rule of play." in run.out


def test_a_reading_needs_a_game(cli):
    run = cli("audit", "--reading", "ties=eldest")
    assert run.status == 2
    assert "Name the game" in run.err
