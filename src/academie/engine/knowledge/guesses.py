"""A guess at all that a seat has not seen, and ways to mend one that the rules have refuted.

None of this need be right. It only proposes: playing the guess decides.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from academie.compiler.layout import Slots
from academie.engine.chance import mix
from academie.engine.faults import RuleError
from academie.engine.knowledge.routes import Routes
from academie.engine.machine import Machine
from academie.facts import events
from academie.facts.events import Logged, Moved
from academie.facts.moves import Move, Unseen, entries_of
from academie.language.types import CARD, CARDS, PLAYER, Type


@dataclass(frozen=True)
class Guess:
    """`routes` has one part for each gathering of the pack. `salts` settle what they leave open.

    `secrets` holds the secret moves, throws and lots that a later observation has given away.
    """

    routes: tuple[Routes, ...]
    salt: int
    salts: Mapping[int, int] = field(default_factory=dict)
    secrets: Mapping[int, tuple[Any, ...]] = field(default_factory=dict)

    def number(self, time: int) -> int:
        return mix(self.salts.get(time, self.salt), time)

    def with_routes(self, old: Routes, new: Routes) -> "Guess":
        return replace(self, routes=tuple(new if part is old else part for part in self.routes))


@dataclass(frozen=True)
class Refutation:
    """The guess agrees with the observations before `time`, and had come to `slots`.

    `instead` is what it would have shown the seat then; None if play could not go on.
    `secrets` is what it took each secret move, throw and lot to be.
    """

    time: int
    slots: Slots
    secrets: Mapping[int, tuple[Any, ...]]
    instead: Logged | None = None


def things_in(values: Sequence[tuple[Any, Type]], wanted: Type) -> Iterator[int]:
    """The cards, or the players, among some typed values."""
    for value, type_ in values:
        if type_.innermost is wanted and value is not None and not isinstance(value, Unseen):
            yield from (
                things_in([(one, type_.item) for one in value], wanted)
                if type_.is_list
                else [value]
            )


def _hides_a_choice(move: Move) -> bool:
    return any(isinstance(choice, Unseen) for choice in move)


def _differences(ours: Any, theirs: Any) -> Iterator[tuple[Any, Any]]:
    """Each part in which two observations differ, the larger parts first."""
    if ours != theirs:
        yield ours, theirs
        if isinstance(ours, tuple) and isinstance(theirs, tuple) and len(ours) == len(theirs):
            for pair in zip(ours, theirs, strict=True):
                yield from _differences(*pair)


def _corrected(secret: tuple[Any, ...], wrong: Any, right: Any) -> Iterator[tuple[Any, ...]]:
    if secret == wrong and isinstance(right, type(secret)):
        yield right
    for at, part in enumerate(secret):
        if part == wrong and not isinstance(part, str):
            yield type(secret)((*secret[:at], right, *secret[at + 1 :]))


class Mender:
    def __init__(self, machine: Machine, seen: Sequence[Logged], random: Random) -> None:
        self._machine, self._seen, self._random = machine, seen, random
        self._barred: dict[int, set[int]] = defaultdict(set)  # cards that a pile seems not to hold

    def varied(self, guess: Guess, refuted: Refutation) -> Guess | None:
        random, time, wanted = self._random, refuted.time, self._seen[refuted.time]
        if refuted.secrets and (random.random() < 0.5 or not guess.routes[-1].cards):
            return self._other_secret(guess, refuted)
        if random.random() < 0.1:
            hidden = [
                at
                for at in range(time + 1)
                if self._seen[at][0] is Moved and _hides_a_choice(self._seen[at][3])
            ]
            salts = {random.choice(hidden): random.getrandbits(62)} if hidden else {}
            return replace(guess, salts={**guess.salts, **salts}) if salts else None
        begun = [part for part in guess.routes if part.times.start <= time]
        routes, mended = begun[-1], None
        if wanted[0] is Moved and not refuted.instead and random.random() < 0.7:
            mended = self._allowing(wanted[2], wanted[3], refuted.slots, routes)
        if not mended:
            routes = routes if random.random() < 0.5 else random.choice(begun)
            mended = self._one_exchange(refuted, routes) if routes.cards else None
        return guess.with_routes(routes, mended) if mended else None

    def _other_secret(self, guess: Guess, refuted: Refutation) -> Guess:
        """Puts what was really seen in place of what the guess would have shown; or tries again.

        The latest secret is the likeliest to be at fault.
        """
        random, latest_first = self._random, sorted(refuted.secrets, reverse=True)
        pairs = list(_differences(refuted.instead, self._seen[refuted.time]))
        corrections = [
            (time, secret)
            for time in latest_first
            for pair in pairs
            for secret in _corrected(refuted.secrets[time], *pair)
        ]
        if corrections and random.random() < 0.7:
            time, secret = corrections[int(random.random() ** 3 * len(corrections))]
            return replace(guess, secrets={**guess.secrets, time: secret})
        time = latest_first[int(random.random() ** 3 * len(latest_first))]
        others = {at: secret for at, secret in guess.secrets.items() if at != time}
        return replace(guess, salts={**guess.salts, time: random.getrandbits(62)}, secrets=others)

    def _one_exchange(self, refuted: Refutation, routes: Routes) -> Routes | None:
        """Most often of a card that the observation names, or that a player it names holds."""
        random, both = self._random, (self._seen[refuted.time], refuted.instead)
        wanted, instead = (set(self._named(one, CARD)) for one in both)
        seats = [seat for one in both for seat in self._named(one, PLAYER)]
        suspects = routes.held_by(seats, refuted.time - 1) if random.random() < 0.9 else []
        pair = suspects or routes.cards, routes.cards
        if wanted - instead and random.random() < 0.4:
            pair = sorted(wanted - instead), sorted(instead - wanted) or pair[0]
        return routes.exchanged(random.choice(pair[0]), random.choice(pair[1]), random)

    def _allowing(self, seat: int, move: Move, slots: Slots, routes: Routes) -> Routes | None:
        """Tries each unseen card in the player's hand, to learn which of them bar his move."""
        layout, random = self._machine.layout, self._random
        piles = range(layout.piles.start, layout.piles.stop)
        lies_in = {card: pile for pile in piles for card in slots[pile] if routes.is_unseen(card)}
        hands = [pile for pile in lies_in.values() if layout.cells[pile].owner == seat]
        if not hands or _hides_a_choice(move):
            return None
        hand, trial = random.choice(hands), slots.copy()
        known = [card for card in slots[hand] if card not in lies_in]

        def allows(*cards: int) -> bool:
            trial[hand] = tuple(sorted([*known, *cards]))
            try:
                return move in self._machine.legal_moves(trial)
            except RuleError:
                return False

        own = [card for card in lies_in if lies_in[card] == hand]
        good = [card for card in lies_in if allows(card)]
        leaving = [random.choice(own)]  # unless he must lack some cards, he must hold one
        if allows():
            self._barred[hand].update(set(lies_in).difference(good))
            leaving = [card for card in own if card not in good]
        coming, mended = [card for card in good if card not in own], None
        for card in leaving[: len(coming)]:
            safe = [
                other
                for other in coming
                if other not in self._barred[hand] and card not in self._barred[lies_in[other]]
            ]
            coming.remove(other := random.choice(safe or coming))
            mended = (mended or routes).exchanged(card, other, random) or mended
        return mended

    def _named(self, logged: Logged | None, wanted: Type) -> list[int]:
        values: list[tuple[object, Type]] = []
        match logged and events.typed(logged):
            case events.Told() as told:
                values += told.typed_values
            case events.Moved(seat=seat, move=move):
                values += ((seat, PLAYER), *move.choices)
            case events.Shown(seat=seat, cards=cards):
                values += ((seat, PLAYER), (cards, CARDS))
            case events.Dealt() | events.Shifted() as moved:
                values += ((moved.cards, CARDS), (moved.source.owner, PLAYER))
            case events.Asked(seat=seat, variables=variables, moves=moves):
                values += (choice for move in entries_of(moves or ()) for choice in move.choices)
                layout = self._machine.layout
                held = enumerate(variables, layout.variables.start)
                typed = ((value, layout.cells[address].type) for address, value in held)
                values += ((seat, PLAYER), *(one for one in typed if one[1].innermost is CARD))
        return list(things_in(values, wanted))
