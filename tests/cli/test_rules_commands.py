"""`check`, `clauses`, `cruxes`, `games`, `rank` and `odds`."""

import json
import re
import shutil
from pathlib import Path

import pytest

import academie
from academie.locations import BUNDLED, find_corpus

GAMES = ("ambigu", "belle-flux-trente-un", "guinguette", "belle")


def answer(run):
    assert run.status == 0, run.err
    return json.loads(run.out)


def edited(corpus, old, new, name="ambigu"):
    path = corpus / "rules" / f"{name}.rules"
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
    return corpus


@pytest.mark.parametrize(
    "corpus", [find_corpus(), *BUNDLED.glob("examples/*/corpus")], ids=lambda path: path.parent.name
)
def test_each_bundled_edition_checks_with_every_sentence_accounted_for(cli, corpus):
    report = answer(cli("check", "--json", "--corpus", corpus))
    counts = report["sentences"]
    assert (report["errors"], report["warnings"], counts["unaccounted"]) == ([], [], 0)
    assert counts["encoded"] + counts["no_rule"] == counts["total"]


@pytest.mark.parametrize(("game", "rules"), [("ambigu", 14), ("guinguette", 9)])
def test_each_numbered_rule_has_a_scenario(game, rules):
    titles = " ".join(scenario.title for scenario in academie.load(game).book.scenarios)
    assert set(map(int, re.findall(r"Rule (\d+):", titles))) == set(range(1, rules + 1))


def test_each_worked_example_of_the_book_stands_in_the_rule_file():
    clauses = academie.load("ambigu").book.clauses
    lines = {
        line
        for clause in clauses
        for one in clause.examples
        if one.quotation
        for line in clause.lines
    }
    assert {f"A:{number}" for number in (4, 21, 23, 24, 26, 29, 32, 34)} <= lines


# What to change, to what, and words of the error. One run must find all of a group.
PLANTED = {
    "quotations": [
        ("fredon @ A:29", "fredon @ A:25", "They are at A:29"),
        ("chacun quatre jetons", "chacun cinq jetons", "chacun quatre jetons"),
        ("prime-value @ A:22", "prime-value @ A:240", "run from 1 to 70"),
        ("flux-value @ A:25", "flux-value @ B:25", "no source 'B'"),
        ('example "ainsi trois as"', 'example "trois rois"', "not at A:24"),
        ('"Je passe":', '"Je plie":', "not at A:10"),
        ("term poule: poule.1", "term poule: poule.9", "poule.1"),
    ],
    "examples and ids": [
        ("1h 1d 1c 5h counts as tricon", "1h 1d 2c 5h counts as tricon", "book's example"),
        ("the value of flux is 5", "the value of flux is 6", "The rules give"),
        ('no rule @ A:33 heading: "The title of the fourteen numbered rules."', "", "A.33.1"),
        ("clause prime-ties", "clause prime-points", "ambigu/prime-ties is lost"),
    ],
}


@pytest.mark.parametrize("faults", PLANTED.values(), ids=PLANTED)
def test_check_finds_each_planted_fault_and_says_where(cli, quick_corpus, faults):
    (quick_corpus / "rules" / "scenarios").mkdir()
    shutil.copy(BUNDLED / "corpus/rules/scenarios/ambigu.rules", quick_corpus / "rules/scenarios")
    for old, new, _ in faults:
        edited(quick_corpus, old, new)
    run = cli("check", "--json", "--corpus", quick_corpus)
    placed = "\n".join(
        f"{error['message']} {error['hint']}"
        for error in json.loads(run.out)["errors"]
        if error["file"] and error["line"]
    )
    assert run.status == 1
    assert [words for *_, words in faults if words not in placed] == []


def test_a_line_that_nothing_uses_is_warned_of(cli, tmp_path):
    corpus = shutil.copytree(BUNDLED / "examples/starter/corpus", tmp_path / "corpus")
    edited(
        corpus, "    there is a stake", "    the sack iz full\n    there is a stake", "carte-haute"
    )
    (warning,) = answer(cli("check", "--json", "--corpus", corpus))["warnings"]
    assert warning["message"] == "nothing uses 'sack iz full'"


def test_a_renamed_clause_or_crux_keeps_its_released_id(cli, quick_corpus):
    edited(
        quick_corpus,
        "qu'elle fait gagner reçoit de chacun des autres deux jetons\"\n",
        "qu'elle fait gagner reçoit de chacun des autres deux jetons\"\n    formerly prime-value\n",
    )
    edited(quick_corpus, "clause prime-value", "clause prime-pay")
    edited(
        quick_corpus,
        'crux who-pays "Who pays the value of the winning hand?"',
        'crux payers "Who?"\n    formerly who-pays',
    )
    assert cli("check", "--corpus", quick_corpus).status == 0
    assert (
        academie.load("ambigu", {"who-pays": "those-in"}, quick_corpus).readings["payers"]
        == "those-in"
    )


def test_five_for_four_in_the_rule_file_changes_what_a_tricon_pays(cli, corpus_copy, tmp_path):
    edited(corpus_copy, "the value of tricon is 4", "the value of tricon is 5")
    ranked = answer(
        cli("rank", "ambigu", "6h 6d 6c 5h", "6h 6d 6c 5s", "--json", "--corpus", corpus_copy)
    )
    assert [hand["value"] for hand in ranked["hands"]] == [5, 7]
    (case := tmp_path / "case.txt").write_text(
        "players 2\nthe lot falls on player 2\nplayer 1 is dealt 6h 6d 6c 5h\n"
        "players 1, 2: basta\nplayer 1: stand\nplayer 2: hold\nplayers 1, 2: keep the hand\n"
        "player 1: renvier 1\nplayer 2: pass\n"
    )
    paid = answer(cli("case", "ambigu", case, "--json", "--corpus", corpus_copy))["events"][-1]
    assert (paid["text"], paid["clause"], paid["lines"]) == (
        "Player 2 pays 5 to Player 1.",
        "tricon-value",
        ["A:24"],
    )


@pytest.mark.parametrize("game", GAMES)
def test_each_clauses_span_is_its_own_lines_of_its_file(cli, game):
    for clause in answer(cli("clauses", game, "--json")):
        first, last = clause["span"]
        lines = (find_corpus() / clause["file"]).read_text("utf-8").split("\n")[first - 1 : last]
        assert lines[0].split()[1] == clause["id"].split(".")[-1]
        assert clause["quote"] in " ".join(lines) and lines[-1].strip()


def test_there_are_at_least_25_cruxes_each_with_rival_readings(cli):
    cruxes = [crux for game in GAMES for crux in answer(cli("cruxes", game, "--json"))]
    assert len(cruxes) >= 25
    assert all(len(crux["readings"]) > 1 and crux["adopted"] in crux["readings"] for crux in cruxes)


def test_games_lists_each_parameter_with_its_range_and_default(cli):
    games = {game["id"]: game for game in answer(cli("games", "--json"))}
    basta = next(one for one in games["ambigu"]["parameters"] if one["name"] == "basta")
    assert (basta["lowest"], basta["highest"], basta["default"]) == (1, 2, 1)
    assert games["bassette"]["playable"]


def test_an_entry_with_no_rule_cannot_be_played_and_says_why(cli):
    first_edition = ("--corpus", Path(__file__).parents[2] / "corpus/releases/1")
    games = {game["id"]: game for game in answer(cli("games", "--json", *first_edition))}
    assert not games["bassette"]["playable"]
    run = cli("play", "bassette", *first_edition)
    assert (run.status, run.out) == (2, "")
    assert "A:52" in run.err
    assert "Encyclopédie méthodique" in run.err


def test_ambigus_hands_are_counted_by_running_its_rules(cli):
    kinds = {"point": 78510, "prime": 9630, "sequence": 960, "tricon": 1080, "flux": 644}
    kinds |= {"tricon-prime": 360, "flux-sequence": 196, "fredon": 10}
    assert answer(cli("odds", "ambigu", "--json")) == {"total": 91390, "kinds": kinds}
    rival = answer(cli("odds", "ambigu", "--json", "--reading", "flux-run=four"))["kinds"]
    assert (rival["flux"], rival["flux-sequence"]) == (840 - 4 * 7, 4 * 7)


def test_the_other_card_games_have_odds(cli):
    flux = answer(cli("odds", "belle-flux-trente-un", "--json"))
    assert (flux["kinds"]["flux"], flux["total"]) == (1144, 22100)
    # In a suit: 9 tierces with any of 49 cards, less the 8 runs of four that hold two of them.
    suited = cli("odds", "guinguette", "--json", "--reading", "what-is-a-cabaret=low-tierce")
    assert answer(suited)["kinds"]["cabaret"] == 4 * (9 * 49 - 8)
    # In any suits: 9 runs, with one of their ranks twice or with any of 40 other cards, less the
    # 8 runs of four that hold two of them.
    mixed = 9 * (3 * 6 * 4 * 4 + 4**3 * 40) - 8 * 4**4
    assert answer(cli("odds", "guinguette", "--json"))["kinds"]["cabaret"] == mixed


@pytest.mark.parametrize(
    ("game", "hands", "kinds", "values", "winner", "clause"),
    [
        (
            "ambigu",
            ["2h 3h 4h 9s", "AS,ad,1C,5♠"],
            ["sequence", "tricon"],
            [3, 4],
            1,
            "tricon-rank",
        ),
        (
            "ambigu",
            ["Th td tc ts", "1h 2h 3h 9h"],
            ["fredon", "flux-sequence"],
            [11, 8],
            0,
            "fredon-rank",
        ),
        ("ambigu", ["1h 2d 3c 9s", "9h 3d 2c 1s"], ["prime", "prime"], [2, 2], 0, "equal-hands"),
        ("belle-flux-trente-un", ["Ah Kh 2h", "As Qs 2s"], ["flux", "flux"], [0, 0], None, "flux"),
        (
            "guinguette",
            ["Jh Qh Kh 2c", "1s 2s 3s 9d"],
            ["no-cabaret", "cabaret"],
            [0, 0],
            1,
            "what-is-a-cabaret.any-suits",
        ),
    ],
)
def test_rank_names_values_and_decides(cli, game, hands, kinds, values, winner, clause):
    ranked = answer(cli("rank", game, *hands, "--json"))
    assert [(hand["kind"], hand["value"]) for hand in ranked["hands"]] == list(
        zip(kinds, values, strict=True)
    )
    assert ranked["winner"] == winner
    assert clause in ranked["clauses"]


def test_a_dissenting_reading_is_laid_over_the_edition(cli, quick_corpus, tmp_path):
    (mine := tmp_path / "mine.rules").write_text(
        "format 1\ngame ambigu\ncrux grande-prime-value\n"
        '    reading mine @ A:22 "grande prime" invented\n'
        '        because "Mine."\n        the prime value of a hand is 9\n'
    )
    options = ("rank", "ambigu", "6h 6d 6c 5s", "--json", "--rules", mine)
    assert answer(cli(*options))["hands"][0]["value"] == 6
    assert answer(cli(*options, "--reading", "grande-prime-value=mine"))["hands"][0]["value"] == 13
    assert cli("check", "--rules", mine, "--corpus", quick_corpus).status == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("odds ambigue", "'ambigu'"),
        ("odds ambigu --reading flux-rn=four", "'flux-run'"),
        ("odds ambigu --reading flux-run=for", "'four'"),
        ("odds ambigu --reading flux-run", "CRUX=READING"),
        ("check --reading flux-rn=four", "'flux-run'"),
        ("odds belle", "no hands"),
        ("simulate ambigu --set antee=2", "'ante'"),
        ("simulate ambigu --set basta=3", "basta=2"),
        ("simulate ambigu --set ante=two", "whole number"),
        ("simulate ambigu --players 7", "from 2 to 6 [players (A:5)]"),
        ("simulate ambigu --bot randm", "'random'"),
        ("rank ambigu 7x,8h,9h,2c", "not a card"),
        ("rank ambigu Qh,8h,9h,2c", "'10h'"),
        ("rank ambigu 8h,8h,9h,2c", "8h twice"),
        ("rank ambigu 8h 9h", "has 4 cards"),
    ],
)
def test_a_wrong_name_exits_2_and_names_the_nearest_right_one(cli, arguments, words):
    run = cli(*arguments.split())
    assert (run.status, run.out) == (2, "")
    assert words in run.err
