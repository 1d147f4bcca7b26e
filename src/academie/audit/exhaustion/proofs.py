"""Proving, at a small table, that play never stops or that two sets of rules never part."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from academie.audit.exhaustion.exploration import Ending, OutOfReach, Parted, Survey, explore
from academie.audit.search.setups import SIZES, Setup, nearest_setup
from academie.engine.game import Game
from academie.facts.evidence import ExhaustedTable, Stopped
from academie.language.tree import Call, Setting, walk

_STEPS, _WIDEST = 30_000, 4000


def _bounds_on_moves(game: Game) -> set[str]:
    """The parameters that decide which moves are on offer."""
    selection, called = game.selection, set[str]()
    pending = list(
        walk(tuple((one.rule.choices, one.rule.condition) for one in selection.permissions))
    )
    for node in pending:
        if isinstance(node, Call) and node.phrase not in called:
            called.add(node.phrase)
            pending += walk(tuple(line.rule for line in selection.definitions[node.phrase]))
    return {node.name for node in pending if isinstance(node, Setting)} - {*SIZES}


def _small_tables(game: Game) -> Iterator[Setup]:
    """One deal for the fewest players; then with the least choice that the parameters allow."""
    yield (setup := nearest_setup(game, game.table_sizes[0], 1))
    least = {name: max(game.parameters[name].lowest, 1) for name in sorted(_bounds_on_moves(game))}
    if lower := {name: value for name, value in least.items() if value < game.settings[name]}:
        yield Setup(setup.players, setup.deals, lower)


def _exhausted(games: Sequence[Game], effort: int) -> tuple[ExhaustedTable, list[Ending]] | None:
    for setup in _small_tables(games[0]):
        with suppress(OutOfReach):
            if setup.suits(*games):
                table = tuple(map(setup.applied_to, games)), setup.players, setup.deals
                found = explore(Survey(*table, most_steps=_STEPS * effort, widest=_WIDEST * effort))
                settings = dict(setup.departures_from(games[0]).settings)
                proof = ExhaustedTable(setup.players, setup.deals, settings, found.states)
                return proof, list(found.endings.values())
    return None


def of_no_stop(game: Game, effort: int) -> tuple[ExhaustedTable, Stopped | None] | None:
    """The table at which every state was tried, and a stop if there is one there."""
    if not (found := _exhausted([game], effort)):
        return None
    return found[0], next((end for end in found[1] if isinstance(end, Stopped)), None)


def of_sameness(games: Sequence[Game], effort: int) -> tuple[ExhaustedTable, bool] | None:
    """The table at which every state was tried, and whether the two are the same there.

    They are if they always offer the same moves and chances, and end with the same winnings.
    """
    found = _exhausted(games, effort)
    if not found or any(isinstance(end, Stopped) for end in found[1]):
        return None
    return found[0], Parted() not in found[1]
