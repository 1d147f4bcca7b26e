"""`play`, `replay`, `case` and `simulate`, and how they meet a terminal."""

import csv
import json
import os
import re
import signal
import subprocess
import sys

import pytest

GAMES = ("ambigu", "belle-flux-trente-un", "guinguette", "belle", "bassette")
COMMAND = [sys.executable, "-m", "academie"]
OPENING = ("play", "ambigu", "--players", 3, "--seed", 4)


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_to_the_end_and_the_record_replays(cli, tmp_path, game):
    record = tmp_path / "game.json"
    run = cli("play", game, "--seed", 1, "--record", record, typed="1\n" * 300)
    assert run.status == 0
    assert "Player 1> 1" in run.out
    replayed = cli("replay", record)
    assert (
        replayed.out.partition("The game is over.")[1:]
        == run.out.partition("The game is over.")[1:]
    )
    assert json.loads(cli("replay", record, "--json").out)["over"]


def test_the_menu_has_the_books_words_and_why_gives_the_passage(cli):
    shown = cli(*OPENING, typed="why 1\n99\nraise by 2\nwhy?\nquit\n").out
    assert "1. « basta » say basta" in shown
    assert "pour annoncer qu'il" in " ".join(shown.split())
    assert "buy in for 1 … buy in for 10" in shown
    assert "numbered from 1 to 15" in shown  # basta, three exchanges, and eleven ways to buy
    assert "'raise by 2' is not allowed" in shown
    assert "The moves now are: say basta; exchange" in shown
    assert "Why: Player 3 is dealt" in shown


def test_a_move_event_or_refusal_that_is_not_the_books_says_so(cli):
    shown = cli("play", "belle", "--seed", 1, typed="back number 17\n" * 3 + "back column 2\n").out
    assert "A:58\n" in shown
    assert "A:60 (invented)\n" in shown
    assert "A:60  bets (invented)\n" in shown
    assert "'back column 2' is not allowed (this rule is invented)" in shown
    assert "backs 17" in shown


def test_the_terminal_gives_prices_names_hints_and_results(cli):
    shown = cli(*OPENING, "--deals", 2, typed="hint\nraise by 2\n" + "1\n" * 99).out
    assert "say basta (costs 1)" in shown and "A trained player would" in shown
    assert "Not now: that move goes with the raises" in shown
    assert re.search(r"Your hand: .* \(\w+, worth \d", shown)
    assert shown.index("Deal 1 ends.") < shown.index("Deal 2\n") < shown.index("place 1")


def test_words_that_are_not_understood_are_not_blamed_on_the_book(cli):
    answer = cli(*OPENING, typed="fold\n").out.split("Player 1> ")[1]
    assert answer.startswith("fold\n'fold' was not understood as a move\n")
    assert "say basta" in answer
    assert not [sign for sign in ("A:", "[", "«") if sign in answer]


def test_a_count_of_one_is_in_the_singular(cli):
    assert cli(*OPENING, "--deals", 1).out.startswith("Ambigu: 3 players, 1 deal, seed 4.")
    assert cli("simulate", "ambigu", "--deals", 1).out.startswith("1 deal, ")


def test_the_second_shuffle_cites_the_line_that_asks_for_it(cli):
    run = cli(*OPENING, "--humans", 0, "--bot", "random", "--deals", 1, "--json")
    events = json.loads(run.out)["events"]
    assert "A:9" in [event for event in events if "shuffles" in event["text"]][1]["lines"]


def test_a_person_is_not_shown_the_bots_cards_and_a_watcher_is(cli):
    assert "Player 2 is dealt a card." in cli(*OPENING).out
    assert "is dealt a card" not in cli(*OPENING, "--humans", 0).out


def test_two_people_at_one_screen_each_see_their_hand_only_in_their_turn(cli):
    shown = cli(*OPENING, "--humans", 2, typed="1\n1\n").out
    assert "Player 1 is dealt a card." in shown
    assert "Player 2> 1" in shown


def test_an_existing_record_is_refused_before_any_play(cli, tmp_path):
    (record := tmp_path / "game.json").write_text("mine")
    run = cli(*OPENING, "--record", record)
    assert (run.status, run.out, record.read_text()) == (2, "", "mine")


@pytest.mark.skipif(os.name == "nt", reason="it sends a POSIX signal")
def test_ctrl_c_keeps_a_record_from_which_the_game_goes_on_as_it_would_have(cli, tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A background job ignores SIGINT, and a child would inherit that. It inherits no handler.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        command = [*COMMAND, *map(str, OPENING)]
        game = subprocess.Popen(command, cwd=tmp_path, encoding="utf-8", **pipes)
    finally:
        signal.signal(signal.SIGINT, inherited)
    with game:
        game.stdin.write("1\nhelp\n")
        game.stdin.flush()
        while "> help" not in (line := game.stdout.readline()):
            assert line
        game.send_signal(signal.SIGINT)
        assert game.wait(30) == 130
        assert "--resume ambigu-1.json" in game.stderr.read()
    resumed = cli("play", "ambigu", "--resume", tmp_path / "ambigu-1.json", typed="1\n" * 99).out
    unbroken = cli(*OPENING, typed="1\n" * 99).out
    assert resumed.partition("Deal 2")[2] == unbroken.partition("Deal 2")[2] != ""


def test_a_record_carries_the_users_own_rules(cli, tmp_path):
    mine, record = tmp_path / "mine.rules", tmp_path / "game.json"
    mine.write_text(
        'format 1\ngame belle\nclause bell @ A:58 "à haute voix"\n'
        '    before a deal goes: tell "Ding\x1b[2J"\n'
    )
    cli("play", "belle", "--humans", 0, "--rules", mine, "--record", record)
    mine.unlink()
    run = cli("replay", record)
    assert (run.status, run.err) == (0, "")
    assert "Ding\\x1b[2J" in run.out


def test_a_case_is_typed_at_the_prompt_and_a_wrong_line_is_left_out(cli):
    lines = "players 2\nthe lot falls on 17\nplayer 1: back number 200\n"
    lines += "player 1: back number 17\nplayer 1: finish\n"
    run = cli("case", "belle", typed=lines)
    assert run.status == 0
    assert "'back number 200' is not allowed" in run.err
    ledger = [line.split() for line in run.out.partition("Ledger")[2].splitlines()]
    assert ["Player", "1", "96", "1", "95"] in ledger


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("expect the net of player 1 is 5", 1, "The rules give 0"),
        ("player 3: finish", 2, "it is for Player 1 to speak"),
        ("player 1: fold", 2, "'fold' was not understood as a move"),
        ("player 9 is dealt 7h", 2, "no player 9"),
        ("format 3", 2, "reads formats 1 to 2"),
    ],
)
def test_a_case_that_fails_says_at_which_line(cli, tmp_path, line, status, words):
    (case := tmp_path / "case.txt").write_text(f"# mine\n  players 3\n{line}\n")
    run = cli("case", "belle", case)
    assert run.status == status
    assert "case.txt:3:" in run.err and words in run.err


def test_a_simulation_saves_a_row_to_a_deal_whatever_the_jobs(cli, tmp_path):
    options = ("simulate", "guinguette", "--players", 3, "--deals", 450, "--json", "--irregular")
    total = json.loads(cli(*options, "--csv", tmp_path / "1.csv").out)
    cli(*options, "--csv", tmp_path / "2.csv", "--jobs", 2)
    assert (tmp_path / "1.csv").read_text() == (tmp_path / "2.csv").read_text()
    rows = list(csv.DictReader((tmp_path / "1.csv").read_text().splitlines()))
    sums = [sum(int(row[key]) for row in rows) for key in ("net_0", "net_1", "net_2", "decisions")]
    assert (len(rows), sums) == (450, [*total["net"], total["decisions"]])
    assert sum(total["net"]) + total["on_table"] == 0


def test_a_simulation_honours_the_length_that_is_set_and_says_if_it_plays_more(cli):
    shown = cli("simulate", "belle", "--set", "deals=100", "--deals", 150).out
    assert shown.startswith("200 deals, 2 games, ")
    assert "more than the 150 asked for" in shown


def test_a_closed_pipe_is_no_error_message_and_no_failed_check():
    watch = [*COMMAND, "play", "ambigu", "--humans", "0", "--deals", "200"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
        game.stdout.close()
        assert (game.stderr.read(), game.wait()) == (b"", 141)


def test_a_console_without_suit_signs_gets_letters():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run = subprocess.run(
        [*COMMAND, "rank", "ambigu", "1h 1d 1c 5s"], capture_output=True, env=environment
    )
    assert "Ah Ad Ac 5s" in run.stdout.decode("cp1252")
    assert "composé" in run.stdout.decode("cp1252")


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_red_cards_are_red_on_a_terminal_unless_no_color_is_set(
    cli, monkeypatch, no_color, coloured
):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[31mA♥" in cli("rank", "ambigu", "1h 1d 1c 5s").out) == coloured


def test_the_shell_completes_commands_and_games():
    def completed(words):
        asked = {
            "_ACADEMIE_COMPLETE": "complete_bash",
            "COMP_WORDS": words,
            "COMP_CWORD": str(words.count(" ")),
        }
        return subprocess.run(
            COMMAND, capture_output=True, text=True, env=os.environ | asked
        ).stdout.split()

    assert completed("academie od") == ["odds"]
    assert completed("academie play gu") == ["guinguette"]
