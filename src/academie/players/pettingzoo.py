"""Any game as a PettingZoo AEC environment. Needs the `pettingzoo` extra."""

from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from academie.engine.game import Game
from academie.errors import AcademieError, did_you_mean
from academie.language.values import amount_as_data
from academie.players.adapters.actions import WIDTH, Actions, Chosen, Spelling
from academie.players.adapters.features import LARGEST_FEATURE, Features
from academie.wording import narration

_RENDER_MODES = ("ansi", "human")


def env(
    game: Game,
    players: int | None = None,
    deals: int = 1,
    *,
    render_mode: str | None = None,
    width: int = WIDTH,
) -> AECEnv:
    """An episode is one game. Its reward, given at the end, is the seat's net."""
    if render_mode is not None and render_mode not in _RENDER_MODES:
        hint = did_you_mean(str(render_mode), _RENDER_MODES)
        raise AcademieError(f"there is no render mode {render_mode!r}", hint=hint)
    return OrderEnforcingWrapper(_Environment(game, players, deals, render_mode, width))


class _Environment(AECEnv):
    def __init__(
        self, game: Game, players: int | None, deals: int, render_mode: str | None, width: int
    ) -> None:
        super().__init__()
        self.metadata = {
            "name": f"academie_{game.id}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self._game, self.render_mode, self._random = game, render_mode, Random()
        self.table = game.start(players, 0, deals)
        self._chosen: Chosen = ()
        spelling = Spelling(game, self.table.players, width)
        self._actions = Actions(spelling, spelling.every_move_part())
        self._features = Features(game, self.table.players, spelling, self._actions)
        self.possible_agents = [f"player_{seat}" for seat in range(self.table.players)]
        # A space cannot be empty, even in a game of pure chance.
        self._count, bound = max(len(self._actions.parts), 1), float(LARGEST_FEATURE)
        shape = self.observe(self.possible_agents[0])["observation"].shape
        self.action_spaces = {agent: spaces.Discrete(self._count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-bound, bound, shape, np.float32),
                action_mask=spaces.Box(0, 1, (self._count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[agent]

    def action_to_string(self, action: int) -> str:
        return self._actions.words(action)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(int(seed))
        last = self.table
        self.table = self._game.start(last.players, self._random.getrandbits(62), last.deals)
        self._chosen, self._printed = (), 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._settle()

    def _settle(self) -> None:
        over, seat = self.table.over, self.table.to_act
        self.terminations = dict.fromkeys(self.agents, over)
        self.rewards = {
            agent: amount_as_data(net) * over
            for agent, net in zip(self.agents, self.table.net, strict=True)
        }
        self._accumulate_rewards()
        if seat is not None:
            self.agent_selection = self.agents[seat]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self.possible_agents.index(agent), np.zeros(self._count, np.int8)
        if seat == self.table.to_act:
            mask[list(self._actions.legal(self.table, self._chosen))] = 1
        pieces = self._features.pieces(self.table, self._chosen, [seat])
        return {
            "observation": np.fromiter(chain(*pieces.values()), np.float32),
            "action_mask": mask,
        }

    def step(self, action: Any) -> None:
        if self.table.over:
            self._was_dead_step(action)
            return
        self.table, self._chosen = self._actions.after(
            self.table, self._chosen, self._as_number(action)
        )
        self._settle()

    def _as_number(self, action: Any) -> int:
        with suppress(TypeError, ValueError, OverflowError):
            if int(action) == action:
                return int(action)
        raise AcademieError(
            f"{self.agent_selection} is still in play, and {action!r} is not an action",
            hint="Give a number that the action mask allows. None is for an agent that is done.",
        )

    def render(self) -> str | None:
        """`ansi` gives the game so far, and `human` prints what is new. Both name every card."""
        if self.render_mode is None:
            return None
        lines = list(narration.trace(self.table.events))
        if self.render_mode == "ansi":
            return "\n".join(lines)
        for line in lines[self._printed :]:
            print(line)
        self._printed = len(lines)
        return None

    def close(self) -> None:
        """It holds nothing to release."""
