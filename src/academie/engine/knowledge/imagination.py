"""Worlds that agree with all that a seat has observed, made from its observations alone.

A world is a game really played: the hidden cards are guessed, the rules are run, and the guess is
kept only if the seat would have observed just what it did. So it heeds whatever the rules reveal,
such as a declaration or a failure to follow suit. A guess that fails is mended, and played again.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from academie.compiler.layout import AWAITED, LEGAL
from academie.engine.chance import Dealing, Lot, Throwing
from academie.engine.faults import RuleError
from academie.engine.knowledge.guesses import Guess, Mender, Refutation, things_in
from academie.engine.knowledge.observations import as_seen_by, waiting
from academie.engine.knowledge.routes import NoRoute, Routes
from academie.engine.machine import Machine, Position
from academie.errors import AcademieError
from academie.facts.events import (
    Asked,
    DealBegun,
    Dealt,
    Drawn,
    Gathered,
    Logged,
    Moved,
    Shifted,
    Thrown,
)
from academie.facts.moves import A_SECRET, Move, Unseen, by_form
from academie.language.cards import among, less
from academie.language.types import CARD, CARDS

_FRESH_STARTS, _PATIENCE = 8, 1500


class NoWorldFound(AcademieError):
    """The search gave up. There is always such a world, since the real one is."""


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
        return self._search(len(self.seen), Random(seed))[0]

    def settled(self) -> "Imagination":
        """The same, with what came before the last gathering of the pack imagined once for all.

        It can hardly matter any more, and a long game would be slow to play again for each world.
        """
        layout, rest = self.machine.layout, self
        fresh = DealBegun if layout.piles.start == layout.piles.stop else Gathered
        while found := next((at + 1 for at, one in enumerate(rest.seen) if one[0] is fresh), 0):
            past, time = rest._search(found, Random(found))
            rest = replace(rest, start=past, seen=rest.seen[time:])
        return rest

    def _search(self, goal: int, random: Random) -> tuple[Position, int]:
        """Climbs towards a world that agrees with the first `goal` observations, or a few more."""
        for guess in self._first_guesses(goal, random):
            mender, best, patience = (
                Mender(self.machine, self.seen, random),
                self._play(guess, goal),
                _PATIENCE,
            )
            while isinstance(best, Refutation) and (patience := patience - 1):
                if other := mender.varied(guess, best):
                    tried = self._play(other, goal)
                    gain = tried.time - best.time if isinstance(tried, Refutation) else 1
                    if gain >= 0:
                        guess, best, patience = other, tried, _PATIENCE if gain else patience
            if not isinstance(best, Refutation):
                return best
        raise NoWorldFound("no world was found that agrees with all that this seat has seen")

    def _first_guesses(self, goal: int, random: Random) -> Iterator[Guess]:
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
                yield Guess(tuple(routes), random.getrandbits(62))
                if (made := made + 1) == _FRESH_STARTS:
                    return

    def _play(self, guess: Guess, goal: int) -> tuple[Position, int] | Refutation:
        machine, seat, seen = self.machine, self.seat, self.seen
        moving = {time: cards for part in guess.routes for time, cards in part.transfers().items()}
        position, time, secrets = self.start, 0, dict[int, tuple[Any, ...]]()
        while time < goal:
            slots = position[2]
            if not slots[AWAITED] or seen[time][0] is Asked:
                if (instead := waiting(machine, seat, slots)) != seen[time]:
                    return Refutation(time, slots, secrets, instead)
                if (time := time + 1) == len(seen):
                    break
            try:
                following = self._step(position, time, moving, guess, secrets)
            except RuleError:
                following = None
            if not following:
                return Refutation(time, slots, secrets)
            for logged in (position := following)[1]:
                if (instead := as_seen_by(seat, logged)) != seen[time]:
                    return Refutation(time, slots, secrets, instead)
                time += 1
        return position, time

    def _step(
        self,
        position: Position,
        time: int,
        moving: Mapping[int, list[int]],
        guess: Guess,
        secrets: dict[int, tuple[Any, ...]],
    ) -> Position | None:
        """The position after the move or the outcome that is observed next, if it can be.

        What it takes a secret to be is noted in `secrets`.
        """
        slots, wanted = position[2], self.seen[time]
        if wanted[0] is Moved:
            move = wanted[3]
            if move not in slots[LEGAL]:
                move = self._hidden_move(slots[LEGAL], time, moving, guess)
            if move and wanted[3] == A_SECRET:
                secrets[time] = move
            return self.machine.after_move(position, move) if move else None
        if not isinstance(awaited := slots[AWAITED], Dealing):
            if wanted[0] is not {Lot: Drawn, Throwing: Thrown}.get(type(awaited)):
                return None
            outcomes = wanted[2] if wanted[0] is Thrown else (wanted[2],)
            if isinstance(wanted[2], Unseen):
                guessed = Random(guess.number(time)).choices(awaited.options, k=len(wanted[2]))
                outcomes = secrets[time] = guess.secrets.get(time, tuple(guessed))
            possible = all(outcome in awaited.options for outcome in outcomes)
            fits = possible and len(outcomes) == getattr(awaited, "wanted", 1)
            return self.machine.after_chance(position, outcomes) if fits else None
        if wanted[0] is not Dealt or len(wanted[2]) != awaited.wanted:
            return None
        cards, pile = wanted[2], slots[awaited.source]
        if isinstance(cards, Unseen):
            # The rules may have moved other cards unseen than the routes supposed.
            cards = among(moving[time], pile)
            if lacking := awaited.wanted - len(cards):
                cards += Random(guess.number(time)).sample(less(pile, cards), lacking)
        return None if less(cards, pile) else self.machine.after_chance(position, cards)

    def _hidden_move(
        self, legal: Sequence[Move], time: int, moving: Mapping[int, list[int]], guess: Guess
    ) -> Move | None:
        """Of the moves that look the same, one with the cards that the routes move next."""
        looks, leaving = guess.secrets.get(time, self.seen[time][3]), set[int]()
        if looks in legal:
            return Move(looks)
        if looks == A_SECRET and legal:
            random = Random(guess.number(time))
            looks = random.choice(random.choice(list(by_form(legal).values()))).face_down
            if looks in legal:
                return looks
        for later in range(time + 1, len(self.seen)):
            if self.seen[later][0] is Asked:
                break
            leaving.update(moving.get(later, ()) if self.seen[later][0] is Shifted else ())
        likeliest = Move((looks[0], tuple(sorted(leaving))))
        if looks[0].slots == (CARDS,) and likeliest.face_down == looks and likeliest in legal:
            return likeliest
        alike = [move for move in by_form(legal).get(looks[0], ()) if move.face_down == looks]
        scores = [len(leaving.intersection(things_in(move.choices, CARD))) for move in alike]
        most = max(scores, default=0)
        best = [move for move, score in zip(alike, scores, strict=True) if score == most]
        return best[guess.number(time) % len(best)] if best else None
