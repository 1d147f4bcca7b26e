"""What each primitive value means, written without regard to speed."""

from itertools import combinations
from math import comb

from academie.language.types import CARD, CARDS, PLAYER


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
    within_limit(last - first + 1)
    return tuple(range(first, last + 1))


def picks(fewest, most, things):
    sizes = range(max(fewest, 0), min(most, len(things)) + 1)
    within_limit(sum(comb(len(things), size) for size in sizes))
    ways = [like([things], way) for size in sizes for way in combinations(things, size)]
    return like([things], ways)


def times(first, second):
    if abs(first * second) > 10**100:
        raise Stopped("OverLimit", "figures in a product or a payment")
    return first * second


def divisor(number):
    if number == 0:
        raise Stopped("DividedByZero")
    return number


def following(seats, seat):
    others = [needed(other, PLAYER) for other in seats if other != seat]
    later = [other for other in others if other > needed(seat, PLAYER)]
    return (*sorted(later), *sorted(other for other in others if other < seat))


def rank(card):
    return needed(card, CARD) % 16


def suit(card):
    return needed(card, CARD) // 16


def most_alike(feature, cards):
    features = [feature(card) for card in cards]
    return max(map(features.count, features), default=0)


def longest_run(cards):
    """Of runs as long, the one with the highest rank; then the one in the first suit."""
    runs = [()]
    for card in cards:
        run = [needed(card, CARD)]
        while run[-1] + 1 in cards:
            run.append(run[-1] + 1)
        runs.append(tuple(run))
    return max(runs, key=lambda run: (len(run), run and (rank(run[-1]), -suit(run[-1]))))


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
    "full pack": lambda: tuple(16 * suit + rank for suit in range(4) for rank in range(1, 14)),
    "suits": lambda: (0, 1, 2, 3),
    "rank of {card}": rank,
    "suit of {card}": suit,
    "{list:card} in {suit}": lambda cards, one: like([cards], [c for c in cards if suit(c) == one]),
    "{number} of {list:card} share rank": lambda count, cards: most_alike(rank, cards) >= count,
    "{number} of {list:card} share suit": lambda count, cards: most_alike(suit, cards) >= count,
    "longest run in {list:card}": longest_run,
}

# Each takes the values of its arguments, and the type of the first.
COMPARING = {
    "{T} is {T}": same,
    "{T} is among {list:T}": among,
    "position of {T} in {list:T}": position,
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
    "contents": lambda table, place: table.contents(place),
}
