"""A game in progress, as lines for a terminal: its heading, its table and its menu of moves."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import Any

from academie.engine.state import State
from academie.facts.moves import Move, entries_of
from academie.language.cards import faces
from academie.language.packs import Pack
from academie.language.rulebook import Rulebook, Variable
from academie.language.types import NUMBER
from academie.language.values import amount_in_words
from academie.players.display import captions
from academie.players.display.places import areas_of
from academie.players.display.prices import price_of
from academie.players.display.results import gain_in_words, ranking_of_seats, result_of
from academie.players.display.story import story_of
from academie.wording.counts import counted
from academie.wording.narration import citation, not_in_the_book, trace

_LONG_RUN = 8


def heading(state: State) -> str:
    table = f"{counted(state.players, 'player')}, {counted(state.deals, 'deal')}"
    book, opening = state.game.book, f"{state.game.title}: {table}, seed {state.seed}."
    return f"{opening}\n{not_in_the_book(book)}" if book.is_from_elsewhere else opening


def standing(state: State) -> Iterator[str]:
    yield ""
    yield (
        "The game is over." if state.over else f"Play stands in deal {state.deal} of {state.deals}."
    )
    for place, seat in ranking_of_seats(state):
        net = amount_in_words(state.net[seat], signed=True)
        yield f"  Player {seat + 1:<6} {net:>6}" + f"   place {place}" * state.over
    yield f"  On the table  {amount_in_words(state.on_table):>6}"


def _holdings(holder: Mapping[str, Any], book: Rulebook, hidden: str = "") -> str:
    pack, plain = book.pack, {rule.name for _, rule in book.rules(Variable)}
    purses = {name: amount for name, amount in holder.get("purses", {}).items() if name != "pocket"}
    stakes = {name: one for name, one in holder["stakes"].items() if one and name in plain}
    parts = [f"{name} {captions.seen_amount(amount)}" for name, amount in (purses | stakes).items()]
    for name, pile in holder["piles"].items():
        if pile["cards"] and name != hidden:
            unseen = " ?" * (pile["count"] - len(pile["cards"]))
            parts.append(f"{name} {_faces(pile['cards'], pack)}{unseen}")
    return ", ".join(parts)


def _faces(codes: Sequence[str], pack: Pack) -> str:
    return faces(pack.read(" ".join(codes)))


def _on_places(state: State, view: Mapping[str, Any], seat: int | None) -> Iterator[str]:
    for area in areas_of(state, view):
        for spot in chain(*area.rows):
            own = (marker for marker in spot.markers if marker.seat == seat)
            yield from (" ".join(f"{one.name} {one.amount} on {spot.value}".split()) for one in own)


def table(state: State, seat: int) -> Iterator[str]:
    """What a seat sees: stakes, open cards, and the captions of the game's display."""
    view, book = state.view(seat), state.game.book
    common = [_holdings(view["table"], book) or "no stake", *_on_places(state, view, None)]
    yield from ("", f"On the table: {', '.join(common + captions.of_the_middle(state, view))}")
    for number, other in enumerate(view["seats"]):
        held = [
            gain_in_words(state.net[number]),
            _holdings(other, book, "hand" if number == seat else ""),
            *_on_places(state, view, number),
            *captions.captions(state, "out of play", number),
            *captions.of_a_seat(state, view, number),
        ]
        sign = ">" if number == seat else " "
        yield f"{sign} Player {number + 1}: {', '.join(filter(None, held))}"
    if view["hand"]:
        named = "; ".join(captions.of_a_hand(state, view, seat))
        yield f"Your hand: {_faces(view['hand'], book.pack)}{named and f' ({named})'}"


def result(state: State, reader: int | None) -> Iterator[str]:
    """Of the deal that has just ended. The trace has told the rest."""
    found, view = (
        result_of(state, story_of(state, state.happenings_seen_by(reader))),
        state.view(None),
    )
    yield from ("", f"Deal {state.deal} ends.")
    for seat, gain in enumerate(found.gains):
        hand = _faces(captions.whole_hand(view, seat), state.game.book.pack)
        named = "; ".join(captions.of_a_hand(state, view, seat))
        shown = f", with {hand}{named and f' ({named})'}" if hand else ""
        yield f"  Player {seat + 1}: {gain_in_words(gain)}{shown}"
    yield from trace(found.comparisons, state.deal)


def _priced(state: State, move: Move) -> str:
    """A range has the price of its least."""
    price = price_of(state, move.variant(0))
    return (
        f"{move} (costs {amount_in_words(price)}{' or more' * move.is_ranged})"
        if price
        else str(move)
    )


def menu(state: State) -> Iterator[str]:
    """The legal moves, numbered, in the book's words and in English. A range is one move."""
    for _, group in groupby(
        enumerate(entries_of(state.legal_moves()), 1), key=lambda numbered: numbered[1].form
    ):
        moves = list(group)
        clause, french = state.describe(moves[0][1].variant(0))
        words, lines = f"« {french} » " if french else "", citation(clause.lines, clause.status)
        rows = [(f"{number}.", _priced(state, move)) for number, move in moves[: _LONG_RUN + 1]]
        rows += [(f"{number}.", str(move)) for number, move in moves[_LONG_RUN + 1 :]]
        first = moves[0][1]
        by_number = first.is_ranged or (type(first[-1]) is int and NUMBER in first.form.slots)
        if len(moves) > _LONG_RUN and by_number:
            rows = [(f"{moves[0][0]}–{moves[-1][0]}.", f"{rows[0][1]} … {moves[-1][1]}")]
        yield from (f"{label:>8} {words + move:<53} {lines}" for label, move in rows)
