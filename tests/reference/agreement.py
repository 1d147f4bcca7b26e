"""Plays one game under the reference, the fast build and the traced build, and compares them."""

from dataclasses import dataclass, fields
from random import Random

import academie
from academie.facts import events
from academie.facts.events import Cell
from academie.language.limits import Limit
from reference.interpreter import Interpreter
from reference.meanings import Stopped

SILENCES = ("Undecided", "NoMove", "Unset", "NotInList", "NotJustOne", "TooFew")
SILENCES += ("NoSuchPlace", "NoSuchCard", "NotWhole")


@dataclass
class Agreed:
    """How far the three went together: the moves made, and the stop, if they met one."""

    moves: int
    stop: str


def plain(value):
    if isinstance(value, Cell):
        return value.name, value.owner
    return value.of if isinstance(value, Limit) else value


def as_tuple(fact):
    if isinstance(fact, events.Told):
        return "Told", fact.clause, fact.values
    if isinstance(fact, events.Shown):
        places = {(plain(pile), card) for pile, cards in fact.places for card in cards}
        return "Shown", fact.clause, fact.seat, fact.cards, places
    return type(fact).__name__, *(plain(getattr(fact, part.name)) for part in fields(fact))


def without_hidden_order(table, event):
    """In what order cards go from one face-down pile to another is no part of the language."""
    if event[0] == "Shifted" and table.is_heap(event[3]) and table.is_heap(event[4]):
        return *event[:2], sorted(event[2]), *event[3:]
    return event


def with_their_clauses(state):
    """`describe` would go through thousands of moves for each of them."""
    machine, moves = state.game.machine(state.players), list(state.legal_moves())
    clauses = {
        move: permission.clause.id
        for form in {move.form for move in moves}
        for permission, share in machine.shares(state._slots, form).items()
        for move in share
    }
    assert not moves or state.describe(moves[-1])[0].id == clauses[moves[-1]]
    return [(move, clauses[move]) for move in moves]


def as_it_stands(state, table):
    layout = state.game.machine(state.players).layout
    held = {plain(cell): state._slots[address] for address, cell in layout.cells.items()}
    held |= {pile: tuple(sorted(held[pile])) for pile in held if table.is_heap(pile)}
    if chance := state.chance:
        waits = "chance", list(chance.pool)
    else:
        moves = with_their_clauses(state)
        waits = state.view(None)["occasion"], moves
    told = [without_hidden_order(table, as_tuple(fact)) for fact in state.happenings()]
    return waits, state.to_act, state.over, held, state.net, state.on_table, told


def as_it_should(table, waiting):
    what, options = waiting or (None, {})
    waits = what, options if what == "chance" else list(options.items())
    to_act = None if what == "chance" else table.asked
    told = [without_hidden_order(table, event) for event in table.events]
    net = [table.net(seat) for seat in table.seats]
    return waits, to_act, table.over, table.held, net, table.on_table(), told


def assert_same_stop(error, stopped):
    assert isinstance(error, academie.RuleError), f"only the reference stops: {stopped.cause}"
    assert as_tuple(error.cause) == stopped.cause
    cited = [clause.id for clause in stopped.clauses if not clause.in_library]
    assert error.clauses == tuple(dict.fromkeys([*cited, *(stopped.running or ())[:1]]))
    assert not stopped.running or error.place.line == stopped.running[1]
    sort = academie.Silence if stopped.cause[0] in SILENCES else academie.RuleError
    assert type(error) is (academie.Conflict if stopped.cause[0] == "Disagreement" else sort)


def attempt(function, *arguments, **options):
    try:
        return function(*arguments, **options)
    except academie.RuleError as error:
        return error


def seeded_game(game, seed, most_moves):
    """Dealing from a seed has code of its own, so the game that is compared is dealt that way."""
    state, random = attempt(game.start, seed=seed), Random(seed)
    if isinstance(state, academie.RuleError):
        return [], []
    for _ in range(most_moves):
        if state.over or attempt(state.apply, random.choice(state.legal_moves())):
            break
    happenings, steps = state.happenings(), []
    for fact in happenings:
        match fact:
            case events.Dealt(places=()):
                steps += fact.cards
            case events.Thrown():
                steps += fact.faces
            case events.Drawn():
                steps.append(fact.value)
            case events.Moved():
                steps.append(fact.move)
    return happenings, steps


def agree(game, seed, most_moves=300):
    """Fails unless they agree, at every wait, in moves, events, citations, counters and stops."""
    dealt, planned = seeded_game(game, seed, most_moves)
    reference = Interpreter(game.book, game.readings, game.settings, game.choices.irregular)
    playing, random, traced = reference.play(), Random(seed), game.traced()
    results = states = [attempt(build.start, seed=seed, manual=True) for build in (game, traced)]
    steps, step, made = iter(planned), None, 0
    while True:
        try:
            waiting = playing.send(step)
        except StopIteration:
            waiting = None
        except Stopped as stopped:
            for result in results:
                assert_same_stop(result, stopped)
            assert next(steps, "none") == "none"
            return Agreed(made, stopped.cause[0])
        for result, state in zip(results, states, strict=True):
            assert not isinstance(result, academie.RuleError), f"only a build stops: {result}"
            assert as_it_stands(state, reference.table) == as_it_should(reference.table, waiting)
        assert traced.fired.keys() & game.selection.clauses.keys() == reference.decided
        happened = states[0].happenings()
        assert happened[: len(dealt)] == dealt[: len(happened)]
        if not waiting or (made >= most_moves and waiting[0] != "chance"):
            return Agreed(made, "")
        by_chance = waiting[0] == "chance"
        step = next(steps, random.choice(waiting[1] if by_chance else states[0].legal_moves()))
        made += not by_chance
        results = [attempt(state.supply if by_chance else state.apply, step) for state in states]
