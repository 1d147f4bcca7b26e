"""A game that can be started."""

import random
from collections.abc import Iterable

from academie.engine.chance import NOT_OF_CARDS, Destination
from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.errors import AcademieError


class Game(Ruleset):
    """Made by `academie.load`."""

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        deals: int | None = None,
        *,
        given: Iterable[tuple[Destination, int | str]] = (),
        manual: bool = False,
    ) -> State:
        """A new game. `given` fixes some of what chance gives; `manual` waits for all the rest."""
        self.require_rules()
        machine = self.machine(players)
        if seed is None:
            seed = random.SystemRandom().randrange(10**9)
        elif not isinstance(seed, int):
            raise AcademieError(f"a seed is a whole number, not {seed!r}")
        deals = self._setting("deals", deals)
        script = tuple([(to, self._outcome(to, value)) for to, value in given]) if given else ()
        return State(self, machine, machine.begin(seed, deals, script, manual))

    def _outcome(self, to: Destination, given: int | str) -> int:
        """A card may be given by its code."""
        if not isinstance(given, str) and (to in NOT_OF_CARDS or given in self.book.pack.cards):
            return given
        if (card := self.book.pack.find(str(given))) is None:
            raise AcademieError(f"what is given holds '{given}', which is no card of this game")
        return card
