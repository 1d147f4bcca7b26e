"""How well the trained players play.

One player sits among others of one sort, in games of four deals. Each set of cards is played once
from each seat. A figure is his advantage in a deal: what he wins, less the mean of the others.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean, median

from rules_of_thumb import PLAYERS
from threadpoolctl import threadpool_limits

import academie
from academie.players.bots.seat import Seat
from academie.players.intervals import mean
from academie.players.seating import seated
from academie.players.trained.bot import Mind, TrainedBot
from academie.players.trained.learning import train
from academie.players.trained.network import PlainNetwork

DEALS, LEARNERS_DECISIONS = 4, 150_000


def advantage(game, one, others, seats, games):
    gains = []
    for seed in range(games // seats):
        each = []
        for seat in range(seats):
            state = game.start(seats, seed, DEALS)
            while not state.over:
                state.apply((one if state.to_act == seat else others)(state))
            own = state.net[seat]
            each.append(float(own - (sum(state.net) - own) / (seats - 1)) / DEALS)
        gains.append(fmean(each))
    found = mean(gains)
    return f"{found.value:+.2f} ({found.low:+.2f} to {found.high:+.2f})"


def milliseconds_without_numpy(game):
    """The median for a move, by the arithmetic that a browser uses."""
    players, random, times = seated("trained", game).trained, Random(1), []
    mind = Mind(players, game)
    senses = mind.outlook.at(4)
    network, bot = (
        PlainNetwork(players.weights, senses.names, senses.move_names),
        academie.bot(game, seed=1),
    )
    state = game.start(4, 1, 20)
    while not state.over:
        started = time.perf_counter()
        network.scores(*senses.rows(state, mind.shortlist(state, random).moves))
        times.append(time.perf_counter() - started)
        state.apply(bot(state))
    return f"{median(times) * 1000:.1f} (at most {max(times) * 1000:.1f})"


def against_rules_of_thumb(name):
    game, thumb = academie.load(name), PLAYERS[name]
    trained, at_random = academie.bot(game, "trained", 1), academie.bot(game, "random", 1)
    return {
        "Trained, among three by rule of thumb": advantage(game, trained, thumb, 4, 4000),
        "The same, at the smallest table": advantage(
            game, trained, thumb, game.table_sizes[0], 1200
        ),
        "The same, at a table of six": advantage(game, trained, thumb, 6, 1200),
        "By rule of thumb, among three at random": advantage(game, thumb, at_random, 4, 400),
        "Milliseconds a move, without NumPy": milliseconds_without_numpy(game),
    }


def against_a_fresh_learner(name):
    game, random = academie.load(name, settings={"players": 4}), Random(1)
    opponent = seated("trained", game).bot
    learner = TrainedBot(train(game, 2, LEARNERS_DECISIONS, opponent=opponent))
    one, others = (lambda state, bot=bot: bot(Seat(state), random) for bot in (learner, opponent))
    return {"A fresh learner, among three trained": advantage(game, one, others, 4, 1600)}


def main():
    with ProcessPoolExecutor(initializer=threadpool_limits, initargs=(1,)) as pool:
        trials = (against_a_fresh_learner, against_rules_of_thumb)
        learners, thumbs = [pool.map(trial, PLAYERS) for trial in trials]
        columns = [one | other for one, other in zip(thumbs, learners, strict=True)]
    print("| Counters a deal (95% interval) |", " | ".join(PLAYERS), "|")
    print("|---" + "|--:" * len(PLAYERS) + "|")
    for row in columns[0]:
        print("|", row, "|", " | ".join(column[row] for column in columns), "|")


if __name__ == "__main__":
    main()
