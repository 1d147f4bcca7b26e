"""What each primitive value means, written without regard to speed."""

from fractions import Fraction
from itertools import combinations, takewhile
from math import ceil, comb, floor

from academie.language.types import CARDS, PLAYER, RANK, SUIT


class Stopped(Exception):
    """`cause` is its name and details. `clauses` are cited before the one that was running."""

    def __init__(self, *cause, clauses=()):
        self.cause, self.clauses, self.running = cause, tuple(clauses), None


class Unordered(tuple):
    """A list that comes from a face-down pile."""


def like(lists, items):
    """`items` as a list, which has no order if one of the `lists` that it comes from has none."""
    return Unordered(items) if any(isinstance(one, Unordered) for one in lists) else tuple(items)


def needed(value, type_):
    if value is None:
        raise Stopped("Unset", type_)
    return value


def same(one, other, type_):
    if type_ is CARDS:
        return sorted(map(str, one)) == sorted(map(str, other))
    if type_.is_list:
        pairs = zip(one, other, strict=False)
        return len(one) == len(other) and all(same(a, b, type_.item) for a, b in pairs)
    return one == other


def among(thing, things, type_):
    return any(same(thing, other, type_) for other in things)


def within_limit(length):
    if length > 20_000:
        raise Stopped("OverLimit", "items in a list")


def in_order(things):
    if isinstance(things, Unordered) and len(things) > 1:
        raise Stopped("NoOrder")
    return tuple(things)


def some(things):
    if not things:
        raise Stopped("NotInList")
    return things


def item(place, things):
    some(1 <= place <= len(things))
    return in_order(things)[place - 1]


def only(things):
    if len(things) != 1:
        raise Stopped("NotJustOne", len(things))
    return things[0]


def position(thing, things, type_):
    places = some([at for at, other in enumerate(things, 1) if same(thing, other, type_)])
    in_order(things)
    return places[0]


def but_for(things, place):
    item(place, things)
    return tuple(thing for at, thing in enumerate(things, 1) if at != place)


def joined(first, second):
    within_limit(len(first) + len(second))
    return like([first, second], [*first, *second])


def numbers(first, last):
    within_limit(floor(last) - ceil(first) + 1)
    return tuple(range(ceil(first), floor(last) + 1))


def whole(number):
    if number != floor(number):
        raise Stopped("NotWhole", number)
    return floor(number)


def few(count, things, from_the_end):
    some(0 <= count <= len(things))
    return in_order(things)[len(things) - count :] if from_the_end else in_order(things)[:count]


def different(things, type_):
    kept = [one for at, one in enumerate(things) if not among(one, things[:at], type_.item)]
    return like([things], kept)


def picks(fewest, most, things):
    sizes = range(max(fewest, 0), min(most, len(things)) + 1)
    within_limit(sum(comb(len(things), size) for size in sizes))
    ways = [like([things], way) for size in sizes for way in combinations(things, size)]
    return like([things], ways)


def times(first, second):
    if max(abs(first * second), Fraction(first * second).denominator) > 10**100:
        raise Stopped("OverLimit", "figures in a product or a payment")
    return first * second


def divisor(number):
    if number == 0:
        raise Stopped("DividedByZero")
    return number


def exactly(first, second):
    return times(first, 1 / Fraction(divisor(second)))


def following(seats, seat):
    others = [needed(other, PLAYER) for other in seats if other != seat]
    later = [other for other in others if other > needed(seat, PLAYER)]
    return (*sorted(later), *sorted(other for other in others if other < seat))


def most_alike(features):
    return max(map(features.count, features), default=0)


def longest_run(table, cards):
    """Of runs as long, the one with the highest rank; then the one in the first suit."""
    runs, pack = [()], list(table.pack.cards.values())
    held = [table.card(card) for card in cards]
    for card in held:
        in_suit = [other for other in pack if other.suit == card.suit]
        runs.append(tuple(takewhile(held.__contains__, in_suit[in_suit.index(card) :])))
    best = max(runs, key=lambda run: (len(run), run and (run[-1].rank.number, -run[-1].suit.id)))
    return tuple(card.id for card in best)


def card_of(table, rank, suit):
    for card in table.pack.cards.values():
        if (card.rank.id, card.suit.id) == (rank, suit):
            return card.id
    raise Stopped("NoSuchCard", rank, suit)


def number_of(table, rank):
    return next(card.rank.number for card in table.pack.cards.values() if card.rank.id == rank)


# What is asked of an argument as soon as it is worked out, by its place.
DEMANDS = {
    "item {number} of {list:T}": {0: whole},
    "player {number}": {0: whole},
    "first {number} of {list:T}": {0: whole},
    "last {number} of {list:T}": {0: whole},
    "{list:T} but for item {number}": {1: whole},
    "any {number} to {number} of {list:T}": {0: whole, 1: whole},
    "deal {number} from {pile} to {pile}": {0: whole},
    "deal {number} from {pile} under {pile}": {0: whole},
    "{player} throws {number} dice of {number} faces as {list:number}": {1: whole, 2: whole},
    "{rank} of {suit}": {0: lambda rank: needed(rank, RANK), 1: lambda suit: needed(suit, SUIT)},
    "number": {0: lambda rank: needed(rank, RANK)},
}

# Each takes the values of its arguments.
PLAIN = {
    "not": lambda truth: not truth,
    "+": lambda first, second: first + second,
    "-": lambda first, second: first - second,
    "*": times,
    "/": lambda first, second: first // divisor(second),
    "list": lambda *items: items,
    "{T} is above {T}": lambda first, second: first > second,
    "{T} is below {T}": lambda first, second: first < second,
    "{T} is at least {T}": lambda first, second: first >= second,
    "{T} is at most {T}": lambda first, second: first <= second,
    "remainder of {number} by {number}": lambda first, second: first % divisor(second),
    "{number} to {number}": numbers,
    "first of {list:T}": lambda things: item(1, things),
    "last of {list:T}": lambda things: item(len(things), things),
    "rest of {list:T}": lambda things: in_order(things)[1:],
    "only one of {list:T}": only,
    "item {number} of {list:T}": item,
    "highest of {list:T}": lambda things: max(some(things)),
    "lowest of {list:T}": lambda things: min(some(things)),
    "sum of {list:number}": sum,
    "{list:T} with {list:T}": joined,
    "{list:T} but for item {number}": but_for,
    "any {number} to {number} of {list:T}": picks,
    "nobody": lambda: None,
    "{list:player} following {player}": following,
    "pocket of {player}": lambda seat: ("pocket", needed(seat, PLAYER)),
    "÷": exactly,
    "odds {number} to {number}": exactly,
    "{number} at {odds}": times,
    "{number} parts of {number}": times,
    "{number} rounded down": floor,
    "{number} rounded up": ceil,
    "{number} is between {number} and {number}": lambda one, low, high: low <= one <= high,
    "top of {list:T}": lambda things: item(len(things), things),
    "bottom of {list:T}": lambda things: item(1, things),
    "first {number} of {list:T}": lambda count, things: few(count, things, False),
    "last {number} of {list:T}": lambda count, things: few(count, things, True),
    "{list:T} in reverse": lambda things: (
        things if isinstance(things, Unordered) else tuple(reversed(things))
    ),
}

# Each takes the values of its arguments, and the type of the first.
COMPARING = {
    "{T} is {T}": same,
    "{T} is among {list:T}": among,
    "position of {T} in {list:T}": position,
    "different ones of {list:T}": different,
    "{list:T} without {list:T}": lambda things, others, type_: like(
        [things], [thing for thing in things if not among(thing, others, type_.item)]
    ),
}

# Each takes the table, then the values of its arguments.
AT_THE_TABLE = {
    "players": lambda table: table.seats,
    "player {number}": lambda table, number: item(number, table.seats),
    "player after {player}": lambda table, seat: (needed(seat, PLAYER) + 1) % len(table.seats),
    "player before {player}": lambda table, seat: (needed(seat, PLAYER) - 1) % len(table.seats),
    "players from {player}": lambda table, seat: (
        needed(seat, PLAYER),
        *following(table.seats, seat),
    ),
    "player to act": lambda table: table.asked,
    "net of {player}": lambda table, seat: table.net(needed(seat, PLAYER)),
    "counters on table": lambda table: table.on_table(),
    "deal number": lambda table: table.deal,
    "game is over": lambda table: table.over,
    "kinds": lambda table: table.kinds,
    "full pack": lambda table: tuple(sorted([*table.pack.cards] * table.pack.copies)),
    "suits": lambda table: tuple(suit.id for suit in table.pack.suits),
    "ranks": lambda table: tuple(rank.id for rank in table.pack.ranks),
    "rank of {card}": lambda table, card: table.card(card).rank.number,
    "named rank of {card}": lambda table, card: table.card(card).rank.id,
    "number": number_of,
    "suit of {card}": lambda table, card: table.card(card).suit.id,
    "ends of {card}": lambda table, card: table.card(card).ends,
    "{rank} of {suit}": card_of,
    "{list:card} in {suit}": lambda table, cards, suit: like(
        [cards], [card for card in cards if table.card(card).suit.id == suit]
    ),
    "{number} of {list:card} share rank": lambda table, count, cards: (
        most_alike([table.card(card).rank for card in cards]) >= count
    ),
    "{number} of {list:card} share suit": lambda table, count, cards: (
        most_alike([table.card(card).suit for card in cards]) >= count
    ),
    "longest run in {list:card}": longest_run,
    "rows of {board}": lambda table, name: table.rows[name],
    "columns of {board}": lambda table, name: tuple(zip(*table.rows[name], strict=True)),
    "squares of {board}": lambda table, name: tuple(sorted(sum(table.rows[name], ()))),
    "contents": lambda table, place: table.contents(place),
}
