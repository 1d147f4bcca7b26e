"""An OpenSpiel observer, for any mix of public information, private information and recall."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyspiel

from academie.engine.state import State
from academie.errors import AcademieError
from academie.players.adapters.actions import Actions
from academie.players.adapters.features import Features, private_cards, private_facts
from academie.players.adapters.recall import recollection


class Observer:
    """`kind` is an `IIGObservationType`. With perfect recall, `tensor` is None."""

    def __init__(self, kind: Any, opening: State, actions: Actions, features: Features) -> None:
        self._public, self._recall = kind.public_info, kind.perfect_recall
        self._private, self._players = kind.private_info, opening.players
        self._actions, self._features = actions, features
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if not self._recall:
            pieces = features.pieces(opening, (), self._seats(0), self._public)
            self.tensor, start = np.zeros(sum(map(len, pieces.values())), np.float32), 0
            for name, numbers in pieces.items():
                self.dict[name] = self.tensor[start : start + len(numbers)]
                start += len(numbers)

    def _seats(self, player: int) -> Sequence[int]:
        """Those whose private information is shown."""
        if self._private == pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return [player]
        return range(self._players) if self._private == pyspiel.PrivateInfoType.ALL_PLAYERS else []

    def set_from(self, state: Any, player: int) -> None:
        if self._recall:
            hint = "Use the information-state string, or the observation tensor (no memory)."
            raise AcademieError("this game has no tensor with perfect recall", hint=hint)
        pieces = self._features.pieces(state.table, state.chosen, self._seats(player), self._public)
        for name, numbers in pieces.items():
            self.dict[name][:] = numbers

    def string_from(self, state: Any, player: int) -> str:
        table, seats = state.table, self._seats(player)
        chosen = list(map(self._actions.words, state.chosen)) if table.to_act in seats else []
        if self._recall:
            lines = recollection(table, seats, self._public)
            return "\n".join([*lines, *(f"chosen: {words}" for words in chosen)])
        if self._public and len(seats) == 1:
            seen = table.view(seats[0])
        else:
            seen = table.view(None) if self._public else {}
            if private := private_cards(table, seats) | private_facts(table, seats):
                seen["private"] = private
        if chosen:
            seen["chosen"] = chosen
        return json.dumps(seen, ensure_ascii=False) if seen else ""
