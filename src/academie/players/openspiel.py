"""Any game as an OpenSpiel game, with explicit chance. Needs the `openspiel` extra."""

import hashlib
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

import pyspiel

from academie.engine.game import Game
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.moves import Move
from academie.language.types import Amount
from academie.players.adapters.actions import WIDTH, Actions, Chosen, Spelling, outcome_as_move
from academie.players.adapters.bounds import SEARCH_LIMIT, Bounds, bounds_of
from academie.players.adapters.features import Features
from academie.players.adapters.observer import Observer


class BoundExceeded(RuntimeWarning):
    """Play has gone past a bound that the game declared to OpenSpiel."""


@dataclass(frozen=True)
class _Setup:
    """What all the states of one registered game share."""

    reload: Callable[[], Any]
    opening: State
    moves: Actions
    outcomes: Actions
    features: Features
    bounds: Bounds


def game(
    rules: Game,
    players: int | None = None,
    deals: int = 1,
    *,
    width: int = WIDTH,
    min_utility: float | None = None,
    max_utility: float | None = None,
    max_game_length: int | None = None,
    max_chance_nodes: int | None = None,
    search_limit: int = SEARCH_LIMIT,
) -> Any:
    """Registers the game with OpenSpiel, and loads it. Returns are the seats' nets.

    A bound that is not given is exact if `search_limit` steps reach every state, else estimated.
    """
    opening = rules.start(players, 0, deals, manual=True)
    stated = {
        "min_utility": min_utility,
        "max_utility": max_utility,
        "max_game_length": max_game_length,
        "max_chance_nodes": max_chance_nodes,
    }
    given = {name: value for name, value in stated.items() if value is not None}
    options: dict[str, Any] = {"width": width, "search_limit": search_limit, **given}
    name = _short_name(rules, opening.players, opening.deals, options)
    if name not in pyspiel.registered_names():
        spelling = Spelling(rules, opening.players, width)
        moves = Actions(spelling, spelling.every_move_part())
        bounds = bounds_of(opening, spelling, search_limit, given)
        reload = partial(game, rules, opening.players, opening.deals, **options)
        outcomes, features = (
            Actions(spelling, bounds.chance_parts),
            Features(rules, opening.players, spelling, moves),
        )
        setup = _Setup(reload, opening, moves, outcomes, features, bounds)
        # OpenSpiel lets go of what makes a game after Python has ended. Only a class survives that.
        pyspiel.register_game(_game_type(name, setup), type(name, (_Game,), {"setup": setup}))
    return pyspiel.load_game(name)


def _short_name(rules: Game, *table: object) -> str:
    """The same in every process, since a serialized state names its game."""
    choices = [sorted(rules.readings.items()), sorted(rules.settings.items())]
    identity = rules.fingerprint, choices, rules.choices.irregular, sorted(rules.choices.without)
    digest = hashlib.sha256(repr((identity, table)).encode()).hexdigest()
    return f"academie_{rules.id.replace('-', '_')}_{digest[:12]}"


def _game_type(name: str, setup: _Setup) -> Any:
    kinds, chance = pyspiel.GameType, pyspiel.GameType.ChanceMode
    return kinds(
        short_name=name,
        long_name=setup.opening.game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=chance.EXPLICIT_STOCHASTIC if setup.outcomes.parts else chance.DETERMINISTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if setup.bounds.zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=setup.opening.players,
        min_num_players=setup.opening.players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
    )


class _Game(pyspiel.Game):
    """Each registered game is a subclass, which bears its name and has its own `setup`."""

    setup: _Setup

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        setup, bounds = self.setup, self.setup.bounds
        facts = pyspiel.GameInfo(
            num_distinct_actions=len(setup.moves.parts),
            max_chance_outcomes=len(setup.outcomes.parts),
            num_players=setup.opening.players,
            min_utility=float(bounds.min_utility),
            max_utility=float(bounds.max_utility),
            utility_sum=0.0 if bounds.zero_sum else None,
            max_game_length=bounds.max_game_length,
        )
        super().__init__(_game_type(type(self).__name__, setup), facts, parameters or {})

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.setup.bounds.max_chance_nodes

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Observer:
        if isinstance(kind, dict):  # where no kind is asked for, C++ puts the parameters first
            kind, params = None, kind
        if params:
            raise AcademieError(f"an observer takes no parameters, and was given {params}")
        kind, setup = kind or pyspiel.IIGObservationType(perfect_recall=False), self.setup
        return Observer(kind, setup.opening, setup.moves, setup.features)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.setup.reload, ()


class _State(pyspiel.State):
    """OpenSpiel copies and pickles every attribute, so the setup is reached through the game."""

    def __init__(self, owner: _Game) -> None:
        super().__init__(owner)
        self.table = owner.setup.opening.copy()
        self.chosen: Chosen = ()
        self.chance_nodes = 0

    def _actions(self, of_chance: bool) -> Actions:
        setup: _Setup = self.get_game().setup
        return setup.outcomes if of_chance else setup.moves

    def current_player(self) -> int:
        seat = self.table.to_act
        if seat is None:
            return int(pyspiel.PlayerId.TERMINAL if self.table.over else pyspiel.PlayerId.CHANCE)
        return seat

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._actions(of_chance=False).legal(self.table, self.chosen))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.table.to_act is not None:
            raise AcademieError("a player is to act, not chance")
        legal = self._actions(of_chance=True).legal(self.table, self.chosen)
        total = sum(map(len, legal.values()))
        return [(action, len(outcomes) / total) for action, outcomes in legal.items()]

    def _apply_action(self, action: int) -> None:
        by_chance = self.table.to_act is None
        table, chosen = self._actions(by_chance).after(self.table, self.chosen, action)
        # Warn first: if the user has made the warning an error, nothing must have changed.
        bounds, chance_nodes = self.get_game().setup.bounds, self.chance_nodes + by_chance
        if by_chance and chance_nodes == bounds.max_chance_nodes + 1:
            _warn("max_chance_nodes", bounds)
        if not by_chance and self.move_number() - chance_nodes == bounds.max_game_length:
            _warn("max_game_length", bounds)
        if table.over and float(min(table.net)) < bounds.min_utility:
            _warn("min_utility", bounds)
        if table.over and float(max(table.net)) > bounds.max_utility:
            _warn("max_utility", bounds)
        self.table, self.chosen, self.chance_nodes = table, chosen, chance_nodes

    def _action_to_string(self, player: int, action: int) -> str:
        return self._actions(player == int(pyspiel.PlayerId.CHANCE)).words(action)

    def is_terminal(self) -> bool:
        return self.table.over

    def returns(self) -> list[float]:
        return [float(net * self.table.over) for net in self.table.net]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A game, played from the start, that `player` cannot tell from this one."""
        imagined = self.table.imagine(player, int(sampler() * 2**53), manual=True)
        world = _State(self.get_game())
        for step in imagined.steps:
            chance = world.table.chance
            move = (
                outcome_as_move(step, chance.type) if isinstance(step, Amount) and chance else step
            )
            assert isinstance(move, Move)
            _played(world, world._actions(bool(chance)).of(move))
        return _played(world, self.chosen if player == self.table.to_act else ())

    def __str__(self) -> str:
        return "\n".join([*(event.text for event in self.table.events), self.history_str()])

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, _: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.get_game(), self.history())


def _played(state: _State, actions: Iterable[int]) -> _State:
    for action in actions:
        state.apply_action(action)
    return state


def _replayed(owner: _Game, history: Iterable[int]) -> _State:
    return _played(_State(owner), history)


def _warn(name: str, bounds: Bounds) -> None:
    message = f"play has gone past {name}={getattr(bounds, name)}: give game() a wider one"
    warnings.warn(message, BoundExceeded, stacklevel=3)
