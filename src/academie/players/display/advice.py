"""Telling a player what the trained players would do, and why he may not do something."""

from random import Random

from academie.engine.chance import mix
from academie.engine.faults import IllegalMove
from academie.engine.state import State
from academie.facts.refusals import ByTheRules
from academie.language.presentation import Explanation
from academie.players.display.captions import worded
from academie.players.trained.bot import mind_of
from academie.players.trained.players import TrainedPlayers
from academie.wording.lists import series
from academie.wording.refusals import refusal_to_a_player

_MOST_HINTED, _ALL_BUT_ALWAYS = 3, 0.95


def hint(state: State, players: TrainedPlayers) -> str:
    odds = mind_of(players, state.game).odds(state, Random(mix(state.seed, len(state.moves))))
    shares = sorted(((one / sum(odds.values()), str(move)) for move, one in odds.items()))[::-1]
    if shares[0][0] > _ALL_BUT_ALWAYS:
        return f"A trained player would choose: {shares[0][1]}."
    each = [f"{move} ({share:.0%} of the time)" for share, move in shares[:_MOST_HINTED]]
    return f"A trained player would vary: {series(each, 'or')}."


def why_not(state: State, refusal: IllegalMove) -> str:
    """A sentence for the player. Empty if it was not the rules that refused."""
    if not isinstance(cause := refusal.cause, ByTheRules):
        return ""
    for line in (one for one in state.game.book.display if isinstance(one, Explanation)):
        if line.clause == refusal.clause and (text := worded(state, line, state.to_act)):
            return text
    return refusal_to_a_player(cause, state.game.book)
