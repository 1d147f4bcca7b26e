"""How moves and outcomes of chance are numbered."""

from collections import Counter
from math import prod

import pytest

from academie import AcademieError, Silence

MOVES = [
    "pass",
    "bid (sum: (0 - 30) to 300)",
    "bid much (sum: (1000000 * 1000000, 5))",
    "drop (cards: any 0 to 3 of the player's hand)",
    "swap (card: the player's hand) for (cards: any 1 to 2 of the player's hand) at (sum: 9 to 11)",
    "name (suit: the suits) to (other player: the players)",
    "turn (card: (the turnup, 2h))",
]


@pytest.mark.parametrize("width", [1, 3, 128])
def test_every_move_has_one_spelling_whatever_the_width(openspiel, asking, every_state, width):
    rules = asking(*MOVES)
    ends = [
        state for state in every_state(openspiel.game(rules, width=width)) if state.is_terminal()
    ]
    made = Counter(move for state in ends for move in state.table.moves)
    assert made == Counter(rules.start().legal_moves())


def test_a_simple_move_is_one_action_and_any_other_goes_by_card_and_digit(openspiel, asking, after):
    game = openspiel.game(asking(*MOVES), width=10)
    spellings = {
        "pass": ["pass"],
        "bid 7": ["bid 7"],
        "bid 207": ["bid 2 …", "bid 0 …", "bid 7"],
        "bid -12": ["bid minus …", "bid 1 …", "bid 2"],
        "drop none": ["drop none"],
        "drop 3♥": ["drop 3♥"],
        "drop 2♥ 4♥": ["drop 2♥ …", "drop 4♥"],
        "name clubs to Player 2": ["name clubs to _", "name _ to Player 2"],
    }
    for move, words in spellings.items():
        assert list(map(str, after(game, *words).table.moves)) == [move]


def test_a_move_has_the_same_actions_whatever_else_is_legal(openspiel, any_game, playout):
    game, spellings, meanings = openspiel.game(any_game), {}, {}
    for seed in range(3):
        states, begun = playout(game, seed), 0
        for at, state in enumerate(states[1:], 1):
            if state.chosen:
                continue
            actions, before, begun = tuple(state.history()[begun:]), states[begun], at
            if before.is_player_node():
                move = state.table.moves[-1]
                assert spellings.setdefault(move, actions) == actions
                assert meanings.setdefault(actions, move) == move
    assert spellings


def test_a_number_has_the_same_action_in_a_different_range(openspiel, asking, after):
    game = openspiel.game(
        asking("bid (sum: the lot to 6)", before="draw the lot by lot from (1, 5)")
    )
    wide, narrow = after(game, "draw 1"), after(game, "draw 5")
    assert narrow.legal_actions() == wide.legal_actions()[4:]


@pytest.mark.parametrize("search_limit", [0, 10_000])
def test_a_lot_keeps_its_odds_when_it_is_drawn_digit_by_digit(openspiel, asking, search_limit):
    rules = asking("pass", before="draw the lot by lot from ((0 - 2) to 150) with 77")
    game = openspiel.game(rules, width=4, search_limit=search_limit)
    odds, pending = {}, [(game.new_initial_state(), [])]
    while pending:
        state, chances = pending.pop()
        if state.is_chance_node():
            assert max(state.legal_actions()) < game.max_chance_outcomes() <= 9 + 52
            pending += [(state.child(one), [*chances, p]) for one, p in state.chance_outcomes()]
        else:
            odds[state.table.steps[0]] = prod(chances) * 154
    assert odds == pytest.approx({number: 1 + (number == 77) for number in range(-2, 151)})


def test_an_illegal_action_is_named_and_changes_nothing(openspiel, load, playout):
    game = openspiel.game(load("ambigu"), 3)
    states = playout(game)
    assert any(state.chosen for state in states)
    for state in states:
        before = str(state), state.legal_actions(), state.chosen
        unoffered = min(set(range(game.num_distinct_actions())).difference(before[1]))
        for action in (unoffered, -7, 10**9):
            with pytest.raises(AcademieError, match=f"action {action} .*is not legal"):
                state.apply_action(action)
        assert (str(state), state.legal_actions(), state.chosen) == before


def test_a_refusal_lists_what_is_legal(openspiel, load, after):
    state = after(openspiel.game(load("kuhn")), "deal J♥", "deal K♥")
    with pytest.raises(AcademieError) as refusal:
        state.apply_action(2)
    assert refusal.value.message == "action 2 (fold) is not legal now"
    assert refusal.value.hint == "The legal actions are 0 (check), 1 (bet)."


def test_an_action_on_which_the_rules_are_silent_changes_nothing(openspiel, asking, after):
    rules = asking("drop (cards: any 2 to 2 of the player's hand): the player is dealt 1")
    state = after(openspiel.game(rules), "drop 2♥ …")
    before = state.history(), state.legal_actions()
    with pytest.raises(Silence):
        state.apply_action(state.legal_actions()[0])
    assert (state.history(), state.legal_actions()) == before


@pytest.mark.parametrize("width", [0, 2.5, None])
def test_a_width_must_be_a_count(openspiel, load, width):
    with pytest.raises(AcademieError, match="'width' must be"):
        openspiel.game(load("kuhn"), width=width)
