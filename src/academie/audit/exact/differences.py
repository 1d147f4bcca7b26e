"""Counting the hands that two sets of rules judge differently."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations, permutations
from math import comb
from random import Random

from academie.audit.exact.census import Appraisal, census, countable, rules_of_hands
from academie.engine.chance import Script
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.facts.comparisons import HandCounts
from academie.facts.hands import Hand
from academie.language.hand_phrases import BEATS, KIND_BEATS

_MOST_DEALS = 40


def _ordering(game: Game) -> Callable[[Appraisal, Appraisal], int | None]:
    """Compares hands as the library does: 1, 0 or -1, and None if the rules cannot say."""
    beats, above = game.phrase(KIND_BEATS), set()
    for one, other in permutations(game.book.kinds, 2):
        with suppress(RuleError):
            above |= {(one, other)} if beats(one, other) else set()

    def order(one: Appraisal, other: Appraisal) -> int | None:
        if one.kind != other.kind:
            return ((one.kind, other.kind) in above) - ((other.kind, one.kind) in above) or None
        if one.kind is None or one.strength is None or other.strength is None:
            return None
        return (one.strength > other.strength) - (one.strength < other.strength)

    return order


def _in_other_suits(hand: Hand, random: Random) -> Hand:
    suits = random.sample(range(4), 4)
    return tuple(sorted(suits[card >> 4] * 16 + (card & 15) for card in hand))


def compare_hands(first: Game, second: Game, seed: int) -> tuple[HandCounts | None, list[Script]]:
    """The counts, and cards to deal that show them.

    There are none unless the two deal the same hands, and judge them by different rules.
    """
    try:
        same_hands = countable(first) and countable(first) == countable(second)
    except RuleError:  # with no pack there is nothing to count; the ranking reports it
        same_hands = False
    if not same_hands or rules_of_hands(first) == rules_of_hands(second):
        return None, []
    ours, theirs = census(first), census(second)
    if ours.by_suits != theirs.by_suits:
        ours, theirs = census(first, by_suits=False), census(second, by_suits=False)
    groups: dict[tuple[Appraisal, Appraisal], list[Hand]] = defaultdict(list)
    for hand, appraisal in ours.appraisals.items():
        groups[appraisal, theirs.appraisals[hand]].append(hand)
    sizes = {key: sum(ours.weights[hand] for hand in hands) for key, hands in groups.items()}
    before, after = _ordering(first), _ordering(second)
    upset = [
        (one, other)
        for one, other in combinations(groups, 2)
        if before(one[0], other[0]) != after(one[1], other[1])
    ]
    own_rule = any(
        not line.clause.in_library
        for game in (first, second)
        for line in game.selection.definitions[BEATS]
    )
    total = sum(sizes.values())
    counts = HandCounts(
        total,
        sum(size for (one, other), size in sizes.items() if one.kind != other.kind),
        sum(size for (one, other), size in sizes.items() if one.value != other.value),
        comb(total, 2),
        None if own_rule else sum(sizes[one] * sizes[other] for one, other in upset),
    )
    renamed = [
        ((old, new),) for old, new in groups if (old.kind, old.value) != (new.kind, new.value)
    ]
    random, deals = Random(seed), []
    for keys in random.choices(renamed or upset, k=_MOST_DEALS) if renamed or upset else ():
        hands = [random.choice(groups[key]) for key in keys]
        if ours.by_suits:
            hands = [_in_other_suits(hand, random) for hand in hands]
        random.shuffle(hands)
        script: Script = tuple((seat, card) for seat, hand in enumerate(hands) for card in hand)
        if len({card for _, card in script}) == len(script):
            deals.append(script)
    return counts, deals
