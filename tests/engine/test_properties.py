"""What holds in every game, at every table size, under seeded mixes of readings."""

import pickle
from random import Random

import pytest

import academie
from academie.engine import records
from academie.language.hand_phrases import PACK
from academie.language.types import PILE
from every_game import MOST_MOVES, SIZES, TABLES, loaded, mixes, states

TO_A_TOTAL = ("piquet", "dominos")


def piles(state):
    """The true cards of each pile, which no view gives."""
    cells = state.game.machine(state.players).layout.cells
    return {cell: state._slots[at] for at, cell in cells.items() if cell.type is PILE}


def scores(state):
    return [seat["facts"]["score"] for seat in state.view(None)["seats"]]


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
            sorted(game.varied(settings={"players": players}).phrase(PACK)())
            if game.defines("pack")
            else []
        )
        for seed in range(4 if players < 13 else 1):
            for state in states(game, players, seed):
                assert sum(state.net) + state.on_table == 0
                assert sorted(card for pile in piles(state).values() for card in pile) == pack
            assert state.deal == 3 or (name in TO_A_TOTAL and max(scores(state)) >= 100)
            assert all(
                event.lines and event.lines == game.clause(event.clause).lines
                for event in state.events
            )
            assert [
                sum(seat) for seat in zip(*(net for net, _ in state.results()), strict=True)
            ] == state.net


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_copy_plays_on_alone_a_record_replays_and_an_illegal_move_changes_nothing(name, players):
    for game in mixes(name, players):
        met = set()
        for turn, state in enumerate(states(game, players, 5, 3 if players < 13 else 1)):
            met.update(state.legal_moves()[:: len(state.legal_moves()) // 100 + 1])
            if turn % (7 * players) == 3 and not state.over:
                before = (state.view(state.to_act), state.events, state.legal_moves())
                first, second = finished(state.copy(), turn), finished(state.copy(), turn)
                assert first.events == second.events
                for move in ("fold", None):
                    with pytest.raises(academie.IllegalMove, match="not understood") as refusal:
                        state.apply(move)
                    assert not refusal.value.clauses
                for move in sorted(met - set(state.legal_moves()), key=str)[::9][:20]:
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
