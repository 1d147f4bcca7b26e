"""Where each thing is kept. A state is one flat list of immutable values, so a copy is cheap."""

from collections.abc import Iterator
from typing import Any

from academie.errors import Place
from academie.facts.events import Cell
from academie.language import limits
from academie.language.rulebook import Rulebook, Variable
from academie.language.types import MAY_BE_UNSET, NUMBER, PILE, STAKE, TRUTH, Amount, Type
from academie.language.values import exact, spell

Slots = list[Any]
(
    RANDOM,  # the state of the generator
    SEED,
    SCRIPT,  # what chance was told to give, and has not given yet
    MANUAL,  # whether play waits for each outcome of chance
    DEAL,
    DEALS,
    MADE,  # how often play has gone on from a wait in this deal
    SITE,  # where play waits: NOT_BEGUN at first, and None once the game is over
    ACTOR,
    LEGAL,
    AWAITED,  # the dealing, the lot or the throw that waits for chance, if one does
    SHOWN,  # the cards of hidden piles that some seats can see
    POCKETS,
) = range(13)
NOT_BEGUN = -1
_POCKET = Variable(Place(""), "pocket", STAKE, "purse", per_player=True, lasting=True)


def _group(variable: Variable) -> int:
    if variable.type is STAKE:
        return 0 if variable.sort == "purse" else 1
    return 2 if variable.type is PILE else 3 if variable.lasting else 4


def _at_first(type_: Type) -> object:
    return None if type_ in MAY_BE_UNSET else {NUMBER: 0, STAKE: 0, TRUTH: False}.get(type_, ())


def _cells(variable: Variable, players: int) -> Iterator[Cell]:
    """Place by place, and on each place seat by seat."""
    places = variable.places
    names = (
        [f"{variable.name} on {spell(at, places.type)}" for at in places.values] if places else []
    )
    for name in names if places else [variable.name]:
        for owner in range(players) if variable.per_player else (None,):
            yield Cell(name, owner, variable.sort, variable.type, variable.ordered)


class Layout:
    """Purses, stakes, piles, lasting variables and the deal's variables each stand together.

    After them come the names that must outlast a wait. With `unsorted`, private piles are kept as
    face-down ones are, and a loop says that it takes its list in turn. Exact answers need that.
    """

    def __init__(self, book: Rulebook, players: int, unsorted: bool = False) -> None:
        self.unsorted, heaped = unsorted, ("face-down", "private") if unsorted else ("face-down",)
        self.players, self.pack, self.boards = players, book.pack, book.boards
        variables = [_POCKET, *{rule.name: rule for _, rule in book.rules(Variable)}.values()]
        self.cells: dict[int, Cell] = {}
        self.base: dict[str, int] = {}
        self.declared_as: dict[int, Variable] = {}
        ranges = []
        for group in range(5):
            start = POCKETS + len(self.cells)
            for variable in (variable for variable in variables if _group(variable) == group):
                self.base[variable.name] = POCKETS + len(self.cells)
                for cell in _cells(variable, players):
                    address = POCKETS + len(self.cells)
                    self.cells[address], self.declared_as[address] = cell, variable
                if len(self.cells) > limits.CELLS.most:
                    raise limits.CELLS.passed_at(variable.place)
            ranges.append(slice(start, POCKETS + len(self.cells)))
        self.purses, self.stakes, self.piles, lasting, self.of_the_deal = ranges
        self.variables = slice(lasting.start, self.of_the_deal.stop)
        self.size = POCKETS + len(self.cells)
        self.has_purses = self.purses.stop > POCKETS + players  # other than pockets
        self.heaps = frozenset(  # the piles that have no order
            at
            for at, cell in self.cells.items()
            if cell.type is PILE and cell.sort in heaped and not cell.ordered
        )
        variables_at = range(self.variables.start, self.variables.stop)
        self.secrets = [at for at in variables_at if self.cells[at].sort]

    def offsets(self, name: str) -> dict[int, int]:
        """For a thing that is on each of some places: how far each is from its base."""
        variable = self.declared_as[self.base[name]]
        step = self.players if variable.per_player else 1
        assert variable.places
        return {place: at * step for at, place in enumerate(variable.places.values)}

    def blank(self) -> Slots:
        slots: Slots = [None] * POCKETS + [_at_first(cell.type) for cell in self.cells.values()]
        slots[DEAL], slots[MADE], slots[SITE], slots[LEGAL], slots[SHOWN] = 0, 0, NOT_BEGUN, (), {}
        return slots

    def net(self, slots: Slots, seat: int) -> Amount:
        net: Amount = sum(slots[POCKETS + seat : self.purses.stop : self.players])
        return net

    def nets(self, slots: Slots) -> list[Amount]:
        nets, players = slots[self.purses], self.players
        if self.has_purses:
            purses, nets = nets, nets[:players]
            for at in range(players, len(purses)):
                nets[at % players] += purses[at]
        return nets if type(sum(nets)) is int else list(map(exact, nets))

    def on_table(self, slots: Slots) -> Amount:
        return exact(sum(slots[self.stakes]))
