"""Kuhn's and Leduc poker, as rule files, against the figures in OpenSpiel's own tests."""

import pytest

pyspiel = pytest.importorskip("pyspiel")


def test_kuhns_poker_has_12_information_states_and_loses_the_first_player_an_18th(openspiel, load):
    from open_spiel.python.algorithms import cfr, expected_game_score, exploitability

    game = openspiel.game(load("kuhn"))
    solver = cfr.CFRPlusSolver(game)
    for _ in range(150):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    values = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)
    assert len(policy.states) == 12
    assert exploitability.exploitability(game, policy) < 1e-3
    assert values == pytest.approx([-1 / 18, 1 / 18], abs=1e-4)


def test_leduc_poker_has_936_information_states_and_its_known_value(openspiel, load):
    """Solving a Python game is slow, so the policy is found in OpenSpiel's own Leduc poker."""
    from open_spiel.python.algorithms import expected_game_score
    from open_spiel.python.policy import TabularPolicy

    game, native = openspiel.game(load("leduc")), pyspiel.load_game("leduc_poker")
    solver = pyspiel.CFRPlusSolver(native)
    for _ in range(200):
        solver.evaluate_and_update_policy()
    found, policy, names = solver.average_policy(), TabularPolicy(game), set()
    assert len(policy.states) == 936

    # Its cards go by rank, and ours by suit: J♥ Q♥ K♥ J♦ Q♦ K♦.
    pending = [(game.new_initial_state(), native.new_initial_state())]
    while pending:
        ours, theirs = pending.pop()
        assert (ours.current_player(), ours.returns()) == (
            theirs.current_player(),
            theirs.returns(),
        )
        actions = {action: action for action in ours.legal_actions()}
        if ours.is_chance_node():
            actions = {card: card % 3 * 2 + card // 3 for card in actions}
            odds = {actions[card]: chance for card, chance in ours.chance_outcomes()}
            assert odds == dict(theirs.chance_outcomes())
        elif actions:
            assert list(actions) == theirs.legal_actions()
            names.add((name := ours.information_state_string(), theirs.information_state_string()))
            for action, share in found.get_state_policy(theirs):
                policy.policy_for_key(name)[action] = share
        pending += [(ours.child(mine), theirs.child(other)) for mine, other in actions.items()]
    assert len(names) == len({theirs for _, theirs in names}) == 936

    value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)[0]
    assert value == pytest.approx(-0.085606424078, abs=5e-4)
