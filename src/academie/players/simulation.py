"""Many deals between bots, played as whole games.

Each game has its own seed, so that the result does not depend on how the games are shared among
workers.
"""

import sys
import time
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import chain, islice
from random import Random

from academie.engine.chance import mix
from academie.engine.game import Game
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.evidence import BotName, Estimate
from academie.language.types import Amount
from academie.language.values import exact
from academie.players.bots.seat import Bot, Seat
from academie.players.intervals import rate
from academie.players.lengths import lengths
from academie.players.seating import each_seated
from academie.players.workers import in_order
from academie.progress import Progress
from academie.wording.counts import counted
from academie.wording.evidence import untrained
from academie.wording.notebooks import html_table

_GAMES_IN_A_TASK, _MOST_GROUPS, _LARGEST = 10, 2000, 10**100


@dataclass(frozen=True)
class DealRow:
    game: int
    deal: int
    decisions: int
    on_table: Amount  # after the deal
    net: tuple[Amount, ...]  # in this deal


@dataclass(frozen=True)
class Simulation:
    """A decision is a move chosen from two or more. `on_table` sums what each game left.

    `per_deal` has what each seat wins in a deal. It is empty if there was only one game.
    """

    deals: int
    decisions: int
    seconds: float
    net: list[Amount]
    on_table: Amount
    seed: int
    games: int
    bots: tuple[BotName, ...] = ()
    per_deal: tuple[Estimate, ...] = ()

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
    enough: int  # deals, after which no more of its games can be needed
    keep_rows: bool


class _Groups:
    """Whole games, pooled by turns, since the deals of one game go together. Memory stays flat."""

    def __init__(self, seats: int) -> None:
        self._seats, self._games = seats, 0
        self._totals: list[list[float]] = []  # the deals, then what each seat won

    def add(self, game: Simulation) -> None:
        if self._games < _MOST_GROUPS:
            self._totals.append([0] * (self._seats + 1))
        totals, self._games = self._totals[self._games % _MOST_GROUPS], self._games + 1
        for at, more in enumerate((game.deals, *game.net)):
            totals[at] += float(max(-_LARGEST, min(more, _LARGEST)))

    def rates(self) -> tuple[Estimate, ...]:
        deals, *seats = zip(*self._totals, strict=True)
        return tuple(rate(won, deals) for won in seats) if deals[1:] else ()


def play_out(
    state: State, bots: Sequence[Bot], random: Random, most_moves: int = sys.maxsize
) -> Counter[int]:
    """Plays to the end, or for `most_moves`, and counts the decisions in each deal."""
    seat = Seat(state)
    decided: list[int] = []
    for _ in range(most_moves):
        if (acting := state.to_act) is None:
            break
        moves = state.legal_moves()
        if len(moves) == 1:
            state.apply(moves[0])
        else:
            decided.append(state.deal)
            state.apply(bots[acting](seat, random))
    return Counter(decided)


def _run(task: _Task) -> list[tuple[Simulation, list[DealRow]]]:
    results, played = [], 0
    for number, deals in task.games:
        seed = mix(task.seed, number)
        state = task.game.start(len(task.bots), seed, deals)
        decisions = play_out(state, task.bots, Random(seed))
        if not state.deal:
            raise AcademieError(f"{task.game.title} ends before its first deal")
        rows = [
            DealRow(number + 1, deal, decisions[deal], on_table, net)
            for deal, (net, on_table) in enumerate(state.results() if task.keep_rows else (), 1)
        ]
        total = Simulation(state.deal, decisions.total(), 0, state.net, state.on_table, seed, 1)
        results.append((total, rows))
        if (played := played + state.deal) >= task.enough:
            break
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
    """Plays whole games until `deals` are played. Name one bot for all seats, or one for each."""
    if deals < 1:
        raise AcademieError("the number of deals starts at 1")
    game.require_rules()
    seated = each_seated(bots, game, game.machine(players).layout.players)
    names = tuple(one.name for one in seated)
    if "trained" in bots and "trained" not in names:
        warnings.warn(untrained(game.title), stacklevel=2)

    def tasks() -> Iterator[_Task]:
        planned = enumerate(islice(lengths(game, deals), deals))
        while share := list(islice(planned, _GAMES_IN_A_TASK)):
            yield _Task(
                game, [one.bot for one in seated], seed, share, deals, each_deal is not None
            )

    started, games, played, decisions = time.perf_counter(), 0, 0, 0
    net: list[Amount] = [0] * len(seated)
    on_table: Amount = 0
    groups = _Groups(len(seated))
    for total, rows in chain.from_iterable(in_order(_run, tasks(), executor)):
        games, played, decisions = games + 1, played + total.deals, decisions + total.decisions
        on_table = exact(on_table + total.on_table)
        net = [exact(before + more) for before, more in zip(net, total.net, strict=True)]
        groups.add(total)
        if each_deal:
            for row in rows:
                each_deal(row)
        if progress:
            progress(min(played, deals), deals)
        if played >= deals:
            break
    seconds = time.perf_counter() - started
    return Simulation(played, decisions, seconds, net, on_table, seed, games, names, groups.rates())
