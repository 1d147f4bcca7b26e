"""An edition that a user made with the first release, with its proofs and its exports."""

import csv
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

FIRST = Path(__file__).parent / "1"
ANSWERS = json.loads((FIRST / "answers.json").read_text("utf-8"))
PROOFS = json.loads((FIRST / "proofs.json").read_text("utf-8"))
MINE = ("--corpus", "corpora/mine")


@pytest.mark.parametrize("name", ANSWERS)
def test_a_command_answers_as_it_did(name, cli, stored, assert_answer):
    frozen = ANSWERS[name]
    run = cli(*frozen["arguments"], "--json")
    assert run.status == frozen["status"], run.err or run.out
    assert_answer(frozen["answer"], run.out)


def test_the_ocr_layer_gives_back_the_file(cli, stored):
    run = cli("text", "V", "--layer", "ocr", *MINE)
    assert run.out.encode() == Path("corpora/mine/ocr/soirees.txt").read_bytes()


def test_the_list_of_released_ids_still_guards_them(cli, own_copy):
    rules = Path("corpora/mine/rules/tourniquet.rules")
    rules.write_bytes(rules.read_bytes().replace(b"    formerly dice\n", b""))
    run = cli("check", *MINE, "--json")
    (error,) = json.loads(run.out)["errors"]
    assert run.status == 1
    assert "tourniquet/dice" in error["message"]


def test_releasing_again_keeps_every_id(cli, own_copy):
    listing = Path("corpora/mine/released-ids.txt")
    before = {line for line in listing.read_text("utf-8").splitlines() if line[0] != "#"}
    assert cli("check", "--release", *MINE).status == 0
    assert before <= set(listing.read_text("utf-8").splitlines())


def test_a_scaffold_that_was_never_filled_in_opens(cli, own_copy):
    shutil.copy("drafts/chandelle.rules", "corpora/mine/rules")
    run = cli("clauses", "chandelle", *MINE, "--json")
    ids = ["v-19-1", "v-19-2", "v-20-1", "v-21-1", "v-22-1", "v-23-1", "v-24-1"]
    assert [clause["id"] for clause in json.loads(run.out)] == ids


@pytest.mark.parametrize("name", PROOFS)
def test_a_proof_that_was_edited_is_read_back_whole(name, cli, own_copy, assert_answer):
    frozen = PROOFS[name]
    run = cli(*frozen["arguments"], "--json")
    assert run.status == frozen["status"], run.err
    assert_answer(frozen["answer"], run.out)
    assert_answer(frozen["cited"], cli("cite", frozen["place"], *MINE, "--json").out)
    assert cli("check", *MINE).status == 0


def test_a_stale_proof_is_still_refused_and_changes_nothing(cli, own_copy):
    run = cli("proof", "--read", "proofs/stale.txt", *MINE)
    assert run.status == 2
    assert "stale: V.6." in run.err
    for name in ("proofs/stale.txt", "corpora/mine/tei/soirees.xml"):
        assert Path(name).read_bytes() == (FIRST / name).read_bytes()


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def units_of(path):
    return {
        unit.get("tuid"): {
            "segments": [segment.text for segment in unit.iter("seg")],
            "properties": {prop.get("type"): prop.text for prop in unit.iter("prop")},
        }
        for unit in ElementTree.parse(path).iter("tu")
    }


def words_of(path):
    lines = path.read_text("utf-8").splitlines()
    return [line for line in lines if line.startswith("# sent_id") or line[:1].isdigit()]


def contents_of(path):
    """What a program reads in an export. A newer schema, or other credits, are no loss."""
    if path.name in ("README.txt", "academie.rng"):
        return path.stat().st_size > 0
    if path.suffix == ".json":
        return json.loads(path.read_text("utf-8"))
    readers = {".csv": rows_of, ".tmx": units_of, ".conllu": words_of}
    return readers.get(path.suffix, Path.read_bytes)(path)


def files_in(folder):
    return [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]


def test_each_export_holds_what_it_did(cli, stored, tmp_path, assert_kept):
    assert cli("export", "--out", tmp_path, *MINE).status == 0
    frozen, today = (
        {name: contents_of(folder / name) for name in files_in(folder)}
        for folder in (stored / "exports", tmp_path)
    )
    assert_kept(frozen, today)


def test_exported_tei_opens_as_an_edition(cli, stored, assert_answer):
    sentences = [sentence | {"clauses": []} for sentence in ANSWERS["cite-lines"]["answer"]]
    assert_answer(sentences, cli("cite", "V:1-24", "--corpus", "exports", "--json").out)


def test_a_simulation_saves_the_same_rows(cli, stored, tmp_path, assert_kept):
    options = ("--players", 3, "--deals", 20, "--csv", saved := tmp_path / "rows.csv")
    assert cli("simulate", "carte-haute", "--corpus", "corpora/starter", *options).status == 0
    assert_kept(rows_of(stored / "simulated.csv"), rows_of(saved))
