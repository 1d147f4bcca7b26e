"""What a seat can see now.

It follows from the seat's observations alone, and the tests rebuild it from them. Here it is read
from the state, which is quicker.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from academie.compiler.layout import ACTOR, AWAITED, DEAL, DEALS, SHOWN, Layout, Slots
from academie.facts.events import Cards, Cell
from academie.language.cards import card_code
from academie.language.types import PILE, STAKE
from academie.language.values import as_data

# For each hidden pile: its shown cards, each with the seats that can see it, or None for all.
InSight = Mapping[int, Mapping[int, frozenset[int | None] | None]]


def after_transfer(
    layout: Layout, shown: InSight, cards: Cards, source: int, target: int, whole: bool
) -> InSight:
    """A seat that did not see which cards left a pile loses sight of all that it held.

    If the `whole` pile went, anyone can tell. A card that goes face down is out of sight.
    """
    ends = layout.cells[source], layout.cells[target]
    before = dict(shown[source])
    if not whole and not any(cell.sort == "face-up" for cell in ends):
        saw = frozenset(cell.owner for cell in ends if cell.is_seen_by(cell.owner))
        before = {card: saw if seats is None else saw & seats for card, seats in before.items()}
    gone = {card: before.pop(card) for card in cards if card in before}
    after = {**shown, source: before}
    if ends[1].sort == "private":
        after[target] = {**after.get(target, {}), **gone}
    return after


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
        {"net": layout.net(slots, other), "purses": {}, "stakes": {}, "piles": {}, "facts": {}}
        for other in range(layout.players)
    ]
    shown: InSight = slots[SHOWN]
    for address, cell in cells:
        name, owner, sort, type_ = cell
        holder, value = table if owner is None else seats[owner], slots[address]
        if type_ is PILE:
            seen = value if cell.is_seen_by(seat) else _in_sight(shown.get(address), seat)
            holder["piles"][name] = {"count": len(value), "cards": list(map(card_code, seen))}
        elif type_ is STAKE:
            holder["purses" if sort == "purse" else "stakes"][name] = value
        else:
            holder["facts"][name] = as_data(value, type_)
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
    }


def _in_sight(
    shown: Mapping[int, frozenset[int | None] | None] | None, seat: int | None
) -> Sequence[int]:
    if not shown:
        return ()
    return sorted(card for card, seats in shown.items() if seats is None or seat in seats)
