"""Many deals between bots.

The deals are played as games of twenty, each with its own seed, so that the result does not depend
on how the games are shared among workers.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from random import Random

from academie.engine.chance import mix
from academie.engine.faults import error_for
from academie.engine.game import Game
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.stops import OverLimit
from academie.language import limits
from academie.players.bots import bots_named
from academie.players.bots.seat import Bot, Seat
from academie.players.workers import Progress, in_order
from academie.wording.counts import counted
from academie.wording.notebooks import html_table

DEALS_IN_A_GAME, _GAMES_IN_A_TASK = 20, 10


@dataclass(frozen=True)
class DealRow:
    game: int
    deal: int
    decisions: int
    on_table: int  # after the deal
    net: tuple[int, ...]  # in this deal


@dataclass(frozen=True)
class Simulation:
    """A decision is a move chosen from two or more. `on_table` sums what each game left."""

    deals: int
    decisions: int
    seconds: float
    net: list[int]
    on_table: int
    seed: int

    def _repr_html_(self) -> str:
        rows = [(f"Player {seat + 1}", net) for seat, net in enumerate(self.net)]
        caption = f"{counted(self.deals, 'deal')}, seed {self.seed}"
        return html_table(caption, ("Seat", "Net"), [*rows, ("On the table", self.on_table)])


@dataclass(frozen=True)
class _Task:
    game: Game
    bots: Sequence[Bot]
    seed: int
    games: Sequence[tuple[int, int]]  # each one's number and deals
    keep_rows: bool


def play_out(
    state: State, bots: Sequence[Bot], random: Random, most_moves: int = sys.maxsize
) -> Counter[int]:
    """Plays to the end, and counts the decisions in each deal."""
    seat = Seat(state)
    decided: list[int] = []
    for _ in range(most_moves):
        if (acting := state.to_act) is None:
            return Counter(decided)
        moves = state.legal_moves()
        if len(moves) == 1:
            state.apply(moves[0])
        else:
            decided.append(state.deal)
            state.apply(bots[acting](seat, random))
    raise error_for(OverLimit(limits.MOVES))


def _run(task: _Task) -> list[tuple[Simulation, list[DealRow]]]:
    results = []
    for number, deals in task.games:
        seed = mix(task.seed, number)
        state = task.game.start(len(task.bots), seed, deals)
        decisions = play_out(state, task.bots, Random(seed))
        rows = [
            DealRow(number + 1, deal, decisions[deal], on_table, net)
            for deal, (net, on_table) in enumerate(state.results() if task.keep_rows else (), 1)
        ]
        total = Simulation(state.deal, decisions.total(), 0, state.net, state.on_table, seed)
        results.append((total, rows))
    return results


def simulate(
    game: Game,
    players: int | None = None,
    deals: int = 1000,
    seed: int = 1,
    *,
    bots: Sequence[str] = ("random",),
    executor: Executor | None = None,
    each_deal: Callable[[DealRow], object] | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Plays `deals` deals between bots: one named for all seats, or one for each."""
    if deals < 1:
        raise AcademieError("the number of deals starts at 1")
    game.require_rules()
    seated = bots_named(bots, game.machine(players).layout.players)
    length = min(DEALS_IN_A_GAME, game.parameters["deals"].highest)

    def tasks() -> Iterator[_Task]:
        numbers = range(-(-deals // length))
        for first in numbers[::_GAMES_IN_A_TASK]:
            share = numbers[first : first + _GAMES_IN_A_TASK]
            games = [(number, min(length, deals - number * length)) for number in share]
            yield _Task(game, seated, seed, games, each_deal is not None)

    started, played, decisions, on_table, net = time.perf_counter(), 0, 0, 0, [0] * len(seated)
    for results in in_order(_run, tasks(), executor):
        for total, rows in results:
            played, decisions = played + total.deals, decisions + total.decisions
            on_table += total.on_table
            net = [before + more for before, more in zip(net, total.net, strict=True)]
            if each_deal:
                for row in rows:
                    each_deal(row)
        if progress:
            progress(played, deals)
    return Simulation(played, decisions, time.perf_counter() - started, net, on_table, seed)
