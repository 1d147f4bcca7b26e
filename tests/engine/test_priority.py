import pytest

import academie

PAY = "player 1 pays the fee to the pot"
ONE = 'clause one @ A:2 "x"\n    the fee is 1\n'


def paid(game):
    return game.start(seed=1).on_table


def test_two_clauses_that_disagree_are_a_conflict_that_cites_both(small_game):
    game = small_game(PAY, ONE + 'clause two @ A:3 "x"\n    the fee is 2')
    with pytest.raises(academie.Conflict) as conflict:
        game.start()
    assert conflict.value.clauses[:2] == ("one", "two")
    assert "A:2" in str(conflict.value) and "A:3" in str(conflict.value)


def test_two_clauses_that_agree_are_no_conflict(small_game):
    assert paid(small_game(PAY, ONE + 'clause two @ A:3 "x"\n    the fee is 2 - 1')) == 1


@pytest.mark.parametrize(("players", "fee"), [(2, 1), (3, 2)])
@pytest.mark.parametrize("exception_first", [False, True])
def test_an_exception_prevails_only_where_it_applies(small_game, players, fee, exception_first):
    clauses = [
        ONE,
        'clause two @ A:3 "x" overrides one\n'
        "    the fee is 2 when the number of the players is 3\n",
    ]
    game = small_game(PAY, "".join(clauses[:: -1 if exception_first else 1]))
    assert game.start(players).on_table == fee


def test_an_exception_to_an_exception_prevails_over_the_rule_too(small_game):
    clauses = """
        clause two @ A:3 "x" overrides one
            the fee is 2 when 1 is 2
        clause three @ A:4 "x" overrides two
            the fee is 3
    """
    assert paid(small_game(PAY, ONE + clauses.replace("\n        ", "\n"))) == 3


def test_otherwise_yields_to_a_plain_case(small_game):
    assert paid(small_game(PAY, 'clause two @ A:3 "x"\n    the fee is 5 otherwise\n' + ONE)) == 1


def test_where_no_clause_decides_the_text_is_silent_and_the_nearest_are_cited(small_game):
    game = small_game(
        PAY, 'clause one @ A:2 "x"\n    the fee is 1 when the number of the players is 3'
    )
    with pytest.raises(academie.Silence, match="the text does not say what 'fee' is") as silence:
        game.start(2)
    assert silence.value.lines[0] == "A:2"


def test_two_procedures_that_both_apply_are_a_conflict(small_game):
    clauses = "".join(
        f'clause {it} @ A:2 "x"\n    how it ends: tell "{it}"\n' for it in ("one", "two")
    )
    with pytest.raises(academie.Conflict, match="how 'it ends'"):
        small_game("it ends", clauses).start()


def test_an_overriding_hook_replaces_the_other(small_game):
    clauses = """
        clause one @ A:2 "x"
            after a deal goes: tell "one"
        clause two @ A:3 "x" overrides one
            after a deal goes: tell "two"
        clause three @ A:4 "x"
            before a deal goes: tell "three"
    """
    assert [it.text for it in small_game('tell "deal"', clauses).start().events] == [
        "Three",
        "Deal",
        "Two",
    ]


BETS = """
    clause one @ A:2 "x"
        during play, a player may bet (sum: 1 to 3): the player pays the sum to the pot
    clause two @ A:3 "x" {}
        during play, a player may bet (sum: 1 to 2) when the player is player 1:
            the player pays (10 * the sum) to the pot
"""


def test_an_overriding_permission_replaces_the_other_where_it_applies(small_game):
    state = small_game(
        "for each player: ask the player about play", BETS.format("overrides one")
    ).start()
    assert list(map(str, state.legal_moves())) == ["bet 1", "bet 2"]
    assert state.describe(state.legal_moves()[0])[0].id == "two"
    state.apply("bet 2")
    assert state.describe(state.legal_moves()[0])[0].id == "one"
    state.apply("bet 3")
    assert state.net == [-20, -3]


def test_two_permissions_for_one_move_are_a_conflict(small_game):
    with pytest.raises(academie.Conflict, match="the move 'bet"):
        small_game("ask player 1 about play", BETS.format("")).start()


def test_a_move_that_runs_into_silence_changes_nothing(small_game):
    clauses = """
        clause one @ A:2 "x"
            during play, a player may grab:
                the player pays 1 to the pot
                the player takes 5 from the pot
    """
    state = small_game("ask player 1 about play", clauses).start()
    with pytest.raises(academie.Silence, match="how 5 can be paid from the pot, which holds 1"):
        state.apply("grab")
    assert (state.net, state.events, state.to_act) == ([0, 0], [], 0)


def test_with_no_dealer_the_players_take_their_turns_by_seat(small_game):
    assert [event.seat for event in small_game("all put 1 in the pot").start(3).events] == [0, 1, 2]


def test_ending_the_game_skips_the_other_deals_but_not_the_close(small_game):
    game = small_game(
        'end the game\ntell "unreached"',
        'clause close @ A:2 "x"\n    how the game ends: tell "closed"',
    )
    state = game.start(deals=5)
    assert (state.deal, [event.text for event in state.events]) == (1, ["Closed"])


def test_a_move_that_an_exception_to_a_prohibition_allows_is_no_contradiction(small_game):
    clauses = """
        clause one @ A:2 "x"
            during play, a player may pass
            during play, a player may wait
        clause two @ A:3 "x" overrides one
            during play, a player may pass when the player is player 2: tell "two"
        clause three @ A:4 "x" overrides two
            during play, a player may not pass when the player is player 1
    """
    state = small_game("for each player: ask the player about play", clauses).start()
    assert list(map(str, state.legal_moves())) == ["wait"]
    state.apply("wait")
    state.apply("pass")
    assert state.events[-1].text == "Two"
