"""A position as plain data, for the page to draw. It holds only what its readers may see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from academie.engine.chance import NOT_OF_CARDS
from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.facts.moves import Move, by_form, entries_of
from academie.language.cards import card_code, faces
from academie.language.rulebook import Permission
from academie.language.types import CARD, CARDS, PLAYER, Phrase
from academie.language.values import spell
from academie.players.narration import facts_of, seen_amount
from academie.publish.table.sitting import Sitting
from academie.wording.narration import choices_in_words, citation

MOST_EVENTS, _RECALLED = 2000, 4
Json = dict[str, Any]


def form_words(form: Phrase) -> str:
    """A move without its choices."""
    return " ".join(form.words)


def _from_hand(moves: Sequence[Move], hand: list[str]) -> bool:
    """Whether the move ends with its only choice, and that is of cards in the hand."""
    form = moves[0][0]
    if form.slots not in ((CARD,), (CARDS,)) or isinstance(form.parts[-1], str):
        return False
    chosen = [(move[1],) if isinstance(move[1], int) else move[1] for move in moves]
    return all(cards and all(card_code(card) in hand for card in cards) for cards in chosen)


def _fields(entries: Sequence[Move]) -> list[Json]:
    """A move with a range, part by part: words, a sum between two bounds, or some options."""
    form, fields = entries[0].form, list[Json]()
    slots = iter(range(len(form.slots)))
    for part in form.parts:
        if isinstance(part, str):
            fields.append({"words": part})
        elif isinstance(entries[0][(at := next(slots)) + 1], range):
            sums = [entry.options[at] for entry in entries]
            fields.append({"min": min(one[0] for one in sums), "max": max(one[-1] for one in sums)})
        else:
            fields.append(
                {"options": [*dict.fromkeys(one.spelled_choices()[at] for one in entries)]}
            )
    return fields


def _offers(state: State, hand: list[str]) -> Iterator[Json]:
    for form, group in by_form(state.legal_moves()).items():
        moves, (clause, french) = entries_of(group), state.describe(group[0])
        yield {
            "words": form_words(form),
            "french": french,
            "clause": clause.id,
            "lines": clause.lines,
            "cited": citation(clause.lines, clause.status),
            "moves": [str(move) for move in moves],
            "from_hand": _from_hand(moves, hand),
            "one_card": form.slots == (CARD,),
            "fields": _fields(moves) if any(move.is_ranged for move in moves) else None,
        }


def _not_offered(state: State) -> list[str]:
    offered = by_form(state.legal_moves())
    forms = (permission.rule.form for permission in state.game.selection.provisions(Permission))
    return list(dict.fromkeys(form_words(form) for form in forms if form not in offered))


def _awaited(state: State) -> Json | None:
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


def _departures(game: Ruleset) -> list[str]:
    """How these rules differ from the edition's."""
    adopted = {crux.id: crux.adopted for crux in game.book.cruxes}
    readings = {crux: name for crux, name in game.readings.items() if name != adopted[crux]}
    settings = {
        name: value
        for name, value in game.settings.items()
        if name not in ("players", "deals") and value != game.parameters[name].default
    }
    return [
        *[f"the rules of release {game.release}"] * (game.release is not None),
        *choices_in_words(replace(game.choices, readings=readings, settings=settings)),
        *(f"with {name}" for name, _ in game.overlays),
    ]


def _own_clauses(game: Ruleset) -> Iterator[tuple[str, Json]]:
    """The clauses that may not be as the page shows them, each with a heading that says why."""
    laid_over = {name for name, _ in game.overlays}
    for clause in game.book.clauses:
        if clause.file in laid_over:
            yield clause.id, {"heading": "Not the edition’s: laid over it", "own": clause.text}
        elif game.release is not None:
            yield clause.id, {"heading": f"As in release {game.release}", "own": clause.text}


def scene_of(sitting: Sitting) -> Json:
    state, people = sitting.state, sorted(sitting.people)
    # Several people share one screen: they are told what an onlooker sees, and shown hands in turn.
    reader = people[0] if len(people) == 1 else None
    asked = state.to_act in people
    view = state.view(state.to_act if asked else reader)
    if sitting.open_cards:
        view["seats"] = [state.view(seat)["seats"][seat] for seat in range(state.players)]
    events = state.events if sitting.open_cards else state.events_seen_by(reader)
    for holder in (view["table"], *view["seats"]):
        holder["facts"] = list(facts_of(holder, state.game))
        for amounts in (holder["stakes"], holder.get("purses", {})):
            amounts.update({name: seen_amount(one) for name, one in amounts.items() if one % 1})
    for seat in view["seats"]:
        seat["net_in_words"] = seen_amount(seat["net"], signed=bool(seat["net"])).replace("-", "−")
    return {
        "view": view,
        "people": people,
        "over": state.over,
        "seed": str(state.seed),
        "departures": _departures(state.game),
        "omitted": max(0, len(events) - MOST_EVENTS),
        "events": [
            event.as_json() | {"cited": citation(event.lines, event.status)}
            for event in events[-MOST_EVENTS:]
        ],
        "offers": list(_offers(state, view["hand"])) if asked else [],
        "not_offered": _not_offered(state) if asked else [],
        "awaited": _awaited(state),
        "can_go_back": sitting.can_go_back,
        "can_go_on": sitting.can_go_on,
        "own_clauses": dict(_own_clauses(state.game)),
    }
