"""Finding where play stops or never ends, and the clauses that never fire."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from academie.audit import examples
from academie.audit.exhaustion.proofs import of_no_stop
from academie.audit.options import AuditOptions
from academie.audit.search import searching
from academie.audit.search.setups import only_sets_the_table
from academie.audit.search.shrinking import shrink
from academie.audit.search.trials import (
    Playout,
    Step,
    hands_in,
    play,
    record_for,
    replayed,
    with_habits,
)
from academie.audit.stops import stop_of
from academie.engine.game import Game
from academie.facts.evidence import Searched
from academie.facts.findings import Exploration, Gap, Hole
from academie.facts.moves import Move
from academie.language import limits
from academie.language.rulebook import Play

_DEALS_AT_EACH_TABLE, _DEALS_FOR_A_HOLE = 200, 60
_MOST_GAPS, _MOST_EVENTS, _MOVES_OF_A_LOOP = 20, 200, 6


def _signature(playout: Playout) -> tuple[object, ...] | None:
    """What makes two stops the same one. The amounts and the cards concerned do not."""
    fault = None if playout.misdealt else playout.faults[0]
    return (type(fault.cause), fault.place, fault.clauses[-1:]) if fault else None


def _opening(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Of a game that passed the limit on moves: up to the loop that it never left, and a little."""
    forms = [step.form for step in steps if isinstance(step, Move)]
    looping = set(forms[-limits.MOVES.most // 2 :])
    last_deal = len(steps) - limits.MOVES.most - 1
    start = max([last_deal, *(at for at, form in enumerate(forms, 1) if form not in looping)])
    return tuple(steps[: start + _MOVES_OF_A_LOOP])


def _gap(game: Game, playout: Playout, random: Random) -> Gap:
    signature = _signature(playout)
    playout = shrink([game], playout, lambda other: _signature(other) == signature, random)
    trial, fault = playout.trial, playout.faults[0]
    assert fault
    moves = [step for step in trial.steps if isinstance(step, Move)]
    kept = _opening(moves) if playout.passed(limits.MOVES) else moves
    record = record_for(game, trial, trial.given, kept)
    states = replayed(game, trial.setup, record)
    events, seat = (states[-1].events, states[-1].to_act) if states else ([], None)
    return Gap(
        stop=stop_of(fault),
        players=record.players,
        conditions=trial.setup.departures_from(game),
        events=tuple(events[-_MOST_EVENTS:]),
        omitted=len(events[:-_MOST_EVENTS]),
        last_move=(seat, moves[-1]) if seat is not None and kept is moves else None,
        moves_left_out=len(moves) - len(kept),
        hands=hands_in(states[-1]) if states else (),
        record=record.as_json(),
    )


def _fired_by_examples(traced: Game) -> Iterator[str]:
    """Runs them all. The clause that refuses a scenario's move has decided something too."""
    for clause in traced.book.clauses:
        for example in clause.examples:
            examples.example_failure(examples.game_for_examples(traced, clause), example)
    for scenario in traced.book.scenarios:
        if not examples.scenario_failures(traced, scenario):
            yield from (step.refused_by for step in scenario.steps if isinstance(step, Play))


def _explore(game: Game, seed: int, depth: int) -> Exploration:
    random, traced, searched = Random(seed), game.traced(), Searched()
    trials = searching.candidates([traced], random, depth) if game.book.playable else ()
    stops: dict[object, Playout] = {}
    for playout in searching.playouts([traced], trials, random):
        searched = searching.counting(searched, playout)
        if signature := _signature(playout):
            stops.setdefault(signature, playout)
    fired = {*_fired_by_examples(traced), *(traced.fired or ())}
    unfired = tuple(
        clause.id
        for clause in game.book.clauses
        if clause.rules
        and clause.id not in fired
        and not (game.book.playable and only_sets_the_table(clause))
    )
    gaps = tuple(_gap(game, playout, random) for playout in list(stops.values())[:_MOST_GAPS])
    return Exploration(gaps, len(stops) - len(gaps), (), unfired, searched)


def _hole(game: Game, name: str, seed: int, depth: int) -> Hole:
    clause, random = game.clause(name), Random(seed)
    whole = game.varied(irregular=clause.irregular)
    bare = whole.varied(without=[name])

    def for_want_of_it(playout: Playout) -> bool:
        """A stop that the clause would not have prevented is another gap."""
        if not playout.faults[0]:
            return False
        trial = playout.trial
        if not playout.passed(limits.MOVES):
            return not play([whole], trial, with_habits(random), len(trial.steps)).faults[0]
        again = play([whole], replace(trial, steps=_opening(trial.steps)), random.choice)
        return not again.unfinished

    trials = searching.at_every_setup([bare], random, depth, readings=False)
    playout, searched = searching.find([bare], trials, for_want_of_it, random)
    gap = _gap(bare, playout, random) if playout else None
    question = "".join(crux.question for crux in game.book.cruxes if crux.id == clause.crux)
    return Hole(name, clause.lines, question, clause.reason, gap, searched)


def explore(game: Game, options: AuditOptions) -> Exploration:
    """Invented clauses are left out one at a time, since the first hole would hide the rest."""
    in_force = game.varied(irregular=True).selection.in_force
    tasks: list[partial[Any]] = [
        partial(_hole, game, clause.id, options.seed, _DEALS_FOR_A_HOLE * options.effort)
        for clause in game.book.clauses
        if clause.status == "invented" and in_force(clause) and game.book.playable
    ]
    whole = partial(_explore, game, options.seed, _DEALS_AT_EACH_TABLE * options.effort)
    proving: partial[Any] = (
        partial(of_no_stop, game, options.effort) if game.book.playable else partial(tuple)
    )
    results: list[Any] = options.run([whole, proving, *tasks])
    found, tried, *holes = results
    exhausted, stop = tried or (None, None)
    explored: Exploration = replace(found, holes=tuple(holes), exhausted=exhausted, stop_met=stop)
    return explored
