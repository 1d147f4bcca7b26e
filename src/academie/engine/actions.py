"""The only ways in which counters and cards move. None can appear or vanish."""

from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

from academie.compiler.layout import (
    ACTOR,
    AWAITED,
    DEAL,
    LEGAL,
    MADE,
    POCKETS,
    RANDOM,
    SCRIPT,
    SEED,
    SHOWN,
    SITE,
    Layout,
    Slots,
)
from academie.engine.chance import (
    INCREMENT,
    MASK,
    MULTIPLIER,
    Awaited,
    Dealing,
    Lot,
    Throwing,
    destination,
    mix,
    pick,
)
from academie.engine.knowledge.views import after_transfer
from academie.engine.runtime import LARGEST_NUMBER, Heap, all_set, lacking, stop
from academie.facts import stops
from academie.facts.events import (
    Cards,
    Cell,
    DealBegun,
    Dealt,
    Drawn,
    Gathered,
    Logged,
    Paid,
    Shifted,
    Shown,
    Thrown,
)
from academie.language import limits
from academie.language.cards import among, less
from academie.language.types import Amount

# If it is set, it is given the slots as each deal ends, before the next clears them.
CLOSINGS: ContextVar[list[Slots] | None] = ContextVar("closings", default=None)

Log = Callable[[Logged], None]


def _places_of(cards: Cards, pile: Cards) -> tuple[int, ...] | None:
    """Where they lie. Of two alike, the one in a packet at the top or bottom; else the higher."""
    if len(among(cards, pile)) < len(cards):
        return None
    for start in (len(pile) - len(cards), 0):
        if pile[start : start + len(cards)] == cards:
            return tuple(range(start, start + len(cards)))
    places: list[int] = []
    for card in cards:
        places.append(max(at for at, one in enumerate(pile) if one == card and at not in places))
    return tuple(places)


def actions(layout: Layout) -> dict[str, Callable[..., Any]]:
    """The steps for one table, by name. Closures, since these are most of a deal's time."""
    cells: list[Any] = [*[None] * POCKETS, *layout.cells.values()]
    heaps, past_pockets = layout.heaps, POCKETS + layout.players
    piles = range(layout.piles.start, layout.piles.stop)
    ordered = {pile for pile in piles if cells[pile].ordered}
    private = {pile for pile in piles if cells[pile].sort == "private"} - ordered - heaps  # sorted
    copies = layout.pack.copies
    by_place = ordered | {pile for pile in piles if copies > 1 and cells[pile].sort == "face-up"}
    own_first = [
        sorted(piles, key=lambda pile: cells[pile].owner != seat) for seat in range(layout.players)
    ]
    no_cards, fresh = layout.blank()[layout.piles], layout.blank()[layout.of_the_deal]
    sound_packs: list[Cards] = []

    def pay(slots: Slots, log: Log, clause: str, amount: Amount, source: int, target: int) -> None:
        if amount and source != target:
            small = amount.__class__ is int and 0 < amount < 1_000_000
            if not (small or (0 < amount < LARGEST_NUMBER and amount.denominator < LARGEST_NUMBER)):
                stop(stops.BelowNothing(amount) if amount < 0 else stops.OverLimit(limits.FIGURES))
            if source >= past_pockets and slots[source] < amount:
                stop(stops.TooFew(amount, cells[source], slots[source]))
            slots[source] -= amount
            slots[target] += amount
            log((Paid, clause, amount, cells[source], cells[target]))

    def deal(
        slots: Slots, log: Log, clause: str, count: int, source: int, target: int, site: int
    ) -> bool:
        pile = slots[source]
        if not 0 < count <= (size := len(pile)):
            return not count or stop(stops.TooFew(count, cells[source], size))
        if slots[SCRIPT] is not None or source in by_place:
            return go_on(slots, log, Dealing(clause, count, source, target), site)
        # The steps of `pick` and of `shift`, spelled out because dealing is much of a deal's time.
        pile = [*pile]
        state = (slots[RANDOM] * MULTIPLIER + INCREMENT) & MASK
        cards: Cards = (pile.pop((state >> 32) * size >> 32),)
        while count > 1:
            state = (state * MULTIPLIER + INCREMENT) & MASK
            cards += (pile.pop((state >> 32) * len(pile) >> 32),)
            count -= 1
        slots[RANDOM], slots[source] = state, tuple(pile)
        if target in private and len(held := [*slots[target], *cards]) > 1:
            held.sort()
            slots[target] = tuple(held)
        else:
            slots[target] += cards
        if source in slots[SHOWN]:
            slots[SHOWN] = after_transfer(layout, slots[SHOWN], cards, source, target, not pile)
        log((Dealt, clause, cards, cells[source], cells[target]))
        return True

    def deal_under(
        slots: Slots, log: Log, clause: str, count: int, source: int, target: int, site: int
    ) -> bool:
        if not 0 < count <= len(slots[source]):
            return not count or stop(stops.TooFew(count, cells[source], len(slots[source])))
        return go_on(slots, log, Dealing(clause, count, source, target, (), True), site)

    def draw(slots: Slots, log: Log, clause: str, variable: int, among: Cards, site: int) -> bool:
        return go_on(slots, log, Lot(clause, variable, among or lacking()), site)

    def throw(
        slots: Slots,
        log: Log,
        clause: str,
        seat: int | None,
        count: int,
        faces: int,
        variable: int,
        site: int,
    ) -> bool:
        if not (0 < count <= limits.DICE.most and 0 < faces <= limits.DICE.most):
            stop(stops.NoSuchDice(count, faces))
        throwing = Throwing(clause, seat, count, tuple(range(1, faces + 1)), variable)
        return go_on(slots, log, throwing, site)

    def go_on(slots: Slots, log: Log, awaited: Awaited, site: int) -> bool:
        """Takes what chance gives. False if play must wait for more."""
        to = destination(layout, awaited)
        if isinstance(awaited, Lot):
            if (at := pick(slots, list(awaited.options), to)) is not None:
                slots[awaited.variable] = value = awaited.options[at]
                log((Drawn, awaited.clause, value, cells[awaited.variable]))
                return True
        elif isinstance(awaited, Throwing):
            clause, seat, wanted, faces, variable, drawn = awaited
            while len(drawn) < wanted and (at := pick(slots, list(faces), to)) is not None:
                drawn += (faces[at],)
            if len(drawn) == wanted:
                slots[variable] = drawn
                log((Thrown, clause, drawn, cells[variable], seat))
                return True
            awaited = awaited._replace(drawn=drawn)
        else:
            clause, wanted, source, target, drawn, under = awaited
            pile = less(slots[source], drawn)
            if source in ordered:
                places = tuple(range(len(pile) - 1, len(pile) - wanted - 1, -1))
                lay(
                    slots,
                    log,
                    (Dealt, clause, tuple(pile[at] for at in places)),
                    source,
                    target,
                    places,
                    under,
                )
                return True
            while len(drawn) < wanted and (at := pick(slots, pile, to)) is not None:
                drawn += (pile.pop(at),)
            if len(drawn) == wanted:
                slide(slots, log, clause, drawn, source, target, under, Dealt)
                return True
            awaited = awaited._replace(drawn=drawn)
        slots[AWAITED], slots[SITE], slots[LEGAL] = awaited, site, ()
        return False

    def slide(
        slots: Slots,
        log: Log,
        clause: str,
        cards: Cards,
        source: int,
        target: int,
        under: bool = False,
        sort: type = Shifted,
    ) -> None:
        """As `shift`, where it matters just where the cards lie."""
        if not (under or source in by_place or target in ordered):
            shift(slots, log, clause, cards, source, target, sort)
            return
        if (places := _places_of(cards, slots[source])) is None:
            stop(stops.NotInPile(all_set(cards), cells[source]))
        if type(cards) is Heap and len(cards) > 1 and target in ordered:
            stop(stops.NoOrder())
        if cards:
            lay(slots, log, (sort, clause, tuple(cards)), source, target, places, under)

    def lay(
        slots: Slots, log: Log, what: Logged, source: int, target: int, places: Cards, under: bool
    ) -> None:
        sort, _, cards = what
        slots[source] = left = tuple(c for at, c in enumerate(slots[source]) if at not in places)
        lowest_first = cards[::-1] if under and sort is Dealt else cards
        held = lowest_first + slots[target] if under else slots[target] + cards
        slots[target] = tuple(sorted(held)) if target in private else held
        if source in slots[SHOWN]:
            slots[SHOWN] = after_transfer(layout, slots[SHOWN], cards, source, target, not left)
        # With neither it is logged as `deal` and `shift` do, since observations are compared.
        more = places if source in ordered else (), under
        log((*what, cells[source], cells[target], *more * any(more)))

    def shift(
        slots: Slots,
        log: Log,
        clause: str,
        cards: Cards,
        source: int,
        target: int,
        sort: type = Shifted,
    ) -> None:
        if by_place and (source in by_place or target in ordered):
            slide(slots, log, clause, cards, source, target)
        elif cards:
            left = list(slots[source])
            try:
                for card in cards:
                    left.remove(card)
            except ValueError:
                stop(stops.NotInPile(all_set(cards), cells[source]))
            if type(cards) is Heap and source in heaps and target in heaps:
                # The order in which they lie counts for nothing, but it decides what a seed deals.
                cards = tuple(among(slots[source], cards))
            slots[source] = tuple(left)
            held = slots[target] + cards
            slots[target] = tuple(sorted(held)) if target in private else held
            if source in slots[SHOWN]:
                slots[SHOWN] = after_transfer(layout, slots[SHOWN], cards, source, target, not left)
            log((sort, clause, cards, cells[source], cells[target]))

    def contents(slots: Slots, pile: int) -> Cards:
        cards: Cards = slots[pile]
        return Heap(sorted(cards)) if pile in heaps else cards

    def gather(slots: Slots, log: Log, clause: str, cards: Cards, target: int) -> None:
        if cards not in sound_packs:
            if max(Counter(all_set(cards)).values(), default=0) > copies:
                stop(stops.CardTwice(copies))
            sound_packs[:] = [cards]
        slots[layout.piles], slots[SHOWN] = no_cards, {}
        slots[target] = tuple(sorted(cards) if target in private else cards)
        log((Gathered, clause, cards, cells[target]))

    def show(slots: Slots, log: Log, clause: str, seat: int, cards: Cards) -> None:
        places: tuple[tuple[Cell, Cards], ...] = ()
        slots[SHOWN] = shown = slots[SHOWN].copy()
        unplaced, likeliest_first = cards, own_first[seat]
        if copies > 1:  # the pile that is just these cards, then one that holds them all
            likeliest_first = sorted(
                likeliest_first,
                key=lambda pile: (bool(less(cards, slots[pile])), len(slots[pile]) != len(cards)),
            )
        for pile in likeliest_first:
            held = slots[pile]
            if here := held if held is unplaced else tuple(among(unplaced, held)):
                places += ((cells[pile], here),)
                if pile in shown and here is not held:
                    shown[pile] = (*less(shown[pile][0], here), *here), shown[pile][1]
                else:
                    shown[pile] = here, ()
                if here == unplaced:
                    break
                unplaced = tuple(less(unplaced, here))
        else:
            all_set(cards)
        log((Shown, clause, seat, cards, places))

    def begin_deal(slots: Slots, log: Log) -> None:
        if slots[DEAL] and (closings := CLOSINGS.get()) is not None:
            closings.append(slots.copy())
        slots[DEAL] += 1
        slots[RANDOM], slots[MADE] = mix(slots[SEED], slots[DEAL]), 0
        slots[layout.of_the_deal] = fresh
        log((DealBegun, slots[DEAL]))

    def end_game(slots: Slots) -> None:
        slots[SITE], slots[ACTOR], slots[LEGAL] = None, None, ()

    steps: list[Callable[..., Any]] = [pay, deal, draw, go_on, shift, contents, gather, show]
    steps += (deal_under, throw, slide, begin_deal, end_game)
    return {step.__name__: step for step in steps}
