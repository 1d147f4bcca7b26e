"""What a seat can see now.

It follows from the seat's observations alone, and the tests rebuild it from them. Here it is read
from the state, which is quicker.
"""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from academie.compiler.layout import ACTOR, AWAITED, DEAL, DEALS, SHOWN, Layout, Slots
from academie.facts.events import Cards, Cell
from academie.language.cards import among, card_code, less
from academie.language.types import PILE, STAKE
from academie.language.values import amount_as_data, as_data

# For each hidden pile: the cards of it that all can see, and those that only some seat can.
InSight = Mapping[int, tuple[Cards, tuple[tuple[int, int], ...]]]
NONE_IN_SIGHT = (), ()


def after_transfer(
    layout: Layout, shown: InSight, cards: Cards, source: int, target: int, whole: bool
) -> InSight:
    """A seat that did not see which cards left a pile loses sight of all that it held.

    If the `whole` pile went, anyone can tell. A card that goes face down is out of sight.
    """
    ends = layout.cells[source], layout.cells[target]
    by_all, by_some = shown[source]
    in_the_open = "face-up" in (ends[0].sort, ends[1].sort)
    if in_the_open and not by_some and set(by_all).isdisjoint(cards):
        return shown
    if not whole and not in_the_open:
        saw = {cell.owner for cell in ends if cell.sort == "private" and cell.owner is not None}
        by_some = (*(sight for sight in by_some if sight[0] in saw), *product(saw, by_all))
        by_all = ()

    def part(moved: bool, to: tuple[Cards, tuple[tuple[int, int], ...]] = NONE_IN_SIGHT) -> Any:
        return (
            (*to[0], *(among(by_all, cards) if moved else less(by_all, cards))),
            (*to[1], *(sight for sight in by_some if (sight[1] in cards) == moved)),
        )

    after = {**shown, source: part(False)}
    if ends[1].sort == "private":
        after[target] = part(True, after.get(target, NONE_IN_SIGHT))
    return {pile: sight for pile, sight in after.items() if any(sight)}


def view_of(
    layout: Layout,
    cells: Sequence[tuple[int, Cell]],
    slots: Slots,
    seat: int | None,
    occasion: str | None,
) -> dict[str, Any]:
    """`cells` are those that the clauses in force declare, with their addresses."""
    table: dict[str, Any] = {"stakes": {}, "piles": {}, "facts": {}}
    seats: list[dict[str, Any]] = [
        {"net": amount_as_data(net), "purses": {}, "stakes": {}, "piles": {}, "facts": {}}
        for net in layout.nets(slots)
    ]
    shown: InSight = slots[SHOWN]
    several = layout.pack.copies > 1
    for address, cell in cells:
        name, owner, sort, type_, _ = cell
        holder, value = table if owner is None else seats[owner], slots[address]
        if type_ is PILE:
            seen = value if cell.is_seen_by(seat) else _in_sight(shown, address, seat, several)
            holder["piles"][name] = {"count": len(value), "cards": list(map(card_code, seen))}
        elif type_ is STAKE:
            holder["purses" if sort == "purse" else "stakes"][name] = amount_as_data(value)
        else:
            holder["facts"][name] = (
                None if sort and not cell.is_seen_by(seat) else as_data(value, type_)
            )
    own = seats[seat]["piles"] if seat is not None else {}
    return {
        "seat": seat,
        "hand": list(own.get("hand", {}).get("cards", ())),
        "deal": slots[DEAL],
        "deals": slots[DEALS],
        "to_act": None if slots[AWAITED] else slots[ACTOR],
        "occasion": occasion,
        "table": table,
        "seats": seats,
        **({"boards": _boards(layout, cells)} if layout.boards else {}),
    }


def _boards(layout: Layout, cells: Sequence[tuple[int, Cell]]) -> dict[str, Any]:
    """How to draw each board: its squares, and the names of its men and of what squares hold."""
    variables = {layout.declared_as[at].name: layout.declared_as[at] for at, _ in cells}.values()
    return {
        name: {
            "sort": board.sort,
            "rows": list(map(list, board.rows)),
            "men": [one.name for one in variables if one.man_on == name],
            "on_each_square": [
                one.name for one in variables if one.places and one.places.board == name
            ],
        }
        for name, board in layout.boards.items()
    }


def _in_sight(shown: InSight, pile: int, seat: int | None, several: bool) -> Sequence[int]:
    if pile not in shown:
        return ()
    by_all, by_some = shown[pile]
    own = [card for other, card in by_some if other == seat]
    return sorted([*by_all, *less(own if several else set(own), by_all)])
