"""What a seat knows, and each move that it weighs, as rows of bytes.

The rows have one length at every size of table and under every reading. Each byte has a name, so
that what was learnt still applies after the rules are edited.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from academie.compiler.layout import SITE, Slots
from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.facts.events import Cards
from academie.facts.moves import Move
from academie.language.cards import EVERY_RANK, RANK_OF, SUIT_OF, less
from academie.language.rulebook import Permission
from academie.language.types import (
    CARD,
    CARDS,
    NUMBER,
    PILE,
    PLAYER,
    PLAYERS,
    RANK,
    SUIT,
    Amount,
    Type,
)
from academie.players.trained.gauges import A_PLAYER, Gauges, player_from
from academie.players.trained.holdings import IN_A_SUIT, SHAPE, Holdings
from academie.players.trained.memory import Memory
from academie.players.trained.numerals import AMOUNT, ONE, amount, named, part
from academie.players.trained.prospects import Prospects

_A_SUM = (*AMOUNT, "against the table", "against the most", "the most")


class _InPlay(NamedTuple):
    """The suits and cards that everyone can see, against which a hand is to be judged."""

    suits: tuple[int | None, ...] = ()
    cards: tuple[int | None, ...] = ()


def _one_of(options: Sequence[Any]) -> dict[Any, bytes]:
    return {one: bytes([ONE * (one == other) for other in options]) for one in (*options, None)}


class Senses:
    """For one set of rules and one size of table."""

    def __init__(self, rules: Ruleset, players: int, holdings: Holdings) -> None:
        machine, seats = rules.machine(players), range(players)
        self._holdings, self._players, self._layout = holdings, players, machine.layout
        permissions = [rule for _, rule in rules.book.rules(Permission)]
        forms = list(dict.fromkeys(rule.form for rule in permissions))
        occasions = list(dict.fromkeys(name for rule in permissions for name in rule.occasions))
        self._form_at, self._form = {form: at for at, form in enumerate(forms)}, _one_of(forms)
        self._memory, during = Memory(self._form_at, players), _one_of(occasions)
        size = amount(players) + bytes([ONE * (players == 2), part(players, 6)])
        self._opening = [size + during[site.occasion] for site in machine.sites]

        gauges = Gauges(self._layout, holdings)
        self._table = [gauges.of_the_table(seat) for seat in seats]
        self._own, self._other = (
            [gauges.of_a_seat(at, own) for at in seats] for own in (True, False)
        )
        single = {at: one for at, one in gauges.variables.items() if not one.places}

        def public(type_: Type, sort: str = "") -> dict[int, str]:
            found = (at for at, one in single.items() if (one.type, one.sort) == (type_, sort))
            return {at: single[at].name for at in found if not single[at].per_player}

        self.suits, self._cards, self._piles = public(SUIT), public(CARD), public(PILE, "face-up")
        self.groups = list(public(PLAYERS))
        private = (at for at, one in single.items() if (one.type, one.sort) == (PILE, "private"))
        self._hand = next((at for at in private if single[at].per_player), None)

        cards = [*self._cards.values(), *(f"top of {name}" for name in self._piles.values())]
        suits = [
            *self.suits.values(),
            *cards,
            *(f"foot of {name}" for name in self._piles.values()),
        ]
        against = [name for suit in suits for name in named(f"in the suit of {suit}", IN_A_SUIT)]
        against += (name for card in cards for name in named(card, ("beaten", "equalled")))
        of_a_seat = [*named("made", forms), "cards chosen", *self._own[0].names]
        self.names = [
            *named("players", (*AMOUNT, "two", "many")),
            *(*named("during", occasions), *named("may", forms), *named("last", forms)),
            *self._table[0].names,
            *(name for whose in ("own", "others", "rival") for name in named(whose, of_a_seat)),
            *named("hand", (*holdings.names, *against)),
        ]
        parts = {
            NUMBER: [*named("sum", _A_SUM), *named("second sum", AMOUNT)],
            CARDS: [*named("chosen", (*SHAPE, *against)), *named("kept", (*SHAPE, *against))],
            SUIT: named("suit", IN_A_SUIT),
            RANK: named("rank", ("held", *AMOUNT)),
            PLAYER: named("player", A_PLAYER),
        }
        used = {CARDS if slot is CARD else slot for form in forms for slot in form.slots}
        self._widths = {type_: len(names) for type_, names in parts.items() if type_ in used}
        self.move_names = [
            *named("move", forms),
            *(one for key in self._widths for one in parts[key]),
        ]
        self._plain = {form: self._form[form].ljust(len(self.move_names), b"\0") for form in forms}
        start = len(forms) + self._widths.get(NUMBER, 0)
        end = start + self._widths.get(CARDS, 0)
        self._around_cards = {form: (row[:start], row[end:]) for form, row in self._plain.items()}
        self._a_sum = lru_cache(maxsize=5_000)(self._move)
        self._against = lru_cache(maxsize=200)(self._judged_against)

    def hand_of(self, slots: Slots, seat: int) -> Cards:
        return () if self._hand is None else slots[self._hand + seat]

    def _in_play(self, slots: Slots) -> _InPlay:
        piles: list[Any] = [slots[at] or (None,) for at in self._piles]
        cards = (*[slots[at] for at in self._cards], *[pile[-1] for pile in piles])
        of_cards = map(SUIT_OF.get, (*cards, *[pile[0] for pile in piles]))
        return _InPlay((*[slots[at] for at in self.suits], *of_cards), cards)

    def _judged_against(self, cards: Cards, in_play: _InPlay) -> bytes:
        holdings = self._holdings
        by_suit = [holdings.in_a_suit(cards, suit) for suit in in_play.suits]
        return b"".join(by_suit + [holdings.beside(cards, card) for card in in_play.cards])

    def rows(self, state: State, moves: Sequence[Move]) -> tuple[bytes, list[bytes]]:
        """For the seat to act: a row for what it knows, and one for each of the moves."""
        position, seat = state.position, state.to_act
        assert seat is not None
        slots, offered = position[2], bytearray(len(self._form_at))
        most = {move[0]: move for move in moves}
        for form in most:
            offered[self._form_at[form]] = ONE
        recalled, hand = self._memory.at(position), self.hand_of(slots, seat)
        seats = [
            made + (self._own if at == seat else self._other)[at].read(slots)
            for at, made in enumerate(recalled.made)
        ]
        others = seats[:seat] + seats[seat + 1 :] or seats
        in_play = self._in_play(slots) if self.suits or self._cards or self._piles else None
        known = b"".join(
            (
                *(self._opening[slots[SITE]], offered, self._form[recalled.last]),
                *(self._table[seat].read(slots), seats[seat]),
                bytes(map(max, *others)) if others[1:] else others[0],
                *(seats[recalled.rival_of(seat)], self._holdings.whole(hand)),
                self._against(hand, in_play) if in_play else b"",
            )
        )
        table, shape_of, rows = sum(slots[self._layout.stakes]), self._holdings.shape, []
        for move in moves:
            # The commonest sorts of move go the short way.
            if not (choices := (form := move[0]).slots):
                rows.append(self._plain[form])
            elif choices == (NUMBER,):
                rows.append(self._a_sum(move, most[form], table))
            elif choices == (CARDS,) and not in_play and None not in (chosen := move[1]):
                start, end = self._around_cards[form]
                rows.append(start + shape_of(chosen) + shape_of(tuple(less(hand, chosen))) + end)
            else:
                rows.append(self._move(move, most[form], table, hand, in_play, seat))
        return known, rows

    def _move(
        self,
        move: Move,
        most: Move,
        table: Amount,
        hand: Cards = (),
        in_play: _InPlay | None = None,
        seat: int = 0,
    ) -> bytes:
        """`most` is the last move of its form, and `table` all that lies in the stakes."""
        holdings, found = self._holdings, dict[Type, bytes]()
        for value, type_, highest in zip(move[1:], move[0].slots, most[1:], strict=True):
            if type_ is NUMBER and NUMBER in found:
                found[NUMBER] = found[NUMBER][: len(_A_SUM)] + amount(value)
            elif type_ is NUMBER:
                shares = part(2 * value, value + table), part(value, highest)
                found[NUMBER] = amount(value) + bytes((*shares, ONE * (value == highest)))
            elif type_ is SUIT:
                found[SUIT] = holdings.in_a_suit(hand, value)
            elif type_ is PLAYER:
                found[PLAYER] = player_from(seat, self._players, value)
            elif type_ is RANK and value is not None:
                held = [RANK_OF[card] for card in hand].count(value)
                found[RANK] = bytes([part(held, 2)]) + amount(EVERY_RANK[value].number)
            elif type_.item is CARD and None not in (
                chosen := value if type_.is_list else (value,)
            ):
                found[CARDS] = found.get(CARDS) or b"".join(
                    holdings.shape(cards) + (self._against(cards, in_play) if in_play else b"")
                    for cards in (chosen, tuple(less(hand, chosen)))
                )
        parts = [found.get(type_, b"").ljust(width, b"\0") for type_, width in self._widths.items()]
        return self._form[move[0]] + b"".join(parts)


class Outlook:
    """The senses of one set of rules, at each size of table."""

    def __init__(self, rules: Ruleset, prospects: Prospects) -> None:
        self._rules, self.holdings = rules, Holdings(rules, prospects)
        self._senses: dict[int, Senses] = {}

    def at(self, players: int) -> Senses:
        if players not in self._senses:
            self._senses[players] = Senses(self._rules, players, self.holdings)
        return self._senses[players]
