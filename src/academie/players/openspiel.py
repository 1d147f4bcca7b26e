"""Any game as an OpenSpiel game, with explicit chance. Needs the `openspiel` extra."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyspiel

from academie.engine.game import Game
from academie.engine.state import State
from academie.errors import AcademieError
from academie.language.types import CARD
from academie.language.values import spell
from academie.players.encoding import WIDTH, Encoding

# OpenSpiel wants bounds that the rules do not state; these are far beyond ordinary play.
_MOST_MOVES_IN_A_DEAL, _MOST_COUNTERS, _CARD_NUMBERS = 10_000, 1e12, 64


@dataclass(frozen=True)
class _Table:
    opening: State
    encoding: Encoding
    outcomes: int


_TABLES: dict[str, _Table] = {}


def game(rules: Game, players: int | None = None, deals: int = 1, *, width: int = WIDTH) -> Any:
    """Registers the game with OpenSpiel, and loads it. Returns are the seats' nets."""
    opening = rules.start(players, 0, deals, manual=True)
    identity = repr((rules.fingerprint, rules.choices, opening.players, deals, width))
    name = (
        f"academie_{rules.id.replace('-', '_')}_{hashlib.sha256(identity.encode()).hexdigest()[:8]}"
    )
    if name not in _TABLES:
        encoding = Encoding(rules, opening.players, width)
        _TABLES[name] = _Table(opening, encoding, max(width, _CARD_NUMBERS))
        # OpenSpiel makes a game by calling a class with no more than its parameters.
        pyspiel.register_game(_game_type(name), type(name, (_Game,), {"short_name": name}))
    return pyspiel.load_game(name)


def _game_type(name: str) -> Any:
    opening, kinds = _TABLES[name].opening, pyspiel.GameType
    return kinds(
        short_name=name,
        long_name=opening.game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,  # stakes may be left on the table
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=opening.players,
        min_num_players=opening.players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
    )


class _Game(pyspiel.Game):
    short_name = ""

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        table = _TABLES[self.short_name]
        facts = pyspiel.GameInfo(
            num_distinct_actions=table.encoding.actions,
            max_chance_outcomes=table.outcomes,
            num_players=table.opening.players,
            min_utility=-_MOST_COUNTERS,
            max_utility=_MOST_COUNTERS,
            max_game_length=_MOST_MOVES_IN_A_DEAL * table.opening.deals,
        )
        super().__init__(_game_type(self.short_name), facts, parameters or {})

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length())

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "_Observer":
        return _Observer(_TABLES[self.short_name], bool(kind and kind.perfect_recall))


class _State(pyspiel.State):
    def __init__(self, owner: _Game) -> None:
        super().__init__(owner)
        self.short_name = owner.short_name
        self.table = _TABLES[self.short_name].opening.copy()
        self.recalled = ("",) * self.table.players  # what was seen before the world was resampled

    def _options(self) -> dict[int, Any]:
        table, awaited = _TABLES[self.short_name], self.table.chance
        if not awaited:
            return dict(table.encoding.by_action(self.table.legal_moves()))
        if len(awaited.pool) > table.outcomes:
            message = f"a lot is drawn from more than {table.outcomes}"
            raise AcademieError(message, hint="Give the adapter a greater 'width'.")
        return (
            {it: it for it in awaited.pool}
            if awaited.type == CARD
            else dict(enumerate(awaited.pool))
        )

    def current_player(self) -> int:
        seat = self.table.to_act
        if seat is None:
            return int(pyspiel.PlayerId.TERMINAL if self.table.over else pyspiel.PlayerId.CHANCE)
        return seat

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._options())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        options = sorted(self._options())
        return [(action, 1 / len(options)) for action in options]

    def _apply_action(self, action: int) -> None:
        (self.table.supply if self.table.chance else self.table.apply)(self._options()[action])

    def _action_to_string(self, player: int, action: int) -> str:
        awaited, chosen = self.table.chance, self._options().get(action)
        if chosen is None or player != self.current_player():
            return f"action {action}"
        return spell(chosen, awaited.type) if awaited else str(chosen)

    def is_terminal(self) -> bool:
        return self.table.over

    def returns(self) -> list[float]:
        return [float(net * self.table.over) for net in self.table.net]

    def seen_by(self, seat: int | None) -> str:
        return "".join(f"{event.text}\n" for event in self.table.events_seen_by(seat))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """The hidden cards are dealt afresh, with no regard to what others' moves suggest."""
        world: _State = self.clone()
        world.table = self.table.imagine(player, int(sampler() * 2**53), manual=True)
        own, public = self.recalled[player] + self.seen_by(player), self.seen_by(None)
        world.recalled = tuple(
            own if seat == player else public for seat in range(len(self.recalled))
        )
        return world

    def __str__(self) -> str:
        return "\n".join([*(event.text for event in self.table.events), str(self.table.given)])


class _Observer:
    def __init__(self, table: _Table, perfect_recall: bool) -> None:
        self._encoding, self._perfect_recall = table.encoding, perfect_recall
        length = len(table.encoding.vector(table.opening.view(0)))
        self.tensor = np.zeros(length, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = self._encoding.vector(state.table.view(player))

    def string_from(self, state: _State, player: int) -> str:
        past = state.recalled[player] + state.seen_by(player) if self._perfect_recall else ""
        return past + json.dumps(state.table.view(player))
