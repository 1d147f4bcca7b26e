"""A game that can be started."""

import random
from collections.abc import Iterable

from academie.engine.chance import Destination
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
        given: Iterable[tuple[Destination, int]] = (),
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
        return State(self, machine, machine.begin(seed, deals, tuple(given), manual))
