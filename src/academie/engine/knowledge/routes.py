"""A guess at the way that each card took from pile to pile, which fits every sighting of it.

Time is the index of an observation. Two cards that lie in one pile can change places unseen, so
any guess can be turned into any other by such exchanges. In an ordered pile they cannot, so there
each place counts as a pile of its own.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy as copied
from random import Random

from academie.facts.events import Cards, Cell, Dealt, Logged, Shifted, Shown, typed
from academie.facts.moves import Unseen

_Route = tuple[tuple[int, Cell], ...]  # each pile that a card came to, and when
_END, _DETOURS = 10**9, 40
_COPY = 1 << 56  # added to a card once more for each further copy of it, to tell their routes apart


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
        self._piles: dict[Cell, list[int]] = {}
        self._copies: dict[int, list[int]] = defaultdict(list)
        self._places: dict[Cell, tuple[int, Cell]] = {}  # when each was filled, and in which pile
        for pile, cards in piles.items():
            held = self._piles[pile] = []
            for card in cards:
                held.append(copy := card + _COPY * len(self._copies[card]))
                self._copies[card].append(copy)
                self._routes[copy] = ((self._start, self._place_in(pile)),)
        for time in times:
            if (sort := seen[time][0]) is Shown:
                for pile, cards in seen[time][4]:
                    # A whole pile is often shown as it lies.
                    as_it_lies = pile.ordered and len(cards) == len(self._piles[pile])
                    places = range(len(cards)) if as_it_lies and random.random() < 0.7 else ()
                    self._see(cards, pile, tuple(places), time, random)
            elif sort is Dealt or sort is Shifted:
                self._move(typed(seen[time]), time, random)

    def _place_in(self, pile: Cell) -> Cell:
        if not pile.ordered:
            return pile
        place = pile._replace(name=str(len(self._places)))
        self._places[place] = len(self._places), pile
        return place

    def _move(self, moved: Dealt | Shifted, time: int, random: Random) -> None:
        source, target = self._piles[moved.source], self._piles.setdefault(moved.target, [])
        if not isinstance(moved.cards, Unseen):
            cards = self._see(moved.cards, moved.source, moved.places, time, random)
        else:
            cards = [source[at] for at in moved.places] or random.sample(source, len(moved.cards))
        for card in cards:
            source.remove(card)
            self._routes[card] += ((time, self._place_in(moved.target)),)
        if moved.under:
            target[:0] = cards[::-1] if isinstance(moved, Dealt) else cards
        else:
            target += cards

    def _see(self, cards: Cards, pile: Cell, places: Cards, time: int, random: Random) -> list[int]:
        """Brings each card to where it was seen, and gives the copy that it was."""
        held, found = self._piles[pile], list[int]()
        for at, card in enumerate(cards):
            copies = [copy for copy in self._copies[card] if copy not in found]
            for _ in range(_DETOURS):
                there = [held[places[at]]] if places else held
                copies = random.sample(copies, len(copies)) if copies[1:] else copies
                if (copy := next(filter(there.__contains__, copies), None)) is not None:
                    break
                # With no card there to change places with, it may get there by way of another.
                if not self._trade(copies[0], there, time, random):
                    self._trade(copies[0], self.cards, time, random)
            else:
                raise NoRoute
            self._sightings.setdefault(copy, []).append(time)
            found.append(copy)
        return found

    def _trade(self, card: int, others: Sequence[int], now: int, random: Random) -> bool:
        """The card takes the rest of another's route, from a time when they lay together."""
        ours, here = self._routes[card], self._routes[card][-1][1]
        for other in random.sample(others, len(others)):
            theirs = self._routes[other]
            seen = max(self._sightings.get(one, [self._start])[-1] for one in (card, other))
            there = theirs[-1][1]
            if seen < now and there != here and (meetings := _meetings(ours, theirs, seen, now)):
                self._exchange(card, other, random.choice(meetings), _END)
                one, two = (self._piles[self._places.get(at, (0, at))[1]] for at in (here, there))
                first, second = one.index(card), two.index(other)
                one[first], two[second] = other, card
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
        card, other = (self._any_copy(one, random) for one in (card, other))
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
        twin = copied(self)
        twin._routes = dict(self._routes)
        twin._exchange(card, other, *random.choice(spans))
        return twin

    def _any_copy(self, card: int, random: Random) -> int:
        copies = self._copies.get(card, [])
        return random.choice(copies) if copies[1:] else card

    def transfers(self) -> dict[int, list[int]]:
        """The cards that move at each time."""
        stages = [(card, *stage) for card, route in self._routes.items() for stage in route[1:]]
        if self._places:
            stages.sort(key=lambda stage: self._places.get(stage[2], (0,))[0])
        moving: dict[int, list[int]] = {}
        for card, time, _ in stages:
            moving.setdefault(time, []).append(card % _COPY)
        return moving
