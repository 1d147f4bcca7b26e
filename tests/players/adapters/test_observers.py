"""What each kind of OpenSpiel observer shows."""

from itertools import product

import pytest

from academie import AcademieError

pyspiel = pytest.importorskip("pyspiel")

NONE, SINGLE, ALL = (
    getattr(pyspiel.PrivateInfoType, name) for name in ("NONE", "SINGLE_PLAYER", "ALL_PLAYERS")
)
KINDS = list(product([True, False], [NONE, SINGLE, ALL], [True, False]))


def observe(state, player, public, private, recall):
    """The string and the tensor."""
    kind = pyspiel.IIGObservationType(public, recall, private)
    observer = state.get_game().make_py_observer(kind)
    if observer.tensor is None:
        return observer.string_from(state, player), None
    observer.set_from(state, player)
    return observer.string_from(state, player), observer.tensor.tolist()


def differences(one, other):
    """Whether the strings differ, and whether the tensors do: one answer if they agree."""
    return {mine != theirs for mine, theirs in zip(one, other, strict=True) if mine is not None}


@pytest.mark.parametrize(("public", "private", "recall"), KINDS)
def test_an_observer_shows_just_what_its_kind_asks(openspiel, load, after, public, private, recall):
    game = openspiel.game(load("leduc"))

    def seen(own="J♥", others="Q♥", board="K♥"):
        state = after(game, f"deal {own}", f"deal {others}", "call", "call", f"deal {board}")
        return observe(state, 0, public, private, recall)

    assert differences(seen(), seen(own="J♦")) == {private != NONE}
    assert differences(seen(), seen(others="Q♦")) == {private == ALL}
    assert differences(seen(), seen(board="K♦")) == {public}


@pytest.mark.parametrize("recall", [True, False])
def test_only_perfect_recall_remembers_who_raised(openspiel, load, after, recall):
    game = openspiel.game(load("leduc"))
    first, second = (
        after(game, "deal J♥", "deal Q♥", *bets, "deal K♥")
        for bets in (["raise", "call"], ["call", "raise", "call"])
    )
    seen = [observe(state, 0, True, SINGLE, recall) for state in (first, second)]
    assert differences(*seen) == {recall}


@pytest.mark.parametrize(("public", "private", "recall"), KINDS)
def test_a_move_begun_is_seen_only_by_its_player(openspiel, asking, after, public, private, recall):
    game = openspiel.game(asking("drop (cards: any 2 to 2 of the player's hand)"))
    states = after(game), after(game, "drop 2♥ …"), after(game, "drop 3♥ …")
    for player, sees in enumerate([private != NONE, private == ALL]):
        first, second, third = (observe(one, player, public, private, recall) for one in states)
        assert differences(first, second) == differences(second, third) == {sees}


@pytest.mark.parametrize("recall", [True, False])
def test_a_private_observer_with_nothing_to_show_gives_no_text(openspiel, load, playout, recall):
    for state in playout(openspiel.game(load("kuhn")))[:2]:
        assert observe(state, 1, False, SINGLE, recall)[0] == ""


def test_every_kind_of_observer_works_through_openspiels_own_class(openspiel, load):
    game = openspiel.game(load("kuhn"))
    observers = [game.make_observer({})] + [
        game.make_observer(pyspiel.IIGObservationType(public, recall, private), {})
        for public, private, recall in KINDS
    ]
    for observer in observers:
        pyspiel.random_sim_test(game, 1, serialize=False, verbose=False, observer=observer)
    has_tensor = [pyspiel._Observation(game, observer).has_tensor() for observer in observers]
    assert has_tensor == [True, *(not recall for _, _, recall in KINDS)]


def test_an_observer_refuses_parameters(openspiel, load):
    with pytest.raises(AcademieError, match="takes no parameters"):
        openspiel.game(load("kuhn")).make_observer({"detail": 1})


def test_there_is_no_information_state_tensor(openspiel, load, after):
    game = openspiel.game(load("kuhn"))
    state = after(game, "deal J♥", "deal K♥")
    assert not game.get_type().provides_information_state_tensor
    for ask in (state.information_state_tensor, game.information_state_tensor_shape):
        with pytest.raises(AcademieError, match="no tensor with perfect recall"):
            ask()


def strings_and_keys(states, seats):
    """How many differ: strings, keys, and pairs of the two."""
    pairs = {
        (state.information_state_string(seat), state.table.information_key(seat))
        for state in states
        for seat in seats
        if not state.chosen
    }
    return len({text for text, _ in pairs}), len({key for _, key in pairs}), len(pairs)


def test_information_states_are_equal_just_when_the_keys_are(openspiel, any_game, playout):
    game = openspiel.game(any_game)
    states = [state for seed in range(2) for state in playout(game, seed)[::2]]
    strings, keys, pairs = strings_and_keys(states, [0, 1])
    assert strings == keys == pairs > 2


# In each, a hidden card makes a difference that player 2 sees and a sentence would leave out.
@pytest.mark.parametrize(
    ("if_two", "otherwise"),
    [
        ("now the mark is 1", "now the mark is 2"),
        ("gather 5h into the stock", "gather 6h into the stock"),
        ("deal 1 from the stock to player 1's hand", "deal 1 from the discards to player 1's hand"),
        ('tell "{1}{11}"', 'tell "{11}{1}"'),
        ('tell "{1}"', 'tell "{1 to 1}"'),
        ('tell "{the turnup}"', 'tell "{the trump}"'),
        ("ask player 1 about the turn", "ask player 1 about the pause"),
        ("nothing happens", "ask player 2 about the pause"),
    ],
)
def test_an_information_state_leaves_nothing_out(
    openspiel, small_game, every_state, if_two, otherwise
):
    steps = f"""
        gather 2h 3h 4h into the stock
        move 4h from the stock to the discards
        player 1 is dealt 1
        if player 1 holds 2h: {if_two}
        otherwise: {otherwise}
        ask player 2 about the turn
    """
    clauses = """
        clause moves @ A:1 "x"
            there is a number called the mark
            there is a card called the turnup
            there is a suit called the trump
            during the turn or the pause, a player may pass
    """
    states = every_state(openspiel.game(small_game(steps, clauses)))
    strings, keys, pairs = strings_and_keys(states, [0, 1])
    assert strings == keys == pairs
    assert strings_and_keys([state for state in states if state.is_terminal()], [1]) == (2, 2, 2)


def test_an_information_state_holds_what_the_legal_moves_give_away(openspiel, small_game, after):
    rules = small_game(
        "gather 2h 3h into the stock\nplayer 1 is dealt 1\nask player 2 about the turn",
        'clause moves @ A:1 "x"\n    during the turn, a player may pass\n'
        "    during the turn, a player may object when player 1 holds 2h",
    )
    states = [after(openspiel.game(rules), f"deal {card}") for card in ("2♥", "3♥")]
    assert strings_and_keys(states, [1]) == (2, 2, 2)


def test_an_information_state_can_be_read(openspiel, load, after):
    state = after(openspiel.game(load("kuhn")), "deal J♥", "deal K♥", "bet")
    assert state.information_state_string().splitlines()[5:] == [
        "deal a card from the stock to Player 1's hand [play]",
        "deal K♥ from the stock to Player 2's hand [play]",
        "Player 1 is asked about opening",
        "Player 1: bet [betting]",
        "pay 1 from Player 1's pocket to the pot [betting]",
        "now the bettor is Player 1",
        "Player 2 is asked about answer",
        "Player 2 may: fold, call",
    ]
