"""A game in progress."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import Any

from academie.compiler.layout import (
    ACTOR,
    AWAITED,
    DEAL,
    DEALS,
    LEGAL,
    MANUAL,
    RANDOM,
    SCRIPT,
    SEED,
    SITE,
    Slots,
)
from academie.engine.chance import Chance, Script, awaited_in, mix
from academie.engine.knowledge.imagination import Imagination, NoWorldFound
from academie.engine.knowledge.observations import as_seen_by, observed
from academie.engine.machine import Machine, Position, history
from academie.engine.refusals import is_for_now, permission_for, recognise
from academie.engine.ruleset import Ruleset
from academie.errors import AcademieError
from academie.facts.events import (
    DealBegun,
    Event,
    Happening,
    Logged,
    Moved,
    Observation,
    Paid,
    typed,
)
from academie.facts.moves import Move
from academie.language.rulebook import Clause
from academie.language.tree import Expression, Name
from academie.language.types import Amount
from academie.language.values import exact
from academie.wording.events import events_in_words
from academie.wording.notebooks import html_table

_EVERYONE = -1  # the seat of one who sees all the cards


class State:
    """Made by `Game.start`. A move that fails, for any reason, changes nothing."""

    __slots__ = ("_imagined", "_machine", "_position", "_slots", "_worded", "game")

    def __init__(self, game: Ruleset, machine: Machine, position: Position) -> None:
        self.game, self._machine = game, machine
        self._position, self._slots = position, position[2]
        # Work that need not be done again, each with the position that it had come to.
        self._worded: tuple[Position, int | None, int, tuple[Event, ...]] | None = None
        self._imagined: dict[int | None, tuple[Position, Imagination]] | None = None

    # ---- Playing.

    @property
    def over(self) -> bool:
        return self._slots[SITE] is None

    @property
    def to_act(self) -> int | None:
        """The seat that must move: None once the game is over, or while chance is awaited."""
        return None if self._slots[AWAITED] else self._slots[ACTOR]

    def legal_moves(self) -> Sequence[Move]:
        legal: Sequence[Move] = self._slots[LEGAL]
        return legal

    def apply(self, move: Move | str) -> None:
        """Makes a legal move, given as a `Move` or in words."""
        if move.__class__ is not Move or move not in self._slots[LEGAL]:
            move = recognise(self._machine, self._slots, move)
        self._position = position = self._machine.after_move(self._position, move)
        self._slots = position[2]

    @property
    def chance(self) -> Chance | None:
        """In a game started with `manual=True`: what chance must give before play goes on."""
        return awaited_in(self._machine.layout, self._slots)

    def supply(self, outcome: Amount) -> None:
        """Gives one of the outcomes of `chance`."""
        if not (chance := self.chance) or outcome not in chance.pool:
            raise AcademieError("chance cannot give that now")
        drawn = [chance.pool[chance.pool.index(outcome)]]
        self._position = position = self._machine.after_chance(self._position, drawn)
        self._slots = position[2]

    def describe(self, move: Move) -> tuple[Clause, str]:
        """The clause that allows a legal move, and the book's words for it."""
        permission = permission_for(self._machine, self._slots, move)
        return permission.clause, permission.rule.french

    def is_for_now(self, text: str) -> bool:
        """Whether these words name a move of the occasion at hand, be it allowed or not."""
        return bool(self._slots[LEGAL]) and is_for_now(self._machine, self._slots, text)

    def evaluate(
        self, expression: Expression, names: Mapping[Name, Any] | None = None, citing: bool = False
    ) -> Any:
        """With `citing`, it gives the id of the clause that decides the expression."""
        function = self._machine.function(expression, tuple(names or ()), citing=citing)
        return function(self._slots, *(names or {}).values())

    def key(self) -> Hashable:
        """Equal for two states of one game and table that are alike but for how they came about."""
        return self._machine.key(self._slots)

    @property
    def position(self) -> Position:
        """All that there is to know, for code that must be quick. It is never to be changed."""
        return self._position

    def in_its_last_deal(self) -> "State":
        """A copy in which the game ends with this deal, so that what is owed is settled."""
        earlier, logged, slots, supplied = self._position
        slots = slots.copy()
        slots[DEALS] = slots[DEAL]
        return State(self.game, self._machine, (earlier, logged, slots, supplied or ()))

    def as_it_stood(self, slots: Slots) -> "State":
        """As if the game had ended with these slots, those of a deal that the last step closed."""
        earlier, logged, _, supplied = self._position
        logged = logged[: logged.index((DealBegun, slots[DEAL] + 1))]
        slots[SITE], slots[ACTOR], slots[LEGAL], slots[AWAITED] = None, None, (), None
        return State(self.game, self._machine, (earlier, logged, slots, supplied or ()))

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.game, twin._machine, twin._slots = self.game, self._machine, self._slots
        twin._position, twin._worded, twin._imagined = self._position, self._worded, self._imagined
        return twin

    __copy__ = copy

    def __deepcopy__(self, _: object) -> "State":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        steps = [position[1:] for position in history(self._position)]
        return _restore, (self.game, self.players, steps)

    # ---- What a seat knows. None is an onlooker.

    def _seat(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(self.players):
            hint = f"Seats run from 0 to {self.players - 1}."
            raise AcademieError(f"there is no seat {seat}", hint=hint)
        return seat if seat is None else int(seat)

    def observations(self, seat: int | None) -> list[Observation]:
        """All that the seat has seen, in order."""
        return list(map(typed, observed(self._machine, self._seat(seat), self._position)))

    def information_key(self, seat: int | None) -> Hashable:
        """Equal for two states of one game and table just if the seat cannot tell them apart."""
        return seat, self.deals, *observed(self._machine, self._seat(seat), self._position)

    def view(self, seat: int | None) -> dict[str, Any]:
        """Plain JSON data: only what that seat may know."""
        machine = self._machine
        return (machine.views.get(seat) or machine.viewer(self._seat(seat)))(self._slots)

    def events_seen_by(self, seat: int | None) -> list[Event]:
        return self._events(self._seat(seat))

    def happenings_seen_by(self, seat: int | None) -> list[Happening]:
        return [typed(as_seen_by(self._seat(seat), one)) for one in self._logged()]

    def imagine(self, seat: int | None, seed: int, *, manual: bool = False) -> "State":
        """A whole game that the seat cannot tell from this one, made from its observations."""
        machine, world = self._machine, None
        with suppress(NoWorldFound):
            world = self._imagination(self._seat(seat)).world(seed)
        if not world:  # the rules may remember something from before the pack was gathered
            seen = observed(machine, seat, self._position)
            world = Imagination.of(machine, seat, self.deals, seen).world(seed)
        return State(self.game, machine, world).reseeded(seed, manual=manual)

    def reseeded(self, seed: int, *, manual: bool = False) -> "State":
        """A copy with other luck from here on. Its record replays only if all so far was given."""
        earlier, logged, slots, supplied = self._position
        slots, manual = slots.copy(), manual or bool(slots[AWAITED])
        slots[SEED], slots[RANDOM] = seed, mix(seed, slots[DEAL])
        slots[SCRIPT], slots[MANUAL] = () if manual else None, manual
        return State(self.game, self._machine, (earlier, logged, slots, supplied or ()))

    def _imagination(self, seat: int | None) -> Imagination:
        machine, position, kept = self._machine, self._position, self._imagined or {}
        if seat in kept:
            since, before = kept[seat]
            if since is position:
                return before
            more = observed(machine, seat, position, since)
            found = replace(before, seen=[*before.seen, *more]).settled()
        else:
            seen = observed(machine, seat, position)
            found = Imagination.of(machine, seat, self.deals, seen).settled()
        if not self._slots[AWAITED]:
            self._imagined = {**kept, seat: (position, found)}
        return found

    # ---- The table and the past.

    @property
    def players(self) -> int:
        return self._machine.layout.players

    @property
    def deal(self) -> int:
        deal: int = self._slots[DEAL]
        return deal

    @property
    def deals(self) -> int:
        return int(self._slots[DEALS])

    @property
    def seed(self) -> int:
        return int(self._slots[SEED])

    @property
    def net(self) -> list[Amount]:
        return self._machine.layout.nets(self._slots)

    @property
    def on_table(self) -> Amount:
        return self._machine.layout.on_table(self._slots)

    def _logged(self, since: Position | None = None) -> Iterator[Logged]:
        return (logged for position in history(self._position, since) for logged in position[1])

    def happenings(self) -> list[Happening]:
        """What `events` tells, as typed data."""
        return list(map(typed, self._logged()))

    def results(self) -> list[tuple[tuple[Amount, ...], Amount]]:
        """For each deal so far: what each seat won in it, and what lay on the table after it."""
        nets: list[list[Amount]] = [[0] * self.players]
        for logged in self._logged():
            if logged[0] is DealBegun and logged[1] > 1:
                nets.append([0] * self.players)
            elif logged[0] is Paid:
                _, _, amount, source, target = logged
                for cell, gain in ((source, -amount), (target, amount)):
                    if cell.sort == "purse":
                        nets[-1][cell.owner] += gain
        left = map(exact, accumulate(-sum(net) for net in nets))
        return list(zip((tuple(map(exact, net)) for net in nets), left, strict=True))

    @property
    def given(self) -> Script:
        """The cards and lots that were given, not left to the seed."""
        return tuple(
            outcome for position in history(self._position) for outcome in position[3] or ()
        )

    @property
    def unused(self) -> Script:
        """Those of them that have not been drawn yet."""
        return self._slots[SCRIPT] or ()

    @property
    def moves(self) -> list[Move]:
        return [logged[3] for logged in self._logged() if logged[0] is Moved]

    @property
    def steps(self) -> list[Move | int]:
        """The moves, and the outcomes that chance was given one at a time, in order."""
        steps: list[Move | int] = []
        for _, logged, _, supplied in history(self._position)[1:]:
            steps += [outcome for _, outcome in supplied or ()] or [logged[0][3]]
        return steps

    @property
    def events(self) -> list[Event]:
        """All that has happened, with every card named."""
        return self._events(_EVERYONE)

    def _events(self, reader: int | None) -> list[Event]:
        since, deal, events = None, 0, list[Event]()
        if self._worded and self._worded[1] == reader:
            since, deal, events = self._worded[0], self._worded[2], list(self._worded[3])
        logged = self._logged(since)
        seen = logged if reader == _EVERYONE else (as_seen_by(reader, one) for one in logged)
        machine = self._machine
        events += events_in_words(
            map(typed, seen), deal, machine.selection.clauses, machine.layout.has_purses
        )
        self._worded = (self._position, reader, self.deal, tuple(events))
        return events

    def __repr__(self) -> str:
        actor = "chance" if self._slots[AWAITED] else f"seat {self.to_act}"
        turn = "over" if self.over else f"{actor} to act"
        return f"<{self.game.id}: deal {self.deal} of {self.deals}, {turn}, net {self.net}>"

    def _repr_html_(self) -> str:
        rows = [(event.text, event.clause, ", ".join(event.lines)) for event in self.events[-20:]]
        return html_table(repr(self)[1:-1], ("Event", "Clause", "Lines"), rows)


def _restore(
    game: Ruleset, players: int, steps: Sequence[tuple[list[Logged], Slots, Script]]
) -> State:
    position: Position | None = None
    for step in steps:
        position = (position, *step)
    machine = game.machine(players)
    machine.compile()
    assert position
    return State(game, machine, position)
