"""What holds in every game, at every table size, under seeded mixes of readings."""

import json
import pickle
import re
from functools import cache
from random import Random

import pytest

import academie
from academie.compiler.layout import SHOWN
from academie.engine import records
from academie.language.cards import card_code, card_face
from academie.locations import BUNDLED

EXAMPLES = BUNDLED / "examples" / "three-games" / "corpus"
SIZES = {
    "ambigu": range(2, 7),
    "belle-flux-trente-un": range(2, 13),
    "guinguette": range(3, 9),
    "belle": (2, 3, 4, 7, 30, 100),
    "whist": (4,),
    "huit": range(2, 6),
    "scopa": (2, 3),
}
TABLES = [(name, size) for name, sizes in SIZES.items() for size in sizes]
MOST_MOVES = 5000


@cache
def loaded(name):
    return academie.load(name, corpus=EXAMPLES if name in ("whist", "huit", "scopa") else None)


def mixes(name, players):
    """The adopted readings, then random ones; regular and irregular; rich and poor."""
    game, random = loaded(name), Random(f"{name}{players}")
    yield game
    for mix in range(3 if game.book.cruxes else 0):
        readings = {it.id: random.choice(it.readings).reading for it in game.book.cruxes}
        least = {
            it.name: random.randint(it.lowest, min(it.highest, it.lowest + 5))
            for it in game.parameters.values()
            if it.name not in ("players", "deals") and mix
        }
        yield game.varied(readings, least, irregular=mix != 1)


def piles(state):
    """The true cards of each pile, which no view gives."""
    cells = state.game.machine(state.players).layout.cells
    return {cell: state._slots[at] for at, cell in cells.items() if cell.variable.type == "pile"}


def states(game, players, seed):
    state, random = game.start(players, seed, deals=3), Random(seed)
    for _ in range(MOST_MOVES):
        yield state
        if state.over:
            return
        state.apply(random.choice(state.legal_moves()))
    pytest.fail("the game does not end")


def finished(state, seed):
    random = Random(seed)
    while not state.over:
        state.apply(random.choice(state.legal_moves()))
    return state


def test_the_sizes_tested_are_the_games_own():
    for name, sizes in SIZES.items():
        allowed = loaded(name).table_sizes
        assert (sizes[0], sizes[-1]) == (allowed[0], allowed[-1])


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_each_deal_ends_and_no_counter_or_card_appears_or_vanishes(name, players):
    for game in mixes(name, players):
        pack = (
            sorted(game.varied(settings={"players": players}).phrase("pack")())
            if game.defines("pack")
            else []
        )
        for seed in range(8 if players < 13 else 1):
            for state in states(game, players, seed):
                assert sum(state.net) + state.on_table == 0
                assert sorted(card for pile in piles(state).values() for card in pile) == pack
            assert state.deal == 3
            assert all(
                event.lines and event.lines == game.clause(event.clause).lines
                for event in state.events
            )
            assert [
                sum(seat) for seat in zip(*(net for net, _ in state.results()), strict=True)
            ] == state.net


@pytest.mark.parametrize(("name", "players"), [it for it in TABLES if it[0] != "belle"])
def test_no_view_shows_a_hidden_card_or_depends_on_one(name, players):
    for game in mixes(name, players):
        for turn, state in enumerate(states(game, players, 11)):
            seat = turn % players
            view, shown = state.view(seat), state._slots[SHOWN]
            hidden = {
                it
                for cell, pile in piles(state).items()
                if not cell.visible_to(seat)
                for it in pile
            }
            for holder in (view["table"], *view["seats"]):
                holder["facts"].pop("master card", None)  # it was played openly
            said = set(re.findall(r'"(\w+)"', json.dumps(view)))
            assert not said & {card_code(card) for card in hidden - set(shown)}
            twin = state.imagine(seat, 1)
            assert twin.view(seat) == state.view(seat)
            assert piles(twin.imagine(seat, 2)) == piles(state.imagine(seat, 2))


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_copy_plays_on_alone_a_record_replays_and_an_illegal_move_changes_nothing(name, players):
    for game in mixes(name, players):
        met = set()
        for turn, state in enumerate(states(game, players, 5)):
            met.update(state.legal_moves())
            if turn % (7 * players) == 3 and not state.over:
                before = (state.view(state.to_act), state.events, state.legal_moves())
                first, second = finished(state.copy(), turn), finished(state.copy(), turn)
                assert first.events == second.events
                for move in ("fold", None, *sorted(met - set(state.legal_moves()), key=str)[::9]):
                    with pytest.raises(academie.IllegalMove) as refusal:
                        state.apply(move)
                    assert refusal.value.lines and refusal.value.lines[0] in str(refusal.value)
                assert (state.view(state.to_act), state.events, state.legal_moves()) == before
        record = records.read_record(records.record_of(state).as_text(), "record")
        assert records.replay(game, record).events == state.events


@pytest.mark.parametrize("name", SIZES)
def test_a_traced_game_and_a_pickled_one_play_as_the_plain_one_does(name):
    for game in mixes(name, SIZES[name][0]):
        plain = finished(game.start(seed=3, deals=4), 1)
        traced = game.traced()
        assert finished(traced.start(seed=3, deals=4), 1).events == plain.events
        assert {event.clause for event in plain.events} <= set(traced.fired)
        assert (
            finished(pickle.loads(pickle.dumps(game.start(seed=3, deals=4))), 1).events
            == plain.events
        )


@pytest.mark.parametrize("name", SIZES)
@pytest.mark.parametrize("choice", [0, -1])
def test_a_game_ends_even_if_everyone_always_takes_the_same_move(name, choice):
    state = loaded(name).start(seed=2, deals=3)
    for _ in range(MOST_MOVES):
        if not state.over:
            state.apply(state.legal_moves()[choice])
    assert state.over and state.to_act is None and not state.legal_moves()


def test_a_seat_is_told_its_own_cards_and_not_the_others():
    state = loaded("ambigu").start(3, seed=1)
    state.apply(state.legal_moves()[-1])
    for seat in range(3):
        told = set(re.findall(r"\w+[♥♦♣♠]", " ".join(it.text for it in state.events_seen_by(seat))))
        for cell, pile in piles(state).items():
            if cell.variable.name == "hand":
                assert told & set(map(card_face, pile)) == (
                    set(map(card_face, pile)) if cell.owner == seat else set()
                )


def test_cards_entered_one_by_one_give_the_game_that_its_record_replays():
    game, random = loaded("guinguette"), Random(4)
    state = game.start(3, seed=1, deals=2, manual=True)
    while not state.over:
        if state.awaited:
            assert state.to_act is None and not state.legal_moves()
            state.supply(random.choice(state.awaited.options))
        else:
            state.apply(random.choice(state.legal_moves()))
    assert records.replay(game, records.record_of(state)).events == state.events
