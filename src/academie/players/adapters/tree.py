"""The whole tree of one deal for two players, with exact chances, as a solver needs it."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import inf
from typing import Any

from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts import events
from academie.facts.moves import Move, Unseen
from academie.language.cards import RANK_OF
from academie.language.types import CARD, CARDS, Type

MOST_NODES, MOST_SEQUENCES, _DEEPEST = 60_000, 4000, 300


@dataclass(eq=False)
class Standpoint:
    """An information state: all the nodes that a seat cannot tell apart."""

    number: int
    seat: int
    seen: list[events.Observation]
    moves: tuple[Move, ...]


@dataclass(eq=False)
class Fork:
    """A node: a choice from a `standpoint`, a draw with these `chances`, or else an end.

    `gain` is the first seat's at an end. Counters left on the table count half to each.
    """

    branches: list["Fork"] = field(default_factory=list)
    standpoint: Standpoint | None = None
    chances: list[Fraction] = field(default_factory=list)
    gain: Fraction = Fraction()


def _renamed(seen: list[events.Observation], table: State) -> Iterator[events.Observation]:
    """The first card of each rank that was seen takes the first suit, the next the second.

    A hand is kept in the order of its suits, so that order must go too.
    """
    layout = table.game.machine(2).layout
    unused, names = list(layout.pack.cards), dict[int, int]()

    def named(value: Any, type_: Type) -> Any:
        if type_.innermost is not CARD or value is None or isinstance(value, Unseen):
            return value
        if isinstance(value, tuple):
            if type_.depth == 1 and None not in value:
                value = sorted(value, key=lambda card: (RANK_OF[card], names.get(card, inf)))
            return tuple(named(item, type_.item) for item in value)
        if value not in names:
            names[value] = next(card for card in unused if RANK_OF[card] == RANK_OF[value])
            unused.remove(names[value])
        return names[value]

    types = [layout.cells[at].type for at in range(layout.variables.start, layout.variables.stop)]
    for one in seen:
        match one:
            case events.Dealt():
                yield replace(one, cards=named(one.cards, CARD))
            case events.Shifted():
                yield replace(one, cards=named(one.cards, CARD if one.target.ordered else CARDS))
            case events.Shown():
                places = tuple((pile, named(held, CARDS)) for pile, held in one.places)
                yield replace(one, cards=named(one.cards, CARDS), places=places)
            case events.Told():
                yield replace(one, values=tuple(named(*pair) for pair in one.typed_values))
            case events.Asked():
                yield replace(one, variables=tuple(map(named, one.variables, types)))
            case _:
                yield one


class GameTree:
    """With `by_rank`, cards of one rank that have never been dealt are taken for one."""

    def __init__(self, opening: State, by_rank: bool) -> None:
        self._by_rank, self._nodes, self._sequences = by_rank, 0, 0
        self._title, self.leaves_counters, self.has_merged = opening.game.title, False, False
        self._standpoints: dict[Hashable, Standpoint] = {}
        self.root = self._fork(opening, frozenset(), 0)

    @property
    def standpoints(self) -> list[Standpoint]:
        return list(self._standpoints.values())

    def _count(self, nodes: int, depth: int) -> None:
        self._nodes += nodes
        if self._nodes > MOST_NODES or self._sequences > MOST_SEQUENCES or depth > _DEEPEST:
            raise AcademieError(
                f"{self._title} is too large to solve: it is over the limit of {MOST_NODES:,} "
                f"positions, {MOST_SEQUENCES:,} choices or {_DEEPEST} steps in a deal",
                hint="Make it smaller with --set, or let 'academie train' learn to play it.",
            )

    def _fork(self, table: State, dealt: frozenset[int], depth: int) -> Fork:
        if table.over:
            self.leaves_counters |= bool(table.on_table)
            return Fork(gain=Fraction(table.net[0] - table.net[1]) / 2)
        if not (chance := table.chance):
            self._count(len(moves := table.legal_moves()), depth)
            fork = Fork(standpoint=self._standpoint(table) if moves[1:] else None)
            fork.chances = [] if fork.standpoint else [Fraction(1)]
            for move in moves:
                (after := table.copy()).apply(move)
                fork.branches.append(self._fork(after, dealt, depth + 1))
            return fork
        outcomes, first = Counter[int](), dict[int, int]()
        for one in chance.pool:
            is_fresh = self._by_rank and chance.type is CARD and one not in dealt
            outcomes[first.setdefault(RANK_OF[one], one) if is_fresh else one] += 1
        self._count(len(outcomes), depth)
        self.has_merged |= len(outcomes) < len(set(chance.pool))
        fork = Fork(chances=[Fraction(count, outcomes.total()) for count in outcomes.values()])
        for outcome in outcomes:
            (after := table.copy()).supply(outcome)
            more = dealt | {outcome} if chance.type is CARD else dealt
            fork.branches.append(self._fork(after, more, depth + 1))
        return fork

    def _standpoint(self, table: State) -> Standpoint:
        seat = table.to_act
        assert seat is not None
        seen = table.observations(seat)
        seen = list(_renamed(seen, table)) if self._by_rank else seen
        if (key := (seat, *seen)) not in self._standpoints:
            moves = tuple(table.legal_moves())
            self._standpoints[key] = Standpoint(len(self._standpoints), seat, seen, moves)
            self._sequences += len(moves)
        return self._standpoints[key]
