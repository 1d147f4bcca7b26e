"""A point in a game in which some cards are not yet chosen, and when two such points are one."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import comb
from typing import Any, NamedTuple

from academie.audit.exhaustion.unseen import (
    BLANK,
    FIRST_SORT,
    FORGOTTEN,
    Loose,
    Onlooker,
    Parting,
    StandIn,
    plain,
    sorts_among,
)
from academie.audit.exhaustion.wary_machine import WaryMachine
from academie.compiler.layout import AWAITED, SCRIPT, SITE, Slots
from academie.engine.chance import NOT_OF_CARDS, Dealing
from academie.facts.events import Cards
from academie.facts.moves import Move
from academie.language.cards import less
from academie.language.types import CARD, NUMBER, RANK, SUIT

Turn = Move | tuple[Any, ...] | None  # a move, or what chance gives
Undealt = tuple[tuple[int, int], ...]
_NAMED = 100_000  # more than there can be sorts


@dataclass
class Supposition:
    """What is taken not to matter, until the rules show that it does.

    `remembered` has, for a pile, how many of its top cards; None for all.
    """

    partings: list[Parting] = field(default_factory=list)
    remembered: dict[int, int | None] = field(default_factory=dict)
    unsorted: bool = True
    stand_ins: bool = True


class Situation(NamedTuple):
    """`tables` has the slots under each set of rules. `turn` has been chosen, and not yet taken.

    `undealt` counts, for the label of each sort, the blank cards that will prove to be of it.
    `made` counts the named moves that each seat has made.
    """

    tables: tuple[Slots, ...]
    undealt: Undealt = ()
    made: tuple[int, ...] = ()
    turn: Turn = None


def _swapped(value: Any, cards: Mapping[int, Any]) -> Any:
    if isinstance(value, tuple):
        return tuple.__new__(type(value), [_swapped(item, cards) for item in value])
    return cards.get(id(value), value)


def _shares(undealt: Undealt, wanted: int) -> Iterator[tuple[int, tuple[int, ...], Undealt]]:
    """Each way to take so many from the sorts: how often it comes, their labels, what is left."""
    if not wanted:
        yield 1, (), undealt
        return
    later = sum(count for _, count in undealt)
    for at, (label, count) in enumerate(undealt):
        later -= count
        for taken in range(max(wanted - later, 1), min(count, wanted) + 1):
            kept = (*undealt[:at], *[(label, count - taken)] * (count > taken))
            for weight, labels, left in _shares(undealt[at + 1 :], wanted - taken):
                yield weight * comb(count, taken), (label,) * taken + labels, kept + left


def _stand_ins(value: Any) -> Iterator[StandIn]:
    if type(value) is StandIn:
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _stand_ins(item)


class Situations:
    def __init__(self, machines: Sequence[WaryMachine], supposition: Supposition) -> None:
        self._machines, self._supposition, self.onlooker = machines, supposition, Onlooker()
        self._labels: dict[Cards, int] = {}
        self._members: dict[int, Cards] = {}
        self._undealt: dict[Hashable, frozenset[int]] = {}
        layouts = [machine.layout for machine in machines]
        self._piles = [range(layout.piles.start, layout.piles.stop) for layout in layouts]

        def variables_of(*types: object) -> list[list[int]]:
            ranges = (range(one.variables.start, one.variables.stop) for one in layouts)
            return [
                [at for at in each if layout.cells[at].type.innermost in types]
                for each, layout in zip(ranges, layouts, strict=True)
            ]

        self._of_cards, self._of_facets = variables_of(CARD), variables_of(NUMBER, RANK, SUIT)
        self._lists = [
            [
                at
                for at in range(one.variables.start, one.variables.stop)
                if one.cells[at].type.is_list
            ]
            for one in layouts
        ]

    def _live(self, side: int, slots: Slots) -> Sequence[int]:
        return () if slots[SITE] is None else self._machines[side].sites[slots[SITE]].live

    def _outside_piles(self, side: int, slots: Slots) -> list[int]:
        """The addresses at which a card may be remembered."""
        return [*self._of_cards[side], *self._live(side, slots), AWAITED]

    def _referred_to(self, situation: Situation) -> dict[int, StandIn]:
        """The cards that can be told from others of their sort, in the order of their mention."""
        places = [situation.turn]
        for side, slots in enumerate(situation.tables):
            places += [slots[at] for at in self._outside_piles(side, slots)]
        if situation.tables[1:]:
            one, other = (
                slots[machine.layout.piles]
                for slots, machine in zip(situation.tables, self._machines, strict=True)
            )
            if [[*map(id, pile)] for pile in one] != [[*map(id, pile)] for pile in other]:
                places += (*one, *other)
        return {id(card): card for card in _stand_ins(tuple(places))}

    def possible(self, situation: Situation) -> frozenset[int]:
        """The cards that a blank one may turn out to be."""
        if (found := self._undealt.get(labels := tuple(dict(situation.undealt)))) is None:
            members = (card for label in labels for card in self._members[label])
            found = self._undealt[labels] = frozenset(members)
        return found

    def key(self, situation: Situation) -> Hashable:
        names = {one: at * _NAMED for at, one in enumerate(self._referred_to(situation), 1)}

        def labelled(value: Any) -> Any:
            if type(value) is StandIn:
                return value.label - names.get(id(value), 0)
            if type(value) is Loose:
                return "loose", *map(labelled, value)
            if isinstance(value, tuple):
                return tuple.__new__(type(value), map(labelled, value))
            return value

        keys = []
        for side, slots in enumerate(situation.tables):
            slots = slots.copy()
            for at in self._piles[side]:
                if pile := slots[at]:
                    slots[at] = tuple(
                        map(labelled, pile)
                        if names
                        else [card if type(card) is int else card.label for card in pile]
                    )
            for at in {*self._outside_piles(side, slots), *self._lists[side]}:
                slots[at] = labelled(slots[at])
            keys.append(self._machines[side].key(slots))
        return *keys, situation.undealt, situation.made, labelled(situation.turn)

    # ---- Dealing.

    def with_blanks(self, situation: Situation) -> Situation:
        """At the first deal from a face-down pile, all that it may give becomes blank."""
        first = situation.tables[0]
        awaited = first[AWAITED]
        if not (self._supposition.stand_ins and isinstance(awaited, Dealing)):
            return situation
        piles = first[self._machines[0].layout.piles]
        if self._machines[0].layout.cells[awaited.source].sort != "face-down" or any(
            type(card) is StandIn for pile in piles for card in pile
        ):
            return situation
        free = self._free(first)
        if not free or any(sorted(self._free(one)) != sorted(free) for one in situation.tables):
            return situation
        blanks = [StandIn(self.onlooker, BLANK) for _ in free]
        tables = tuple(slots.copy() for slots in situation.tables)
        for slots in tables:
            slots[slots[AWAITED].source] = (*blanks, *less(slots[slots[AWAITED].source], free))
        undealt = []
        for sort in sorts_among(free, self._supposition.partings):
            label = self._labels.setdefault(sort, FIRST_SORT - len(self._labels))
            self._members[label] = sort
            undealt.append((label, len(sort)))
        return situation._replace(tables=tables, undealt=tuple(undealt))

    def _free(self, slots: Slots) -> list[Any]:
        """What chance may give from the pile: not what is drawn already, or given for later."""
        awaited = slots[AWAITED]
        taken = [card for card in awaited.drawn if type(card) is int]
        taken += (card for to, card in slots[SCRIPT] if to not in NOT_OF_CARDS)
        drawn, pile = set(map(id, awaited.drawn)), slots[awaited.source]
        unknown = [card for card in pile if type(card) is StandIn and id(card) not in drawn]
        return unknown + less((card for card in pile if type(card) is int), taken)

    def deals(self, situation: Situation, side: int) -> list[tuple[int, tuple[Any, ...]]]:
        """What chance may give, with its weights. Cards that are all blank go at once."""
        slots = situation.tables[side]
        awaited = slots[AWAITED]
        free = self._free(slots) or less(slots[awaited.source], awaited.drawn)
        named, alike = self._referred_to(situation), dict[Hashable, list[Any]]()
        for card in free:
            sort = (card.label, id(card) in named and id(card)) if type(card) is StandIn else card
            alike.setdefault(sort, []).append(card)
        if list(alike) == [(BLANK, False)]:
            return [(1, tuple(free[: awaited.wanted - len(awaited.drawn)]))]
        return [(len(cards), (cards[0],)) for cards in alike.values()]

    def with_its_fellows(self, situation: Situation, blank: StandIn) -> list[StandIn]:
        """The blank cards that lie with it in no order, or are about to. Rules look at all such."""
        slots, layout = situation.tables[0], self._machines[0].layout
        named = self._referred_to(situation._replace(turn=None))
        if situation.tables[1:] or id(blank) in named:
            return [blank]
        dealt = situation.turn if isinstance(slots[AWAITED], Dealing) and situation.turn else ()
        if id(blank) in map(id, dealt):
            pile, cards = slots[AWAITED].target, dealt
        else:
            pile = next(at for at in self._piles[0] if id(blank) in map(id, slots[at]))
            cards = tuple(card for card in slots[pile] if id(card) not in map(id, dealt))
        if layout.cells[pile].ordered or layout.cells[pile].sort == "face-up":
            return [blank]
        blanks = (card for card in cards if type(card) is StandIn and card.label == BLANK)
        return [card for card in blanks if id(card) not in named]

    def decided(
        self, situation: Situation, blanks: Sequence[StandIn]
    ) -> Iterator[tuple[int, Situation]]:
        """For each way that the cards may be of the sorts: its weight, and the situation then."""
        own = set(map(id, blanks))
        places = [
            [at for at in self._piles[side] if not own.isdisjoint(map(id, slots[at]))]
            for side, slots in enumerate(situation.tables)
        ]
        named = not own.isdisjoint(self._referred_to(situation._replace(turn=None)))
        for weight, labels, left in _shares(situation.undealt, len(blanks)):
            cards = {
                id(blank): self._one_of(label) for blank, label in zip(blanks, labels, strict=True)
            }
            tables = tuple(slots.copy() for slots in situation.tables)
            for side, slots in enumerate(tables):
                for pile in places[side]:
                    slots[pile] = tuple([cards.get(id(one), one) for one in slots[pile]])
                for place in self._outside_piles(side, slots) if named else ():
                    slots[place] = _swapped(slots[place], cards)
            yield weight, Situation(tables, left, situation.made, _swapped(situation.turn, cards))

    def _one_of(self, label: int) -> StandIn | int:
        members = self._members[label]
        return StandIn(self.onlooker, label, members) if members[1:] else members[0]

    # ---- After a turn. These change the slots, which must be fresh.

    def settle(self, situation: Situation) -> None:
        """A rank or a suit that the rules have stored must be a plain value."""
        for side, slots in enumerate(situation.tables):
            for at in (*self._of_facets[side], *self._live(side, slots), AWAITED):
                slots[at] = plain(slots[at])

    def forget(self, situation: Situation) -> None:
        """What has been looked at and put by is taken to count no more."""
        if situation.tables[1:] or not self._supposition.stand_ins:
            return
        (slots,), layout, named = situation.tables, self._machines[0].layout, None
        if not situation.undealt and not any(
            type(c) is StandIn for p in slots[layout.piles] for c in p
        ):
            return
        for at in self._piles[0]:
            pile, depth = slots[at], self._supposition.remembered.get(at, 0)
            if depth is None or all(type(one) is StandIn and not one.members for one in pile):
                continue
            named = self._referred_to(situation) if named is None else named
            has_a_top = layout.cells[at].sort == "face-up" or layout.cells[at].ordered
            kept = {card for _, card in slots[SCRIPT]}.union(
                card for card in getattr(slots[AWAITED], "drawn", ()) if type(card) is int
            )
            slots[at] = tuple(
                card
                if under < depth
                or (card in kept if type(card) is int else id(card) in named or not card.members)
                else StandIn(
                    self.onlooker, FORGOTTEN, (), (at, 1 if has_a_top and not under else None)
                )
                for card, under in zip(pile, reversed(range(len(pile))), strict=True)
            )
