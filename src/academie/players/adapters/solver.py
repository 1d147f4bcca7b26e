"""Handing a game's tree to OpenSpiel, and taking back best play. Needs the `openspiel` extra."""

from collections.abc import Iterator
from typing import Any

import pyspiel
from cvxpy.reductions.solvers.conic_solvers.highs_conif import HIGHS
from open_spiel.python.algorithms import sequence_form_lp

from academie.players.adapters.tree import Fork, GameTree, Standpoint


class _Simplex(HIGHS):
    """HiGHS, but deaf to the options that OpenSpiel always passes, which are for another solver."""

    def name(self) -> str:
        return "SIMPLEX"

    def solve_via_data(
        self, data: Any, warm_start: bool, verbose: bool, solver_opts: Any, solver_cache: Any = None
    ) -> Any:
        return super().solve_via_data(data, warm_start, verbose, {}, solver_cache)


def as_openspiel(tree: GameTree) -> Any:
    """The tree goes in Gambit's format, with numbers for all its names."""
    lines, counts = ['EFG 2 R "" { "1" "2" } ""'], [0, 0, 0, 0]
    numbers: dict[Standpoint, int] = {}
    pending = [tree.root]
    while pending:
        fork = pending.pop()
        pending += reversed(fork.branches)
        if where := fork.standpoint:
            if where not in numbers:
                counts[where.seat] += 1
                numbers[where] = counts[where.seat]
            moves = " ".join(f'"{at}"' for at in range(len(where.moves)))
            lines.append(f'p "" {where.seat + 1} {numbers[where]} "{where.number}" {{ {moves} }} 0')
        elif fork.branches:
            counts[2] += 1
            chances = " ".join(f'"{at}" {float(one)!r}' for at, one in enumerate(fork.chances))
            lines.append(f'c "" {counts[2]} "" {{ {chances} }} 0')
        else:
            counts[3] += 1
            lines.append(f't "" {counts[3]} "" {{ {float(fork.gain)!r} {float(-fork.gain)!r} }}')
    return pyspiel.load_efg_game("\n".join(lines))


def side_by_side(tree: GameTree, game: Any) -> Iterator[tuple[Standpoint, Any]]:
    """Each standpoint, with a state of OpenSpiel's game that is at it."""
    pending: list[tuple[Fork, Any]] = [(tree.root, game.new_initial_state())]
    while pending:
        fork, state = pending.pop()
        if fork.standpoint:
            yield fork.standpoint, state
        pending += zip(fork.branches, map(state.child, state.legal_actions()), strict=True)


def best_play_in(tree: GameTree) -> dict[Standpoint, list[float]]:
    """The chance of each move. The simplex method gives a corner, whose fractions are simple."""
    if not tree.standpoints:
        return {}
    game = as_openspiel(tree)
    _, _, *policies = sequence_form_lp.solve_zero_sum_game(game, solver=_Simplex())
    found = {}
    for where, state in side_by_side(tree, game):
        chances = policies[where.seat].action_probabilities(state)
        found[where] = [max(float(chances[action]), 0.0) for action in state.legal_actions()]
    return found
