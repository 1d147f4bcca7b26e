"""An executable critical edition of old French game rules, and the toolkit that makes one.

The public Python interface is the names in `__all__`, `players.pettingzoo.env` and
`players.openspiel.game`. The manual lists their public members.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from academie.errors import AcademieError

if TYPE_CHECKING:
    from academie.api import bot, load, replay, save
    from academie.engine.faults import Conflict, IllegalMove, RuleError, Silence
    from academie.engine.game import Game
    from academie.engine.state import State
    from academie.facts.events import Event
    from academie.facts.moves import Move
    from academie.players.simulation import simulate

__all__ = [
    "AcademieError",
    "Conflict",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "RuleError",
    "Silence",
    "State",
    "bot",
    "load",
    "replay",
    "save",
    "simulate",
]
_HOMES = ("api", "facts.events", "engine.faults", "facts.moves", "players.simulation")


def __getattr__(name: str) -> object:
    # Loaded on first use, so that commands which run no rules start quickly.
    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"{__name__}.{home}"), name, None):
            return found
    raise AttributeError(f"module 'academie' has no attribute '{name}'")
