import os
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from multiprocessing import active_children

import pytest

import academie
from academie.language.hand_phrases import PACK
from academie.players.workers import workers

DEALS = 3000


@pytest.fixture(scope="module")
def game():
    return academie.load("ambigu")


def result(game, **options):
    return replace(academie.simulate(game, 4, DEALS, 7, **options), seconds=0)


@pytest.fixture(scope="module")
def alone(game):
    return result(game)


def test_the_counters_balance_and_the_seed_matters(game, alone):
    assert (alone.deals, sum(alone.net) + alone.on_table) == (DEALS, 0)
    assert academie.simulate(game, 4, 45, 1).net != academie.simulate(game, 4, 45, 2).net


def test_a_forced_move_is_no_decision(small_game):
    moves = """
        clause moves @ A:2 "x"
            during play, a player may pass
            during play, a player may bid when the player is player 1
    """
    assert (
        academie.simulate(
            small_game("for each player: ask the player about play", moves), 3, 30
        ).decisions
        == 30
    )


RACE = """
    player 1 pays 1 to the pot
    if the pot is {goal}:
        player 2 takes the pot
        {then}
"""


def lengths(game, deals, **options):
    """The number of deals in each game, and the result."""
    rows = []
    found = academie.simulate(game, 2, deals, each_deal=rows.append, **options)
    assert (found.deals, found.games) == (len(rows), rows[-1].game)
    return list(Counter(row.game for row in rows).values()), found


def test_a_game_that_ends_itself_is_played_again_until_there_are_the_deals_asked_for(small_game):
    played, found = lengths(small_game(RACE.format(goal=3, then="end the game")), 2000)
    assert (played, found.net) == ([3] * 667, [-2001, 2001])


def test_a_game_that_needs_more_than_twenty_deals_is_won(small_game):
    game = small_game(RACE.format(goal=30, then="end the game"))
    played, found = lengths(game, 100)
    assert (played, found.net, found.on_table) == ([30] * 4, [-120, 120], 0)
    with workers(2) as processes:
        assert lengths(game, 1000, executor=processes)[0] == [30] * 34


@pytest.mark.parametrize(
    ("allowed", "settings", "deals", "expected"),
    [
        ("1 to 500, default 4", {}, 45, [20, 20, 5]),
        ("1 to 500, default 4", {"deals": 100}, 250, [100, 100, 100]),
        ("1 to 500, default 4", {"deals": 2}, 4, [2, 2]),
        ("1 to 500, default 30", {}, 45, [30, 30]),
        ("3 to 8, default 4", {}, 17, [8, 8, 3]),
    ],
)
def test_a_game_is_as_long_as_the_user_or_else_the_rules_want(
    small_game, allowed, settings, deals, expected
):
    clause = f'clause length @ A:2 "x"\n    parameter deals from {allowed} "deals"'
    game = small_game("nothing happens", clause).varied(settings=settings)
    assert lengths(game, deals)[0] == expected


def test_a_game_without_a_deal_is_refused_and_not_played_for_ever(small_game):
    game = small_game(
        "nothing happens", 'clause off @ A:2 "x"\n    how the game begins: end the game'
    )
    with pytest.raises(academie.AcademieError, match="ends before its first deal"):
        academie.simulate(game)


def test_a_deal_that_never_ends_stops_at_the_limit_and_cites_the_clause_that_asks(small_game):
    moves = 'clause moves @ A:2 "x"\n    during play, a player may pass'
    game = small_game("while the pot is 0: ask player 1 about play", moves)
    with pytest.raises(academie.RuleError, match="20,000 moves in one deal") as stop:
        academie.simulate(game, deals=1)
    assert stop.value.clause == "deal"


def test_threads_and_processes_give_the_same_result(game, alone):
    with ThreadPoolExecutor(3) as threads:
        assert result(game, executor=threads) == alone
    with workers(2) as processes:
        assert result(game, executor=processes) == alone


def killing_once(find_process):
    killed = []

    def progress(done, total):
        if not killed:
            killed.append(done)
            os.kill(find_process(), signal.SIGKILL)

    return killed, progress


def test_a_killed_process_changes_nothing(game, alone):
    others = set(active_children())
    killed, progress = killing_once(lambda: (set(active_children()) - others).pop().pid)
    with workers(2) as processes:
        assert result(game, executor=processes, progress=progress) == alone
    assert killed[0] < DEALS


def test_a_dask_cluster_gives_the_same_result_even_if_a_worker_is_killed(game, alone, tmp_path):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        killed, progress = killing_once(lambda: cluster.workers[0].pid)
        with workers(scheduler=cluster.scheduler_address) as executor:
            assert result(game, executor=executor, progress=progress) == alone
    assert killed[0] < DEALS


def test_a_dask_scheduler_that_closes_in_mid_run_is_named_without_a_traceback(tmp_path):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    # With no worker, the run cannot finish first.
    with distributed.LocalCluster(n_workers=0, **options) as cluster:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "academie", "simulate", "belle", "--scheduler", address]
        run = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        while not cluster.scheduler.tasks and run.poll() is None:
            time.sleep(0.02)
    lines = run.communicate()[1].splitlines()
    assert (run.returncode, len(lines)) == (2, 2), lines
    assert lines[0] == f"the Dask scheduler at '{address}' closed before the run had finished"


def test_workers_do_not_outlive_a_parent_that_is_killed():
    script = (
        "import os; from academie.players.workers import workers\n"
        "with workers(2) as pool: print(pool.submit(int).result(), flush=True); os._exit(9)"
    )
    # The output ends only when every process that holds it has gone.
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (run.returncode, run.stdout.strip()) == (9, b"0")


def test_a_silence_in_a_worker_comes_back_with_its_clauses(small_game):
    game = small_game("player 1 takes 1 from the pot")
    with workers(2) as processes, pytest.raises(academie.Silence) as silence:
        academie.simulate(game, executor=processes)
    assert silence.value.clauses == ("deal",)


def test_objects_show_in_a_notebook_with_their_text_as_text(small_game):
    game = small_game('tell "<script>"')
    assert "&lt;script&gt;" in game.start()._repr_html_()
    assert "<caption>Small</caption>" in game._repr_html_()
    assert "Player 2" in academie.simulate(game, deals=1)._repr_html_()


def test_threads_may_be_the_first_to_load_and_use_a_game(tmp_path):
    def first_use(turn):
        together.wait()
        if turn % 3 == 1:
            return game.phrase(PACK)()
        if turn % 3 == 2:
            (mine := tmp_path / f"{turn}.rules").write_text(f"format 1\ngame belle\n# {turn}\n")
            return academie.load("belle", rules=mine).fingerprint
        return game.start(seed=1).events

    game, together, usual = academie.load("ambigu"), threading.Barrier(6), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as threads:
            results = list(threads.map(first_use, range(6)))
    finally:
        sys.setswitchinterval(usual)
    assert results[:3] == results[3:]
    assert results[0] == academie.load("ambigu").start(seed=1).events
