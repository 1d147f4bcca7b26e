"""A move, and the notation in which people type it and records keep it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, overload

from academie.language.types import CARD, CARDS, Phrase, Type
from academie.language.values import spell


@dataclass(frozen=True, slots=True)
class Unseen:
    """Stands for cards that a seat saw only the backs of, or for values that are kept from it."""

    count: int

    def __len__(self) -> int:
        return self.count

    def __str__(self) -> str:
        return "a card" if self.count == 1 else f"{self.count} cards"


class Move(tuple[Any, ...]):
    """Its form, such as `raise by {number}`, then its choices. `str(move)` can be read back.

    It is a tuple because thousands are made and compared in a second.
    """

    __slots__ = ()

    @property
    def form(self) -> Phrase:
        form: Phrase = self[0]
        return form

    @property
    def choices(self) -> tuple[tuple[Any, Type], ...]:
        return tuple(zip(self[1:], self.form.slots, strict=True))

    @property
    def face_down(self) -> "Move":
        """The move as the other players see it, unless it is made openly."""
        if CARD not in self.form.slots and CARDS not in self.form.slots:
            return self
        choices = (
            Unseen(1) if type_ is CARD else Unseen(len(value)) if type_ is CARDS else value
            for value, type_ in self.choices
        )
        return Move((self.form, *choices))

    @property
    def is_ranged(self) -> bool:
        """Whether it stands for many moves, as an entry of a `MoveList`."""
        return range in map(type, self)

    @property
    def options(self) -> list[Sequence[Any]]:
        """For each choice: its range, or itself alone."""
        return [choice if type(choice) is range else (choice,) for choice in self[1:]]

    @property
    def size(self) -> int:
        size = 1
        for choice in self:
            if type(choice) is range:
                size *= len(choice)
        return size

    def variant(self, number: int) -> "Move":
        """One of the moves that it stands for, counted from 0."""
        parts = list(self)
        for at in range(len(parts) - 1, 0, -1):
            if type(options := parts[at]) is range:
                number, place = divmod(number, len(options))
                parts[at] = options[place]
        return Move(parts)

    def spelled_choices(self) -> list[str]:
        texts = [str(one) if isinstance(one, Unseen) else spell(one, t) for one, t in self.choices]
        # A comma shows where some cards end, if more cards come straight after.
        parts = self.form.parts
        following = [
            (*parts, "")[at + 1] for at, part in enumerate(parts) if isinstance(part, Type)
        ]
        return [
            text + "," * (type_ is CARDS and after is CARDS)
            for text, type_, after in zip(texts, self.form.slots, following, strict=True)
        ]

    def __str__(self) -> str:
        return self.form.filled(self.spelled_choices())

    def __repr__(self) -> str:
        return f"<Move {self}>"


_MOST_KEPT = 100
A_SECRET = Move((Phrase(("choose", "in", "secret")),))  # all that the others see of a secret move


def _shared(options: Sequence[Any], others: Sequence[Any]) -> bool:
    if isinstance(options, range) and isinstance(others, range):
        return max(options.start, others.start) < min(options.stop, others.stop)
    if isinstance(options, range):
        return _shared(others, options)
    if isinstance(others, range):  # `in` would go through it for anything but an int
        return getattr(options[0], "denominator", 0) == 1 and int(options[0]) in others
    return options == others


def _stands_for(choice: Any, value: Any) -> bool:
    return _shared(choice, (value,)) if type(choice) is range else bool(choice == value)


def overlaps(entry: Move, other: Move) -> bool:
    """Whether the two stand for one move at least that is the same."""
    return entry[0] == other[0] and all(map(_shared, entry.options, other.options))


class MoveList(Sequence[Move]):
    """Legal moves, with a range of sums kept as one entry, and spelled out only when asked for.

    The same lists come again and again, so each keeps a few of the moves and lists made from it.
    """

    __slots__ = ("_after", "_before", "_ends", "_given", "_made", "entries")

    def __init__(self, entries: Iterable[Move]) -> None:
        self.entries = tuple(entries)
        self._ends = [0, *accumulate(entry.size for entry in self.entries)]
        self._given: Move | None = None  # the last that was asked for, which is known to be here
        self._made: dict[int, Move] = {}
        self._before: dict[Sequence[Move], MoveList] = {}
        self._after: dict[Sequence[Move], MoveList] = {}

    def __bool__(self) -> bool:
        return bool(self.entries)

    def __len__(self) -> int:
        return self._ends[-1]

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Move, ...]: ...
    def __getitem__(self, index: int | slice) -> Move | tuple[Move, ...]:
        if isinstance(index, slice):
            return tuple(self[at] for at in range(len(self))[index])
        if not (move := self._made.get(index)):
            number = range(len(self))[index]
            entry = bisect_right(self._ends, number) - 1
            move = self.entries[entry].variant(number - self._ends[entry])
            if len(self._made) < _MOST_KEPT:
                self._made[index] = move
        self._given = move
        return move

    def __iter__(self) -> Iterator[Move]:
        for entry in self.entries:
            yield from map(entry.variant, range(entry.size))

    def __contains__(self, move: object) -> bool:
        if move is self._given:
            return move is not None
        if not isinstance(move, Move) or move.is_ranged:
            return False
        form, length = move[0], len(move)
        alike = (entry for entry in self.entries if entry[0] == form and len(entry) == length)
        return any(all(map(_stands_for, entry[1:], move[1:])) for entry in alike)

    def __add__(self, others: Sequence[Move]) -> "MoveList":
        if (joined := self._after.get(others)) is None:
            joined = _kept(self._after, others, (*self.entries, *entries_of(others)))
        return joined

    def __radd__(self, others: Sequence[Move]) -> "MoveList":
        if (joined := self._before.get(others)) is None:
            joined = _kept(self._before, others, (*others, *self.entries))
        return joined

    def __reduce__(self) -> tuple[Any, ...]:
        return MoveList, (self.entries,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MoveList) and self.entries == other.entries

    def __hash__(self) -> int:
        return hash(self.entries)

    def __repr__(self) -> str:
        return f"<Moves {'; '.join(map(str, self.entries))}>"


def _kept(
    kept: dict[Sequence[Move], MoveList], others: Sequence[Move], entries: Sequence[Move]
) -> MoveList:
    if len(kept) > 3:
        kept.clear()
    kept[others] = joined = MoveList(entries)
    return joined


class Selections(Sequence[Move]):
    """Some moves, then one of `form` for each way to pick from `cards`, made when it is asked for.

    It is equal to the tuple of them all.
    """

    __slots__ = ("_before", "_cards", "_form", "_given", "_places")

    def __init__(
        self,
        before: tuple[Move, ...],
        form: Phrase,
        cards: tuple[Any, ...],
        places: tuple[tuple[int, ...], ...],
    ) -> None:
        self._before, self._form, self._cards, self._places = before, form, cards, places
        self._given: Move | None = None

    def _move(self, places: tuple[int, ...]) -> Move:
        return Move((self._form, tuple(map(self._cards.__getitem__, places))))

    def __len__(self) -> int:
        return len(self._before) + len(self._places)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Move, ...]: ...
    def __getitem__(self, index: int | slice) -> Move | tuple[Move, ...]:
        if isinstance(index, slice) or index < 0:
            return tuple(self)[index]
        at = index - len(self._before)
        self._given = move = self._before[index] if at < 0 else self._move(self._places[at])
        return move

    def __iter__(self) -> Iterator[Move]:
        return chain(self._before, map(self._move, self._places))

    def __contains__(self, move: object) -> bool:
        return move is not None and (move is self._given or move in tuple(self))

    def __add__(self, others: Sequence[Move]) -> Sequence[Move]:
        return tuple(self) + others if others else self  # type: ignore[operator]

    def __radd__(self, others: tuple[Move, ...]) -> "Selections":
        return Selections(others + self._before, self._form, self._cards, self._places)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | Selections) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


def entries_of(legal: Sequence[Move]) -> Sequence[Move]:
    """The moves, with each long range of sums as one."""
    return legal.entries if isinstance(legal, MoveList) else legal


def random_move(legal: Sequence[Move], chance: Callable[[], float]) -> Move:
    """A range of sums counts as one move, or it would crowd out every other."""
    if not isinstance(legal, MoveList):
        return legal[int(chance() * len(legal))]
    entry = legal.entries[int(chance() * len(legal.entries))]
    return entry.variant(int(chance() * entry.size)) if entry.is_ranged else entry


def chance_of(move: Move, legal: Sequence[Move]) -> float:
    """How likely `random_move` is to pick it."""
    entries = entries_of(legal)
    return sum(1 / entry.size for entry in entries if overlaps(entry, move)) / len(entries)


def by_form(legal: Sequence[Move]) -> dict[Phrase, Sequence[Move]]:
    forms: dict[Phrase, list[Move]] = {}
    for entry in entries_of(legal):
        forms.setdefault(entry[0], []).append(entry)
    lazy = isinstance(legal, MoveList)
    return {form: MoveList(entries) if lazy else entries for form, entries in forms.items()}
