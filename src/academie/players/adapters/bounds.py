"""How long a game can be and how much can be won, exactly if the states are few, else by trial."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from math import ceil
from random import Random

from academie.engine.faults import RuleError
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.moves import entries_of
from academie.facts.stops import OverLimit
from academie.language.rulebook import Variable
from academie.language.types import STAKE, Amount
from academie.language.values import amount_as_data
from academie.players.adapters.actions import Part, Spelling, after_step, possible_steps

SEARCH_LIMIT = 50_000
_LONGEST = 2**30 - 1  # OpenSpiel adds the two lengths in a 32-bit integer
_TRIAL_ACTIONS, _MARGIN = 20_000, 10
# For each state: those that follow it, each with the actions of players and of chance on the way.
_Graph = dict[Hashable, list[tuple[Hashable, int, int]]]


@dataclass(frozen=True)
class Bounds:
    """The lengths count actions, not moves."""

    min_utility: float
    max_utility: float
    max_game_length: int
    max_chance_nodes: int
    zero_sum: bool
    chance_parts: tuple[Part, ...]


def bounds_of(
    opening: State, spelling: Spelling, search_limit: int, given: Mapping[str, float]
) -> Bounds:
    """A bound is as `given`, or else exact if the search ends, or else an estimate."""
    if not isinstance(search_limit, int):
        raise AcademieError(f"'search_limit' must be a whole number, not {search_limit!r}")
    bounds, exact = _estimated(opening, spelling), dict[str, float]()
    if found := _search(opening, spelling, search_limit):
        graph, nets, used = found
        bounds = replace(
            bounds,
            zero_sum=not any(map(sum, nets)),
            chance_parts=tuple(part for part in bounds.chance_parts if part in used),
        )
        exact |= _lengths(graph, opening.key())
        if nets:
            exact |= {
                "min_utility": amount_as_data(min(map(min, nets))),
                "max_utility": amount_as_data(max(map(max, nets))),
            }
    for name, value in given.items():
        _check(name, value, exact.get(name))
    bounds = replace(bounds, **{**exact, **given})  # type: ignore[arg-type]
    if bounds.min_utility > bounds.max_utility:
        raise AcademieError("'min_utility' is above 'max_utility'")
    if bounds.min_utility == bounds.max_utility:  # OpenSpiel's own tests refuse that
        return replace(bounds, max_utility=bounds.max_utility + 1)
    return bounds


def _check(name: str, value: float, exact: float | None) -> None:
    if name.endswith("utility"):
        if not isinstance(value, int | float) or value != value:
            raise AcademieError(f"'{name}' must be a number, not {value!r}")
    elif not isinstance(value, int) or not 0 <= value <= _LONGEST:
        raise AcademieError(f"'{name}' must be a whole number from 0 to {_LONGEST}, not {value!r}")
    if exact is not None and (exact < value if name == "min_utility" else exact > value):
        message = f"{name}={value} is not a bound: the game can reach {exact}"
        raise AcademieError(message, hint="Leave it out, and the exact bound is used.")


def _trial(opening: State, spelling: Spelling, random: Random) -> tuple[int, int, int]:
    """The largest net and the two lengths of one game, by players with a taste for some moves."""
    table, lengths = opening.copy(), [0, 0]
    tastes: dict[object, float] = defaultdict(lambda: random.random() ** 3 + 0.001)
    with suppress(RuleError):
        while not table.over and sum(lengths) < _TRIAL_ACTIONS:
            steps = [
                entry.variant(random.randrange(entry.size)) if entry.is_ranged else entry
                for entry in entries_of(possible_steps(table))
            ]
            (step,) = random.choices(steps, [tastes[step.form] for step in steps])
            lengths[table.to_act is None] += len(spelling.parts(step))
            table = after_step(table, step)
    # A long game is judged by the deals that there was time for.
    scale = ceil(table.deals / max(table.deal, 1))
    return (
        scale * ceil(max(max(table.net), -min(table.net))),
        scale * lengths[0],
        scale * lengths[1],
    )


def _estimated(opening: State, spelling: Spelling) -> Bounds:
    """Ten times the most that is met in trial games. Rules state no bounds, and may have none."""
    random, trials, actions = Random(1), [], 0
    while actions < _TRIAL_ACTIONS:
        trials.append(_trial(opening, spelling, random))
        actions += 100 + min(sum(trials[-1][1:]), _TRIAL_ACTIONS)
    net, played, drawn = (_MARGIN * max(1, *each) for each in zip(*trials, strict=True))
    variables = [one.rule for one in opening.game.selection.provisions(Variable)]
    return Bounds(
        min_utility=-net,
        max_utility=net,
        max_game_length=min(played, _LONGEST),
        max_chance_nodes=min(drawn, _LONGEST),
        # Counters never vanish, so with no stake to lie in they are all in the nets.
        zero_sum=all(rule.type is not STAKE or rule.sort == "purse" for rule in variables),
        chance_parts=tuple(spelling.every_chance_part()),
    )


def _search(
    opening: State, spelling: Spelling, limit: int
) -> tuple[_Graph, set[tuple[Amount, ...]], set[Part]] | None:
    """Every state, final nets and part of an outcome; None if that takes over `limit` steps."""
    graph: _Graph = {opening.key(): []}
    pending, nets, used = [opening], set[tuple[Amount, ...]](), set[Part]()
    limit -= len(possible_steps(opening))
    for table in pending:
        if table.over:
            nets.add(tuple(table.net))
        edges, by_chance = graph[table.key()], table.to_act is None
        if limit < 0:
            return None
        for step in dict.fromkeys(possible_steps(table)):
            if limit < 0:
                return None
            parts = spelling.parts(step)
            used.update(parts if by_chance else ())
            try:
                following = after_step(table, step)
            except RuleError as error:
                if isinstance(error.cause, OverLimit):  # slow to reach, and there may be many
                    return None
                key = None  # play stops short of the last action, and gives no returns
                parts.pop()
            else:
                if (key := following.key()) not in graph:
                    graph[key] = []
                    pending.append(following)
                    limit -= len(possible_steps(following))
            edges.append((key, 0, len(parts)) if by_chance else (key, len(parts), 0))
    return {**graph, None: []}, nets, used


def _lengths(graph: _Graph, start: Hashable) -> dict[str, int]:
    """The longest paths; none are known if play can come back to a state."""
    followers = {key: [edge[0] for edge in edges] for key, edges in graph.items()}
    try:
        last_first = list(TopologicalSorter(followers).static_order())
    except CycleError:
        return {}
    played: dict[Hashable, int] = {}
    drawn: dict[Hashable, int] = {}
    for key in last_first:
        played[key] = max((played[to] + count for to, count, _ in graph[key]), default=0)
        drawn[key] = max((drawn[to] + count for to, _, count in graph[key]), default=0)
    return {"max_game_length": played[start], "max_chance_nodes": drawn[start]}
