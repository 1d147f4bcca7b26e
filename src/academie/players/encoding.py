"""Moves as whole numbers and views as vectors, for the libraries that want them so."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from academie.engine.game import Game
from academie.errors import AcademieError
from academie.facts.moves import Move
from academie.language.cards import FULL_PACK, SUITS, card_code
from academie.language.rulebook import Variable
from academie.language.types import CARD, CARDS, KIND, PILE, PLAYER, STAKE, SUIT, Type

WIDTH = 128


class Encoding:
    """Each form of move has a block of actions.

    Within a block, a card, suit, kind or player always has the same action. Any other choice is
    numbered by its place among those now legal, up to `width` of them.
    """

    def __init__(self, game: Game, players: int, width: int = WIDTH) -> None:
        selection = game.selection
        self._values: dict[Type, Sequence[object]] = {
            CARD: FULL_PACK,
            SUIT: range(len(SUITS)),
            KIND: game.book.kinds,
            PLAYER: range(players),
        }
        self._names = self._values | {CARD: list(map(card_code, FULL_PACK)), SUIT: SUITS}
        self._variables = list(
            {it.rule.name: it.rule for it in selection.provisions(Variable)}.values()
        )
        self._occasions = sorted(
            {name for it in selection.permissions for name in it.rule.occasions}
        )
        self._width, self.actions = width, 0
        self._blocks: dict[str, tuple[int, Sequence[object]]] = {}
        for form in dict.fromkeys(it.rule.form for it in selection.permissions):
            slots = form.slots
            values = self._values.get(slots[0], ()) if len(slots) == 1 else ()
            self._blocks[form] = self.actions, values
            self.actions += len(values) or (width if slots else 1)

    def by_action(self, legal: Sequence[Move]) -> dict[int, Move]:
        found = {}
        for form, group in groupby(legal, key=lambda move: move[0]):
            start, values = self._blocks[form]
            for place, move in enumerate(group):
                if place >= self._width and not values:
                    message = f"'{move}' is one of more than {self._width} such moves"
                    raise AcademieError(message, hint="Give the adapter a greater 'width'.")
                found[start + (values.index(move[1]) if values else place)] = move
        return found

    def vector(self, view: Mapping[str, Any]) -> list[float]:
        """Of the same length for every view of one game and table."""
        numbers = [view["deal"], view["deals"], *(seat["net"] for seat in view["seats"])]
        numbers += (occasion == view["occasion"] for occasion in self._occasions)
        numbers += (*self._spread(view["seat"], PLAYER), *self._spread(view["to_act"], PLAYER))
        for variable in self._variables:
            for holder in view["seats"] if variable.per_player else [view["table"]]:
                if variable.type == PILE:
                    pile = holder["piles"][variable.name]
                    numbers += (pile["count"], *self._spread(pile["cards"], CARDS))
                elif variable.type == STAKE:
                    numbers.append(holder["purses" if variable.sort else "stakes"][variable.name])
                else:
                    numbers += self._spread(holder["facts"][variable.name], variable.type)
        return list(map(float, numbers))

    def _spread(self, value: Any, type_: Type) -> Iterator[float]:
        held = value if type_.is_list else [value]
        if type_.item in self._names:
            return (name in held for name in self._names[type_.item])
        return iter((len(held), sum(held)) if type_.is_list else held)
