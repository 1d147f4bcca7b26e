"""The functions on values that compiled rules call."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, compress, product, repeat
from math import ceil, comb, floor
from operator import eq
from typing import Any, NoReturn, TypeVar

from academie.engine.faults import Halt
from academie.facts import stops
from academie.facts.moves import Move, MoveList, Selections, entries_of, overlaps
from academie.language import limits
from academie.language.cards import RANK_NUMBER_OF, RANK_OF, SUIT_OF
from academie.language.types import CARD, PLAYER, Amount, Phrase, Type
from academie.language.values import exact

LARGEST_NUMBER = 10**limits.FIGURES.most
T = TypeVar("T")
Counted = TypeVar("Counted", bound=Sized)
Things = tuple[Any, ...]
_FEW_MOVES = 12  # a range of sums that gives no more is simply listed
_FEW_SPANS = 256
_RANK, _SUIT = RANK_OF.__getitem__, SUIT_OF.__getitem__


class Heap(Things):
    """A list that comes from a face-down pile, and so has no first or last."""

    __slots__ = ()


# ---- Stopping.


def stop(cause: stops.Stop, *clauses: str) -> NoReturn:
    raise Halt(cause, *clauses)


def unset(type_: Type) -> NoReturn:
    stop(stops.Unset(type_))


def required(value: T | None, type_: Type) -> T:
    return unset(type_) if value is None else value


def lacking() -> NoReturn:
    stop(stops.NotInList())


def by_zero() -> NoReturn:
    stop(stops.DividedByZero())


# ---- Limits.


def metering(left: list[int]) -> dict[str, Callable[..., Any]]:
    """Functions that count down `left[0]`, the steps that may be taken before the next move."""

    def refuel() -> None:
        left[0] = limits.STEPS.most

    def spend(steps: int = 1) -> None:
        left[0] -= steps
        if left[0] < 0:
            stop(stops.OverLimit(limits.STEPS))

    def metered(things: Counted) -> Counted:
        left[0] -= len(things)
        if left[0] < 0:
            spend()
        return things

    def room(length: int) -> None:
        if length > limits.ITEMS.most:
            stop(stops.OverLimit(limits.ITEMS))
        spend(length >> 4)

    @lru_cache(maxsize=256)
    def numbers(first: Amount, last: Amount) -> tuple[int, ...]:
        room(max(floor(last) - ceil(first) + 1, 0))
        return tuple(range(ceil(first), floor(last) + 1))

    def joined(first: Things, second: Things) -> Things:
        if len(first) + len(second) > 100:
            room(len(first) + len(second))
        return first + second if type(first) is tuple is type(second) else Heap(first + second)

    def picks(fewest: int, most: int, things: Things) -> Things:
        count = len(things)
        found: list[Things] = []
        for size in range(fewest if fewest > 0 else 0, (most if most < count else count) + 1):
            if count > 6:
                room(len(found) + comb(count, size))
            found += combinations(things, size)
        return tuple(found) if type(things) is tuple else Heap(map(Heap, found))

    @lru_cache(maxsize=2048, typed=True)
    def offer_few(form: Phrase, fewest: int, most: int, cards: Things) -> tuple[Move, ...]:
        return offer(form, picks(fewest, most, cards))

    def offer_any(form: Phrase, fewest: int, most: int, cards: Things) -> Sequence[Move]:
        """A hand of two cards comes again so often that its moves are worth keeping."""
        if (count := len(cards)) < 3:
            return offer_few(form, fewest, most, cards)
        if count > 6 or type(cards) is not tuple:
            return offer(form, picks(fewest, most, cards))
        return Selections((), form, cards, _places(count, fewest, most))

    functions: list[Callable[..., Any]] = [
        refuel,
        spend,
        metered,
        numbers,
        joined,
        picks,
        offer_any,
    ]
    return {function.__name__: function for function in functions}


def deeper(calls: int) -> int:
    return calls + 1 if calls < limits.CALLS.most else stop(stops.OverLimit(limits.CALLS))


# ---- Numbers.


def times(first: Amount, second: Amount) -> Amount:
    if abs(result := first * second) > LARGEST_NUMBER or result.denominator > LARGEST_NUMBER:
        stop(stops.OverLimit(limits.FIGURES))
    return result


def divided(first: Amount, second: Amount) -> Amount:
    return exact(times(first, 1 / Fraction(second or by_zero())))


def whole(number: Amount) -> int:
    if type(number) is int:
        return number
    return number.numerator if number.denominator == 1 else stop(stops.NotWhole(number))


def between(number: Amount, lowest: Amount, highest: Amount) -> bool:
    return lowest <= number <= highest


def offset(offsets: Mapping[Any, int], place: Amount, about: tuple[str, Type]) -> int:
    return (
        offsets[place] if place in offsets else stop(stops.NoSuchPlace(about[0], place, about[1]))
    )


remembered = lru_cache(maxsize=8192, typed=True)


# ---- Lists.


def _in_order(things: tuple[T, ...]) -> tuple[T, ...]:
    return things if type(things) is tuple or len(things) < 2 else stop(stops.NoOrder())


def first(things: tuple[T, ...]) -> T:
    return things[0] if things and type(things) is tuple else item(1, things)


def last(things: tuple[T, ...]) -> T:
    return things[-1] if things and type(things) is tuple else item(1, things)


def rest(things: Things) -> Things:
    return things[1:] if type(things) is tuple else _in_order(things)[1:]


def only(things: tuple[T, ...]) -> T:
    return things[0] if len(things) == 1 else stop(stops.NotJustOne(len(things)))


def item(place: int, things: tuple[T, ...]) -> T:
    if not 0 < place <= len(things):
        lacking()
    return things[place - 1] if type(things) is tuple else _in_order(things)[0]


def position(thing: object, things: Things) -> int:
    if thing not in things:
        lacking()
    return (things if type(things) is tuple else _in_order(things)).index(thing) + 1


def but_for(things: Things, place: int) -> Things:
    item(place, things)
    return things[: place - 1] + things[place:]


def first_few(count: int, things: Things) -> Things:
    return _in_order(things)[:count] if 0 <= count <= len(things) else lacking()


def last_few(count: int, things: Things) -> Things:
    return _in_order(things)[len(things) - count :] if 0 <= count <= len(things) else lacking()


def in_reverse(things: Things) -> Things:
    return things[::-1] if type(things) is tuple else things


def different(things: Things) -> Things:
    return type(things)(dict.fromkeys(things))


def different_sets(things: Things, depth: int) -> Things:
    found: dict[Things, Things] = {}
    for thing in things:
        found.setdefault(unordered(thing, depth), thing)
    return type(things)(found.values())


def without(things: Things, others: Things) -> Things:
    unwanted = set(others) if len(others) > 8 else others
    return type(things)([thing for thing in things if thing not in unwanted])


@lru_cache(maxsize=2048, typed=True)
def removed(things: Things, unwanted: object) -> Things:
    return without(things, (unwanted,))


def unordered(cards: Things, depth: int) -> Things:
    """Some cards, or with more `depth` lists of them, in a form that can be compared."""
    if depth > 1:
        return type(cards)([unordered(inner, depth - 1) for inner in cards])
    return tuple(sorted(cards, key=str) if None in cards else sorted(cards))


def without_sets(things: Things, others: Things, depth: int) -> Things:
    unwanted = set(unordered(others, depth + 1))
    return type(things)([thing for thing in things if unordered(thing, depth) not in unwanted])


def _scoring(things: Things, scores: list[Any], best: object) -> Things:
    return type(things)(compress(things, map(eq, scores, repeat(best))))


def with_the_highest(things: Things, scores: list[Any]) -> Things:
    return _scoring(things, scores, max(scores)) if len(things) > 1 else things


def with_the_lowest(things: Things, scores: list[Any]) -> Things:
    return _scoring(things, scores, min(scores)) if len(things) > 1 else things


# ---- Players and cards.


@lru_cache(maxsize=4096)
def following(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    others = [other for other in seats if other != seat]
    if others and None in (seat, *others):
        unset(PLAYER)
    return tuple(sorted(others, key=lambda other: (other < seat, other)))


def all_set(cards: tuple[int, ...]) -> tuple[int, ...]:
    return unset(CARD) if None in cards else cards


@lru_cache(maxsize=256, typed=True)
def in_suit(cards: tuple[int, ...], suit: int) -> tuple[int, ...]:
    return type(cards)([card for card in all_set(cards) if SUIT_OF[card] == suit])


@lru_cache(maxsize=16)
def most_of_a_rank(cards: tuple[int, ...]) -> int:
    ranks = [*map(_RANK, all_set(cards))]
    return max(map(ranks.count, ranks)) if ranks else 0


@lru_cache(maxsize=16)
def most_of_a_suit(cards: tuple[int, ...]) -> int:
    suits = [*map(_SUIT, all_set(cards))]
    return max(map(suits.count, suits)) if suits else 0


@lru_cache(maxsize=16)
def longest_run(cards: tuple[int, ...]) -> tuple[int, ...]:
    top = longest = length = 0
    before = -2
    for card in sorted(cards if None not in cards else unset(CARD)):
        if card != before:
            length = length + 1 if card == before + 1 else 1
        if length > longest or (length == longest and RANK_NUMBER_OF[card] > RANK_NUMBER_OF[top]):
            top, longest = card, length
        before = card
    return tuple(range(top - longest + 1, top + 1))


@lru_cache(maxsize=1024)
def card_of(pack: tuple[int, ...], rank: int, suit: int) -> int:
    found = (card for card in pack if (RANK_OF[card], SUIT_OF[card]) == (rank, suit))
    return next(found, None) or stop(stops.NoSuchCard(rank, suit))


# ---- Moves.


def distinct(things: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(things))


def offer(form: Phrase, options: Things) -> tuple[Move, ...]:
    return tuple(map(Move, product((form,), options)))


@lru_cache(maxsize=256)
def _places(count: int, fewest: int, most: int) -> tuple[tuple[int, ...], ...]:
    sizes = range(max(fewest, 0), min(most, count) + 1)
    return tuple(places for size in sizes for places in combinations(range(count), size))


@lru_cache(maxsize=2048)
def offer_again(form: Phrase, options: Things) -> tuple[Move, ...]:
    return offer(form, distinct(options))


@lru_cache(maxsize=1024)
def span(first: Amount, last: Amount) -> tuple[range, ...]:
    if last - first > limits.SUMS.most:
        stop(stops.OverLimit(limits.SUMS))
    return (numbers,) if (numbers := range(ceil(first), floor(last) + 1)) else ()


def _spans(entries: Iterable[Move]) -> Sequence[Move]:
    entries = distinct(entries)
    if (count := sum(entry.size for entry in entries)) > limits.SUMS.most:
        stop(stops.OverLimit(limits.SUMS))
    return MoveList(entries) if count > _FEW_MOVES else tuple(MoveList(entries))


_spans_before = lru_cache(maxsize=64)(_spans)


def offer_spans(entries: list[Move]) -> Sequence[Move]:
    return _spans_before(tuple(entries)) if len(entries) <= _FEW_SPANS else _spans(entries)


@lru_cache(maxsize=1024)
def offer_sums(form: Phrase, first: Amount, last: Amount) -> Sequence[Move]:
    """A move whose one choice is a range."""
    return _spans([Move((form, sums)) for sums in span(first, last)])


def overlap(moves: Sequence[Move], others: Sequence[Move]) -> bool:
    if type(moves) is tuple is type(others):
        return not set(moves).isdisjoint(others)
    return any(overlaps(one, other) for one in entries_of(moves) for other in entries_of(others))


def share_of(shares: tuple[Sequence[Move], ...], move: Move) -> int:
    """Which of several clauses allows the move."""
    at = 0
    while move not in shares[at]:
        at += 1
    return at
