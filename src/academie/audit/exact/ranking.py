"""Is the ranking of hands a consistent order, and does it follow rarity?"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, permutations
from typing import TypeVar

from academie.audit.exact.census import Census, census
from academie.audit.exact.hands import BEATS, KIND_BEATS, KIND_OF, STRENGTH, VALUE, Hand
from academie.engine.faults import Conflict, RuleError
from academie.engine.game import Game
from academie.language.cards import card_code, faces
from academie.language.rulebook import Definition, lines_cited
from academie.language.types import Phrase

T = TypeVar("T")
_HANDS_SAMPLED = 40


@dataclass(frozen=True)
class Kind:
    """`values` are what a hand of this kind can be worth."""

    name: str
    hands: int
    values: tuple[int, ...]


@dataclass(frozen=True)
class Flaw:
    """`kind` is `circle`, `unordered`, `never dealt`, `gap` or `conflict`."""

    kind: str
    text: str
    clauses: tuple[str, ...]
    lines: tuple[str, ...]
    hand: tuple[str, ...] = ()


@dataclass(frozen=True)
class Inversion:
    """A kind that beats a rarer one."""

    higher: str
    lower: str
    clauses: tuple[str, ...]
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Ranking:
    """`kinds` run from the lowest to the highest."""

    total: int
    kinds: tuple[Kind, ...]
    flaws: tuple[Flaw, ...]
    inversions: tuple[Inversion, ...]


def _cited(game: Game, phrase: Phrase, *pairs: Sequence[object]) -> tuple[tuple[str, ...], ...]:
    """The clauses that decide `phrase` for these pairs, and their lines."""
    traced = game.traced()
    for pair in pairs:
        traced.phrase(phrase)(*pair)
    speaking = [
        clause
        for clause, rule in game.book.rules(Definition)
        if rule.phrase == phrase and clause.id in (traced.fired or ()) and not clause.in_library
    ]
    return tuple(dict.fromkeys(it.id for it in speaking)), lines_cited(speaking)


def _fault(error: RuleError, about: str, hand: Hand = ()) -> Flaw:
    kind = "conflict" if isinstance(error, Conflict) else "gap"
    cards = tuple(map(card_code, hand))
    return Flaw(kind, f"{about}: {error.reason}", error.clauses, error.lines, cards)


def _relation(
    game: Game, phrase: Phrase, things: Sequence[T], name: Callable[[T], str]
) -> tuple[set[tuple[T, T]], list[Flaw]]:
    """Who beats whom, and the first circle or fault in that."""
    beats, above, flaws = game.phrase(phrase), set(), []
    for one, other in permutations(things, 2):
        try:
            above |= {(one, other)} if beats(one, other) else set()
        except RuleError as error:
            flaws.append(_fault(error, f"{name(one)} against {name(other)}"))
    for circle in (*permutations(things, 2), *permutations(things, 3)):
        links = list(zip(circle, (*circle[1:], circle[0]), strict=True))
        if above.issuperset(links):
            text = " beats ".join(map(name, (*circle, circle[0])))
            clauses, lines = _cited(game, phrase, *links)
            return above, [*flaws[:1], Flaw("circle", text, clauses, lines)]
    return above, flaws[:1]


def _undecided(game: Game, counted: Census) -> Iterator[Flaw]:
    """One hand for each kind that lacks a value or a strength, and one that has no kind."""
    shown: dict[tuple[Phrase, str | None], Hand] = {}
    for hand, it in counted.verdicts.items():
        for phrase, found in ((KIND_OF, it.kind), (VALUE, it.value), (STRENGTH, it.strength)):
            if found is None and (it.kind or phrase == KIND_OF):
                shown.setdefault((phrase, it.kind), hand)
    for (phrase, _), hand in shown.items():
        try:
            game.phrase(phrase)(hand)
        except RuleError as error:
            yield _fault(error, faces(hand), hand)


def ranking_of(game: Game) -> Ranking | None:
    """None for a game without hands, or with too many to count."""
    if not (counted := census(game)):
        return None
    counts: Counter[str | None] = Counter()
    for hand, verdict in counted.verdicts.items():
        counts[verdict.kind] += counted.weights[hand]
    kinds, verdicts = game.book.kinds, {it: hand for hand, it in counted.verdicts.items()}
    above, flaws = _relation(game, KIND_BEATS, kinds, str)
    flaws += (
        Flaw("unordered", f"no clause ranks {one} against {other}", (), ())
        for one, other in combinations(kinds, 2)
        if not {(one, other), (other, one)} & above
    )
    flaws += _undecided(game, counted)
    if not flaws:
        # A game may compare hands by a rule of its own, which the kinds do not show.
        hands = list(verdicts.values())
        flaws += _relation(game, BEATS, hands[:: -(-len(hands) // _HANDS_SAMPLED)], faces)[1]
    flaws += (
        Flaw("never dealt", f"no hand counts as {it}", (), ()) for it in kinds if not counts[it]
    )
    order = sorted(kinds, key=lambda kind: sum(one == kind for one, _ in above))
    cited = partial(_cited, game, KIND_BEATS)
    return Ranking(
        counts.total(),
        tuple(
            Kind(
                kind,
                counts[kind],
                tuple(sorted({it.value for it in verdicts if it.kind == kind and it.value})),
            )
            for kind in order
        ),
        tuple(flaws),
        tuple(
            Inversion(higher, lower, *cited((higher, lower)))
            for higher, lower in permutations(order, 2)
            if (higher, lower) in above and counts[higher] > counts[lower] > 0
        ),
    )
