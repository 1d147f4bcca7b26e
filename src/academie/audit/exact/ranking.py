"""Checking that a game's order of hands is consistent, and whether it follows rarity."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from academie.audit.exact.census import JUDGING, Census, census, countable
from academie.audit.stops import stop_of
from academie.engine.faults import RuleError
from academie.engine.game import Game
from academie.facts.hands import Flaw, Hand, Inversion, Kind, Ranking
from academie.language.hand_phrases import BEATS, KIND_BEATS, KIND_OF
from academie.language.rulebook import Definition, lines_cited
from academie.language.types import Phrase

Ranked = str | Hand  # a kind or a hand
_HANDS_SAMPLED = 40


def _cited(
    game: Game, phrase: Phrase, *pairs: Sequence[object]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The clauses that decide `phrase` for these pairs, and their lines."""
    traced = game.traced()
    for pair in pairs:
        traced.phrase(phrase)(*pair)
    deciding = [
        clause
        for clause, rule in game.book.rules(Definition)
        if rule.phrase == phrase and clause.id in (traced.fired or ()) and not clause.in_library
    ]
    return tuple(dict.fromkeys(clause.id for clause in deciding)), lines_cited(deciding)


def _flaw(error: RuleError, about: tuple[Ranked, ...], hands: int = 0) -> Flaw:
    stop = stop_of(error)
    return Flaw(stop.kind, about, stop.clauses, stop.lines, stop.cause, hands)


def _relation(
    game: Game, phrase: Phrase, things: Sequence[Ranked]
) -> tuple[set[tuple[Ranked, Ranked]], list[Flaw]]:
    """Which beats which; and the first pair that the rules stop at, and the first circle."""
    beats, above, flaws = game.phrase(phrase), set(), []
    for pair in permutations(things, 2):
        try:
            above |= {pair} if beats(*pair) else set()
        except RuleError as error:
            flaws.append(_flaw(error, pair))
    for circle in (*permutations(things, 2), *permutations(things, 3)):
        links = list(zip(circle, (*circle[1:], circle[0]), strict=True))
        if above.issuperset(links):
            return above, [*flaws[:1], Flaw("circle", circle, *_cited(game, phrase, *links))]
    return above, flaws[:1]


def _unjudged(game: Game, counted: Census) -> Iterator[Flaw]:
    """A flaw for the hands that have no kind, and for each kind's that lack a value or strength."""
    lacking: dict[tuple[Phrase, str | None], list[Hand]] = defaultdict(list)
    for hand, found in counted.appraisals.items():
        for phrase, part in zip(JUDGING, (found.kind, found.value, found.strength), strict=True):
            if part is None and (found.kind or phrase == KIND_OF):
                lacking[phrase, found.kind].append(hand)
    for (phrase, _), hands in lacking.items():
        try:
            game.phrase(phrase)(hands[0])
        except RuleError as error:
            yield _flaw(error, (hands[0],), sum(counted.weights[hand] for hand in hands))


def ranking_of(game: Game) -> Ranking | None:
    """None for a game without hands, or with too many to count."""
    try:
        if not countable(game):
            return None
    except RuleError as error:
        return Ranking(0, (), (_flaw(error, ()),), ())
    counted, kinds = census(game), game.book.kinds
    counts: Counter[str | None] = Counter()
    for hand, appraisal in counted.appraisals.items():
        counts[appraisal.kind] += counted.weights[hand]
    specimens = {appraisal: hand for hand, appraisal in counted.appraisals.items()}
    above, flaws = _relation(game, KIND_BEATS, kinds)
    flaws += (
        Flaw("unordered", pair) for pair in combinations(kinds, 2) if not {pair, pair[::-1]} & above
    )
    flaws += _unjudged(game, counted)
    if not flaws:
        # A game may compare hands by a rule of its own, which the kinds do not show.
        hands = list(specimens.values())
        flaws += _relation(game, BEATS, hands[:: -(-len(hands) // _HANDS_SAMPLED)])[1]
    flaws += (Flaw("never dealt", (kind,)) for kind in kinds if not counts[kind])
    order = sorted(kinds, key=lambda kind: sum(higher == kind for higher, _ in above))

    def values_of(kind: str) -> tuple[int, ...]:
        return tuple(sorted({one.value for one in specimens if one.kind == kind and one.value}))

    return Ranking(
        counts.total(),
        tuple(Kind(kind, counts[kind], values_of(kind)) for kind in order),
        tuple(flaws),
        tuple(
            Inversion(higher, lower, *_cited(game, KIND_BEATS, (higher, lower)))
            for higher, lower in permutations(order, 2)
            if (higher, lower) in above and counts[higher] > counts[lower] > 0
        ),
    )
