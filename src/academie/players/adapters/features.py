"""What can be seen now, as numbers. They keep no memory of earlier moves."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any

from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.language.cards import card_code
from academie.language.rulebook import Variable
from academie.language.types import PILE, PLAYER, STAKE, Type
from academie.language.values import as_data, spell
from academie.players.adapters.actions import Actions, Chosen, Spelling
from academie.wording.events import cell_name

_LISTED = 15  # how many of a list of numbers are given one by one
LARGEST_FEATURE = 2**127  # fits a 32-bit float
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
        seen = reduce(or_, (Counter(view[name]) for view in views), Counter[str]())
        if cards := seen - Counter(public):
            codes = table.game.book.pack.read(" ".join(cards.elements()))
            found[name] = list(map(card_code, sorted(codes)))
    return found


def private_facts(table: State, seats: Iterable[int]) -> dict[str, Any]:
    """The secrets that `seats` hold."""
    layout = table.game.machine(table.players).layout
    own = (layout.cells[at] for at in layout.secrets if layout.cells[at].sort == "private")
    views = (
        {seat: table.view(seat)["seats"][seat]["facts"] for seat in seats} if layout.secrets else {}
    )
    return {
        cell_name(cell): views[cell.owner][cell.name]
        for cell in own
        if cell.owner in views and cell.name in views[cell.owner]
    }


def _bounded(number: float) -> float:
    return float(max(-LARGEST_FEATURE, min(number, LARGEST_FEATURE)))


class Features:
    """Each piece has the same length in every state of one game and table."""

    def __init__(self, rules: Ruleset, players: int, spelling: Spelling, actions: Actions) -> None:
        selection = rules.selection
        self._names = {
            type_: [as_data(value, type_) for value in values]
            for type_, values in spelling.values.items()
        }
        self._card_places = {card_code(card): at for at, card in enumerate(rules.book.pack.cards)}
        machine = rules.machine(players)
        order = {
            one.rule.name: at for at, one in reversed([*enumerate(selection.provisions(Variable))])
        }
        names = {at: machine.layout.declared_as[at].name for at, _ in machine.declared}
        declared = [
            (order[names[at]], at, cell) for at, cell in machine.declared if names[at] in order
        ]
        cells = [cell for _, _, cell in sorted(declared)]
        self._cells = [cell for cell in cells if cell.type in (STAKE, PILE) or not cell.sort]
        self._secrets = [cell for cell in cells if cell.type is not PILE and cell.sort == "private"]
        self._listed = _LISTED * (rules.book.format > 1)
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
            pieces["table"] = list(map(_bounded, self._public_numbers(view)))
        if public or seats:
            pieces["cards"] = marks = [0.0] * (len(piles) * len(self._card_places))
            for row, cards in enumerate(piles.values()):
                for card in cards:
                    marks[row * len(self._card_places) + self._card_places[card]] += 1.0
        if seats:
            own = chosen if table.to_act in seats else ()
            places = {action: float(place) for place, action in enumerate(own, 1)}
            held = private_facts(table, seats)
            secrets = (self._spread(held.get(cell_name(cell)), cell.type) for cell in self._secrets)
            pieces["secrets"] = [_bounded(number) for numbers in secrets for number in numbers]
            pieces["seat"] = [float(seat in seats) for seat in range(table.players)]
            pieces["chosen"] = [places.get(action, 0.0) for action in self._unfinished]
        return {name: numbers for name, numbers in pieces.items() if numbers}

    def _public_numbers(self, view: _View) -> Iterator[float]:
        yield from (view["deal"], view["deals"], *(seat["net"] for seat in view["seats"]))
        yield from (occasion == view["occasion"] for occasion in self._occasions)
        yield from self._spread(view["to_act"], PLAYER)
        for name, owner, sort, type_, _ in self._cells:
            holder = view["table"] if owner is None else view["seats"][owner]
            if type_ is PILE:
                yield holder["piles"][name]["count"]
            elif type_ is STAKE:
                yield holder["purses" if sort else "stakes"][name]
            else:
                yield from self._spread(holder["facts"][name], type_)

    def _spread(self, value: Any, type_: Type) -> Iterable[float]:
        held = value or [] if type_.is_list else [value]
        if type_.item in self._names:
            return [name in held for name in self._names[type_.item]]
        if not type_.is_list:
            return [value or 0]
        # Enough for the faces of a throw, or the squares of some men.
        return len(held), sum(held), *[*held, *[0] * self._listed][: self._listed]
