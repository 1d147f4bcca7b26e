"""What users could store with the second release still opens, and means what it did."""

import json
import shutil
from pathlib import Path

import pytest

from academie.edition import check_text, load_edition

SECOND = Path(__file__).parent / "2"
ANSWERS = json.loads((SECOND / "answers.json").read_text("utf-8"))


def text_of(corpus):
    return [
        [
            *(it.id, it.emended, it.translation),
            [note.text for note in it.notes],
            [signature.current for signature in it.signatures],
        ]
        for it in load_edition(corpus).sentences
    ]


@pytest.mark.parametrize("name", ANSWERS["texts"])
def test_its_editions_open_whole(name):
    assert check_text(SECOND / name)[0] == []
    assert text_of(SECOND / name) == ANSWERS["texts"][name]


def test_its_proof_review_and_collation_go_in_as_they_did(cli, tmp_path, monkeypatch, assert_kept):
    monkeypatch.chdir(shutil.copytree(SECOND, tmp_path / "2"))
    for arguments, answer in ANSWERS["work"]:
        assert_kept(answer, json.loads(cli(*arguments, "--corpus", "before", "--json").out))
    assert text_of(Path("before")) == ANSWERS["texts"]["after"]


@pytest.mark.parametrize("game", ANSWERS["nets"])
def test_its_records_replay(cli, game):
    run = cli("replay", SECOND / "records" / f"{game}.json", "--json")
    assert json.loads(run.out)["net"] == ANSWERS["nets"][game]
