"""The engine beside its peers: four seats, uniformly random legal moves, one core.

Every library starts a new game for each deal. Each is measured twice where it can be: with nobody
observing, and building the observation of the player to act at every step.

A decision is a move chosen from two or more; forced moves and chance are played but not counted.
The libraries take turns in short rounds, to meet the same load. No deal is played twice.
"""

import platform
import random
import statistics
import time
from itertools import count

import pokerkit
import pyspiel
import rlcard

import academie

SEATS, ROUNDS, SECONDS = 4, 9, 0.5
GAMES = ("ambigu", "belle-flux-trente-un", "guinguette", "belle")


def ours(name, rng):
    game, seeds = academie.load(name), count()

    def play(observing):
        state, decisions = game.start(players=SEATS, seed=next(seeds), deals=1), 0
        while not state.over:
            if observing:
                state.view(state.to_act)
            moves = state.legal_moves()
            decisions += len(moves) > 1
            state.apply(rng.choice(moves))
        assert state.net
        return decisions

    return play


def badugi():
    automations = tuple(pokerkit.Automation)
    return pokerkit.FixedLimitBadugi.create_state(automations, True, 0, (1, 2), 2, 4, 200, SEATS)


def with_pokerkit(rng):
    def play(observing):
        if observing:
            return None  # it has no observations
        state, decisions = badugi(), 0
        while state.status:
            if state.can_stand_pat_or_discard():
                hand = state.hole_cards[state.stand_patter_or_discarder_index]
                state.stand_pat_or_discard([card for card in hand if rng.random() < 0.5])
                decisions += 1
                continue
            moves = [state.check_or_call]
            moves += [state.fold] * state.can_fold()
            moves += [state.complete_bet_or_raise_to] * state.can_complete_bet_or_raise_to()
            decisions += len(moves) > 1
            rng.choice(moves)()
        return decisions

    return play


def with_rlcard(rng):
    env = rlcard.make("limit-holdem", config={"game_num_players": SEATS, "seed": 0})

    def play(observing):
        if not observing:
            return unobserved()
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            moves = list(state["legal_actions"])
            decisions += len(moves) > 1
            state, _ = env.step(rng.choice(moves))
        env.get_payoffs()
        return decisions

    # The game under the environment also makes a player's raw state at each step, so that is cut.
    bare = rlcard.make("limit-holdem", config={"game_num_players": SEATS, "seed": 1}).game
    bare.get_state = lambda player: None

    def unobserved():
        bare.init_game()
        decisions = 0
        while not bare.is_over():
            moves = bare.get_legal_actions()
            decisions += len(moves) > 1
            bare.step(rng.choice(moves))
        bare.get_payoffs()
        return decisions

    return play


def with_open_spiel(rng):
    limit_holdem = {
        "betting": "limit",
        "numPlayers": SEATS,
        "numRounds": 4,
        "blind": "1 2 0 0",
        "raiseSize": "2 2 4 4",
        "firstPlayer": "3 1 1 1",
        "maxRaises": "3 4 4 4",
        "numSuits": 4,
        "numRanks": 13,
        "numHoleCards": 2,
        "numBoardCards": "0 3 1 1",
    }
    game = pyspiel.load_game("universal_poker", limit_holdem)

    def play(observing):
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if observing and not state.is_chance_node():
                state.observation_tensor()
            moves = state.legal_actions()
            decisions += len(moves) > 1 and not state.is_chance_node()
            state.apply_action(rng.choice(moves))
        state.returns()
        return decisions

    return play


def rate(play, observing):
    """Decisions a second; None if the library cannot play so."""
    if play(observing) is None:
        return None
    started, decisions = time.process_time(), 0
    while (spent := time.process_time() - started) < SECONDS:
        decisions += play(observing)
    return decisions / spent


def main():
    rng = random.Random(1)
    entrants = {name: ours(name, rng) for name in GAMES}
    entrants |= {"PokerKit": with_pokerkit(rng), "RLCard": with_rlcard(rng)}
    entrants |= {"OpenSpiel": with_open_spiel(rng)}
    print(f"Python {platform.python_version()}, {platform.machine()}; medians of {ROUNDS} rounds")
    for observing, title in ((False, "Nobody observes"), (True, "The player to act observes")):
        rounds = [
            {name: rate(play, observing) for name, play in entrants.items()} for _ in range(ROUNDS)
        ]
        names = [name for name in entrants if rounds[0][name]]
        peers = [name for name in names if name not in GAMES]
        print(f"\n| {title} | Decisions/s |", *(f"× {peer} |" for peer in peers))
        print("|---" + "|--:" * (1 + len(peers)) + "|")
        for name in names:
            cells = [name, f"{statistics.median(each[name] for each in rounds):,.0f}"]
            for peer in peers:
                cells.append(f"{statistics.median(each[name] / each[peer] for each in rounds):.2f}")
            print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
