"""States that no clause decides, clauses that disagree, and clauses that never fire."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any

from academie.audit import examples
from academie.audit.options import AuditOptions
from academie.audit.search import runs
from academie.audit.search.runs import Searched
from academie.audit.search.test_deals import as_far_as_it_goes, conditions_of, hands_in
from academie.audit.search.trials import Playout, play, record_for, temperament
from academie.engine.faults import Conflict, RuleError, Silence
from academie.engine.game import Game
from academie.language.rulebook import Clause, Parameter, Play
from academie.wording.events import Event

_DEALS_AT_EACH_TABLE, _DEALS_FOR_A_HOLE, _MOST_GAPS = 200, 60, 20


@dataclass(frozen=True)
class Gap:
    """`kind` is `gap`, `conflict`, or `fault` for rules that cannot run.

    The record's last move, if it has any, is the one at which play stops. `events` lead up to it.
    """

    kind: str
    text: str
    clauses: tuple[str, ...]
    lines: tuple[str, ...]
    players: int
    conditions: tuple[str, ...]
    events: tuple[Event, ...]
    last_move: str
    hands: tuple[tuple[str, ...], ...]
    record: dict[str, Any]


@dataclass(frozen=True)
class Hole:
    """What happens without one invented clause. No `gap`: play never stopped for want of it.

    `question` is its crux's, if it is a reading.
    """

    clause: str
    lines: tuple[str, ...]
    question: str
    reason: str
    gap: Gap | None
    searched: Searched


@dataclass(frozen=True)
class Exploration:
    gaps: tuple[Gap, ...]
    holes: tuple[Hole, ...]
    unfired: tuple[str, ...]
    searched: Searched


def _cause(run: Playout) -> tuple[object, ...] | None:
    """What makes two stops the same one. Amounts and cards in the message do not."""
    fault = None if run.misdealt else run.faults[0]
    return (type(fault), fault.place, fault.clauses[-1:]) if fault else None


def _gap(game: Game, run: Playout, random: Random) -> Gap:
    cause = _cause(run)
    run = runs.shrink([game], run, lambda it: _cause(it) == cause, random)
    trial, fault = run.trial, run.faults[0]
    assert fault
    record = record_for(game, trial, trial.given, trial.steps)
    last = as_far_as_it_goes(game, trial, record)[-1:]
    return Gap(
        {Silence: "gap", Conflict: "conflict"}.get(type(fault), "fault"),
        fault.reason,
        fault.clauses,
        fault.lines,
        record.players,
        conditions_of(game, trial),
        tuple(event for state in last for event in state.events),
        "".join(f"Player {(it.to_act or 0) + 1}: {record.moves[-1]}." for it in last),
        hands_in(last[0]) if last else (),
        record.as_json(),
    )


def _fired_by_examples(traced: Game) -> Iterator[str]:
    """Runs them all. The clause that refuses a scenario's move has decided something too."""
    for clause in traced.book.clauses:
        for example in clause.examples:
            examples.example_failure(examples.game_for_examples(traced, clause), example)
    for scenario in traced.book.scenarios:
        if not examples.scenario_failures(traced, scenario):
            yield from (it.refused_by for it in scenario.steps if isinstance(it, Play))


def _sets_the_table(clause: Clause) -> bool:
    return any(isinstance(it, Parameter) and it.name in ("players", "deals") for it in clause.rules)


def _explore(game: Game, seed: int, depth: int) -> Exploration:
    random, traced, searched = Random(seed), game.traced(), Searched()
    stops: dict[object, Playout] = {}
    for trial in runs.candidates([traced], random, depth) if game.book.playable else ():
        run = play([traced], trial, temperament(random))
        searched = searched.and_also(run)
        if cause := _cause(run):
            stops.setdefault(cause, run)
    fired = {*_fired_by_examples(traced), *(traced.fired or ())}
    unfired = tuple(
        it.id
        for it in game.book.clauses
        if it.rules and it.id not in fired and not (searched.games and _sets_the_table(it))
    )
    gaps = tuple(_gap(game, it, random) for it in list(stops.values())[:_MOST_GAPS])
    return Exploration(gaps, (), unfired, searched)


def _hole(game: Game, name: str, seed: int, depth: int) -> Hole:
    clause, random = game.clause(name), Random(seed)
    whole = game.varied(irregular=clause.irregular)
    bare = whole.varied(without=[name])

    def for_want_of_it(run: Playout) -> bool:
        # A stop that the clause would not have prevented is another gap.
        return isinstance(run.faults[0], RuleError) and not any(
            play([whole], run.trial, temperament(random), len(run.trial.steps)).faults
        )

    among = runs.simulated([bare], random, depth, readings=False)
    run, searched = runs.find([bare], among, for_want_of_it, random)
    gap = _gap(bare, run, random) if run else None
    question = "".join(it.question for it in game.book.cruxes if it.id == clause.crux)
    return Hole(name, clause.lines, question, clause.reason, gap, searched)


def explore(game: Game, means: AuditOptions) -> Exploration:
    """Invented clauses are left out one at a time, since the first hole would hide the rest."""
    in_force = game.varied(irregular=True).selection.in_force
    tasks: list[partial[Any]] = [
        partial(_hole, game, it.id, means.seed, _DEALS_FOR_A_HOLE * means.effort)
        for it in game.book.clauses
        if it.status == "invented" and in_force(it) and game.book.playable
    ]
    whole = partial(_explore, game, means.seed, _DEALS_AT_EACH_TABLE * means.effort)
    results = means.run([whole, *tasks])
    found: Exploration = results[0]
    return replace(found, holes=tuple(results[1:]))
