"""What has happened, told once: a move with its price, and one line for a round of the table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from academie.engine.state import State
from academie.facts.events import (
    Cell,
    DealBegun,
    Dealt,
    Drawn,
    Event,
    Happening,
    Moved,
    Paid,
    Shifted,
    Told,
)
from academie.facts.moves import Unseen
from academie.language.types import CARD, CARDS, PLAYER
from academie.language.values import amount_in_words, exact, spell
from academie.players.display.prices import forms_that_pay, paid_at_once
from academie.wording.events import cell_name, events_in_words
from academie.wording.lists import series


@dataclass(frozen=True)
class StoryLine:
    """`at` counts the happenings before it. It `wins` if a player takes from a common stake."""

    event: Event
    at: int
    wins: bool = False
    move: str = ""


def _all(seats: Sequence[int | None], players: int, one: str, several: str) -> str:
    if len(set(seats)) == players:
        return f"Everyone {one}"
    return f"{series([spell(seat, PLAYER) for seat in seats])} {several if seats[1:] else one}"


def _only_repeats(before: Happening, moved: Shifted) -> bool:
    """Whether the rules have just told of these cards themselves, as of a trick that is taken."""
    swept = moved.source.owner is None and moved.source.sort == "face-up"
    return swept and isinstance(before, Told) and before.clause == moved.clause


class _Teller:
    def __init__(self, state: State, seen: Sequence[Happening]) -> None:
        self._state, self._seen, self._deal = state, seen, 0
        self._tacit = {
            one.rule.form for one in state.game.selection.permissions if one.rule.tacitly
        }

    def lines(self, start: int) -> Iterator[StoryLine]:
        at = start
        while at < len(self._seen):
            one = self._seen[at]
            if isinstance(one, DealBegun):
                self._deal = one.number
            taken, events = self._told(at)
            wins = isinstance(one, Paid) and one.source.owner is None and one.target.sort == "purse"
            move = str(one.move) if isinstance(one, Moved) else ""
            yield from (StoryLine(event, at, wins, move) for event in events)
            at += taken

    def _events(self, *happenings: Happening) -> list[Event]:
        machine = self._state.game.machine(self._state.players)
        clauses, has_purses = machine.selection.clauses, machine.layout.has_purses
        return list(events_in_words(happenings, self._deal, clauses, has_purses))

    def _after(self, at: int) -> Iterator[Happening]:
        return (self._seen[later] for later in range(at + 1, len(self._seen)))

    def _told(self, at: int) -> tuple[int, list[Event]]:
        """How many happenings are told together from here, and in what words."""
        match one := self._seen[at]:
            case Moved():
                return self._move(one, at)
            case Paid() if one.source.owner is not None:
                return self._payments(one, at)
            case Shifted() if _only_repeats(self._seen[at - 1], one):
                return 1, []
            case Dealt() if one.target.owner is not None:
                return self._dealing(one, at)
            case Drawn() if len(self._events(*self._seen[at : at + 2])) == 1:
                return 2, self._events(*self._seen[at : at + 2])
        return 1, self._events(one)

    def _move(self, moved: Moved, at: int) -> tuple[int, list[Event]]:
        form, (event,) = moved.move.form, self._events(moved)
        pays = form in forms_that_pay(self._state.game)
        payments = paid_at_once(moved.seat, self._after(at)) if pays else []
        if payments:
            price = amount_in_words(exact(sum(one.amount for one in payments)))
            event = replace(event, text=f"{event.text[:-1]}, paying {price}.")
        following = next(self._after(at + len(payments)), None)
        names_cards = CARD in form.slots or CARDS in form.slots
        own = (
            names_cards and isinstance(following, Shifted) and following.source.owner == moved.seat
        )
        return 1 + len(payments) + own, [event] * (bool(payments) or form not in self._tacit)

    def _payments(self, first: Paid, at: int) -> tuple[int, list[Event]]:
        """From purses, only equal sums are told together."""
        from_purses, run = first.source.sort == "purse", [first]
        for one in self._after(at):
            if not isinstance(one, Paid) or one.source.owner in [two.source.owner for two in run]:
                break
            like = replace(one, source=one.source._replace(owner=first.source.owner))
            if (like if from_purses else replace(like, amount=first.amount)) != first:
                break
            run.append(one)
        if not run[1:]:
            return 1, self._events(first)
        to = (
            spell(first.target.owner, PLAYER)
            if first.target.sort == "purse"
            else cell_name(first.target)
        )
        if from_purses:
            who = _all([one.source.owner for one in run], self._state.players, "pays", "each pay")
            text = f"{who} {amount_in_words(exact(first.amount))} to {to}."
        else:
            total = amount_in_words(exact(sum(one.amount for one in run)))
            whose = series([f"{spell(one.source.owner, PLAYER)}'s" for one in run])
            whose = "Each player's" if len(run) == self._state.players else whose
            text = f"{whose} {first.source.name}: {total} in all, to {to}."
        return len(run), [replace(self._events(first)[0], text=text, seat=None, transfer=None)]

    def _dealing(self, first: Dealt, at: int) -> tuple[int, list[Event]]:
        def goes_on(one: Happening) -> bool:
            return (
                isinstance(one, Dealt)
                and one.clause == first.clause
                and one.target.owner is not None
            )

        run = [
            one for one in (first, *takewhile(goes_on, self._after(at))) if isinstance(one, Dealt)
        ]
        seen, hidden = defaultdict[Cell, list[int]](list), defaultdict[int | None, int](int)
        for one in run:
            if isinstance(one.cards, Unseen):
                hidden[one.target.owner] += len(one.cards)
            else:
                seen[one.target] += one.cards
        events = self._events(*(replace(first, cards=(*seen[to],), target=to) for to in seen))
        for count in dict.fromkeys(hidden.values()):
            seats = [seat for seat in hidden if hidden[seat] == count]
            who = _all(seats, self._state.players, "is dealt", "are each dealt")
            (event,) = self._events(first)
            events.append(replace(event, text=f"{who} {Unseen(count)}.", seat=None, cards=()))
        return len(run), events


def story_of(state: State, seen: Sequence[Happening], most: int = 3000) -> list[StoryLine]:
    """Of a long game it tells the last deals only, from about `most` happenings back."""
    openings = [at for at, one in enumerate(seen) if isinstance(one, DealBegun)]
    start = max((at for at in openings if at <= len(seen) - most), default=0)
    return list(_Teller(state, seen).lines(start))
