"""The compiled rules, made to run on the cards of `unseen`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from academie.audit.exhaustion.unseen import (
    Facet,
    Interruption,
    Loose,
    OrderMatters,
    StandIn,
    plain,
)
from academie.compiler.layout import Layout, Slots
from academie.engine import runtime
from academie.engine.machine import Machine
from academie.facts.events import Cards
from academie.facts.moves import Move
from academie.language.cards import EVERY_CARD, EVERY_RANK, RANK_NUMBER_OF, RANK_OF, SUIT_OF
from academie.language.selection import Selection
from academie.language.types import Phrase

_UNLISTED = (None,)  # in place of the legal moves, which are listed only if they are needed


class GatheredAgain(Interruption):
    """A card that the rules remember could then be dealt a second time."""


class _Table:
    def __init__(self, table: Mapping[int, Any]) -> None:
        self._table = table

    def __getitem__(self, card: Any) -> Any:
        table = self._table
        return card.through(table.__getitem__) if type(card) is StandIn else table[card]


class _Numbered:
    """In place of a rank's entry in `EVERY_RANK`."""

    def __init__(self, rank: Facet) -> None:
        numbers = {card: EVERY_RANK[value].number for card, value in rank.values.items()}
        self.number = Facet(rank.card, numbers)


class _Ranks:
    def __getitem__(self, rank: Any) -> Any:
        return _Numbered(rank) if type(rank) is Facet else EVERY_RANK[rank]


_RANK_OF, _SUIT_OF = _Table(RANK_OF), _Table(SUIT_OF)


def _most_alike(table: _Table) -> Callable[[Cards], int]:
    def most(cards: Cards) -> int:
        values = [plain(table[card]) for card in runtime.all_set(cards)]
        return max(map(values.count, values), default=0)

    return most


def _in_suit(cards: Cards, suit: int) -> Cards:
    return type(cards)([card for card in runtime.all_set(cards) if _SUIT_OF[card] == suit])


def _loosened(value: Any) -> Any:
    """Some functions give a `Heap` for a `Loose` list."""
    return Loose(map(_loosened, value)) if type(value) is runtime.Heap else value


class WaryMachine(Machine):
    """Nothing is cached, since that would need to know the cards. Nothing is shown to anyone.

    With `unsorted`, hands are left as they were dealt, and any use of their order is noticed.
    """

    def __init__(self, selection: Selection, players: int, unsorted: bool) -> None:
        super().__init__(selection, players, None, Layout(selection.book, players, unsorted))
        names, usual = self._names, dict(self._names)

        def gather(slots: Slots, *given: Any) -> None:
            if any(type(card) is StandIn for pile in slots[self.layout.piles] for card in pile):
                raise GatheredAgain
            usual["gather"](slots, *given)

        def moving(name: str) -> Callable[..., None]:
            def move(slots: Slots, log: Any, by: str, cards: Cards, *ends: int) -> None:
                if isinstance(cards, Loose) and cards[1:] and ends[1] not in self.layout.heaps:
                    raise OrderMatters
                usual[name](slots, log, by, tuple(cards) if unsorted else cards, *ends)

            return move

        def contents(slots: Slots, pile: int) -> Cards:
            return Loose(slots[pile]) if pile in self.layout.heaps else slots[pile]

        names.update(RANK_OF=_RANK_OF, SUIT_OF=_SUIT_OF, EVERY_RANK=_Ranks(), in_suit=_in_suit)
        names.update(RANK_NUMBER_OF=_Table(RANK_NUMBER_OF), EVERY_CARD=_Table(EVERY_CARD))
        names.update(most_of_a_rank=_most_alike(_RANK_OF), most_of_a_suit=_most_alike(_SUIT_OF))
        names.update(remembered=lambda function: function, removed=runtime.removed.__wrapped__)
        names.update(gather=gather, show=lambda *given: runtime.all_set(given[-1]))
        if unsorted:
            names.update(contents=contents, shift=moving("shift"), slide=moving("slide"))
            names["in_turn"] = lambda things: things.in_turn() if type(things) is Loose else things
            for name in ("joined", "picks"):
                names[name] = lambda *given, name=name: _loosened(usual[name](*given))
        listings = {site.listing for site in self.sites if site.listing}
        self._listings = {name: self._guarded(names[name]) for name in listings}
        names.update(dict.fromkeys(listings, lambda *_: _UNLISTED))

    def moves(self, slots: Slots, site: int, seat: int, form: Phrase | None) -> Sequence[Move]:
        """Of one form, or of all. To list fewer may spare the rules a look at the cards."""
        where = self.sites[site]
        assert where.occasion
        listing = self.listing_of(where.occasion, form) if form else self._listings[where.listing]
        found: Sequence[Move] = listing(slots, seat)
        return found if found or form else self.stop_for_no_move(site)
