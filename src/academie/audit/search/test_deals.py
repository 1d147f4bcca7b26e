"""A witness: one short game in which two sets of rules part, told under each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random
from typing import Any

from academie.audit.search import runs
from academie.audit.search.runs import Searched
from academie.audit.search.trials import Playout, Step, Trial, offered, record_for
from academie.engine.faults import IllegalMove, RuleError
from academie.engine.game import Game
from academie.engine.records import Record
from academie.engine.state import State
from academie.facts.moves import Move
from academie.language.types import PLAYER
from academie.language.values import spell
from academie.wording.events import Event


@dataclass(frozen=True)
class Pair:
    """Two sets of rules to compare, and what to call each."""

    games: tuple[Game, Game]
    names: tuple[str, str]


@dataclass(frozen=True)
class Side:
    """`events` run from where the two part. `hands` are each seat's cards at that point.

    Where only the counters differ, they are the hands before any card was played from them.
    """

    name: str
    events: tuple[Event, ...]
    outcome: str
    hands: tuple[tuple[str, ...], ...]
    net: tuple[int, ...]
    on_table: int
    record: dict[str, Any]


@dataclass(frozen=True)
class Witness:
    """`kind` is what differs: `counters`, a `move`, what `chance` can give, or a `fault`.

    `conditions` names whatever the search had to change, as options of the command line.
    """

    kind: str
    players: int
    deals: int
    moves: int
    conditions: tuple[str, ...]
    shared: tuple[Event, ...]
    sides: tuple[Side, Side]


def _parted(run: Playout) -> bool:
    return run.parted and not run.misdealt


def _other_cards(run: Playout) -> bool:
    """One seed deals other cards from another pile. That alone shows nothing about the rules."""
    first, second = (hands_in(it) if it else () for it in run.states)
    return any(
        one != other and len(one) == len(other) for one, other in zip(first, second, strict=False)
    )


def find_witness(
    pair: Pair, seed: int, depth: int, likely: Sequence[Trial] = ()
) -> tuple[Witness | None, Searched, bool]:
    """A witness, how far the search went, and whether one seed deals the two different cards."""
    for manual in (False, True):
        random = Random(seed)
        among = runs.candidates(pair.games, random, depth, likely)
        run, searched = runs.find(
            pair.games, (replace(it, manual=manual) for it in among), _parted, random
        )
        if not run:
            return None, searched, manual
        if manual or not _other_cards(run):
            break
    assert run
    run = runs.shrink(
        pair.games, run, lambda it: _parted(it) and (manual or not _other_cards(it)), random
    )
    return _told(pair, run), searched, manual


def conditions_of(game: Game, trial: Trial) -> tuple[str, ...]:
    laid = trial.table.under(game)
    return (
        *(f"--set {key}={it}" for key, it in laid.settings.items() if it != game.settings[key]),
        *(f"--reading {key}={it}" for key, it in laid.readings.items() if it != game.readings[key]),
        *["--irregular"] * laid.choices.irregular,
    )


def as_far_as_it_goes(game: Game, trial: Trial, record: Record) -> list[State]:
    """The record played again, so that what is told is what replays: the state after each move."""
    states: list[State] = []
    try:
        laid = trial.table.under(game)
        states.append(laid.start(record.players, record.seed, record.deals, given=record.given))
        for move in record.moves:
            state = states[-1].copy()
            state.apply(move)
            states.append(state)
    except RuleError:
        pass
    return states


def hands_in(state: State) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(state.view(seat)["hand"]) for seat in range(state.players))


def _own_step(state: State, other: State) -> Step | None:
    """What can happen next in `state`, and not in `other`."""
    (who, options), (whom, theirs) = offered(state), offered(other)
    return next((it for it in options if who != whom or it not in theirs), None)


def _standing(state: State) -> str:
    gains = (
        f"wins {net}" if net > 0 else f"loses {-net}" if net else "is even" for net in state.net
    )
    nets = ", ".join(f"Player {seat} {gain}" for seat, gain in enumerate(gains, 1))
    return f"The game ends: {nets}; {state.on_table} on the table."


def _outcome(state: State, step: Step | None, other: State, theirs: Step | None) -> str:
    if state.over:
        return _standing(state)
    if awaited := state.chance:
        if step is None:
            return f"{spell(theirs, awaited.type)} cannot be drawn here."
        return f"{spell(step, awaited.type)} can be drawn here."
    player = spell(state.to_act, PLAYER)
    if isinstance(theirs, Move) and step is None:
        try:
            state.copy().apply(str(theirs))
        except IllegalMove as refusal:
            return f"Refused: {refusal.message}."
    if other.to_act != state.to_act:
        return f"It is for {player} to speak."
    return f"{player} may {step}."


def _told(pair: Pair, run: Playout) -> Witness:
    trial, records, outcomes = run.trial, [], []
    first, second = run.states
    if first and second and not any(run.faults):
        steps = [_own_step(first, second), _own_step(second, first)]
        by_chance = any(isinstance(it, int) for it in steps)
        kind = "counters" if steps == [None, None] else "chance" if by_chance else "move"
        outcomes = [
            _outcome(first, steps[0], second, steps[1]),
            _outcome(second, steps[1], first, steps[0]),
        ]
    else:
        kind, steps = "fault", [None, None]
        outcomes = [f"Play stops: {it.message}." if it else "Play goes on." for it in run.faults]
    for game, state, step in zip(pair.games, run.states, steps, strict=True):
        given = state.given if state else trial.given
        if state and state.chance and isinstance(step, int):
            given += ((state.chance.to, step),)
        taken = trial.steps if step is None else (*trial.steps, step)
        records.append(record_for(game, trial, given, taken))
    played = [as_far_as_it_goes(it, trial, records[at]) for at, it in enumerate(pair.games)]
    events = [states[-1].events if states else [] for states in played]
    # Two readings may do one thing under two names: they part where what happens does.
    alike = takewhile(lambda it: it[0].text == it[1].text, zip(*events, strict=False))
    shared = tuple(one for one, _ in alike)
    one, other = (
        Side(
            name,
            tuple(told[len(shared) :]),
            outcome,
            hands_in(_holding(states, len(shared), kind)) if states else (),
            tuple(states[-1].net) if states else (),
            states[-1].on_table if states else 0,
            record.as_json(),
        )
        for name, told, outcome, states, record in zip(
            pair.names, events, outcomes, played, records, strict=True
        )
    )
    moves = sum(isinstance(it, Move) for it in trial.steps)
    conditions = conditions_of(pair.games[0], trial)
    table = trial.table
    return Witness(kind, table.players, table.deals, moves, conditions, shared, (one, other))


def _holding(states: Sequence[State], shared: int, kind: str) -> State:
    alike = [states[0], *(it for it in states if len(it.events) <= shared)]
    if kind != "counters":
        return alike[-1]
    return max(reversed(alike), key=lambda it: (it.deal, sum(map(len, hands_in(it)))))
