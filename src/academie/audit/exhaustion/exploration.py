"""Every way that a game can go, with states that play alike merged."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce
from operator import add
from typing import Any, TypeVar

from academie.audit.exhaustion.named_moves import LeftOut, NamedMoves
from academie.audit.exhaustion.situations import Situation, Situations, Supposition, Turn
from academie.audit.exhaustion.unseen import (
    Attempt,
    Interruption,
    LookedAt,
    OrderMatters,
    StillNeeded,
    TooCoarse,
    plain,
)
from academie.audit.exhaustion.wary_machine import GatheredAgain, WaryMachine
from academie.audit.stops import stop_of
from academie.compiler.layout import ACTOR, AWAITED, LEGAL, SITE, Slots
from academie.engine.chance import Dealing, Script, destination
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.engine.machine import Position
from academie.errors import InternalError
from academie.facts.events import Cards
from academie.facts.evidence import Stopped
from academie.facts.moves import Move, entries_of
from academie.facts.stops import NoOrder, NotToBeDrawn
from academie.language.tree import Expression

T = TypeVar("T")
Weight = int | Fraction
_MOST_ANSWERS = 1000  # to one turn's closer looks, before the sorts are simply split


class OutOfReach(Exception):
    """There are too many states, or a bot must choose whose odds are not known."""


@dataclass(frozen=True)
class Finished:
    """The value of what was asked, as the game ends."""

    value: Any


@dataclass(frozen=True)
class Parted:
    """Two sets of rules have offered, or paid, something different."""


Ending = Finished | Stopped | Parted | LeftOut


@dataclass(frozen=True)
class Survey:
    """What to explore: one game, or two in step. With `at_random`, any legal move may be made.

    It gives up after `most_steps`, or with `widest` states still to be followed.
    """

    games: tuple[Game, ...]
    players: int
    deals: int = 1
    given: Script = ()
    named: NamedMoves | None = None
    asked: Expression | None = None
    at_random: bool = True
    most_steps: int = 400_000
    widest: int = 100_000


@dataclass
class Map:
    """State 0 is the start. Each is an ending, or leads to others with some weights.

    `peered` is whether the rules ever looked at more of a card than its sort.
    """

    endings: dict[int, Ending] = field(default_factory=dict)
    leads: dict[int, list[tuple[Weight, int]]] = field(default_factory=dict)
    by_choice: bool = False  # whether a bot had to choose anywhere
    had_blanks: bool = False
    peered: bool = False

    @property
    def states(self) -> int:
        return len(self.leads) + len(self.endings)


def _telling_apart(tried: list[tuple[list[int], list[list[Cards]], Hashable]]) -> TooCoarse:
    """Finds the first fork whose answers can lead to different ends, and parts them so."""
    answers: dict[tuple[int, ...], tuple[list[Cards], dict[int, set[Hashable]]]] = {}
    for path, forks, end in tried:
        for depth, taken in enumerate(path):
            _, ends = answers.setdefault(tuple(path[:depth]), (forks[depth], {}))
            ends.setdefault(taken, set()).add(end)
    for _, (fork, ends) in sorted(answers.items(), key=lambda one: len(one[0])):
        kinds = [frozenset(each) for each in ends.values()]
        if len(set(kinds)) > 1:
            pairs = zip(fork, kinds, strict=True)
            return TooCoarse({card: kinds.index(kind) for cards, kind in pairs for card in cards})
    raise InternalError("two runs differ, and no fork tells them apart")


class _Explorer:
    def __init__(self, survey: Survey, machines: Sequence[WaryMachine], guess: Supposition) -> None:
        self._survey, self._machines, self._unsorted = survey, machines, guess.unsorted
        self._situations = Situations(machines, guess)
        self._numbers: dict[Hashable, int] = {}
        self._pending: deque[tuple[int, Situation]] = deque()
        self._map, self.steps = Map(), 0

    def explore(self, most_steps: int) -> Map:
        survey, self._most_steps = self._survey, most_steps
        start = Situation((), made=(0,) * survey.players)
        self._number(*self._agreed(start, lambda: self._arrival(start, self._begin)))
        while self._pending:
            number, situation = self._pending.popleft()
            self._map.leads[number] = list(self._following(situation))
        return self._map

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self._most_steps:
            raise OutOfReach

    def _number(self, key: Hashable, reached: Situation | Ending) -> int:
        if (number := self._numbers.get(key)) is None:
            number = self._numbers[key] = len(self._numbers)
            if isinstance(reached, Situation):
                self._pending.append((number, reached))
                if len(self._pending) * (4 if self._map.by_choice else 1) > self._survey.widest:
                    raise OutOfReach
            else:
                self._map.endings[number] = reached
        return number

    # ---- Running the rules.

    def _agreed(self, at: Situation, run: Callable[[], tuple[Hashable, T]]) -> tuple[Hashable, T]:
        """What `run` gives, which must have one key whatever the cards are within their sorts."""
        onlooker, undealt, path = (
            self._situations.onlooker,
            self._situations.possible(at),
            list[int](),
        )
        tried: list[tuple[list[int], list[list[Cards]], Hashable]] = []
        while True:
            self._spend(1)
            onlooker.attempt = attempt = Attempt(undealt, path)
            try:
                result = run()
            except InternalError:
                if attempt.peered:  # something could not make do with a `Facet`
                    raise TooCoarse(*attempt.peered) from None
                raise
            self._map.peered |= bool(attempt.peered or attempt.forks)
            tried.append((path[:], attempt.forks, result[0]))
            while path and path[-1] + 1 == len(attempt.forks[len(path) - 1]):
                path.pop()
            if not path:
                break
            path[-1] += 1
            if len(tried) > _MOST_ANSWERS:
                forks = {tuple(fork) for _, each, _ in tried for fork in each}
                raise TooCoarse(
                    *({one: cards for cards in fork for one in cards} for fork in forks)
                )
        if any(key != result[0] for _, _, key in tried):
            raise _telling_apart(tried)
        return result

    def _stopped(self, error: RuleError) -> Ending:
        if self._unsorted and isinstance(error.cause, NoOrder):
            raise OrderMatters
        return LeftOut(error) if isinstance(error.cause, NotToBeDrawn) else stop_of(error)

    def _begin(self, side: int) -> Slots:
        survey = self._survey
        return self._machines[side].begin(0, survey.deals, survey.given, True)[2]

    def _arrival(
        self, before: Situation, step: Callable[[int], Slots]
    ) -> tuple[Hashable, Situation | Ending]:
        machines, situations, asked = self._machines, self._situations, self._survey.asked
        try:
            tables = tuple(map(step, range(len(machines))))
            after = Situation(tables, before.undealt, before.made)
            if self._situations.onlooker.attempt.peered:
                situations.settle(after)
            if tables[1:] and len(set(map(self._outwardly, machines, tables))) > 1:
                return Parted(), Parted()
            if tables[0][SITE] is None:
                end = Finished(asked and plain(machines[0].function(asked)(tables[0])))
                return end, end
        except RuleError as error:
            return (stopped := self._stopped(error)), stopped
        after = situations.with_blanks(after)
        self._map.had_blanks |= bool(after.undealt)
        situations.forget(after)
        return situations.key(after), after

    def _outwardly(self, machine: WaryMachine, slots: Slots) -> Hashable:
        if awaited := slots[AWAITED]:
            drawn = getattr(awaited, "wanted", 1) - len(getattr(awaited, "drawn", ()))
            return destination(machine.layout, awaited), drawn
        return slots[ACTOR], slots[SITE] is None and tuple(machine.layout.nets(slots))

    def _after(self, situation: Situation) -> int:
        """The number of the state that its turn leads to; its own if a card must be chosen."""

        def step(side: int) -> Slots:
            machine, turn = self._machines[side], situation.turn
            position: Position = None, [], situation.tables[side], ()
            assert turn is not None
            if isinstance(turn, Move):
                return machine.after_move(position, turn)[2]
            return machine.after_chance(position, turn)[2]

        return self._number(*self._agreed(situation, lambda: self._arrival(situation, step)))

    def _as_it_is(self, situation: Situation) -> int:
        self._spend(1)
        return self._number(self._situations.key(situation), situation)

    def _taken(
        self, situation: Situation, turn: Turn, weight: Weight
    ) -> Iterable[tuple[Weight, int]]:
        """The first card that a turn looks at is chosen here, which spares a state for each."""
        situation = situation._replace(turn=turn)
        try:
            return [(weight, self._after(situation))]
        except LookedAt as looked:
            sorts = list(self._situations.decided(situation, [looked.card]))
        total, found = sum(count for count, _ in sorts), []
        for count, known in sorts:
            try:
                number = self._after(known)
            except LookedAt:
                number = self._as_it_is(known)
            found.append((Fraction(weight * count, total), number))
        return found

    # ---- What can come next.

    def _following(self, situation: Situation) -> Iterable[tuple[Weight, int]]:
        try:
            if situation.turn is not None:
                return [(1, self._after(situation))]
            turns = self._turns(situation)
        except LookedAt as looked:
            blanks = self._situations.with_its_fellows(situation, looked.card)
            sorts = self._situations.decided(situation, blanks)
            return [(count, self._as_it_is(known)) for count, known in sorts]
        if not isinstance(turns, tuple):
            return [(1, self._number(turns, turns))]
        made, options = turns
        situation = situation._replace(made=made)
        return [lead for weight, turn in options for lead in self._taken(situation, turn, weight)]

    def _turns(
        self, at: Situation
    ) -> Ending | tuple[tuple[int, ...], Sequence[tuple[Weight, Turn]]]:
        if not at.tables[0][AWAITED]:
            return self._agreed(at, lambda: ((moves := self._moves(at)), moves))[1]
        first, *others = (self._chances(at, side) for side in range(len(at.tables)))

        def identity(options: Sequence[tuple[int, tuple[Any, ...]]]) -> object:
            return sorted(
                (weight, [one if type(one) is int else -id(one) for one in turn])
                for weight, turn in options
            )

        same = all(identity(other) == identity(first) for other in others)
        return (at.made, first) if same else Parted()

    def _chances(self, at: Situation, side: int) -> Sequence[tuple[int, tuple[Any, ...]]]:
        awaited = at.tables[side][AWAITED]
        if isinstance(awaited, Dealing):
            return self._situations.deals(at, side)
        self._spend(len(awaited.options))
        return [(1, (option,)) for option in awaited.options]

    def _moves(
        self, at: Situation
    ) -> Ending | tuple[tuple[int, ...], Sequence[tuple[Weight, Turn]]]:
        machine, slots, named = self._machines[0], at.tables[0], self._survey.named
        site, seat = slots[SITE], slots[ACTOR]
        try:
            if named and named.remain(seat, at.made):

                def listing(forms: Sequence[Any]) -> Slots:
                    listed = slots.copy()
                    each = (machine.moves(slots, site, seat, form) for form in forms)
                    listed[LEGAL] = reduce(add, each)
                    return listed

                if chosen := named.move(machine, listing, slots, at.made):
                    return chosen if isinstance(chosen, LeftOut) else (chosen[1], ((1, chosen[0]),))
            offers = [
                entries_of(one.moves(table, table[SITE], seat, None))
                for one, table in zip(self._machines, at.tables, strict=True)
            ]
        except RuleError as error:
            return self._stopped(error)
        if len({frozenset(map(plain, entries)) for entries in offers}) > 1:
            return Parted()
        entries = list(map(plain, offers[0]))
        if (count := sum(entry.size for entry in entries)) > 1:
            if not self._survey.at_random or self.steps + count > self._most_steps:
                raise OutOfReach
            self._map.by_choice = True
        return at.made, tuple(
            (Fraction(1, entry.size) if entry.size > 1 else 1, entry.variant(number))
            for entry in entries
            for number in range(entry.size)
        )


def explore(survey: Survey, guess: Supposition | None = None) -> Map:
    """Starts again each time that it proves to have supposed too much, and mends `guess`."""
    pack = survey.games[0].book.pack
    guess = guess or Supposition()
    if pack.copies > 1:  # two cards that are not the same one might still be alike
        guess.stand_ins = guess.unsorted = False
    steps_left, machines = survey.most_steps, dict[bool, list[WaryMachine]]()
    while True:
        if guess.unsorted not in machines:
            machines[guess.unsorted] = [
                WaryMachine(game.selection, survey.players, guess.unsorted) for game in survey.games
            ]
        explorer = _Explorer(survey, machines[guess.unsorted], guess)
        try:
            return explorer.explore(steps_left)
        except Interruption as learnt:
            steps_left -= explorer.steps
            _mend(guess, learnt)


def _mend(guess: Supposition, learnt: Interruption) -> None:
    match learnt:
        case TooCoarse():
            guess.partings += learnt.partings
        case StillNeeded():
            guess.remembered[learnt.pile] = learnt.depth
        case OrderMatters():
            guess.unsorted = False
        case GatheredAgain():
            guess.stand_ins = False
        case _:
            raise InternalError(repr(learnt))
