"""What can be seen now, as numbers. They keep no memory of earlier moves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.language.cards import FULL_PACK, card_code
from academie.language.rulebook import Variable
from academie.language.types import PILE, PLAYER, STAKE, Type
from academie.language.values import as_data, spell
from academie.players.adapters.actions import Actions, Chosen, Spelling

LARGEST_FEATURE = 2**127  # fits a 32-bit float
_CARD_PLACES = {card_code(card): place for place, card in enumerate(FULL_PACK)}
_View = Mapping[str, Any]


def _piles(view: _View) -> dict[str, list[str]]:
    """The cards that can be seen in each pile."""
    holders = {f"{spell(seat, PLAYER)}'s": holder for seat, holder in enumerate(view["seats"])}
    return {
        f"{owner} {name}": pile["cards"]
        for owner, holder in {"the": view["table"], **holders}.items()
        for name, pile in holder["piles"].items()
    }


def private_cards(table: State, seats: Iterable[int]) -> dict[str, list[str]]:
    """By pile: the cards that any of `seats` can see, and an onlooker cannot."""
    views, found = [_piles(table.view(seat)) for seat in seats], {}
    for name, public in _piles(table.view(None)).items():
        if cards := {card for view in views for card in view[name]}.difference(public):
            found[name] = sorted(cards, key=_CARD_PLACES.__getitem__)
    return found


class Features:
    """Each piece has the same length in every state of one game and table."""

    def __init__(self, rules: Ruleset, spelling: Spelling, actions: Actions) -> None:
        selection = rules.selection
        self._names = {
            type_: [as_data(value, type_) for value in values]
            for type_, values in spelling.values.items()
        }
        self._variables = {one.rule.name: one.rule for one in selection.provisions(Variable)}
        self._occasions = sorted(
            {name for one in selection.permissions for name in one.rule.occasions}
        )
        self._unfinished = [at for at, part in enumerate(actions.parts) if not part.ends_move]

    def pieces(
        self, table: State, chosen: Chosen, seats: Sequence[int], public: bool = True
    ) -> dict[str, list[float]]:
        """What only `seats` can see, with what everyone can if `public`."""
        view = table.view(seats[0] if len(seats) == 1 else None)
        piles = _piles(view) if public else {name: [] for name in _piles(view)}
        if len(seats) > 1 or not public:
            for name, cards in private_cards(table, seats).items():
                piles[name] = piles[name] + cards
        pieces = {}
        if public:
            pieces["table"] = [
                float(max(-LARGEST_FEATURE, min(number, LARGEST_FEATURE)))
                for number in self._public_numbers(view)
            ]
        if public or seats:
            pieces["cards"] = marks = [0.0] * (len(piles) * len(FULL_PACK))
            for row, cards in enumerate(piles.values()):
                for card in cards:
                    marks[row * len(FULL_PACK) + _CARD_PLACES[card]] = 1.0
        if seats:
            own = chosen if table.to_act in seats else ()
            places = {action: float(place) for place, action in enumerate(own, 1)}
            pieces["seat"] = [float(seat in seats) for seat in range(table.players)]
            pieces["chosen"] = [places.get(action, 0.0) for action in self._unfinished]
        return {name: numbers for name, numbers in pieces.items() if numbers}

    def _public_numbers(self, view: _View) -> Iterator[int]:
        yield from (view["deal"], view["deals"], *(seat["net"] for seat in view["seats"]))
        yield from (occasion == view["occasion"] for occasion in self._occasions)
        yield from self._spread(view["to_act"], PLAYER)
        for name, variable in self._variables.items():
            for holder in view["seats"] if variable.per_player else [view["table"]]:
                if variable.type is PILE:
                    yield holder["piles"][name]["count"]
                elif variable.type is STAKE:
                    yield holder["purses" if variable.sort else "stakes"][name]
                else:
                    yield from self._spread(holder["facts"][name], variable.type)

    def _spread(self, value: Any, type_: Type) -> Iterable[int]:
        held = value if type_.is_list else [value]
        if type_.item in self._names:
            return [name in held for name in self._names[type_.item]]
        return (len(held), sum(held)) if type_.is_list else held
