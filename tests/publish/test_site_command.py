import json
import shutil
import socket
import subprocess
import sys
import time
from urllib.request import ProxyHandler, build_opener

import pytest
from lxml import html

from academie.engine import runtime
from academie.locations import BUNDLED

READING = "text/S.carte-haute.html"


def text_of(path):
    return " ".join(html.fromstring(path.read_text("utf-8")).text_content().split())


@pytest.fixture
def build(cli, starter, tmp_path):
    return lambda *options: cli(
        "site", "--corpus", starter.corpus, "--out", tmp_path / "out", *options
    )


def test_an_edit_shows_on_the_page_with_the_examples_that_it_breaks(build, cli, starter, tmp_path):
    assert build().status == 0
    assert "Out of date" not in text_of(tmp_path / "out/games/carte-haute/cruxes/ace.html")
    starter.change(starter.rules, "all put 1 in", "all put 5 in")
    run = build()
    assert (run.status, "this is not so" in run.out) == (0, True)
    page = text_of(tmp_path / "out" / READING)
    assert "all put 5 in the poule" in page
    assert "fail 2 of their examples" in page
    assert "Warning: ante has 5, where its quotation has 1" in page
    played = html.parse(tmp_path / "out/games/carte-haute/play.html").xpath("//*[@id='game-data']")
    assert json.loads(played[0].text)["rules"]["files"][0][1] == starter.rules.read_text("utf-8")
    assert "A player pays to change" in text_of(tmp_path / "out/checks.html")
    assert "Out of date" in text_of(tmp_path / "out/games/carte-haute/cruxes/ace.html")
    cli("audit", "--corpus", starter.corpus)
    build()
    assert "Out of date" not in text_of(tmp_path / "out/games/carte-haute/cruxes/ace.html")


CLAIM = 'claim fair @ S:4 "La plus haute carte gagne"\n    the dealer has no advantage\n\ncrux ace'


def test_a_claim_has_its_anchor_without_the_audit_and_before_it_is_audited(
    build, starter, tmp_path
):
    def anchors():
        return html.parse(tmp_path / "out/games/carte-haute/findings.html").xpath(
            "//h3/@id[starts-with(., 'claim-')]"
        )

    assert (build().status, anchors()) == (0, [])
    starter.change(starter.rules, "crux ace", CLAIM)
    assert (build("--no-audit").status, anchors()) == (0, ["claim-fair"])
    assert "has not been tested" in text_of(tmp_path / "out/games/carte-haute/findings.html")
    build()
    starter.change(starter.rules, "claim fair", "claim even")
    assert (build().status, anchors()) == (0, ["claim-even"])


def test_a_fault_of_ours_in_the_audit_stops_the_build(build, starter, tmp_path, monkeypatch):
    # Only the audit seats six: the check passes.
    planted = (
        "        if the number of the players is 6: all put (1 * the deal number) in the poule\n"
    )
    starter.change(
        starter.rules, "        the poule is won\n", planted + "        the poule is won\n"
    )
    monkeypatch.setattr(runtime, "times", lambda *_: {}["planted"])
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    run = build()
    assert (run.status, "0 errors" in run.out) == (70, True)
    assert "a fault in Académie itself" in run.err
    assert not (tmp_path / "out").exists()


def test_the_site_and_the_terminal_give_a_finding_in_the_same_words(cli, tmp_path):
    corpus = ("--corpus", BUNDLED / "tests" / "released" / "1" / "corpora" / "flawed")
    printed = cli("audit", "--no-mutation", *corpus).out
    printed += cli("compare", "carte-haute", "deuce", "--deals", 400, *corpus).out
    cli("site", "--out", tmp_path, *corpus)
    pages = (
        tmp_path / "games/carte-haute" / name for name in ("findings.html", "cruxes/deuce.html")
    )
    shown = " ".join(map(text_of, pages))
    for sentence in (
        "The entry has 5 sentences: 3 encoded, 1 with no rule, and 1 unaccounted for.",
        "Gap: the text does not say how '(a stake) falls to (some players)' in this case.",
        "Player 1: show. Here play stops.",
        "Never dealt: no hand counts as royal.",
        "Against rarity: high (4 hands) beats the rarer low (1).",
        "bonus.yes has 7, where its quotation has no number",
        "Contradicted, if all play at random.",
        "games in which the rules stopped.",
        "A test deal (2 players, 1 deal, 1 move): the same cards and moves end differently.",
        "of all pairs of hands compare otherwise",
    ):
        assert sentence in shown and sentence in " ".join(printed.split()), sentence
    assert "witness" not in printed.lower() + shown.lower()


def test_an_error_stops_the_build_and_writes_nothing(build, starter, tmp_path):
    starter.change(starter.rules, '"avec un jeu entier"', '"avec deux jeux"')
    run = build()
    assert (run.status, "these words are not at S:1" in run.out) == (1, True)
    assert not (tmp_path / "out").exists()


def test_a_folder_that_is_not_a_built_site_is_left_alone(build, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "index.html").write_text("my thesis")
    run = build()
    assert (run.status, "not a site that academie built" in run.err) == (2, True)
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["my thesis"]


def test_a_file_or_a_folder_within_the_corpus_is_no_place_for_a_site(cli, starter):
    for out in (starter.corpus / "site", starter.corpus.parent / "file"):
        starter.corpus.with_name("file").touch()
        run = cli("site", "--corpus", starter.corpus, "--out", out)
        assert (run.status, str(out) in run.err) == (2, True)


def test_a_draft_with_no_rules_or_translation_replaces_only_the_old_builds_files(
    build, starter, tmp_path
):
    out = tmp_path / "out"
    assert build("--no-audit").status == 0
    (out / "CNAME").write_text("mine")
    starter.rules.unlink()
    text = starter.tei.read_text("utf-8").replace('status="complete"', 'status="draft"')
    text = text[: text.index('<div type="translation"')] + text[text.index("</body>") :]
    starter.tei.write_text(text, "utf-8")
    assert build().status == 0
    assert "Not yet translated. Not yet encoded." in text_of(out / READING)
    assert not [*out.glob("games/**/*.html"), *out.glob("runtime/*.zip")]
    assert (out / "CNAME").read_text() == "mine"


def test_an_empty_corpus_has_a_site_that_says_what_to_do(build, starter, tmp_path):
    starter.rules.unlink()
    starter.tei.unlink()
    assert build().status == 0
    assert "academie ingest adds one" in text_of(tmp_path / "out/index.html")


def test_a_build_with_other_readings_or_rules_says_so_on_its_pages(build, tmp_path):
    mine = tmp_path / "mine.rules"
    mine.write_text(
        'format 1\ngame carte-haute\nclause players @ S:1 "de deux à six" instead\n'
        '    parameter players from 2 to 3, default 2 "the number of players"\n',
        "utf-8",
    )
    assert build("--reading", "ace=high", "--rules", mine, "--no-audit").status == 0
    page = text_of(tmp_path / "out" / READING)
    assert "ace is read as “high”. mine.rules is laid over its rules." in page
    assert "from 2 to 3" in page
    assert "not adopted chosen in this build" in page


def test_without_pyodide_the_rest_builds_and_the_page_says_what_to_do(
    build, server, tmp_path, monkeypatch
):
    monkeypatch.setenv("ACADEMIE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_registry", f"{server}/empty")
    run = build("--no-audit")
    assert (run.status, "will not play in the page" in run.out) == (0, True)
    assert "academie play carte-haute" in text_of(tmp_path / "out/games/carte-haute/play.html")


def test_mkdocs_builds_the_site_strictly(starter, tmp_path):
    config = tmp_path / "mkdocs.yml"
    config.write_text(
        f"INHERIT: {BUNDLED / 'mkdocs.yml'}\ndocs_dir: {BUNDLED / 'site'}\nsite_dir: out\n"
        "plugins:\n  - academie: {corpus: corpus}\n"
    )
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", config]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "all put 1 in the poule" in text_of(tmp_path / "out" / READING)
    manual = {path.stem for path in (BUNDLED / "site" / "manual").glob("*.md")}
    links = html.parse(tmp_path / "out/manual/site.html").xpath(
        "//nav[@aria-label='Manual']//@href"
    )
    assert {f"{name}.html" for name in manual} <= set(links)


def test_a_port_that_is_taken_is_refused_with_a_hint(build):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = build("--no-audit", "--serve", "--port", taken.getsockname()[1])
    assert (run.status, "Choose another with --port" in run.err) == (2, True)


def test_serving_rebuilds_on_each_save_and_outlives_a_faulty_one(starter, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--corpus", starter.corpus, "--out", tmp_path / "out", "--port", str(port)]
    command = [sys.executable, "-m", "academie", "site", "--serve", "--no-audit", *options]
    said = tmp_path / "said.txt"

    def served():
        try:
            with build_opener(ProxyHandler({})).open(
                f"http://127.0.0.1:{port}/{READING}"
            ) as answer:
                return answer.read().decode()
        except OSError:
            return ""

    def comes(words, source):
        return any(words in source() or time.sleep(0.1) for _ in range(600))

    with said.open("w") as log, subprocess.Popen(command, stdout=log, stderr=log) as process:
        try:
            assert comes("Each puts a counter", served)
            good = shutil.copy(starter.rules, tmp_path / "good")
            starter.change(starter.rules, "the pack is gathered", "the pack is gathred")
            assert comes("The site is left as it was", lambda: said.read_text("utf-8"))
            shutil.copy(good, starter.rules)
            starter.change(starter.tei, "Each puts a counter", "Each lays a token")
            assert comes("Each lays a token", served)
        finally:
            process.terminate()
