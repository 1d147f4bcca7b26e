"""Any game as a PettingZoo AEC environment. Needs the `pettingzoo` extra."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from academie.engine.game import Game
from academie.errors import AcademieError
from academie.players.encoding import WIDTH, Encoding
from academie.wording import narration


def env(
    game: Game,
    players: int | None = None,
    deals: int = 1,
    *,
    render_mode: str | None = None,
    width: int = WIDTH,
) -> AECEnv:
    """An episode is one game. Its reward, given at the end, is the seat's net."""
    return OrderEnforcingWrapper(_Environment(game, players, deals, render_mode, width))


class _Environment(AECEnv):
    def __init__(
        self, game: Game, players: int | None, deals: int, render_mode: str | None, width: int
    ) -> None:
        super().__init__()
        self.metadata = {
            "name": f"academie_{game.id}",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self._game, self.render_mode = game, render_mode
        self.table = game.start(players, 0, deals)
        self._encoding, self._random = Encoding(game, self.table.players, width), Random()
        self.possible_agents = [f"player_{seat}" for seat in range(self.table.players)]
        length, actions = len(self._encoding.vector(self.table.view(0))), self._encoding.actions
        bound = float(np.finfo(np.float32).max)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-bound, bound, (length,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(int(seed))
        last = self.table
        self.table = self._game.start(last.players, self._random.getrandbits(62), last.deals)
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
            agent: net * over for agent, net in zip(self.agents, self.table.net, strict=True)
        }
        self._accumulate_rewards()
        if seat is not None:
            self.agent_selection = self.agents[seat]

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self.possible_agents.index(agent), np.zeros(self._encoding.actions, np.int8)
        if seat == self.table.to_act:
            mask[list(self._encoding.by_action(self.table.legal_moves()))] = 1
        seen = np.array(self._encoding.vector(self.table.view(seat)), np.float32)
        return {"observation": seen, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.table.over or action is None:
            self._was_dead_step(action)
            return
        moves = self._encoding.by_action(self.table.legal_moves())
        if int(action) not in moves:
            raise AcademieError(f"action {action} is not legal now", hint="Follow the action mask.")
        self.table.apply(moves[int(action)])
        self._settle()

    def render(self) -> str | None:
        return "\n".join(narration.trace(self.table.events)) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing to release."""
