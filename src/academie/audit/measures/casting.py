"""Who plays under each reading. Trained players first practise one that changes the game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from academie.audit.exact.census import rules_of_hands
from academie.audit.measures import effects
from academie.audit.options import AuditOptions
from academie.audit.search.sampling import merged
from academie.audit.search.test_deals import Pair
from academie.engine.game import Game
from academie.errors import AcademieError
from academie.players.seating import Seated, seated_with
from academie.players.trained.prospects import prospects_in

_DEALS_TO_JUDGE, _CHANGES_THE_GAME = 120, 0.1
_PRACTICE = 24_000  # decisions


def _for_a_reading(usual: Game, rival: Game, seated: Seated, seed: int) -> Seated | None:
    """None if the usual players will do."""
    from academie.players.trained.learning import retrain

    assert seated.trained
    plan = effects.batches(Pair((usual, rival), ("", "")), (seated, seated), _DEALS_TO_JUDGE, seed)
    effect = plan and effects.effect_of(plan[0], merged(map(effects.run_batch, plan)))
    if not effect or effect.ends.value < _CHANGES_THE_GAME:
        return None
    same_hands = rules_of_hands(usual) == rules_of_hands(rival)
    prospects = seated.trained.prospects if same_hands else prospects_in(rival)
    try:
        players = retrain(seated.trained, rival, seed, _PRACTICE, prospects)
    except AcademieError:  # it leaves no choice, or no game that ends
        return None
    return replace(seated_with("trained", players), retrained=True)


class Cast:
    def __init__(
        self, usual: Game, seated: Seated, rivals: Sequence[Game], options: AuditOptions
    ) -> None:
        """A reading about a fault changes no game that is played properly."""
        self._usual = seated
        regular = {
            self._key(game): game
            for game in rivals
            if seated.trained
            and game.readings != usual.readings
            and game.choices.irregular == usual.choices.irregular
        }
        tasks = [
            partial(_for_a_reading, usual, one, seated, options.seed) for one in regular.values()
        ]
        self._practised = dict(zip(regular, options.run(tasks), strict=True))

    @staticmethod
    def _key(game: Game) -> object:
        return tuple(game.readings.items())

    def of(self, game: Game) -> Seated:
        return self._practised.get(self._key(game)) or self._usual
