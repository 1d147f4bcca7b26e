import json
import socket

import pytest

from academie.edition import load_edition

RULES = "rules/carte-haute.rules"


def opened(bench, name):
    sentence = bench.ask("entry", entry="S.carte-haute", sentence=name)["sentence"]
    return {key: sentence[key] for key in ("id", "stamp", "fr", "en")}


def undo(bench):
    return bench.ask("undo", name=bench.ask("edition")["undo"]["name"])


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "elsewhere.example:{port}", "Origin": "http://elsewhere.example:{port}"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_no_other_origin_or_host_name_is_answered(bench, headers):
    headers = {"X-Academie": "1", **{k: v.format(port=bench.port) for k, v in headers.items()}}
    for method, path in (("GET", "/"), ("GET", "/site/index.html"), ("POST", "/api/edition")):
        status, body = bench.request(method, path, "{}", headers)
        assert status == 403 and b"Mine" not in body


def test_its_own_names_are_answered_and_a_plain_form_is_not(bench):
    assert bench.request("GET", "/", None, {"Host": f"localhost:{bench.port}"})[0] == 200
    assert bench.request("POST", "/api/edition", "{}")[0] == 403


def test_nothing_outside_the_corpus_is_read_or_written(bench, tmp_path):
    (tmp_path / "outside.png").write_bytes(b"private")
    (bench.corpus / "link.png").symlink_to(tmp_path / "outside.png")
    (bench.corpus / "rules" / "out").symlink_to(tmp_path)
    before = set(tmp_path.iterdir())
    for path in ("../outside.png", "%2e%2e/outside.png", "link.png", "ocr/carte-haute.txt"):
        assert bench.request("GET", f"/site/facsimiles/{path}")[0] == 404
    for name in ("rules/../../x.rules", "/x.rules", "rules/out/x.rules", "tei/edition.xml"):
        assert bench.ask("save_rule_file", name=name, text="x")["status"] == 400
    for batch, status in (("../../..", 400), ("0123456789", 200)):
        path = f"/api/upload?batch={batch}&name=../../../../../x.txt"
        assert bench.request("POST", path, "x", {"X-Academie": "1"})[0] == status
    assert set(tmp_path.iterdir()) == before


def test_each_save_can_be_undone_in_turn_even_by_another_server(bench, serve):
    states = [bench.files()]
    term = {
        "do": "term",
        "words": {"text": "poule"},
        "headword": "p",
        "gloss": "g",
        "definition": "d",
    }
    for work in (
        {"fr": "Chacun met à la poule."},
        {"actions": [term]},
        {"actions": [{"do": "merge"}]},
    ):
        assert bench.ask("save", sentences=[opened(bench, "S.2.1") | work])["status"] == 200
        states.append(bench.files())
    assert bench.ask("save_rule_file", name="rules/new.rules", text="format 2\n")["status"] == 200
    later = serve(bench.corpus)
    for state in reversed(states):
        assert undo(later)["status"] == 200
        assert later.files() == state
    assert later.ask("edition")["undo"] is None


def test_a_sentence_changed_outside_is_not_overwritten_and_nor_is_any_other(bench, change):
    first, second = opened(bench, "S.2.1"), opened(bench, "S.3.1")
    change(bench.corpus / "tei/carte-haute.xml", "Each puts", "Everyone puts")
    assert bench.ask("save", sentences=[first | {"en": "Mine."}])["status"] == 409
    assert bench.ask("save", sentences=[second | {"en": "Mine."}])["status"] == 200
    assert bench.ask("save", sentences=[second | {"en": "A second tab's."}])["status"] == 409
    sentences = load_edition(bench.corpus).by_id
    assert sentences["S.2.1"].translation.startswith("Everyone puts")
    assert sentences["S.3.1"].translation == "Mine."


def test_rules_changed_outside_are_overwritten_by_neither_a_save_nor_an_undo(bench, change):
    (file,) = bench.ask("rule_files", entry="S.carte-haute")["files"]
    saved = bench.ask("save_rule_file", **file | {"text": file["text"] + "# Mine.\n"})
    change(bench.corpus / RULES, "all put 1", "all put 2")
    before = bench.files()
    assert bench.ask("save_rule_file", **file | {"stamp": saved["stamp"]})["status"] == 409
    assert "has been changed since" in undo(bench)["faults"][0]["message"]
    assert bench.ask("undo", name="an earlier one")["status"] == 409
    assert bench.files() == before


@pytest.mark.parametrize(
    ("more", "work", "message"),
    [
        ({"editor": " "}, {"en": "x"}, "name is needed"),
        ({}, {"fr": " "}, "cannot be emptied"),
        ({}, {"fr": "a\x00b"}, "U+0000"),
        ({}, {"fr": "\ud800"}, "U+D800"),
        ({}, {"fr": "mot " * 6000}, "over the limit"),
        ({}, {"fr": 7}, "cannot be read"),
        ({}, {"checked": "all"}, "cannot follow"),
        ({}, {"en": "Kept?", "actions": [{"do": "split", "words": {"text": "x"}}]}, "not there"),
    ],
)
def test_a_refused_save_leaves_no_trace(bench, more, work, message):
    before, sentence = bench.files(), opened(bench, "S.2.1")
    answer = bench.ask("save", sentences=[sentence | work], **more)
    assert answer["status"] == 400 and message in answer["faults"][0]["message"]
    assert (bench.files(), opened(bench, "S.2.1")) == (before, sentence)


def test_a_correction_that_breaks_a_quotation_is_said_at_once(bench):
    work = opened(bench, "S.2.1") | {
        "fr": "Chacun met deux jetons à la poule, et reçoit une carte."
    }
    warnings = bench.ask("save", sentences=[work])["warnings"]
    assert "has broken this quotation" in warnings[0]["message"]


def test_rules_are_checked_as_typed_and_nothing_is_saved(bench):
    before, text = bench.files(), (bench.corpus / RULES).read_text("utf-8")
    text = text.replace("all put 1 in the poule", "all put 1 in the pool")
    answer = bench.ask("check_rules", entry="S.carte-haute", name=RULES, text=text)
    (problem,) = answer["problems"]
    assert "in the pool" in text.split("\n")[problem["line"] - 1] and not answer["playable"]
    assert "the height of {card}" in [phrase["form"] for phrase in answer["completions"]]
    uncovered = [
        text for text, account in answer["sentences"][3]["pieces"] if account == "unaccounted"
    ]
    assert uncovered == ["Chacun à son tour"]
    assert bench.files() == before


def test_a_port_that_is_taken_and_a_folder_of_other_things_are_refused(cli, bench, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("edit", "--corpus", bench.corpus, "--port", taken.getsockname()[1])
    assert run.status == 2 and "cannot serve on port" in run.err
    assert "Did you mean" in cli("edit", "--corpus", tmp_path).err


def test_a_review_is_taken_in_from_the_page(bench):
    part = {"about": "text", "id": "S.9.9", "verdict": "doubts", "stamp": "x"}
    review = json.dumps({"academie": "review", "format": 1, "reviewer": "Luc", "parts": [part]})
    bench.request("POST", "/api/upload?batch=0123456789&name=r.json", review, {"X-Academie": "1"})
    answer = bench.ask("take_review", batch="0123456789")
    assert "S.9.9" in answer["warnings"][0]["message"]
    assert list((bench.corpus / ".academie-workbench/uploads").iterdir()) == []
