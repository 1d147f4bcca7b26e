"""Worlds that agree with all that a seat has observed, made from its observations alone.

A world is a game really played: the hidden cards are guessed, the rules are run, and the guess is
kept only if the seat would have observed just what it did. So it heeds whatever the rules reveal,
such as a declaration or a failure to follow suit. A guess that fails is varied near the failure.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from academie.compiler.layout import AWAITED, LEGAL
from academie.engine.chance import Dealing, mix
from academie.engine.faults import RuleError
from academie.engine.knowledge.observations import as_seen_by, waiting
from academie.engine.knowledge.routes import NoRoute, Routes
from academie.engine.machine import Machine, Position
from academie.errors import AcademieError
from academie.facts import events
from academie.facts.events import Asked, DealBegun, Dealt, Drawn, Gathered, Logged, Moved, Shifted
from academie.facts.moves import Move, Unseen
from academie.language.types import CARD, CARDS, PLAYER, Type

_FRESH_STARTS, _PATIENCE = 8, 1500


class NoWorldFound(AcademieError):
    """The search gave up. There is always such a world, since the real one is."""


@dataclass(frozen=True)
class _Guess:
    """`routes` has one part for each gathering of the pack. `salts` settle what they leave open."""

    routes: tuple[Routes, ...]
    salts: Mapping[int, int]
    salt: int

    def number(self, time: int) -> int:
        return mix(self.salts.get(time, self.salt), time)


@dataclass(frozen=True)
class _Attempt:
    """It agrees with the observations before `reached`. `instead` is what it has there."""

    reached: int
    world: Position | None = None
    instead: Logged | None = None


@dataclass(frozen=True)
class Imagination:
    """`start` is a game already imagined, and `seen` is what the seat has observed since."""

    machine: Machine
    seat: int | None
    start: Position
    seen: Sequence[Logged]

    @classmethod
    def of(
        cls, machine: Machine, seat: int | None, deals: int, seen: Sequence[Logged]
    ) -> "Imagination":
        start = machine.begin(0, deals, (), manual=True)
        return cls(machine, seat, start, seen[len(start[1]) :])

    def world(self, seed: int) -> Position:
        return self._search(len(self.seen), Random(seed)).world or self.start

    def settled(self) -> "Imagination":
        """The same, with what came before the last gathering of the pack imagined once for all.

        It can hardly matter any more, and a long game would be slow to play again for each world.
        """
        layout, rest = self.machine.layout, self
        fresh = DealBegun if layout.piles.start == layout.piles.stop else Gathered
        while found := next((at + 1 for at, one in enumerate(rest.seen) if one[0] is fresh), 0):
            past = rest._search(found, Random(found))
            rest = replace(rest, start=past.world or rest.start, seen=rest.seen[past.reached :])
        return rest

    def _search(self, goal: int, random: Random) -> _Attempt:
        """Climbs towards a world that agrees with the first `goal` observations."""
        for guess in self._first_guesses(goal, random):
            best, patience = self._play(guess, goal), _PATIENCE
            while not best.world and (patience := patience - 1):
                other = self._varied(guess, best, random)
                attempt = self._play(other, goal) if other else None
                if other and attempt and attempt.reached >= best.reached:
                    patience = _PATIENCE if attempt.reached > best.reached else patience
                    guess, best = other, attempt
            if best.world:
                return best
        raise NoWorldFound("no world was found that agrees with all that this seat has seen")

    def _first_guesses(self, goal: int, random: Random) -> Iterator[_Guess]:
        layout, seen, made = self.machine.layout, self.seen, 0
        addresses = range(layout.piles.start, layout.piles.stop)
        piles = [{layout.cells[at]: self.start[2][at] for at in addresses}]
        gathered = [time for time in range(goal - 1) if seen[time][0] is Gathered]
        piles += ({seen[time][3]: seen[time][2]} for time in gathered)
        spans = list(map(range, [0, *(time + 1 for time in gathered)], [*gathered, goal]))
        for _ in range(_PATIENCE):
            with suppress(NoRoute):
                routes = [
                    Routes(*part, random)
                    for part in zip(piles, [seen] * len(spans), spans, strict=True)
                ]
                yield _Guess(tuple(routes), {}, random.getrandbits(62))
                if (made := made + 1) == _FRESH_STARTS:
                    return

    # ---- Playing a guess.

    def _play(self, guess: _Guess, goal: int) -> _Attempt:
        machine, seat, seen = self.machine, self.seat, self.seen
        moving = {time: cards for part in guess.routes for time, cards in part.transfers().items()}
        position, time = self.start, 0
        while time < goal:
            slots = position[2]
            if not slots[AWAITED] or seen[time][0] is Asked:
                if (instead := waiting(machine, seat, slots)) != seen[time]:
                    return _Attempt(time, None, instead)
                if (time := time + 1) == len(seen):
                    break
            try:
                following = self._step(position, time, moving, guess)
            except RuleError:
                following = None
            if not following:
                return _Attempt(time)
            for logged in (position := following)[1]:
                if (instead := as_seen_by(seat, logged)) != seen[time]:
                    return _Attempt(time, None, instead)
                time += 1
        return _Attempt(time, position)

    def _step(
        self, position: Position, time: int, moving: Mapping[int, list[int]], guess: _Guess
    ) -> Position | None:
        """The position after the move or the outcome that is observed next, if it can be."""
        slots, wanted = position[2], self.seen[time]
        if wanted[0] is Moved:
            move = wanted[3]
            if move not in slots[LEGAL]:
                move = self._hidden_move(slots[LEGAL], time, moving, guess)
            return self.machine.after_move(position, move) if move else None
        if not isinstance(awaited := slots[AWAITED], Dealing):
            drawn = wanted[0] is Drawn and wanted[2] in awaited.options
            return self.machine.after_chance(position, [wanted[2]]) if drawn else None
        if wanted[0] is not Dealt or len(wanted[2]) != awaited.wanted:
            return None
        cards, pile = wanted[2], slots[awaited.source]
        if isinstance(cards, Unseen):
            # The rules may have moved other cards unseen than the routes supposed.
            cards = [card for card in moving[time] if card in pile]
            if lacking := awaited.wanted - len(cards):
                others = [card for card in pile if card not in cards]
                cards += Random(guess.number(time)).sample(others, lacking)
        return self.machine.after_chance(position, cards) if set(cards) <= set(pile) else None

    def _hidden_move(
        self, legal: Sequence[Move], time: int, moving: Mapping[int, list[int]], guess: _Guess
    ) -> Move | None:
        """Of the moves that look the same, one with the cards that the routes move next."""
        looks, leaving = self.seen[time][3], set[int]()
        for later in range(time + 1, len(self.seen)):
            if self.seen[later][0] is Asked:
                break
            leaving.update(moving.get(later, ()) if self.seen[later][0] is Shifted else ())
        alike = [move for move in legal if move[0] == looks[0] and move.face_down == looks]
        scores = [len(leaving.intersection(_things(move.choices, CARD))) for move in alike]
        best = [move for move, score in zip(alike, scores, strict=True) if score == max(scores)]
        return best[guess.number(time) % len(best)] if best else None

    # ---- Varying a guess.

    def _varied(self, guess: _Guess, failed: _Attempt, random: Random) -> _Guess | None:
        time, luck = failed.reached, random.random()
        if luck < 0.1:
            hidden = [at for at in range(time + 1) if _hides_a_choice(self.seen[at])]
            salts = {random.choice(hidden): random.getrandbits(62)} if hidden else {}
            return replace(guess, salts={**guess.salts, **salts}) if salts else None
        begun = [at for at, part in enumerate(guess.routes) if part.times.start <= time]
        which = begun[-1] if random.random() < 0.5 else random.choice(begun)
        routes, both = guess.routes[which], (self.seen[time], failed.instead)
        if not routes.cards:
            return None
        wanted, instead = ({*self._named(one, CARD)} if one else set() for one in both)
        seats = [seat for one in both if one for seat in self._named(one, PLAYER)]
        suspects = routes.held_by(seats, time - 1) if luck < 0.9 else []
        if luck < 0.5 and wanted - instead and instead - wanted:
            pair = sorted(wanted - instead), sorted(instead - wanted)
        else:
            pair = suspects or routes.cards, routes.cards
        card, other = map(random.choice, pair)
        if not (varied := routes.exchanged(card, other, random)):
            return None
        return replace(guess, routes=(*guess.routes[:which], varied, *guess.routes[which + 1 :]))

    def _named(self, logged: Logged, type_: Type) -> list[int]:
        """The cards, or the players, that an observation speaks of."""
        values: list[tuple[object, Type]] = []
        match events.typed(logged):
            case events.Told() as told:
                values += told.typed_values
            case events.Moved(seat=seat, move=move):
                values += ((seat, PLAYER), *move.choices)
            case events.Shown(seat=seat, cards=cards):
                values += ((seat, PLAYER), (cards, CARDS))
            case events.Dealt() | events.Shifted() as moved:
                values += ((moved.cards, CARDS), (moved.source.owner, PLAYER))
            case events.Asked(seat=seat, variables=variables):
                layout = self.machine.layout
                types = (
                    layout.cells[layout.variables.start + at].type for at in range(len(variables))
                )
                held = zip(variables, types, strict=True)
                values += ((seat, PLAYER), *(one for one in held if one[1].innermost is CARD))
        return list(_things(values, type_))


def _things(values: Sequence[tuple[Any, Type]], wanted: Type) -> Iterator[int]:
    for value, type_ in values:
        if type_.innermost is wanted and value is not None and not isinstance(value, Unseen):
            if type_.is_list:
                yield from _things([(item, type_.item) for item in value], wanted)
            else:
                yield value


def _hides_a_choice(logged: Logged) -> bool:
    return logged[0] is Moved and any(isinstance(choice, Unseen) for choice in logged[3])
