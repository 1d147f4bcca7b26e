"""What a seat can see now.

It follows from the seat's observations alone, and the tests rebuild it from them. Here it is read
from the state, which is quicker.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Any

from academie.compiler.layout import ACTOR, AWAITED, DEAL, DEALS, SHOWN, SITE, Layout, Slots
from academie.facts.events import Cards, Cell
from academie.language.cards import among, card_code, less
from academie.language.types import NUMBER, PILE, PLAYER, PLAYERS, STAKE, TRUTH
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


View = Callable[[Slots], dict[str, Any]]


def viewer(
    layout: Layout,
    cells: Sequence[tuple[int, Cell]],
    occasions: Mapping[int | None, str | None],
    seat: int | None,
) -> View:
    """`cells` are those that the clauses in force declare. `occasions` are by site.

    A view is made at every move, so the function is written out for this seat. A name from the
    rules goes into it only as an escaped string.
    """
    constants: dict[str, Any] = {
        "amount": amount_as_data,
        "as_data": as_data,
        "code": {card: card_code(card) for card in layout.pack.cards}.__getitem__,
        "in_sight": partial(_in_sight, seat=seat, several=layout.pack.copies > 1),
        "net": layout.net,
        "occasions": occasions,
        "boards": partial(_boards, layout, cells),
    }

    def amount(value: str) -> str:
        return f"(n if type(n := {value}) is int else amount(n))"

    def shown(address: int, cell: Cell) -> tuple[str, str]:
        value, seen = f"S[{address}]", cell.is_seen_by(seat)
        if cell.type is PILE:
            partly = f"[*map(code, in_sight(shown, {address}))] if shown else []"
            cards = f"[*map(code, {value})] if {value} else []" if seen else partly
            return "piles", f"{{'count': len({value}), 'cards': {cards}}}"
        if cell.type is STAKE:
            return "purses" if cell.sort == "purse" else "stakes", amount(value)
        constants[type_ := f"type{address}"] = cell.type
        plain = {NUMBER: amount(value), TRUTH: value, PLAYER: value, PLAYERS: f"[*{value}]"}
        return "facts", plain.get(cell.type, f"as_data({value}, {type_})") if seen else "None"

    entries = defaultdict(list)
    for address, cell in cells:
        group, data = shown(address, cell)
        entries[cell.owner, group].append(f"{str(cell.name)!a}: {data}")

    def holder(owner: int | None, *groups: str) -> str:
        return ", ".join(f"'{one}': {{{', '.join(entries[owner, one])}}}" for one in groups)

    def player(owner: int) -> str:
        purses = range(layout.purses.start + owner, layout.purses.stop, layout.players)
        net = amount(
            " + ".join(f"S[{at}]" for at in purses) if len(purses) < 9 else f"net(S, {owner})"
        )
        return f"{{'net': {net}, {holder(owner, 'purses', 'stakes', 'piles', 'facts')}}}"

    hands = {cell.owner for _, cell in cells if (cell.name, cell.type) == ("hand", PILE)} - {None}
    hand = f"[*seats[{seat}]['piles']['hand']['cards']]" if seat in hands else "[]"
    source = f"""def view(S):
 shown = S[{SHOWN}]
 seats = [{", ".join(map(player, range(layout.players)))}]
 return {{
  'seat': {seat}, 'hand': {hand}, 'deal': S[{DEAL}], 'deals': S[{DEALS}],
  'to_act': None if S[{AWAITED}] else S[{ACTOR}], 'occasion': occasions[S[{SITE}]],
  'table': {{{holder(None, "stakes", "piles", "facts")}}}, 'seats': seats,
  {"'boards': boards()" * bool(layout.boards)}}}"""
    exec(compile(source, "<view>", "exec"), constants)
    view: View = constants["view"]
    return view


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
