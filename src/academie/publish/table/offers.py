"""What the page offers a person: his moves with their prices, or what chance may give."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from typing import Any

from academie.engine.chance import NOT_OF_CARDS
from academie.engine.state import State
from academie.facts.moves import Move, by_form, entries_of
from academie.language.cards import card_code, faces
from academie.language.types import CARD, CARDS, NUMBER, PLAYER, Amount, Phrase
from academie.language.values import amount_in_words, spell
from academie.players.display.prices import price_of
from academie.wording.narration import citation

_MOST_BUTTONS, _RECALLED = 5, 4
Json = dict[str, Any]


def form_words(form: Phrase) -> str:
    """A move without its choices."""
    return " ".join(form.words)


def _in_words(price: Amount) -> str:
    return amount_in_words(price) if price else ""


def _cards_in(move: Move) -> list[str]:
    return [card_code(card) for one in move[1:] for card in ([one] if type(one) is int else one)]


def _picks(state: State, moves: Sequence[Move], in_sight: Collection[str]) -> Json | None:
    """For a move whose choices are all cards on the table, and are told apart by them."""
    form = moves[0].form
    if not form.slots or not set(form.slots) <= {CARD, CARDS}:
        return None
    picks = {" ".join(sorted(_cards_in(move))): move for move in moves}
    cards = {code for key in picks for code in key.split()}
    if len(picks) < len(moves) or "" in picks or not cards <= set(in_sight):
        return None
    by_count = {len(key.split()): move for key, move in picks.items()}
    return {
        "picks": {key: str(move) for key, move in picks.items()},
        "prices": {count: _in_words(price_of(state, move)) for count, move in by_count.items()},
        "pattern": form.filled(["…"] * len(form.slots)),
    }


def _field(entries: Sequence[Move], at: int) -> Json:
    options = [entry.options[at] for entry in entries]
    if entries[0].form.slots[at] is NUMBER and isinstance(options[0], range):
        return {"min": min(one[0] for one in options), "max": max(one[-1] for one in options)}
    return {"options": [*dict.fromkeys(one.spelled_choices()[at] for one in entries)]}


def _fields(state: State, entries: Sequence[Move]) -> Json:
    """A move part by part. Its price is given only if it rises evenly with the sum."""
    first, slots = entries[0], iter(range(len(entries[0].form.slots)))
    fields = [
        {"words": part} if isinstance(part, str) else _field(entries, next(slots))
        for part in first.form.parts
    ]
    last = first.size - 1
    least, second, most = (price_of(state, first.variant(at)) for at in (0, min(1, last), last))
    even = most == least + last * (second - least) and sum("min" in one for one in fields) < 2
    whole = all(isinstance(price, int) for price in (least, second))
    alike = price_of(state, entries[-1].variant(0)) == least
    return {
        "fields": fields,
        "price": [least, second - least] if even and whole and alike else None,
    }


def offers_in(state: State, in_sight: Collection[str]) -> Iterator[Json]:
    for form, group in by_form(state.legal_moves()).items():
        moves, (clause, french) = entries_of(group), state.describe(group[0])
        if any(move.is_ranged for move in moves):
            choice = _fields(state, moves)
        elif picks := _picks(state, moves, in_sight):
            choice = picks
        elif len(moves) > _MOST_BUTTONS and len(form.slots) == 1:
            choice = _fields(state, moves)
        elif len(moves) > _MOST_BUTTONS:
            choice = {"fields": [{"options": list(map(str, moves))}], "price": None}
        else:
            choice = {"moves": [[str(one), _in_words(price_of(state, one))] for one in moves]}
        cited = citation(clause.lines, clause.status)
        yield {
            **{"words": form_words(form), "french": french},
            **{"clause": clause.id, "lines": clause.lines, "cited": cited},
            **choice,
        }


def not_offered(state: State) -> list[str]:
    offered = by_form(state.legal_moves())
    forms = (permission.rule.form for permission in state.game.selection.permissions)
    return list(dict.fromkeys(form_words(form) for form in forms if form not in offered))


def awaited_in(state: State) -> Json | None:
    if not (awaited := state.chance):
        return None
    to = spell(awaited.to, PLAYER) if isinstance(awaited.to, int) else f"the {awaited.to}"
    cards = awaited.type == CARD
    question = f"Which card goes to {to}?" if cards else "What does the lot give?"
    question = "What does the next die show?" if awaited.to == "dice" else question
    latest = faces(card for to, card in state.given[-_RECALLED:] if to not in NOT_OF_CARDS)
    return {
        "question": question + (latest and f" Last given: {latest}."),
        "options": [
            {
                "value": [*value.as_integer_ratio()] if isinstance(value, Fraction) else value,
                "words": spell(value, awaited.type),
                "card": cards and card_code(value),
            }
            for value in awaited.probabilities
        ],
    }
