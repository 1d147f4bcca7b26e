"""All that has been seen, as text from which nothing is left out.

The sentences of `wording` will not do: they skip what a reader can do without, so two games that a
seat can tell apart may read alike. Here each value is in braces, and its spelling shows its type.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from academie.engine.state import State
from academie.facts import events
from academie.facts.moves import Move, Unseen, entries_of
from academie.language.cards import faces
from academie.language.types import CARD, KIND, NUMBER, PLAYER, Type
from academie.language.values import spell
from academie.wording.events import cell_name


def recollection(table: State, seats: Sequence[int], public: bool) -> list[str]:
    """The lines for what only `seats` have seen, and for what everyone has if `public`."""
    if public and len(seats) < 2:
        seat = seats[0] if seats else None
        viewer = "everyone" if seat is None else spell(seat, PLAYER)
        return [f"Seen by {viewer}:", *filter(None, _lines(table, seat))]
    common = list(_lines(table, None))
    lines = ["Seen by everyone:", *filter(None, common)] if public else []
    for seat in seats:
        pairs = enumerate(zip(_lines(table, seat), common, strict=True))
        if own := [f"{time}. {line}" for time, (line, other) in pairs if line != other]:
            lines += (f"Seen by {spell(seat, PLAYER)}:", *own)
    return lines


def _lines(table: State, seat: int | None) -> Iterator[str]:
    """As many for one seat as for another: where a seat sees nothing, its line is empty."""
    layout = table.game.machine(table.players).layout
    cells = [layout.cells[at] for at in range(layout.variables.start, layout.variables.stop)]
    before: Sequence[object] = layout.blank()[layout.variables]
    for seen in table.observations(seat):
        if isinstance(seen, events.DealBegun):
            yield f"Deal {seen.number}"
        elif isinstance(seen, events.Asked):
            for cell, old, new in zip(cells, before, seen.variables, strict=True):
                changed = new != old and not isinstance(new, Unseen)
                if changed or cell.sort == "private":
                    yield f"now {cell_name(cell)} is {_value(new, cell.type)}" if changed else ""
            before, actor = seen.variables, spell(seen.seat, PLAYER)
            waiting = (
                f"{actor} is asked about {seen.occasion}" if seen.occasion else "chance is next"
            )
            yield "the game is over" if seen.over else waiting
            yield (
                f"{actor} may: {', '.join(map(_move, entries_of(seen.moves)))}"
                if seen.moves
                else ""
            )
        else:
            yield f"{_happening(seen)} [{seen.clause}]"


def _happening(seen: events.Happening) -> str:
    match seen:
        case events.Paid(_, amount, source, target):
            return f"pay {amount} from {cell_name(source)} to {cell_name(target)}"
        case events.Gathered(_, cards, target):
            return f"gather {faces(cards) or 'nothing'} into {cell_name(target)}"
        case events.Dealt(_, moved, source, target) | events.Shifted(_, moved, source, target):
            verb = "deal" if isinstance(seen, events.Dealt) else "move"
            what = moved if isinstance(moved, Unseen) else faces(moved)
            taken, to = f" at {seen.places}" * bool(seen.places), "under" if seen.under else "to"
            return f"{verb} {what} from {cell_name(source)}{taken} {to} {cell_name(target)}"
        case events.Shown(_, seat, cards, places):
            where = "".join(f", {faces(held)} in {cell_name(pile)}" for pile, held in places)
            return f"{spell(seat, PLAYER)} shows {faces(cards) or 'nothing'}{where}"
        case events.Drawn(_, value, variable):
            return f"the lot gives {_value(value, variable.type)} for {cell_name(variable)}"
        case events.Thrown(_, thrown, variable, seat):
            dice = _value(thrown, variable.type)
            return f"{spell(seat, PLAYER)} throws {dice} for {cell_name(variable)}"
        case events.Revealed(_, seat, move, openly):
            return f"{spell(seat, PLAYER)} chose{', openly' * openly}: {_move(move)}"
        case events.Moved(_, seat, move, openly):
            return f"{spell(seat, PLAYER)}{', openly' * openly}: {_move(move)}"
    assert isinstance(seen, events.Told)
    values = iter(seen.values)
    parts = (_braced(next(values), part) if isinstance(part, Type) else part for part in seen.parts)
    return f'"{"".join(parts)}"'


def _move(move: Move) -> str:
    return move.form.filled(_braced(*choice) for choice in move.choices)


def _braced(value: Any, type_: Type) -> str:
    return f"{{{_value(value, type_)}}}"


def _value(value: Any, type_: Type) -> str:
    if isinstance(value, Unseen) and type_.item is not CARD:
        return f"{value.count} unseen"
    if isinstance(value, Unseen):
        return f"({value})" if type_.is_list else str(value)
    if value is None or value == ():
        return f"no {type_}"
    if type_.is_list:
        separator = " " if type_.item is CARD else ", "
        return f"({separator.join(_value(item, type_.item) for item in value)})"
    if type_ is NUMBER and not isinstance(value, range):
        parts = value.as_integer_ratio()
        if max(part.bit_length() for part in parts) > 1000:  # Python will not write it in decimal
            return "/".join(map(hex, parts))
    return f"kind {value}" if type_ is KIND else spell(value, type_)
