"""Finding a test deal: one short game in which two sets of rules part, told under each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from academie.audit.search import searching
from academie.audit.search.shrinking import shrink
from academie.audit.search.trials import (
    Playout,
    Step,
    Trial,
    hands_in,
    not_among,
    offered,
    record_for,
    replayed,
)
from academie.audit.stops import stop_of
from academie.engine.faults import IllegalMove
from academie.engine.game import Game
from academie.engine.records import Record
from academie.engine.state import State
from academie.errors import InternalError
from academie.facts import comparisons
from academie.facts.comparisons import Difference, Side, SideOutcome, TestDeal
from academie.facts.evidence import Searched
from academie.facts.moves import Move
from academie.facts.refusals import Refusal
from academie.language.types import Amount


@dataclass(frozen=True)
class Pair:
    """Two sets of rules to compare, and what to call each."""

    games: tuple[Game, Game]
    names: tuple[str, str]


def _parted(playout: Playout) -> bool:
    return playout.parted and not playout.misdealt


def _dealt_other_cards(playout: Playout) -> bool:
    """One seed deals other cards from another pile. That alone shows nothing about the rules."""
    first, second = (hands_in(state) if state else () for state in playout.states)
    return any(
        one != other and len(one) == len(other) for one, other in zip(first, second, strict=False)
    )


def find_test_deal(
    pair: Pair, seed: int, depth: int, likely: Sequence[Trial] = ()
) -> tuple[TestDeal | None, Searched, bool]:
    """A test deal, how far the search went, and whether one seed deals the two different cards."""
    for manual in (False, True):
        random = Random(seed)
        trials = searching.candidates(pair.games, random, depth, likely)
        playout, searched = searching.find(
            pair.games, (replace(trial, manual=manual) for trial in trials), _parted, random
        )
        if not playout:
            return None, searched, manual
        if manual or not _dealt_other_cards(playout):
            break

    def sought(other: Playout) -> bool:
        return _parted(other) and (manual or not _dealt_other_cards(other))

    assert playout
    return _test_deal(pair, shrink(pair.games, playout, sought, random)), searched, manual


def _own_step(state: State, other: State) -> Step | None:
    """What can happen next in `state`, and not in `other`."""
    (actor, options), (their_actor, theirs) = offered(state), offered(other)
    return not_among(options, theirs if actor == their_actor else ())


def _refused(state: State, move: Move) -> comparisons.Refused:
    try:
        state.copy().apply(move)
    except IllegalMove as error:
        assert isinstance(error.cause, Refusal)
        book = replace(state.game.book, clauses=(), library=(), cruxes=(), scenarios=())
        return comparisons.Refused(move, error.cause, book, error.clauses, error.lines)
    raise InternalError(f"'{move}' is allowed, though it was not offered")


def _outcome(state: State, other: State) -> SideOutcome:
    if state.over:
        return comparisons.Ended(tuple(state.net), state.on_table)
    own = _own_step(state, other)
    step = _own_step(other, state) if own is None else own
    if awaited := state.chance:
        assert isinstance(step, Amount)
        return comparisons.ChanceGives(step, awaited.type, own is not None)
    assert isinstance(step, Move) and state.to_act is not None
    if own is None:
        return _refused(state, step)
    return comparisons.InTurn(state.to_act, step if other.to_act == state.to_act else None)


def _record(game: Game, trial: Trial, state: State | None, step: Step | None) -> Record:
    """The trial, and then one more step if there is one."""
    given = state.given if state else trial.given
    if state and state.chance and isinstance(step, Amount):
        given += ((state.chance.to, step),)
    return record_for(game, trial, given, trial.steps if step is None else (*trial.steps, step))


def _parting(playout: Playout) -> tuple[Difference, list[SideOutcome], list[Step | None]]:
    """What differs; and for each side, how it comes out and a step that its record needs more."""
    (first, second), faults = playout.states, playout.faults
    if first and second and not any(faults):
        steps = [_own_step(first, second), _own_step(second, first)]
        outcomes = [_outcome(first, second), _outcome(second, first)]
        if any(isinstance(step, Amount) for step in steps):
            return "chance", outcomes, steps
        return "counters" if steps == [None, None] else "move", outcomes, steps
    # A state does not keep an outcome of chance at which it stopped.
    last = next((step for step in playout.trial.steps[-1:] if isinstance(step, Amount)), None)
    outcomes = [stop_of(fault) if fault else comparisons.GoesOn() for fault in faults]
    return "fault", outcomes, [last if fault else None for fault in faults]


def _test_deal(pair: Pair, playout: Playout) -> TestDeal:
    trial, setup = playout.trial, playout.trial.setup
    kind, outcomes, steps = _parting(playout)
    records = list(map(_record, pair.games, (trial, trial), playout.states, steps))
    played = list(map(replayed, pair.games, (setup, setup), records))
    events = [states[-1].events if states else [] for states in played]
    # Two readings may do one thing under two names: they part where what happens does.
    alike = takewhile(lambda both: both[0].text == both[1].text, zip(*events, strict=False))
    shared = tuple(event for event, _ in alike)
    one, other = (
        Side(
            name,
            tuple(told[len(shared) :]),
            outcome,
            hands_in(_state_to_show(states, len(shared), kind)) if states else (),
            tuple(states[-1].net) if states else (),
            states[-1].on_table if states else 0,
            record.as_json(),
        )
        for name, told, outcome, states, record in zip(
            pair.names, events, outcomes, played, records, strict=True
        )
    )
    moves = sum(isinstance(step, Move) for step in trial.steps)
    conditions = setup.departures_from(pair.games[0])
    return TestDeal(kind, setup.players, setup.deals, moves, conditions, shared, (one, other))


def _state_to_show(states: Sequence[State], shared: int, kind: Difference) -> State:
    """The last before the two part; or if only counters differ, the one with the fullest hands."""
    alike = [states[0], *(state for state in states if len(state.events) <= shared)]
    if kind != "counters":
        return alike[-1]
    return max(reversed(alike), key=lambda state: (state.deal, sum(map(len, hands_in(state)))))
