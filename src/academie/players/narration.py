"""A game in progress, as lines for a terminal: its heading, its table and its menu of moves."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.language.cards import faces, read_cards
from academie.language.rulebook import Variable
from academie.language.types import NUMBER, PLAYER, SUIT, TRUTH, list_of
from academie.language.values import spell
from academie.wording.counts import counted
from academie.wording.narration import citation

_LONG_RUN = 12


def heading(state: State) -> str:
    table = f"{counted(state.players, 'player')}, {counted(state.deals, 'deal')}"
    return f"{state.game.title}: {table}, seed {state.seed}."


def standing(state: State) -> Iterator[str]:
    yield ""
    yield (
        "The game is over." if state.over else f"Play stands in deal {state.deal} of {state.deals}."
    )
    for seat, net in enumerate(state.net):
        yield f"  Player {seat + 1:<6} {net:+6d}"
    yield f"  On the table  {state.on_table:6d}"


def _holdings(holder: Mapping[str, Any], hidden: str = "") -> str:
    purses = {name: amount for name, amount in holder.get("purses", {}).items() if name != "pocket"}
    stakes = {name: amount for name, amount in holder["stakes"].items() if amount}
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
    types = {rule.name: rule.type for _, rule in game.book.rules(Variable)}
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
    for _, group in groupby(
        enumerate(state.legal_moves(), 1), key=lambda numbered: numbered[1].form
    ):
        moves = list(group)
        clause, french = state.describe(moves[0][1])
        words, lines = f"« {french} » " if french else "", citation(clause.lines, clause.status)
        rows = [(f"{number}.", str(move)) for number, move in moves]
        if len(moves) > _LONG_RUN and type(moves[0][1][-1]) is int and "{number}" in moves[0][1][0]:
            rows = [(f"{moves[0][0]}–{moves[-1][0]}.", f"{moves[0][1]} … {moves[-1][1]}")]
        yield from (f"{label:>8} {words + move:<53} {lines}" for label, move in rows)
