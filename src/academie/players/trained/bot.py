"""The bot that plays by a trained network."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from importlib.util import find_spec
from itertools import accumulate
from random import Random

from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.facts.moves import Move
from academie.players.bots.seat import Seat
from academie.players.trained.network import SCORE_OF_ONE, PlainNetwork
from academie.players.trained.players import TrainedPlayers
from academie.players.trained.senses import Outlook
from academie.players.trained.shortlist import Shortlist

# Each step below the best score makes a move 15/16 as likely.
_STEP = SCORE_OF_ONE * 6454 // 100_000
_ODDS = list(accumulate(range(160), lambda odds, _: odds * 15 // 16, initial=2**40))
_SLIGHT = 12  # a move so many times less likely than the best is only a leftover of learning


@lru_cache(maxsize=8)
def _scorer(
    players: TrainedPlayers, names: Sequence[str], move_names: Sequence[str]
) -> Callable[..., list[int]]:
    """Two readings that are being compared ask the same things, one after the other."""
    if find_spec("numpy"):  # a browser has none
        from academie.players.trained.quick_network import QuickNetwork

        scores = QuickNetwork(players.weights, names, move_names).scores
    else:
        scores = PlainNetwork(players.weights, names, move_names).scores
    return lru_cache(maxsize=400)(lambda known, *moves: scores(known, moves))


class Mind:
    """Some trained players, under one set of rules."""

    def __init__(self, players: TrainedPlayers, rules: Ruleset) -> None:
        self.outlook, self.shortlist = Outlook(rules, players.prospects), Shortlist(rules)
        senses = self.outlook.at(rules.settings["players"])
        self._scores = _scorer(players, tuple(senses.names), tuple(senses.move_names))

    def odds(self, state: State, random: Random) -> dict[Move, int]:
        """The moves that the seat to act may make, each as often as its number."""
        moves, rarities = self.shortlist(state, random)
        if len(moves) == 1:
            return {moves[0]: 1}
        known, rows = self.outlook.at(state.players).rows(state, moves)
        scores = self._scores(known, *rows)
        best = max(scores)
        odds = [
            _ODDS[min((best - score) // _STEP, len(_ODDS) - 1)] // rarity
            for score, rarity in zip(scores, rarities, strict=True)
        ]
        least = max(odds) // _SLIGHT
        return {move: one for move, one in zip(moves, odds, strict=True) if one >= least}


mind_of = lru_cache(maxsize=8)(Mind)


def drawn(odds: Mapping[Move, int], random: Random) -> Move:
    mark = random.random() * sum(odds.values())
    reached = zip(odds, accumulate(odds.values()), strict=True)
    return next((move for move, total in reached if mark < total), next(iter(odds)))


class TrainedBot:
    def __init__(self, players: TrainedPlayers) -> None:
        self.players = players

    def __call__(self, seat: Seat, random: Random) -> Move:
        return drawn(seat.judged_by(mind_of(self.players, seat.rules).odds, random), random)
