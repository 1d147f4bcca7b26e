"""Every hand of a game, judged by its rules; and the hands that two sets of rules judge apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, permutations
from math import comb, factorial, prod
from random import Random

from academie.audit.exact.hands import (
    BEATS,
    HAND_SIZE,
    KIND_BEATS,
    KIND_OF,
    MOST_HANDS,
    PACK,
    STRENGTH,
    VALUE,
    Hand,
    has_hands,
)
from academie.engine.chance import Script
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.language.tree import Call, Literal, Setting, walk
from academie.language.types import CARD, CARDS, SUIT, Phrase

_KEPT, _MOST_DEALS = 6, 40


@dataclass(frozen=True)
class Verdict:
    """What the rules make of a hand. None stands where they cannot say."""

    kind: str | None
    value: int | None
    strength: tuple[int, ...] | None


@dataclass(frozen=True)
class Census:
    """With `by_suits`, each hand listed stands for all that differ from it only by suit."""

    verdicts: dict[Hand, Verdict]
    weights: dict[Hand, int]
    by_suits: bool


@dataclass(frozen=True)
class HandCounts:
    """Exact. `pairs` counts every two hands, whether or not they share a card.

    `other_winner` is None if the game compares hands by a rule of its own.
    """

    hands: int
    other_kind: int
    other_value: int
    pairs: int
    other_winner: int | None


def _rules_of_hands(game: Game) -> tuple[object, ...]:
    """All that a hand's verdict rests on."""
    pending, found = [PACK, HAND_SIZE, KIND_OF, VALUE, STRENGTH, BEATS], {}
    while pending:
        if (phrase := pending.pop()) not in found:
            cases = game.selection.definitions.get(phrase, ())
            found[phrase] = tuple((it.clause.id, it.clause.overrides, it.rule) for it in cases)
            pending += (it.phrase for it in walk(found[phrase]) if isinstance(it, Call))
    rules = tuple(found.values())
    named = {it.name for it in walk(rules) if isinstance(it, Setting)} | {"players"}
    return rules, game.book.kinds, tuple((it, game.settings[it]) for it in sorted(named))


def _shapes(pack: Hand, size: int) -> Iterator[tuple[Hand, int]]:
    """One hand for each way to share ranks among four like suits, and how many it stands for."""
    ranks = sorted({card & 15 for card in pack})
    holdings = [it for length in range(size, -1, -1) for it in combinations(ranks, length)]
    starts = {len(it): at for at, it in reversed(list(enumerate(holdings)))}

    def extend(chosen: tuple[int, ...], left: int) -> Iterator[tuple[int, ...]]:
        if len(chosen) == 4:
            yield chosen
            return
        for at in range(max((*chosen[-1:], starts.get(left, 0))), len(holdings)):
            if len(holdings[at]) * (4 - len(chosen)) < left:
                return
            yield from extend((*chosen, at), left - len(holdings[at]))

    for chosen in extend((), size):
        hand = tuple(suit * 16 + rank for suit, at in enumerate(chosen) for rank in holdings[at])
        yield hand, 24 // prod(map(factorial, Counter(chosen).values()))


def _in_suits(hand: Hand, suits: tuple[int, ...]) -> Hand:
    return tuple(sorted(suits[card >> 4] * 16 + (card & 15) for card in hand))


def _judge(game: Game) -> Callable[[Hand], Verdict]:
    def guarded(phrase: Phrase) -> Callable[[Hand], object]:
        function = game.phrase(phrase)

        def call(hand: Hand) -> object:
            try:
                return function(hand)
            except RuleError:
                return None

        return call

    parts: list[Callable[..., object]] = [guarded(it) for it in (KIND_OF, VALUE, STRENGTH)]
    return lambda hand: Verdict(*(part(hand) for part in parts))  # type: ignore[arg-type]


def _dealt_from(game: Game) -> tuple[Hand, int] | None:
    try:
        if not has_hands(game) or not all(it in game.book.types for it in (VALUE, STRENGTH)):
            return None
        pack, size = tuple(sorted(game.phrase(PACK)())), game.phrase(HAND_SIZE)()
    except RuleError:
        return None
    return (pack, size) if 0 < size <= len(pack) and comb(len(pack), size) <= MOST_HANDS else None


_taken: dict[object, Census] = {}


def census(game: Game, by_suits: bool = True) -> Census | None:
    """None for a game without hands, or with too many to count."""
    if not (dealt_from := _dealt_from(game)):
        return None
    key = (_rules_of_hands(game), by_suits)
    if key not in _taken:
        if len(_taken) >= _KEPT:
            del _taken[next(iter(_taken))]
        _taken[key] = _take(game, *dealt_from, by_suits)
    _taken[key] = _taken.pop(key)
    return _taken[key]


def _take(game: Game, pack: Hand, size: int, by_suits: bool) -> Census:
    judge = _judge(game)
    names_a_suit = any(
        isinstance(it, Literal) and it.type in (SUIT, CARD, CARDS)
        for it in walk(_rules_of_hands(game))
    )
    if by_suits and not names_a_suit and len(pack) == 4 * len({card & 15 for card in pack}):
        weights = dict(_shapes(pack, size))
        verdicts = {hand: judge(hand) for hand in weights}
        # A rule can also tell suits apart by their order, as in "the first of the hand".
        if all(judge(_in_suits(hand, (3, 2, 1, 0))) == it for hand, it in verdicts.items()):
            return Census(verdicts, weights, True)
    verdicts = {hand: judge(hand) for hand in combinations(pack, size)}
    return Census(verdicts, dict.fromkeys(verdicts, 1), False)


def _ordering(game: Game) -> Callable[[Verdict, Verdict], int | None]:
    """As the library compares hands: 1, 0 or -1, and None if the rules cannot say."""
    beats, above = game.phrase(KIND_BEATS), set()
    for one, other in permutations(game.book.kinds, 2):
        try:
            above |= {(one, other)} if beats(one, other) else set()
        except RuleError:
            continue

    def order(one: Verdict, other: Verdict) -> int | None:
        if one.kind != other.kind:
            return ((one.kind, other.kind) in above) - ((other.kind, one.kind) in above) or None
        if one.strength is None or other.strength is None:
            return None
        return (one.strength > other.strength) - (one.strength < other.strength)

    return order


def compare_hands(first: Game, second: Game, seed: int) -> tuple[HandCounts | None, list[Script]]:
    """The counts, and cards to deal that show them. None if the rules of hands are the same."""
    dealt_from = _dealt_from(first)
    if not dealt_from or dealt_from != _dealt_from(second):
        return None, []
    if _rules_of_hands(first) == _rules_of_hands(second):
        return None, []
    ours, theirs = census(first), census(second)
    if ours and theirs and ours.by_suits != theirs.by_suits:
        ours, theirs = census(first, by_suits=False), census(second, by_suits=False)
    assert ours and theirs
    groups: dict[tuple[Verdict, Verdict], list[Hand]] = defaultdict(list)
    for hand, verdict in ours.verdicts.items():
        groups[verdict, theirs.verdicts[hand]].append(hand)
    sizes = {key: sum(ours.weights[it] for it in hands) for key, hands in groups.items()}
    before, after = _ordering(first), _ordering(second)
    upset = [
        (one, other)
        for one, other in combinations(groups, 2)
        if before(one[0], other[0]) != after(one[1], other[1])
    ]
    own_rule = any(
        not case.clause.in_library
        for game in (first, second)
        for case in game.selection.definitions[BEATS]
    )
    total = sum(sizes.values())
    counts = HandCounts(
        total,
        sum(size for (one, other), size in sizes.items() if one.kind != other.kind),
        sum(size for (one, other), size in sizes.items() if one.value != other.value),
        comb(total, 2),
        None if own_rule else sum(sizes[one] * sizes[other] for one, other in upset),
    )
    renamed = [(it,) for it in groups if (it[0].kind, it[0].value) != (it[1].kind, it[1].value)]
    random, deals = Random(seed), []
    for keys in random.choices(renamed or upset, k=_MOST_DEALS) if renamed or upset else ():
        hands = [random.choice(groups[key]) for key in keys]
        if ours.by_suits:
            hands = [_in_suits(it, tuple(random.sample(range(4), 4))) for it in hands]
        random.shuffle(hands)
        script: Script = tuple((seat, card) for seat, hand in enumerate(hands) for card in hand)
        if len({card for _, card in script}) == len(script):
            deals.append(script)
    return counts, deals
