"""The only ways in which counters and cards move. None can appear or vanish."""

from collections.abc import Callable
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
from academie.engine.chance import INCREMENT, MASK, MULTIPLIER, Dealing, Lot, destination, mix, pick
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
)
from academie.language import limits

Log = Callable[[Logged], None]


def actions(layout: Layout) -> dict[str, Callable[..., Any]]:
    """The steps for one table, by name. Closures, since these are most of a deal's time."""
    cells: list[Any] = [*[None] * POCKETS, *layout.cells.values()]
    face_down, past_pockets = layout.face_down, POCKETS + layout.players
    piles = range(layout.piles.start, layout.piles.stop)
    private = {pile for pile in piles if cells[pile].sort == "private"}
    own_first = [
        sorted(piles, key=lambda pile: cells[pile].owner != seat) for seat in range(layout.players)
    ]
    no_cards, fresh = layout.blank()[layout.piles], layout.blank()[layout.of_the_deal]
    sound_packs: list[Cards] = []

    def pay(slots: Slots, log: Log, clause: str, amount: int, source: int, target: int) -> None:
        if amount and source != target:
            if not 0 < amount < LARGEST_NUMBER:
                stop(stops.BelowNothing(amount) if amount < 0 else stops.OverLimit(limits.FIGURES))
            if source >= past_pockets and slots[source] < amount:
                stop(stops.TooFew(amount, cells[source], slots[source]))
            slots[source] -= amount
            slots[target] += amount
            log((Paid, clause, amount, cells[source], cells[target]))

    def deal(
        slots: Slots, log: Log, clause: str, count: int, source: int, target: int, site: int
    ) -> bool:
        pile = list(slots[source])
        if not 0 < count <= len(pile):
            return not count or stop(stops.TooFew(count, cells[source], len(pile)))
        if slots[SCRIPT] is not None:
            return go_on(slots, log, Dealing(clause, count, source, target), site)
        # The steps of `pick` and of `shift`, spelled out because dealing is much of a deal's time.
        state, drawn = slots[RANDOM], []
        while count:
            state = (state * MULTIPLIER + INCREMENT) & MASK
            drawn.append(pile.pop((state >> 32) * len(pile) >> 32))
            count -= 1
        slots[RANDOM], slots[source], cards = state, tuple(pile), tuple(drawn)
        held = slots[target] + cards
        slots[target] = tuple(sorted(held)) if target in private else held
        if source in slots[SHOWN]:
            slots[SHOWN] = after_transfer(layout, slots[SHOWN], cards, source, target, not pile)
        log((Dealt, clause, cards, cells[source], cells[target]))
        return True

    def draw(slots: Slots, log: Log, clause: str, variable: int, among: Cards, site: int) -> bool:
        return go_on(slots, log, Lot(clause, variable, among or lacking()), site)

    def go_on(slots: Slots, log: Log, awaited: Dealing | Lot, site: int) -> bool:
        """Takes what chance gives. False if play must wait for more."""
        to = destination(layout, awaited)
        if isinstance(awaited, Lot):
            if (at := pick(slots, list(awaited.options), to)) is not None:
                slots[awaited.variable] = value = awaited.options[at]
                log((Drawn, awaited.clause, value, cells[awaited.variable]))
                return True
        else:
            clause, wanted, source, target, drawn = awaited
            pile = list(slots[source])
            for card in drawn:
                pile.remove(card)
            while len(drawn) < wanted and (at := pick(slots, pile, to)) is not None:
                drawn += (pile.pop(at),)
            if len(drawn) == wanted:
                shift(slots, log, clause, drawn, source, target, Dealt)
                return True
            awaited = Dealing(clause, wanted, source, target, drawn)
        slots[AWAITED], slots[SITE], slots[LEGAL] = awaited, site, ()
        return False

    def shift(
        slots: Slots,
        log: Log,
        clause: str,
        cards: Cards,
        source: int,
        target: int,
        sort: type = Shifted,
    ) -> None:
        if cards:
            left = list(slots[source])
            try:
                for card in cards:
                    left.remove(card)
            except ValueError:
                stop(stops.NotInPile(all_set(cards), cells[source]))
            if type(cards) is Heap and source in face_down and target in face_down:
                # The order in which they lie counts for nothing, but it decides what a seed deals.
                cards = tuple([card for card in slots[source] if card in cards])
            slots[source] = tuple(left)
            held = slots[target] + cards
            slots[target] = tuple(sorted(held)) if target in private else held
            if source in slots[SHOWN]:
                slots[SHOWN] = after_transfer(layout, slots[SHOWN], cards, source, target, not left)
            log((sort, clause, cards, cells[source], cells[target]))

    def contents(slots: Slots, pile: int) -> Cards:
        cards: Cards = slots[pile]
        return Heap(sorted(cards)) if pile in face_down else cards

    def gather(slots: Slots, log: Log, clause: str, cards: Cards, target: int) -> None:
        if cards not in sound_packs:
            if len(set(all_set(cards))) < len(cards):
                stop(stops.CardTwice())
            sound_packs[:] = [cards]
        slots[layout.piles], slots[SHOWN] = no_cards, {}
        slots[target] = tuple(sorted(cards) if target in private else cards)
        log((Gathered, clause, cards, cells[target]))

    def show(slots: Slots, log: Log, clause: str, seat: int, cards: Cards) -> None:
        places: tuple[tuple[Cell, Cards], ...] = ()
        slots[SHOWN] = shown = slots[SHOWN].copy()
        for pile in own_first[seat]:
            held = slots[pile]
            if here := held if held is cards else tuple(filter(held.__contains__, cards)):
                places += ((cells[pile], here),)
                if pile in shown and here is not held:
                    shown[pile] = tuple({*shown[pile][0], *here}), shown[pile][1]
                else:
                    shown[pile] = here, ()
                if here == cards:
                    break
        else:
            all_set(cards)
        log((Shown, clause, seat, cards, places))

    def begin_deal(slots: Slots, log: Log) -> None:
        slots[DEAL] += 1
        slots[RANDOM], slots[MADE] = mix(slots[SEED], slots[DEAL]), 0
        slots[layout.of_the_deal] = fresh
        log((DealBegun, slots[DEAL]))

    def end_game(slots: Slots) -> None:
        slots[SITE], slots[ACTOR], slots[LEGAL] = None, None, ()

    steps: list[Callable[..., Any]] = [pay, deal, draw, go_on, shift, contents, gather, show]
    steps += (begin_deal, end_game)
    return {step.__name__: step for step in steps}
