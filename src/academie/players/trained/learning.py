"""Learning by self-play: clipped policy gradient (PPO), with a critic for a baseline."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import ceil

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from academie.engine.game import Game
from academie.language.selection import rival_readings
from academie.players.bots.seat import Bot
from academie.players.trained.gradients import Adam, Array, Perceptron
from academie.players.trained.network import WEIGHT_OF_ONE, Input, Weights
from academie.players.trained.numerals import ONE
from academie.players.trained.players import Schooling, TrainedPlayers
from academie.players.trained.prospects import Prospects, prospects_in
from academie.players.trained.selfplay import Decision, Episode, SelfPlay
from academie.progress import Progress

DECISIONS = 450_000
_HIDDEN_UNITS = (96, 64)
_ROUND, _MINIBATCH, _EPOCHS = 4096, 256, 2
_LAMBDA, _CLIP = 0.5, 0.2


@dataclass(frozen=True)
class _Course:
    """The rate of learning and the bonus for varied play, at the start and at the end."""

    rate: tuple[float, float]
    entropy: tuple[float, float]
    listening: int = 0  # rounds in which only the critic learns


_FROM_NOTHING = _Course((0.003, 0.0001), (0.03, 0.003))
_FROM_EXPERIENCE = _Course((0.0008, 0.0002), (0.015, 0.005), listening=1)


def _bytes(rows: Sequence[bytes]) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def _scaled(rows: NDArray[np.uint8]) -> Array:
    return np.multiply(rows, np.float32(1 / ONE), dtype=np.float32)


class _Batch:
    """Decisions as arrays. The moves of all of them are in one run of rows."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.known = _bytes([one.known for one in decisions])
        self.moves = _bytes([move for one in decisions for move in one.moves])
        self.counts = np.array([len(one.moves) for one in decisions])
        self.starts = np.cumsum(self.counts) - self.counts
        self.prior = -np.log(np.array([n for one in decisions for n in one.rarities], np.float32))


def _log_chances(scores: Array, counts: NDArray[np.int_]) -> Array:
    starts = np.cumsum(counts) - counts
    scores = scores - np.repeat(np.maximum.reduceat(scores, starts), counts)
    found: Array = scores - np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), counts)
    return found


class _Learner:
    def __init__(self, play: SelfPlay, seed: int, earlier: Weights | None) -> None:
        self._random = np.random.default_rng(seed % 2**64)
        self._names = play.senses.names, play.senses.move_names
        self._actor = Perceptron([*map(len, self._names)], _HIDDEN_UNITS, self._random)
        self._critic: Perceptron | None = None
        self._most = [np.zeros(len(names), np.uint8) for names in self._names]
        self._scale = 0.0
        if earlier:
            self._recall(earlier)
        self._optimisers = {self._actor: Adam(self._actor.weights)}

    def _recall(self, earlier: Weights) -> None:
        actor, given = self._actor, [earlier.for_names(names) for names in self._names]
        self._most = [np.array([one.most for one in each], np.uint8) for each in given]
        rows = [[one.weights for one in each] for each in given]
        parts = (*rows, earlier.bias, earlier.second[:-1], earlier.second[-1], earlier.last)
        for own, part in zip(actor.parts, parts, strict=True):
            own[:] = np.array(part) / WEIGHT_OF_ONE

    def weights(self) -> Weights:
        *first, bias, second, second_bias, last = (
            np.clip(np.rint(part * WEIGHT_OF_ONE), -32767, 32767).astype(int).tolist()
            for part in self._actor.parts
        )
        inputs = {
            name: Input(int(most), row)
            for names, highest, rows in zip(self._names, self._most, first, strict=True)
            for name, most, row in zip(names, highest, rows, strict=True)
            if most
        }
        return Weights(inputs, bias, [*second, second_bias], last)

    def choose(self, decisions: list[Decision]) -> None:
        batch = _Batch(decisions)
        scores = self._actor.forward(_scaled(batch.known), _scaled(batch.moves), batch.counts)
        chances = np.exp(_log_chances(scores + batch.prior, batch.counts))
        reached = np.cumsum(chances, dtype=float)
        marks = reached[batch.starts] - chances[batch.starts] + self._random.random(len(decisions))
        rows = np.clip(
            np.searchsorted(reached, marks), batch.starts, batch.starts + batch.counts - 1
        )
        picked = zip(decisions, (rows - batch.starts).tolist(), chances[rows].tolist(), strict=True)
        for decision, chosen, chance in picked:
            decision.chosen, decision.chance = chosen, max(chance, 1e-12)

    def _advantages(self, episodes: Sequence[Episode], values: Array) -> Array:
        """How much better each move turned out than the critic expected.

        Both count in the stakes on the table, so that small deals teach as much as large ones.
        """
        if not self._scale:
            rewards = [
                (one.reward - one.decisions[-1].so_far) / one.decisions[-1].stakes
                for one in episodes
            ]
            self._scale = float(np.std(rewards)) or 1.0
        expected, found = values.tolist(), list[float]()
        for episode in reversed(episodes):
            then, advantage = episode.reward, 0.0
            for decision in reversed(episode.decisions):
                value = decision.so_far + expected.pop() * (unit := decision.stakes * self._scale)
                advantage, then = then - value + _LAMBDA * advantage, value
                found.append(advantage / unit)
        return np.array(found[::-1], np.float32)

    def learn(self, episodes: Sequence[Episode], rate: float, entropy: float, acting: bool) -> None:
        decisions = [one for episode in episodes for one in episode.decisions]
        batch, seen = (
            _Batch(decisions),
            _scaled(_bytes([one.known + one.hidden for one in decisions])),
        )
        for most, rows in zip(self._most, (batch.known, batch.moves), strict=True):
            np.maximum(most, rows.max(axis=0), out=most)
        if not (critic := self._critic):
            critic = self._critic = Perceptron([seen.shape[1]], _HIDDEN_UNITS, self._random)
            self._optimisers[critic] = Adam(critic.weights)
        values = critic.forward(seen)
        advantages = self._advantages(episodes, values)
        targets = values + advantages
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        chosen = np.array([one.chosen for one in decisions])
        before = np.log(np.array([one.chance for one in decisions], np.float32))
        known = batch.known.shape[1]
        for _ in range(_EPOCHS):
            order = self._random.permutation(len(decisions))
            for some in np.array_split(order, ceil(len(order) / _MINIBATCH)):
                inputs = seen[some]
                errors = (critic.forward(inputs) - targets[some]) / len(some)
                self._optimisers[critic].step(critic.backward(errors), max(rate, 0.001))
                if not acting:
                    continue
                counts = batch.counts[some]
                starts = np.cumsum(counts) - counts
                rows = np.repeat(batch.starts[some] - starts, counts) + np.arange(counts.sum())
                scores = self._actor.forward(inputs[:, :known], _scaled(batch.moves[rows]), counts)
                logs = _log_chances(scores + batch.prior[rows], counts)
                slope = _slope(
                    logs,
                    batch.prior[rows],
                    counts,
                    starts + chosen[some],
                    before[some],
                    advantages[some],
                    entropy,
                )
                self._optimisers[self._actor].step(self._actor.backward(slope / len(some)), rate)


def _slope(
    logs: Array,
    prior: Array,
    counts: NDArray[np.int_],
    chosen: NDArray[np.int_],
    before: Array,
    advantages: Array,
    entropy: float,
) -> Array:
    """How the loss grows with each move's score. The bonus draws the chances toward `prior`."""
    chances, ratio = np.exp(logs), np.exp(np.minimum(logs[chosen] - before, 3))
    gone_far = np.where(advantages > 0, ratio > 1 + _CLIP, ratio < 1 - _CLIP)
    pull = np.where(gone_far, 0, ratio * advantages)
    slope: Array = chances * np.repeat(pull, counts)
    slope[chosen] -= pull
    beyond = logs - prior
    divergence = np.add.reduceat(chances * beyond, np.cumsum(counts) - counts)
    slope += entropy * chances * (beyond - np.repeat(divergence, counts))
    return slope


@contextmanager
def _few_collections() -> Iterator[None]:
    """Python would spend a sixth of the time in looking for garbage among the games in hand."""
    usual = gc.get_threshold()
    gc.set_threshold(500_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _learnt(
    play: SelfPlay, seed: int, decisions: int, earlier: Weights | None, progress: Progress | None
) -> Weights:
    learner, course = _Learner(play, seed, earlier), _FROM_EXPERIENCE if earlier else _FROM_NOTHING
    rounds = ceil(decisions / _ROUND)
    with threadpool_limits(1), _few_collections():  # the matrices are too small to share
        for number in range(rounds):
            rate, entropy = (
                start + (end - start) * number / rounds
                for start, end in (course.rate, course.entropy)
            )
            episodes = play.episodes(min(_ROUND, decisions), learner.choose)
            learner.learn(episodes, rate, entropy, number >= course.listening)
            if progress:
                progress(decisions * (number + 1) // rounds, decisions)
    return learner.weights()


def train(
    game: Game,
    seed: int = 1,
    decisions: int = DECISIONS,
    progress: Progress | None = None,
    opponent: Bot | None = None,
) -> TrainedPlayers:
    """Players who start from nothing. A few of their games are under the rival readings."""
    game.require_rules()
    games = [game, *([] if opponent else map(game.varied, rival_readings(game.book)))]
    prospects = prospects_in(game)
    weights = _learnt(SelfPlay(games, prospects, seed, opponent), seed, decisions, None, progress)
    return TrainedPlayers(game.id, Schooling(game.fingerprint, seed, decisions), prospects, weights)


def retrain(
    players: TrainedPlayers, game: Game, seed: int, decisions: int, prospects: Prospects
) -> TrainedPlayers:
    """The same players, after some practice at the usual table under other rules."""
    game = game.varied(settings={"players": game.settings["players"]})
    weights = _learnt(SelfPlay([game], prospects, seed), seed, decisions, players.weights, None)
    return replace(players, prospects=prospects, weights=weights)
