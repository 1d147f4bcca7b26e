"""Cards that are not chosen until the rules look at them, and then only as far as they look.

The pack is parted into sorts. A card is dealt blank. If the rules look at it, chance decides its
sort. If they look closer than the sort can answer, every answer is tried. Should the answers lead
to different ends, the sort is split and the work begins again. So what is finished is exact: the
cards of one sort have been shown to act alike.
"""

import operator
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn

from academie.engine.runtime import Heap
from academie.facts.events import Cards

BLANK, FORGOTTEN, FIRST_SORT = -1, -2, -3  # labels; a card's own number is never below 0
Parting = Mapping[int, Hashable]  # cards with different values are of different sorts


class Interruption(BaseException):
    """It must pass through the engine, which takes any `Exception` for a fault."""


class LookedAt(Interruption):
    def __init__(self, card: "StandIn") -> None:
        self.card = card


class TooCoarse(Interruption):
    def __init__(self, *partings: Parting) -> None:
        self.partings = partings


class StillNeeded(Interruption):
    """A card was forgotten too soon. `depth` is how many to remember from the top of its pile."""

    def __init__(self, pile: int, depth: int | None) -> None:
        self.pile, self.depth = pile, depth


class OrderMatters(Interruption):
    """The rules depend on the order of a hand."""


@dataclass
class Attempt:
    """One run of the rules. At each point where answers differ, `path` says which to take."""

    undealt: frozenset[int] = frozenset()  # what a blank card may turn out to be
    path: list[int] = field(default_factory=list)
    forks: list[list[Cards]] = field(default_factory=list)  # the cards behind each answer
    narrowed: dict[int, Cards] = field(default_factory=dict)
    peered: list[Parting] = field(default_factory=list)

    def answer(self, card: "StandIn", question: Callable[[int], Any]) -> Any:
        answers: dict[Any, list[int]] = {}
        for member in self.narrowed.get(id(card), card.members):
            answers.setdefault(question(member), []).append(member)
        if len(answers) == 1:
            return next(iter(answers))
        if len(self.forks) == len(self.path):
            self.path.append(0)
        groups = list(map(tuple, answers.values()))
        taken = self.path[len(self.forks)]
        self.forks.append(groups)
        self.narrowed[id(card)] = groups[taken]
        return list(answers)[taken]


class Onlooker:
    """Holds the attempt under way, for the cards of one exploration."""

    attempt = Attempt()


class StandIn:
    """One card: blank, forgotten, or known to be among `members`."""

    __slots__ = ("label", "members", "onlooker", "was")

    def __init__(
        self,
        onlooker: Onlooker,
        label: int,
        members: Cards = (),
        was: tuple[int, int | None] = (0, None),
    ) -> None:
        self.onlooker, self.label, self.members, self.was = onlooker, label, members, was

    def _must_have_a_sort(self) -> None:
        if not self.members:
            raise LookedAt(self) if self.label == BLANK else StillNeeded(*self.was)

    def through(self, table: Callable[[int], Any]) -> Any:
        """Its rank or its suit, or a `Facet` that stands for that."""
        self._must_have_a_sort()
        values = {member: table(member) for member in self.members}
        if len(set(values.values())) == 1:
            return values[self.members[0]]
        self.onlooker.attempt.peered.append(values)
        return Facet(self, values)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, int):
            return self is other
        if self.label == BLANK and other not in self.onlooker.attempt.undealt:
            return False
        self._must_have_a_sort()
        return other in self.members and self.onlooker.attempt.answer(self, other.__eq__)

    def _must_be_known(self, *_: object) -> NoReturn:
        self._must_have_a_sort()
        raise TooCoarse({member: member for member in self.members})

    __hash__ = __index__ = __lt__ = __gt__ = _must_be_known


def _settling(operation: Callable[..., Any], reflected: bool = False) -> Callable[..., Any]:
    def method(self: "Facet", *others: Any) -> Any:
        return operation(*others, self.value()) if reflected else operation(self.value(), *others)

    return method


def _comparing(test: Callable[[Any, Any], bool]) -> Callable[..., Any]:
    def method(self: "Facet", other: Any) -> Any:
        other = plain(other)
        return self.card.onlooker.attempt.answer(
            self.card, lambda one: test(self.values[one], other)
        )

    return method


class Facet:
    """The rank or suit of a card that is known only by its sort."""

    __slots__ = ("card", "values")

    def __init__(self, card: StandIn, values: Mapping[int, Any]) -> None:
        self.card, self.values = card, values

    def value(self) -> Any:
        return self.card.onlooker.attempt.answer(self.card, self.values.__getitem__)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.value(), name)

    __eq__, __ne__ = _comparing(operator.eq), _comparing(operator.ne)
    __lt__, __le__ = _comparing(operator.lt), _comparing(operator.le)
    __gt__, __ge__ = _comparing(operator.gt), _comparing(operator.ge)
    __hash__, __bool__, __index__ = _settling(hash), _settling(bool), _settling(operator.index)
    __neg__, __abs__ = _settling(operator.neg), _settling(abs)
    __add__, __radd__ = _settling(operator.add), _settling(operator.add, True)
    __sub__, __rsub__ = _settling(operator.sub), _settling(operator.sub, True)
    __mul__, __rmul__ = _settling(operator.mul), _settling(operator.mul, True)
    __mod__, __rmod__ = _settling(operator.mod), _settling(operator.mod, True)
    __floordiv__, __rfloordiv__ = _settling(operator.floordiv), _settling(operator.floordiv, True)


def plain(value: Any) -> Any:
    """With each `Facet` in it settled."""
    if type(value) is Facet:
        return value.value()
    if isinstance(value, tuple) and any(isinstance(item, Facet | tuple) for item in value):
        return tuple.__new__(type(value), map(plain, value))
    return value


class Loose(Heap):
    """A list that comes from a hand whose order is not known."""

    __slots__ = ()

    def in_turn(self) -> tuple[Any, ...]:
        if len(self) > 1:
            raise OrderMatters
        return tuple(self)

    def __hash__(self) -> int:
        return hash(self.in_turn())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple) and len(other) == len(self) and self.in_turn() == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: tuple[Any, ...]) -> bool:
        return self.in_turn() < other

    def __le__(self, other: tuple[Any, ...]) -> bool:
        return self.in_turn() <= other

    def __gt__(self, other: tuple[Any, ...]) -> bool:
        return self.in_turn() > other

    def __ge__(self, other: tuple[Any, ...]) -> bool:
        return self.in_turn() >= other


def sorts_among(cards: Iterable[int], partings: Sequence[Parting]) -> list[Cards]:
    sorts: dict[Hashable, list[int]] = {}
    for card in sorted(cards):
        sorts.setdefault(tuple(parting.get(card) for parting in partings), []).append(card)
    return list(map(tuple, sorts.values()))
