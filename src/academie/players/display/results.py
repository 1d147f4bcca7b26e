"""How a deal came out and why, and how the players stand when the game is over."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from academie.engine.faults import RuleError
from academie.engine.state import State
from academie.facts.events import Cards, Event
from academie.language import primitives
from academie.language.hand_phrases import BEATS, KIND_BEATS, KIND_OF, STRENGTH, TIES_TO_ELDEST
from academie.language.presentation import HandsCompared
from academie.language.tree import Call, Expression, Name, Operation, walk
from academie.language.types import PLAYER, Amount, Phrase
from academie.language.values import amount_in_words, spell
from academie.players.display.captions import whole_hand
from academie.players.display.story import StoryLine
from academie.wording.clauses import Speaker


@dataclass(frozen=True)
class DealResult:
    """The `comparisons` of hands are among the `reasons` too."""

    gains: tuple[Amount, ...]
    on_table: Amount
    reasons: list[Event]
    comparisons: list[Event]


def _asked(state: State, phrase: Phrase, *given: Any, citing: bool = False) -> Any:
    names = tuple(Name(type_, str(at)) for at, type_ in enumerate(phrase.slots))
    call = Call(state.game.book.types[phrase], phrase, names)
    return state.evaluate(call, dict(zip(names, given, strict=True)), citing=citing)


def _criteria(state: State, clause: str, count: int) -> Sequence[Expression]:
    """What the clause's strength is a list of. None unless just one such list can be meant."""
    definitions, followed = state.game.selection.definitions, {STRENGTH}
    pending = [one.rule.value for one in definitions[STRENGTH] if one.clause.id == clause]
    found = set()
    for value in pending:
        for node in walk(value):
            if isinstance(node, Operation) and node.primitive is primitives.LIST:
                found |= {node.arguments} if len(node.arguments) == count else set()
            elif isinstance(node, Call) and node.phrase not in followed:
                followed.add(node.phrase)
                pending += (one.rule.value for one in definitions[node.phrase])
    return found.pop() if len(found) == 1 else ()


def _compared(state: State, hands: Mapping[int, Cards], best: int, other: int) -> tuple[str, str]:
    """Why the one hand is no worse than the other, and the clause that says so."""
    names, pair = [spell(seat, PLAYER) for seat in (best, other)], (hands[best], hands[other])
    kinds = [_asked(state, KIND_OF, hand) for hand in pair]
    if kinds[0] != kinds[1]:
        text = f"{names[0]}'s {kinds[0]} beats {names[1]}'s {kinds[1]}."
        return text, _asked(state, KIND_BEATS, *kinds, citing=True)
    ours, theirs = (_asked(state, STRENGTH, hand) for hand in pair)
    clause = _asked(state, STRENGTH, pair[0], citing=True)
    steps = zip(ours, theirs, strict=False)
    if (at := next((at for at, (one, two) in enumerate(steps) if one != two), None)) is None:
        equal = f"{names[0]} and {names[1]} have an equal {kinds[0]}."
        if state.game.defines(TIES_TO_ELDEST) and _asked(state, TIES_TO_ELDEST):
            return f"{equal} Ties go to the eldest.", _asked(state, TIES_TO_ELDEST, citing=True)
        return equal, clause
    criteria = _criteria(state, clause, len(ours))
    by = f" by {Speaker(state.game.book).value(criteria[at])}" if criteria else ""
    figures = f"{amount_in_words(ours[at])} against {amount_in_words(theirs[at])}"
    return f"{names[0]}'s {kinds[0]} beats {names[1]}'s{by}: {figures}.", clause


def _showdown(state: State, view: Mapping[str, Any]) -> Iterator[Event]:
    book, clauses = state.game.book, state.game.selection.clauses
    for line in book.display:
        with suppress(RuleError):
            if not isinstance(line, HandsCompared) or BEATS not in book.types:
                continue
            shown = {seat: whole_hand(view, seat) for seat in state.evaluate(line.players)}
            hands = {seat: book.pack.read(" ".join(one)) for seat, one in shown.items() if one}
            unbeaten = [
                seat
                for seat, hand in hands.items()
                if not any(_asked(state, BEATS, rival, hand) for rival in hands.values())
            ]
            for other in (seat for seat in hands if unbeaten and seat != unbeaten[0]):
                text, name = _compared(state, hands, unbeaten[0], other)
                if clause := clauses.get(name):
                    yield Event(text, clause.id, clause.lines, clause.status, state.deal, "note")


def _is_a_reason(event: Event, following: Event | None) -> bool:
    """Hands are seen on the table. A card that is turned up counts if it wins or loses."""
    decides = event.seat is None and following is not None and following.kind == "counters"
    return event.kind != "cards" or decides


def result_of(state: State, story: Sequence[StoryLine]) -> DealResult:
    """Of the deal that has just ended. Only hands that all have seen are compared."""
    deal = [one for one in story if one.event.deal == state.deal]
    last_move = max((at for at, one in enumerate(deal) if one.event.kind == "move"), default=-1)
    since = [one.event for one in deal[last_move + 1 :]]
    comparisons = list(_showdown(state, state.view(None)))
    reasons = [
        *(one.event for one in deal[: last_move + 1] if one.wins),
        *comparisons,
        *(one for one, after in pairwise([*since, None]) if one and _is_a_reason(one, after)),
    ]
    gains, on_table = state.results()[-1]
    return DealResult(gains, on_table, reasons, comparisons)


def ranking_of_seats(state: State) -> list[tuple[int, int]]:
    """Each seat after its place, the best first. Equals share a place."""
    nets = state.net
    return sorted((1 + sum(other > net for other in nets), seat) for seat, net in enumerate(nets))


def gain_in_words(gain: Amount) -> str:
    if not gain:
        return "even"
    return f"{'won' if gain > 0 else 'lost'} {amount_in_words(max(gain, -gain))}"
