import json

import pytest


def test_a_line_gives_its_sentences_with_their_english_and_clauses(cli):
    sentences = json.loads(cli("cite", "A:24", "--json").out)
    assert [sentence["id"] for sentence in sentences] == ["A.24.1", "A.24.2", "A.24.3", "A.24.4"]
    paying = sentences[2]
    assert paying["lines"] == ["A:24"]
    assert "quatre jetons" in paying["text"]
    assert "four counters" in paying["translation"]
    assert paying["clauses"]


def test_an_emendation_is_shown_beside_the_printed_text_with_its_reason(cli):
    shown = " ".join(cli("cite", "A.43.1").out.split())
    for words in ("séquences, reflux", "séquences, flux", "No hand is called", "language model"):
        assert words in shown


def test_a_line_with_no_sentence_says_what_it_is(cli):
    assert cli("cite", "A:27").out == "A:27 is the furniture of a page: AMB 5\n"
    assert json.loads(cli("cite", "G:2", "--json").out) == []


@pytest.mark.parametrize(
    ("place", "hint"),
    [("A:71", "from 1 to 70"), ("Z:1", "A, G"), ("A.24.9", "Did you mean"), ("A22", "'A:22'")],
)
def test_a_place_that_is_not_there_is_refused_with_a_hint(cli, place, hint):
    run = cli("cite", place)
    assert run.status == 2
    assert hint in run.err


def test_a_fault_in_the_rules_does_not_hide_the_text(cli, corpus_copy):
    (corpus_copy / "rules" / "ambigu.rules").write_bytes(b"\0")
    run = cli("cite", "A:24", "--corpus", corpus_copy)
    assert "quatre jetons" in " ".join(run.out.split())
    assert "ambigu.rules" in run.err
    assert cli("cite", "A:24", "--corpus", corpus_copy, "--json").status == 2
