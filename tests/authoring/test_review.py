import json

import pytest

from academie.authoring.review.stamps import rule_stamp, sentence_stamp
from academie.edition import check_text, load_edition
from academie.edition.opinions import opinions_in
from academie.language.load import load_rulebook


@pytest.fixture
def corpus(cli, tmp_path):
    cli("init", tmp_path)
    return tmp_path / "corpus"


@pytest.fixture
def part(corpus):
    """One answer, on the edition as it stood when the test began."""
    sentences, book = load_edition(corpus).by_id, load_rulebook(corpus, "carte-haute")
    rules = {f"carte-haute/{rule.id}": rule for rule in (*book.clauses, *book.cruxes)}

    def part(about, name, verdict, **said):
        stamp = rule_stamp(rules[name]) if name in rules else sentence_stamp(sentences[name], about)
        return {"about": about, "id": name, "stamp": stamp, "verdict": verdict, **said}

    return part


@pytest.fixture
def read(cli, corpus, tmp_path):
    def read(*parts, encoding="utf-8", **more):
        review = {"academie": "review", "format": 1, "reviewer": "Zoé", "parts": parts, **more}
        (path := tmp_path / "review.json").write_text(
            json.dumps(review, ensure_ascii=False), encoding
        )
        return cli("proof", "--read", path, "--corpus", corpus, "--json")

    return read


def said(corpus):
    found = opinions_in(load_edition(corpus)).values()
    return {(it.subject, it.verdict, it.reviewer, it.proposal) for each in found for it in each}


def test_a_review_goes_in_once_and_a_proposed_rule_does_not_run(corpus, part, read):
    rules = (corpus / "rules/carte-haute.rules").read_bytes()
    parts = (
        part("translation", "S.2.1", "agrees"),
        part(
            "text",
            "S.2.1",
            "rewrites",
            proposal="Chacun met un jeton à la poule, & reçoit une carte.",
        ),
        part("clause", "carte-haute/ante", "rewrites", proposal="all put 2\n  in the poule"),
        part("crux", "carte-haute/ace", "prefers", proposal="high"),
    )
    answer = json.loads(read(*parts, encoding="cp1252").out)
    assert (answer["corrected"], answer["signed"], answer["set_aside"]) == (
        ["S.2.1"],
        ["S.2.1"],
        [],
    )
    assert [it.current for it in load_edition(corpus).by_id["S.2.1"].signatures] == [True]
    assert said(corpus) == {
        ("S.2.1", "rewrites", "Zoé", ""),
        ("carte-haute/ante", "rewrites", "Zoé", "all put 2\n  in the poule"),
        ("carte-haute/ace", "prefers", "Zoé", "high"),
    }
    assert (corpus / "rules/carte-haute.rules").read_bytes() == rules
    assert check_text(corpus)[0] == []
    master = (corpus / "tei/carte-haute.xml").read_bytes()
    assert json.loads(read(*parts).out)["set_aside"] == []
    assert (corpus / "tei/carte-haute.xml").read_bytes() == master


def test_a_stale_part_is_set_aside_and_named_and_the_rest_goes_in(corpus, part, read, change):
    parts = (
        part("translation", "S.2.1", "rewrites", proposal="All stake.", comment="Shorter."),
        part("clause", "carte-haute/ante", "agrees"),
        part("text", "S.2.1", "agrees"),
        part("text", "S.3.1", "rewrites"),
        part("crux", "carte-haute/ace", "prefers", proposal="middling"),
        part("text", "S.4.1", "agrees") | {"id": "S.9.1"},
    )
    change(corpus / "tei/carte-haute.xml", "Each puts", "Everyone puts")
    change(corpus / "rules/carte-haute.rules", "all put 1", "all put 3")
    run = read(*parts)
    answer = json.loads(run.out)
    assert (run.status, answer["signed"], answer["translated"]) == (0, ["S.2.1"], [])
    assert {(it["about"], it["id"]) for it in answer["set_aside"]} == {
        (it["about"], it["id"]) for it in parts if it is not parts[2]
    }
    assert "“All stake.” “Shorter.”" in str([warning["hint"] for warning in answer["warnings"]])


def test_a_doubt_takes_back_its_authors_signature_and_no_other(corpus, part, read):
    for reviewer in ("Zoé", "Luc"):
        read(part("text", "S.2.1", "agrees"), reviewer=reviewer)
    read(part("text", "S.2.1", "doubts"))
    edition = load_edition(corpus)
    assert [edition.names(it.editor) for it in edition.by_id["S.2.1"].signatures] == [("Luc",)]


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"reviewer": " "}, "no reviewer's name"),
        ({"format": 2}, "format 1"),
        ({"academie": "record"}, "neither a proof file nor a review"),
        ({"parts": [{"about": "text", "verdict": "prefers"}]}, "part 1 "),
        ({"parts": [7]}, "part 1 "),
    ],
)
def test_a_review_that_cannot_be_read_is_refused(part, read, more, message):
    run = read(part("text", "S.2.1", "agrees"), **more)
    assert run.status == 2 and message in run.err
