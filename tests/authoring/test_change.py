"""The one write path: locked, and all or nothing."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from academie.authoring import lock
from academie.authoring.change import CorpusChange, changing
from academie.authoring.ingest import add_source
from academie.authoring.proofing.apply import read_into_edition
from academie.authoring.proofing.proof_file import write_proof
from academie.edition import check_text, load_edition
from academie.errors import AcademieError

posix = pytest.mark.skipif(os.name == "nt", reason="it needs POSIX modes and links")
# Dies, with no clean-up, just before the rename of the file that its second argument names.
KILLED = """
import os, sys
from pathlib import Path
from academie.authoring.change import changing

corpus, fatal = Path(sys.argv[1]), sys.argv[2]
sys.addaudithook(
    lambda event, paths: event == "os.rename" and Path(paths[1]).name == fatal and os._exit(9)
)
with changing(corpus) as change:
    for name in ("ocr/piquet.txt", "releases/1/a.rules", "last.txt"):
        change.write(corpus / name, "new")
"""


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def kill_before(corpus, name):
    assert subprocess.run([sys.executable, "-c", KILLED, corpus, name]).returncode == 9


@pytest.fixture
def at_once(monkeypatch):
    """Starts `second` when `first` has read the corpus, and has not yet written to it."""

    def run(first, second):
        write, pause, started = CorpusChange.write, lock.sleep, []
        blocked_or_done = threading.Event()

        def overtaken(*arguments):
            if not started:
                started.append(None)
                started.append(thread.submit(second))
                started[1].add_done_callback(lambda _: blocked_or_done.set())
                blocked_or_done.wait()
            write(*arguments)

        monkeypatch.setattr(CorpusChange, "write", overtaken)
        monkeypatch.setattr(lock, "sleep", lambda time: (blocked_or_done.set(), pause(time)))
        with ThreadPoolExecutor(1) as thread:
            return first(), started[1].result()

    return run


@pytest.mark.parametrize("whole", [False, True], ids=["a sentence each", "the source each"])
def test_two_proofs_read_at_once_are_both_kept(draft, tmp_path, at_once, change, whole):
    edition = load_edition(draft)

    def proofing(name, sentence, old, new):
        path = tmp_path / name
        write_proof(path, edition, edition.sentences if whole else edition.at(sentence), name)
        change(path, f"fr: {old}", f"fr: {new}")
        return lambda: read_into_edition(draft, path)

    at_once(
        proofing("Ann", "Pq.1.1", "On bat", "Il bat"),
        proofing("Bo", "Pq.2.1", "Le premier jone", "Le premier joue"),
    )
    assert [sentence.text for sentence in load_edition(draft).sentences] == [
        "Il bat les cartes, et l'on coupe.",
        "Le premier joue.",
    ]


def test_two_sources_ingested_at_once_get_two_sigla(draft, tmp_path, at_once):
    def ingesting(name):
        (path := tmp_path / name).write_text("On joue.")
        return lambda: add_source([path], draft, correct=False).siglum

    assert at_once(ingesting("boston.txt"), ingesting("brelan.txt")) == ("B", "BR")
    assert check_text(draft)[0] == []


def test_writers_that_contend_lose_no_update(tmp_path, monkeypatch):
    def add_one(_):
        with changing(tmp_path) as change:
            change.write(count, str(int(count.read_text()) + 1))

    monkeypatch.setattr(lock, "_PAUSE", 0.0005)
    (count := tmp_path / "count").write_text("0")
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(add_one, range(60)))
    assert contents(tmp_path) == {"count": b"60"}


def test_a_writer_that_waits_too_long_gives_up_and_says_why(cli, draft, monkeypatch):
    monkeypatch.setattr(lock, "sleep", lambda _: None)
    with changing(draft):
        run = cli("scaffold", "--corpus", draft)
    assert (run.status, "another command has been writing here" in run.err) == (2, True)


def test_an_error_in_the_block_writes_nothing(draft):
    before = contents(draft)
    with pytest.raises(AcademieError, match="exists already"), changing(draft) as change:
        change.write(draft / "ocr/piquet.txt", "new")
        change.create(draft / "tei/piquet.xml", "new")
    assert contents(draft) == before


def test_a_rename_that_fails_undoes_those_before_it(draft, monkeypatch):
    def in_use(path, target):
        if target.name == "piquet.xml":
            raise PermissionError(13, "In use by another program")
        return replace(path, target)

    before, replace = contents(draft), Path.replace
    monkeypatch.setattr(Path, "replace", in_use)
    with pytest.raises(AcademieError, match=r"piquet\.xml.*In use"), changing(draft) as change:
        for name in ("ocr/piquet.txt", "releases/1/a.rules", "tei/piquet.xml"):
            change.write(draft / name, "new")
    assert contents(draft) == before


@pytest.mark.parametrize("name", ["journal.json", "piquet.txt", "a.rules", "last.txt"])
def test_a_killed_writer_frees_the_lock_and_the_next_undoes_its_half_change(draft, name):
    before = contents(draft)
    kill_before(draft, name)
    with changing(draft):
        pass
    assert contents(draft) == before


def test_what_was_edited_after_a_kill_is_not_undone(draft):
    kill_before(draft, "last.txt")
    (draft / "releases/1/a.rules").write_text("my work")
    with changing(draft):
        assert (draft / "releases/1/a.rules").read_text() == "my work"


def test_what_a_killed_writer_leaves_does_not_trouble_check(cli, draft):
    before = cli("check", "--corpus", draft)
    kill_before(draft, "piquet.txt")
    assert cli("check", "--corpus", draft) == before


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_reading_a_proof_keeps_the_modes_of_both_files_and_the_links_to_them(
    cli, draft, tmp_path, change, mode
):
    cli("proof", "Pq", "--corpus", draft, "--out", tmp_path / "real.txt", "--editor", "Zoé")
    change(tmp_path / "real.txt", "jone", "joue")
    links = {
        tmp_path / "proof.txt": tmp_path / "real.txt",
        draft / "tei/piquet.xml": (draft / "tei/piquet.xml").rename(draft / "master.xml"),
    }
    for link, real in links.items():
        link.symlink_to(real)
        real.chmod(mode)
    before = [real.read_bytes() for real in links.values()]
    assert cli("proof", "--read", tmp_path / "proof.txt", "--corpus", draft).status == 0
    for (link, real), old in zip(links.items(), before, strict=True):
        assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, mode)
        assert real.read_bytes() != old
