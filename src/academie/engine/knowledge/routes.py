"""A guess at the way that each card took from pile to pile, which fits every sighting of it.

Time is the index of an observation. Two cards that lie in one pile can change places unseen, so
any guess can be turned into any other by such exchanges.
"""

from collections.abc import Mapping, Sequence
from copy import copy
from random import Random

from academie.facts.events import Cards, Cell, Dealt, Logged, Shifted, Shown
from academie.facts.moves import Unseen

_Route = tuple[tuple[int, Cell], ...]  # each pile that a card came to, and when
_END, _DETOURS = 10**9, 40


class NoRoute(Exception):
    """This guess cannot bring a card to where it was seen. Another may."""


def _pile_at(route: _Route, time: int) -> Cell:
    return next(pile for arrived, pile in reversed(route) if arrived <= time)


def _meetings(one: _Route, other: _Route, first: int, last: int) -> list[int]:
    times = sorted({first, *(time for time, _ in one + other if first < time <= last)})
    return [time for time in times if _pile_at(one, time) == _pile_at(other, time)]


def _spliced(own: _Route, other: _Route, after: int, until: int) -> _Route:
    return (
        *(stage for stage in own if stage[0] <= after),
        *(stage for stage in other if after < stage[0] <= until),
        *(stage for stage in own if stage[0] > until),
    )


class Routes:
    """The routes of the cards in `piles`, through the observations at `times`."""

    def __init__(
        self,
        piles: Mapping[Cell, Cards],
        seen: Sequence[Logged],
        times: range,
        random: Random,
    ) -> None:
        self.times, self._start = times, times.start - 1
        self._routes: dict[int, _Route] = {}
        self._sightings: dict[int, list[int]] = {}
        self._piles = {pile: list(cards) for pile, cards in piles.items()}
        for pile, cards in piles.items():
            self._routes |= dict.fromkeys(cards, ((self._start, pile),))
        for time in times:
            if (sort := seen[time][0]) is Shown:
                for pile, cards in seen[time][4]:
                    self._see(cards, pile, time, random)
            elif sort is Dealt or sort is Shifted:
                _, _, cards, source, target = seen[time]
                self._move(cards, source, target, time, random)

    def _move(
        self, cards: Cards | Unseen, source: Cell, target: Cell, time: int, random: Random
    ) -> None:
        if isinstance(cards, Unseen):
            cards = tuple(random.sample(self._piles[source], cards.count))
        else:
            self._see(cards, source, time, random)
        for card in cards:
            self._piles[source].remove(card)
            self._routes[card] += ((time, target),)
        self._piles.setdefault(target, []).extend(cards)

    def _see(self, cards: Cards, pile: Cell, time: int, random: Random) -> None:
        for card in cards:
            for _ in range(_DETOURS):
                if self._routes[card][-1][1] == pile:
                    break
                # With no card there to change places with, it may get there by way of another.
                if not self._trade(card, self._piles[pile], time, random):
                    self._trade(card, self.cards, time, random)
            else:
                raise NoRoute
            self._sightings.setdefault(card, []).append(time)

    def _trade(self, card: int, others: Sequence[int], now: int, random: Random) -> bool:
        """The card takes the rest of another's route, from a time when they lay together."""
        ours, here = self._routes[card], self._routes[card][-1][1]
        for other in random.sample(others, len(others)):
            theirs = self._routes[other]
            seen = max(self._sightings.get(one, [self._start])[-1] for one in (card, other))
            there = theirs[-1][1]
            if seen < now and there != here and (meetings := _meetings(ours, theirs, seen, now)):
                self._exchange(card, other, random.choice(meetings), _END)
                for pile, leaving, coming in ((here, card, other), (there, other, card)):
                    self._piles[pile][self._piles[pile].index(leaving)] = coming
                return True
        return False

    def _exchange(self, card: int, other: int, after: int, until: int) -> None:
        ours, theirs = self._routes[card], self._routes[other]
        self._routes[card] = _spliced(ours, theirs, after, until)
        self._routes[other] = _spliced(theirs, ours, after, until)

    @property
    def cards(self) -> list[int]:
        return list(self._routes)

    def is_unseen(self, card: int) -> bool:
        return card in self._routes and card not in self._sightings

    def held_by(self, seats: Sequence[int], time: int) -> list[int]:
        """The cards in those seats' piles at that time."""
        time = max(time, self._start)
        return [card for card, way in self._routes.items() if _pile_at(way, time).owner in seats]

    def exchanged(self, card: int, other: int, random: Random) -> "Routes | None":
        """A guess in which the two change places for a while; None if that would be seen."""
        if card not in self._routes or other not in self._routes:
            return None
        ours, theirs = self._routes[card], self._routes[other]
        seen = sorted({*self._sightings.get(card, ()), *self._sightings.get(other, ())})
        spans = []
        for first, next_seen in zip([self._start, *seen], [*seen, _END + 1], strict=True):
            times = _meetings(ours, theirs, first, next_seen - 1) + [_END] * (next_seen > _END)
            spans += [
                (after, until)
                for at, after in enumerate(times)
                for until in times[at + 1 :]
                if _spliced(ours, theirs, after, until) != ours
            ]
        if not spans:
            return None
        twin = copy(self)
        twin._routes = dict(self._routes)
        twin._exchange(card, other, *random.choice(spans))
        return twin

    def transfers(self) -> dict[int, list[int]]:
        """The cards that move at each time."""
        moving: dict[int, list[int]] = {}
        for card, route in self._routes.items():
            for time, _ in route[1:]:
                moving.setdefault(time, []).append(card)
        return moving
