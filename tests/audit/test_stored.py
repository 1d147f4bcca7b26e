"""The findings that the corpus keeps."""

import json
import shutil

import pytest

import academie
from academie.audit.comparison import compare, pairs_of
from academie.audit.findings import audit, part_of
from academie.audit.json_data import json_data
from academie.audit.options import AuditOptions
from academie.audit.plain_data import as_plain_data, from_plain_data
from academie.audit.stored import stale_parts, stored_parts
from academie.language.folders import find_games
from academie.locations import find_corpus
from academie.players.seating import seated

GAMES = list(find_games(find_corpus())[0])


@pytest.mark.parametrize("name", GAMES)
def test_the_editions_findings_are_current(name):
    game = academie.load(name)
    parts = stored_parts(find_corpus(), name)
    assert stale_parts(parts, game.book, seated("trained", game).trained) == []
    for part, stored in parts.items():
        assert as_plain_data(part, from_plain_data(part, stored.data)) == stored.data


def rounded(data):
    return json.loads(json.dumps(data), parse_float=lambda text: round(float(text), 5))


@pytest.mark.full_audit
@pytest.mark.parametrize(("name", "part"), [("belle", "bets"), ("belle-flux-trente-un", "bot")])
def test_a_stored_part_is_what_the_rules_give_today(name, part):
    game, stored = academie.load(name), stored_parts(find_corpus(), name)[part]
    found = part_of(part, game, seated("trained", game), AuditOptions(stored.seed, stored.effort))
    assert rounded(as_plain_data(part, found)) == rounded(stored.data)


def test_a_stored_effect_and_its_test_deal_are_what_the_rules_give_today():
    """Of a reading that needs no practice: training is not the same on every machine."""
    game = academie.load("belle-flux-trente-un")
    stored = stored_parts(find_corpus(), game.id)["cruxes"]
    (kept,) = from_plain_data("cruxes", stored.data).comparisons["all-over"]
    crux = next(crux for crux in game.book.cruxes if crux.id == "all-over")
    options, players = AuditOptions(stored.seed, stored.effort), seated("trained", game)
    (found,) = compare(pairs_of(game, crux), kept.effect.deals, options, lambda _: players)
    assert kept.effect.ends.value > 0
    assert rounded(json_data(found)) == rounded(json_data(kept))


def test_the_two_claims_come_out_as_the_book_says():
    verdicts = {}
    for name in ("guinguette", "belle-flux-trente-un"):
        (claim,) = from_plain_data("claims", stored_parts(find_corpus(), name)["claims"].data)
        verdicts[claim.lines] = claim.tests[0].strategy, json_data(claim.tests[0])["verdict"]
    assert verdicts == {
        ("G:7",): ("trained", "borne out"),
        ("A:64",): ("trained", "no advantage found"),
    }


def test_check_names_what_is_stale_and_renew_makes_just_that_again(cli, tmp_path):
    assert cli("init", tmp_path).status == 0
    corpus, name = tmp_path / "corpus", "carte-haute"
    (rules,) = (corpus / "rules").glob("*.rules")

    def renewed():
        run = cli("renew", "--corpus", corpus, "--effort", 1, "--jobs", 1, "--json")
        return json.loads(run.out)["renewed"][name]

    def warnings():
        found = json.loads(cli("check", "--corpus", corpus, "--json").out)["warnings"]
        return [warning["message"] for warning in found]

    assert renewed() == ["play", "cruxes", "claims", "bot", "bets", "portrait"]
    assert (warnings(), renewed()) == ([], [])
    assert str(tmp_path) not in (corpus / "findings" / f"{name}.json").read_text("utf-8")
    with rules.open("a", encoding="utf-8") as file:
        file.write('\nclaim even @ S:4 "gagne la poule"\n    the chance is 1/2 that 1 is 2\n')
    assert warnings() == ["these findings are stale: claims"]
    game = academie.load(name, corpus=corpus)
    assert audit(corpus, game, AuditOptions(), older_will_do=True).out_of_date == ("claims",)
    assert (renewed(), warnings()) == (["claims"], [])


def test_an_edit_to_the_rules_makes_the_players_stale_too(quick_corpus, change):
    from academie.audit.check import check

    shutil.copytree(find_corpus() / "players", quick_corpus / "players")
    change(quick_corpus / "rules" / "guinguette.rules", "default 12", "default 11")
    (warning,) = [one for one in check(quick_corpus).warnings if "stale" in one.message]
    assert warning.place.file.endswith("guinguette.json")
    assert "academie renew guinguette" in warning.hint


@pytest.mark.parametrize(("old", "new"), [('"parts"', '"part"'), ('"searched"', '"sought"')])
def test_damaged_findings_are_named(cli, corpus_copy, change, old, new):
    change(corpus_copy / "findings" / "belle.json", old, new)
    run = cli("audit", "belle", "--no-mutation", "--corpus", corpus_copy)
    assert run.status == 2
    assert "belle.json: this file of findings is damaged" in run.err
