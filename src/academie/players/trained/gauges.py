"""The rules' own stakes, piles and variables, as a network is shown them."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

from academie.compiler.layout import POCKETS, Layout, Slots
from academie.language.rulebook import Variable
from academie.language.types import CARD, NUMBER, NUMBERS, PILE, PLAYER, PLAYERS, STAKE, Type
from academie.players.trained.holdings import A_CARD, Holdings
from academie.players.trained.numerals import AMOUNT, ONE, amount, named

A_PLAYER, _SOME_PLAYERS = ("known", "self", "next", "how far"), ("many", "self", "before", "after")
_MOST_KEPT = 2000
_Reader = Callable[[Any], bytes]


class _Gauge(dict[Any, bytes]):
    """What each value is shown as, worked out when it first comes."""

    def __init__(self, reader: _Reader) -> None:
        self._reader = reader

    def __missing__(self, value: Any) -> bytes:
        if len(self) > _MOST_KEPT:
            self.clear()
        self[value] = shown = self._reader(value)
        return shown


class _Dial(NamedTuple):
    """It reads one address, the length of what is there, or the sum over some places."""

    names: list[str]
    at: int | slice
    counts: bool
    gauge: _Gauge

    @property
    def sums(self) -> bool:
        return isinstance(self.at, slice)


def _values_at(places: Sequence[int | slice]) -> Callable[[Slots], Any]:
    if len(places) > 1:
        return itemgetter(*places)
    return (lambda slots: (slots[places[0]],)) if places else itemgetter(slice(0))


class Panel:
    """Some dials, read together."""

    def __init__(self, dials: Sequence[_Dial]) -> None:
        dials = sorted(dials, key=lambda dial: (dial.sums, dial.counts))
        self.names = [name for dial in dials for name in dial.names]
        self._gauges = [dial.gauge for dial in dials]
        self._plain = _values_at([one.at for one in dials if not (one.counts or one.sums)])
        self._counted = _values_at([one.at for one in dials if one.counts])
        self._summed = _values_at([one.at for one in dials if one.sums])

    def read(self, slots: Slots) -> bytes:
        counts, sums = map(len, self._counted(slots)), map(sum, self._summed(slots))
        return b"".join(
            map(_Gauge.__getitem__, self._gauges, (*self._plain(slots), *counts, *sums))
        )


def player_from(seat: int, players: int, other: int | None) -> bytes:
    if other is None:
        return bytes(len(A_PLAYER))
    far = (other - seat) % players
    return bytes((ONE, ONE * (far == 0), ONE * (far == 1), far * ONE // players))


def _some_players(seat: int, others: tuple[int, ...]) -> bytes:
    count = min(len(others), 10)
    if seat not in others:
        return bytes((24 * count, 0, 0, 0))
    before = min(others.index(seat), count - 1)
    return bytes((24 * count, ONE, 24 * before, 24 * (count - before - 1)))


def _so(value: object) -> bytes:
    return bytes([ONE * (value is not None and value is not False)])


class Gauges:
    """A seat is shown only what it can see. Of a pile, that is how many cards it holds."""

    def __init__(self, layout: Layout, holdings: Holdings) -> None:
        self._players, self._holdings = layout.players, holdings
        self.variables = {
            base: layout.declared_as[base]
            for base in layout.base.values()
            if base != POCKETS and base in layout.declared_as
        }

    def _shown(self, per_player: bool) -> list[tuple[int, Variable]]:
        return [
            (base, variable)
            for base, variable in self.variables.items()
            if variable.per_player == per_player
            and variable.sort != "hidden"
            and (not variable.places or variable.type in (NUMBER, STAKE))
        ]

    def _reader(self, type_: Type, seat: int) -> tuple[Sequence[str], _Reader]:
        if type_ is PLAYER:
            return A_PLAYER, partial(player_from, seat, self._players)
        if type_ is PLAYERS:
            return _SOME_PLAYERS, partial(_some_players, seat)
        if type_ is CARD:
            return A_CARD, self._holdings.cards.__getitem__
        if type_ is NUMBERS:
            names = (*AMOUNT, *named("in all", AMOUNT))
            return names, lambda numbers: amount(len(numbers)) + amount(sum(numbers))
        if type_ is PILE or type_.is_list:
            return AMOUNT[:2], lambda count: amount(count)[:2]
        return (AMOUNT, amount) if type_ in (NUMBER, STAKE) else (("so",), _so)

    def _dial(self, base: int, variable: Variable, seat: int, seen: bool) -> _Dial:
        type_, step = variable.type, self._players if variable.per_player else 1
        parts, reader = self._reader(type_, seat)
        start = base + seat * variable.per_player
        at = (
            slice(start, base + step * len(places.values), step)
            if (places := variable.places)
            else start
        )
        counts = type_ is PILE or (type_.is_list and type_ not in (PLAYERS, NUMBERS))
        if not (seen or type_ is PILE or variable.sort in ("", "purse")):
            return _Dial(
                named(variable.name, parts), at, counts, _Gauge(lambda _: bytes(len(parts)))
            )
        return _Dial(named(variable.name, parts), at, counts, _Gauge(reader))

    def of_the_table(self, seat: int) -> Panel:
        return Panel([self._dial(base, one, seat, False) for base, one in self._shown(False)])

    def of_a_seat(self, seat: int, own: bool) -> Panel:
        """With the parts that it has at the table, such as that of dealer."""
        dials = [self._dial(base, one, seat, own) for base, one in self._shown(True)]
        tests: dict[Type, _Reader] = {
            PLAYER: lambda player: _so(seat == player),
            PLAYERS: lambda players: _so(seat in players),
        }
        dials += (
            _Dial([f"is of {one.name}"], base, False, _Gauge(tests[one.type]))
            for base, one in self._shown(False)
            if one.type in tests and not one.sort
        )
        return Panel(dials)
