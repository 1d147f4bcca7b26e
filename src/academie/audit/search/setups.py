"""The tables that a search plays at: their players, deals, settings and readings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from academie.engine.game import Game
from academie.errors import AcademieError
from academie.language.rulebook import Clause, Parameter
from academie.language.selection import Choices, rival_readings

T = TypeVar("T")
SIZES = ("players", "deals")


@dataclass(frozen=True)
class Setup:
    """The search's choices for one table. What the user has fixed prevails over them."""

    players: int
    deals: int
    settings: Mapping[str, int] = field(default_factory=dict)
    readings: Mapping[str, str] = field(default_factory=dict)
    irregular: bool = False

    def applied_to(self, game: Game) -> Game:
        own = game.choices
        readings, settings = {**self.readings, **own.readings}, {**self.settings, **own.settings}
        return game.varied(readings, settings, self.irregular)

    def suits(self, *games: Game) -> bool:
        """Whether each game has these readings, and allows these values."""
        try:
            return all(
                self.applied_to(game).selection.checked(name, value)
                == game.choices.settings.get(name, value)
                for game in games
                for name, value in zip(SIZES, (self.players, self.deals), strict=True)
            )
        except AcademieError:
            return False

    def departures_from(self, game: Game) -> Choices:
        varied = self.applied_to(game)

        def changed(now: Mapping[str, T], before: Mapping[str, T]) -> dict[str, T]:
            return {name: value for name, value in now.items() if value != before[name]}

        return Choices(
            changed(varied.readings, game.readings),
            changed(varied.settings, game.settings),
            varied.choices.irregular,
        )


def only_sets_the_table(clause: Clause) -> bool:
    return all(isinstance(rule, Parameter) and rule.name in SIZES for rule in clause.rules)


def _nearest_allowed(game: Game, name: str, value: int) -> int:
    parameter = game.parameters[name]
    return game.choices.settings.get(name, min(max(value, parameter.lowest), parameter.highest))


def nearest_setup(game: Game, players: int, deals: int) -> Setup:
    return Setup(_nearest_allowed(game, "players", players), _nearest_allowed(game, "deals", deals))


def _distinct(setups: Sequence[Setup]) -> list[Setup]:
    return [setup for at, setup in enumerate(setups) if setup not in setups[:at]]


def plain_setups(game: Game) -> list[Setup]:
    """The smallest first, with nothing changed but the seats and the number of deals."""
    fewest, usual = game.table_sizes[0], game.settings["players"]
    most = min(game.table_sizes[-1], 12)
    sizes = ((fewest, 1), (fewest + 1, 1), (fewest, 2), (fewest, 5), (most, 1), (usual, 5))
    return _distinct([nearest_setup(game, *size) for size in sizes])


def unusual_setups(game: Game, random: Random) -> list[Setup]:
    """Short purses and high stakes, then irregular play, then other readings."""
    fewest, free = game.table_sizes[0], sorted(game.parameters.keys() - {*SIZES})
    small, large = nearest_setup(game, fewest + 1, 3), nearest_setup(game, 12, 2)

    def scaled(scale: Callable[[int], int]) -> dict[str, int]:
        return {name: _nearest_allowed(game, name, scale(game.settings[name])) for name in free}

    setups = [
        short := replace(small, settings=scaled(lambda value: value if value < 10 else value // 8)),
        replace(small, settings=scaled(lambda _: 1)),
        replace(small, settings=scaled(lambda value: value * random.choice((1, 10)))),
        replace(nearest_setup(game, fewest + 1, 1), irregular=True),
        irregular := replace(large, irregular=True),
    ]
    for readings in rival_readings(game.book):
        setups += (replace(setup, readings=readings) for setup in (small, short, irregular))
    return _distinct(setups)
