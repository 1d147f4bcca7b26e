"""Events, tables and ledgers as lines for a terminal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.language.cards import faces, read_cards
from academie.language.rulebook import NOT_THE_BOOKS, Variable
from academie.language.types import NUMBER, PLAYER, SUIT, TRUTH, list_of
from academie.language.values import spell
from academie.wording.counts import counted
from academie.wording.events import Event

_LONG_RUN = 12


def heading(state: State) -> str:
    table = f"{counted(state.players, 'player')}, {counted(state.deals, 'deal')}"
    return f"{state.game.title}: {table}, seed {state.seed}."


def _caveat(status: str) -> str:
    """A line number alone would pass the editor's rule off as the book's."""
    return f" ({status})" if status in NOT_THE_BOOKS else ""


def trace(events: Iterable[Event], deal: int = 0) -> Iterator[str]:
    """A line for each event, with its citation. `deal` is the one already announced."""
    for event in events:
        if event.deal != deal:
            deal = event.deal
            yield from ("", f"Deal {deal}")
        cited = f"{', '.join(event.lines)}  {event.clause}{_caveat(event.status)}"
        yield f"  {event.text:<58} {cited}"


def standing(state: State) -> Iterator[str]:
    yield ""
    yield (
        "The game is over." if state.over else f"Play stands in deal {state.deal} of {state.deals}."
    )
    for seat, net in enumerate(state.net):
        yield f"  Player {seat + 1:<6} {net:+6d}"
    yield f"  On the table  {state.on_table:6d}"


def ledger(events: Iterable[Event]) -> Iterator[str]:
    accounts: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for transfer in (event.transfer for event in events if event.transfer):
        accounts[transfer.source][1] += transfer.amount
        accounts[transfer.target][0] += transfer.amount
    yield from ("", f"{'Ledger':<30}{'in':>7}{'out':>7}{'holds':>7}")
    for name, (received, paid) in sorted(accounts.items()):
        yield f"  {name:<28}{received:>7}{paid:>7}{received - paid:>7}"


def _holdings(holder: Mapping[str, Any], hidden: str = "") -> str:
    purses = {name: it for name, it in holder.get("purses", {}).items() if name != "pocket"}
    stakes = {name: it for name, it in holder["stakes"].items() if it}
    parts = [f"{name} {amount}" for name, amount in (purses | stakes).items()]
    for name, pile in holder["piles"].items():
        if pile["cards"] and name != hidden:
            unseen = " ?" * (pile["count"] - len(pile["cards"]))
            parts.append(f"{name} {_faces(pile['cards'])}{unseen}")
    return ", ".join(parts)


def _faces(codes: Sequence[str]) -> str:
    return faces(read_cards(" ".join(codes)))


def facts_of(holder: Mapping[str, Any], game: Ruleset) -> Iterator[str]:
    """What one would see or be told at a table. The rest is the rules' own bookkeeping."""
    types = {it.name: it.type for _, it in game.book.rules(Variable)}
    is_seat = "net" in holder
    shown = (TRUTH, NUMBER, list_of(NUMBER), SUIT) if is_seat else (PLAYER, SUIT)
    for name, value in holder["facts"].items():
        type_ = types[name]
        if type_ in shown and (value or (type_ == PLAYER and value is not None)):
            words = value if type_ == SUIT else spell(value, type_)
            yield name if type_ == TRUTH else f"{name}: {words}"


def table(state: State, seat: int) -> Iterator[str]:
    """What a seat sees: stakes, open cards, a named suit, and each player's marks and counts."""
    view = state.view(seat)
    common = [_holdings(view["table"]) or "no stake", *facts_of(view["table"], state.game)]
    yield from ("", f"On the table: {', '.join(common)}")
    for number, other in enumerate(view["seats"]):
        held = [f"net {other['net']:+d}", _holdings(other, "hand" if number == seat else "")]
        held += facts_of(other, state.game)
        sign = ">" if number == seat else " "
        yield f"{sign} Player {number + 1}: {', '.join(filter(None, held))}"
    if view["hand"]:
        yield f"Your hand: {_faces(view['hand'])}"


def menu(state: State) -> Iterator[str]:
    """The legal moves, numbered, in the book's words and in English."""
    for _, group in groupby(enumerate(state.legal_moves(), 1), key=lambda it: it[1][0]):
        moves = list(group)
        clause, french = state.describe(moves[0][1])
        words, lines = f"« {french} » " if french else "", ", ".join(clause.lines)
        lines += _caveat(clause.status)
        rows = [(f"{number}.", str(move)) for number, move in moves]
        if len(moves) > _LONG_RUN and type(moves[0][1][-1]) is int and "{number}" in moves[0][1][0]:
            rows = [(f"{moves[0][0]}–{moves[-1][0]}.", f"{moves[0][1]} … {moves[-1][1]}")]
        yield from (f"{label:>8} {words + move:<53} {lines}" for label, move in rows)
