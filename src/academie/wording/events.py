"""What happens in a game, as sentences."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from academie.facts.events import (
    Cards,
    Cell,
    DealBegun,
    Dealt,
    Drawn,
    Event,
    Gathered,
    Happening,
    Moved,
    Paid,
    Revealed,
    Shifted,
    Shown,
    Thrown,
    Told,
    Transfer,
)
from academie.facts.moves import A_SECRET, Unseen
from academie.language.cards import card_code, faces
from academie.language.rulebook import Clause
from academie.language.types import NUMBER, NUMBERS, PLAYER, Type
from academie.language.values import exact, spell


@dataclass(frozen=True)
class _Telling:
    text: str
    kind: str
    seat: int | None = None
    cards: Cards = ()
    transfer: Transfer | None = None


def events_in_words(
    happenings: Iterable[Happening], deal: int, clauses: Mapping[str, Clause], has_purses: bool
) -> Iterator[Event]:
    """`deal` is the one in which they begin. `has_purses` if players have more than a pocket."""
    for happening, following in pairwise([*happenings, None]):
        if isinstance(happening, DealBegun):
            deal = happening.number
        elif happening and not isinstance(happening, Gathered):
            if isinstance(happening, Drawn) and _announces(following, happening):
                continue
            told, clause = _telling(happening, has_purses), clauses[happening.clause]
            text, cards = told.text[:1].upper() + told.text[1:], tuple(map(card_code, told.cards))
            cited = clause.id, clause.lines, clause.status
            yield Event(text, *cited, deal, told.kind, told.seat, cards, told.transfer)


def _announces(told: Happening | None, lot: Drawn) -> bool:
    """Whether the rules tell the lot themselves, so that it need not be said twice."""
    return (
        isinstance(told, Told)
        and told.clause == lot.clause
        and (lot.value, lot.variable.type) in told.typed_values
    )


def _telling(
    happening: Told | Drawn | Thrown | Moved | Revealed | Shown | Paid | Dealt | Shifted,
    purses: bool,
) -> _Telling:
    match happening:
        case Told():
            values = iter(happening.values)
            parts = (
                spell(next(values), part) if isinstance(part, Type) else part
                for part in happening.parts
            )
            return _Telling("".join(parts), "note")
        case Drawn(value=Unseen()):
            return _Telling("A lot is drawn in secret.", "note")
        case Thrown():
            return _Telling(_throw(happening), "note", happening.seat)
        case Moved(seat=seat, move=move) if move == A_SECRET:
            return _Telling(f"{spell(seat, PLAYER)} chooses in secret.", "move", seat)
        case Moved(seat=seat, asked_by=asked_by) if asked_by:
            return _Telling(f"{spell(seat, PLAYER)}, in secret: {happening.move}.", "move", seat)
        case Revealed(seat=seat):
            return _Telling(f"{spell(seat, PLAYER)} chose: {happening.move}.", "note", seat)
        case Drawn():
            return _Telling(
                f"The lot falls on {spell(happening.value, happening.variable.type)}.", "note"
            )
        case Moved(seat=seat):
            return _Telling(f"{spell(seat, PLAYER)}: {happening.move}.", "move", seat)
        case Shown(seat=seat, cards=cards):
            return _Telling(
                f"{spell(seat, PLAYER)} shows {faces(cards) or 'nothing'}.", "cards", seat, cards
            )
        case Paid(amount=amount, source=source, target=target):
            transfer = Transfer(exact(amount), _account(source, purses), _account(target, purses))
            payer = source.owner if source.sort == "purse" else target.owner
            return _Telling(_payment(happening, purses), "counters", payer, (), transfer)
    return _cards_moving(happening)


def _throw(thrown: Thrown) -> str:
    who = "the table" if thrown.seat is None else spell(thrown.seat, PLAYER)
    if isinstance(thrown.faces, Unseen):
        count = len(thrown.faces)
        return f"{who} throws {'a die' if count == 1 else f'{count} dice'} under cover."
    covered = ", under cover" * bool(thrown.variable.sort)
    return f"{who} throws {spell(thrown.faces, NUMBERS)}{covered}."


def _cards_moving(moved: Dealt | Shifted) -> _Telling:
    source, target = moved.source, moved.target
    cards = () if isinstance(moved.cards, Unseen) else moved.cards
    what = faces(cards) or str(moved.cards)
    into, to = ("under", "under") if moved.under else ("in", "to")
    if isinstance(moved, Dealt) and target.owner is not None:
        return _Telling(
            f"{spell(target.owner, PLAYER)} is dealt {what}.", "cards", target.owner, cards
        )
    if source.owner is not None:
        text = f"{spell(source.owner, PLAYER)} puts {what} {into} {_own(target, source.owner)}."
        return _Telling(text, "cards", source.owner, cards)
    verb = "goes" if len(moved.cards) == 1 else "go"
    text = f"{what} {verb} from {cell_name(source)} {to} {cell_name(target)}."
    return _Telling(text, "cards", target.owner, cards)


def cell_name(cell: Cell) -> str:
    return (
        f"the {cell.name}" if cell.owner is None else f"{spell(cell.owner, PLAYER)}'s {cell.name}"
    )


def _own(cell: Cell, seat: int | None) -> str:
    return f"his {cell.name}" if cell.owner == seat else cell_name(cell)


def _account(cell: Cell, has_purses: bool) -> str:
    """A purse goes by its owner's name; a pocket too, where he has no other purse."""
    if cell.sort == "purse" and not (cell.name == "pocket" and has_purses):
        return spell(cell.owner, PLAYER)
    return cell_name(cell)


def _payment(paid: Paid, has_purses: bool) -> str:
    amount, source, target = spell(paid.amount, NUMBER), paid.source, paid.target
    payer, payee = spell(source.owner, PLAYER), _account(target, has_purses)
    if source.sort != "purse":
        if target.sort == "purse":
            takes = "takes back" if source.owner == target.owner else "takes"
            return f"{payee} {takes} {amount} from {_own(source, target.owner)}."
        verb = "goes" if paid.amount <= 1 else "go"
        return f"{amount} {verb} from {cell_name(source)} to {cell_name(target)}."
    cash = "" if _account(source, has_purses) == payer else " out of his pocket"
    if source.owner == target.owner:
        return f"{payer} adds {amount} to his {target.name}{cash and ',' + cash}."
    return f"{payer} pays {amount} to {payee}{cash}."
