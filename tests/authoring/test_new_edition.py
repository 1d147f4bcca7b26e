import json
import shutil
import subprocess

import pytest

from academie.edition import load_edition


@pytest.fixture
def corpus(cli, tmp_path):
    assert cli("init", tmp_path / "mine", "--title", "Jeux <& cartes>").status == 0
    return tmp_path / "mine" / "corpus"


def test_a_new_edition_has_its_own_title_and_checks_and_plays_at_once(cli, corpus):
    assert load_edition(corpus).title == "Jeux <& cartes>"
    assert cli("check", "--corpus", corpus).out.endswith("0 errors, 0 warnings.\n")
    assert "The game is over." in cli("play", "carte-haute", "--corpus", corpus, typed="1\n").out


def test_init_never_overwrites_an_edition(cli, corpus):
    (mine := corpus / "rules" / "carte-haute.rules").write_text("mine")
    assert cli("init", corpus.parent).status == 2
    assert mine.read_text() == "mine"


def test_a_scaffold_has_a_verified_clause_for_each_sentence_and_encodes_none(cli, corpus, tmp_path):
    page = 'PAIR (jeu du). Il vient de "Venise" # dit-on.\nChacun doit deux jetons.\n'
    (path := tmp_path / "pair.txt").write_text(page, "utf-8")
    cli("ingest", path, "--no-correct", "--corpus", corpus)
    (drafted,) = json.loads(cli("scaffold", "--corpus", corpus, "--json").out)
    assert (drafted["game"], drafted["sentences"], drafted["likely"]) == ("pair", 3, 1)
    report = json.loads(cli("check", "--corpus", corpus, "--json").out)
    assert (report["errors"], report["sentences"]["unaccounted"]) == ([], 3)
    assert "how a deal goes" in cli("play", "pair", "--corpus", corpus).err
    assert "exists already" in cli("scaffold", "pair", "--corpus", corpus).err


def test_the_bundled_text_scaffolds_with_every_quotation_found(cli, corpus_copy):
    for path in corpus_copy.rglob("*.rules"):
        path.unlink()
    assert len(json.loads(cli("scaffold", "--corpus", corpus_copy, "--json").out)) == 5
    errors = json.loads(cli("check", "--corpus", corpus_copy, "--json").out)["errors"]
    assert errors
    assert not [error for error in errors if error["file"].endswith(".rules")]


def test_the_title_outlives_the_sample(cli, corpus):
    samples = list(corpus.rglob("carte-haute.*"))
    for path in samples:
        path.unlink()
    assert (len(samples), load_edition(corpus).title) == (3, "Jeux <& cartes>")
    assert cli("check", "--corpus", corpus).status == 0


@pytest.mark.skipif(not shutil.which("git"), reason="git is not on the PATH")
@pytest.mark.parametrize("start", ["init", "ingest"])
def test_an_edition_checks_in_a_clone_with_windows_line_ends(cli, tmp_path, start):
    def git(*arguments):
        settings = ["-c", "core.autocrlf=true", "-c", "user.name=A", "-c", "user.email=a@a.test"]
        subprocess.run(["git", *settings, *arguments], cwd=home, check=True, capture_output=True)

    (home := tmp_path / "mine").mkdir()
    (page := tmp_path / "page.txt").write_bytes(b"On joue.\nOn gagne.\n")
    cli(
        start, *([home] if start == "init" else [page, "--no-correct", "--corpus", home / "corpus"])
    )
    assert cli("check", "--release", "--corpus", home / "corpus").status == 0
    git("init")
    git("add", ".")
    git("commit", "--no-gpg-sign", "-m", "First")
    git("clone", ".", tmp_path / "clone")
    assert b"\r\n" in (tmp_path / "clone/corpus/released-ids.txt").read_bytes()
    assert cli("check", "--corpus", tmp_path / "clone/corpus").status == 0
