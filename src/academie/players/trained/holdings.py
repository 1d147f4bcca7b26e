"""Some cards, as a network is shown them: their shape, and what the rules make of them."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from academie.compiler.costs import costs_in
from academie.engine.faults import RuleError
from academie.engine.ruleset import Ruleset
from academie.engine.runtime import longest_run
from academie.facts.events import Cards
from academie.language.cards import RANK_NUMBER_OF, SUIT_OF
from academie.language.types import CARD, CARDS, KIND, NUMBER, TRUTH, Phrase
from academie.players.trained.numerals import ONE, RAMPS, part, ramps
from academie.players.trained.prospects import PROSPECTS, Prospects, grader, pack_of

_HEIGHT, _POINTS = (Phrase((name, "of", CARD)) for name in ("height", "points"))
SHAPE = (
    "cards",
    *(f"suit {place}" for place in (1, 2, 3, 4)),
    *(f"set {place}" for place in (1, 2)),
    *("run", "run in any suits", "best suit", "lowest"),
    *(f"card {place}" for place in (1, 2, 3, 4)),
    *PROSPECTS,
)
IN_A_SUIT = ("cards", "card 1", "card 2", "card 3", "other card 1", "other card 2")
A_CARD = ("known", "height", "points")


def _or_none(rules: Ruleset, phrase: Phrase) -> Callable[[Any], Any]:
    function = rules.phrase(phrase)

    def call(given: Any) -> Any:
        try:
            return function(given)
        except RuleError:
            return None

    return call


def _padded(numbers: Sequence[int], length: int) -> list[int]:
    return [*numbers, *[0] * length][:length]


class Holdings:
    """Only phrases that read nothing but their cards are used, so none can tell of another hand."""

    def __init__(self, rules: Ruleset, prospects: Prospects) -> None:
        book, costs = rules.book, costs_in(rules.selection)

        def usable(phrase: Phrase, trials: Sequence[Any] = ()) -> Callable[[Any], Any]:
            """Not one that is meant for some hands only, and stops on others."""
            if rules.defines(phrase) and not costs[phrase].reads_state:
                measure = _or_none(rules, phrase)
                if None not in map(measure, trials):
                    return measure
            return lambda _: None

        pack, size = pack_of(rules), prospects.size or 1
        trial_hands = [pack[start :: max(len(pack) // size - 2, 1)][:size] for start in range(2)]

        self.measures = {
            phrase: usable(phrase, trial_hands)
            for phrase, type_ in book.types.items()
            if phrase.slots == (CARDS,) and type_ in (NUMBER, TRUTH, KIND)
        }
        self._types, self._kinds, self._prospects = book.types, book.kinds, prospects
        self._grade = grader(rules) if prospects.size else lambda _: None
        height, points = usable(_HEIGHT), usable(_POINTS)
        heights = {card: height(card) or RANK_NUMBER_OF[card] for card in book.pack.cards}
        # Spread evenly over those in use, or the cards of a short pack would be hard to tell apart.
        used = sorted({heights[card] for card in pack})
        self.heights = {
            card: part(3 * bisect(used, one), 2 * len(used) or 1) for card, one in heights.items()
        }
        self.cards: dict[int | None, bytes] = {
            None: bytes(len(A_CARD)),
            **{
                card: bytes((ONE, self.heights[card], part(points(card) or 0, 10)))
                for card in heights
            },
        }
        self.shape = lru_cache(maxsize=20_000)(self._shape)
        self.whole = lru_cache(maxsize=5_000)(self._whole)
        self.in_a_suit = lru_cache(maxsize=5_000)(self._in_a_suit)

    @property
    def names(self) -> list[str]:
        """Of what `whole` gives."""
        parts = {NUMBER: RAMPS, TRUTH: ("so",), KIND: self._kinds}
        return [
            *SHAPE,
            *(f"{one}, {name}" for one in self.measures for name in parts[self._types[one]]),
        ]

    def _shape(self, cards: Cards) -> bytes:
        suits: dict[int, list[int]] = {}
        for card in cards:
            suits.setdefault(SUIT_OF[card], []).append(self.heights[card])
        heights = sorted(map(self.heights.__getitem__, cards), reverse=True)
        ranks = Counter(map(RANK_NUMBER_OF.__getitem__, cards))
        run = longest = 0
        for rank in sorted(ranks):
            run = run + 1 if rank - 1 in ranks else 1
            longest = max(longest, run)
        counts = (
            len(cards),
            *_padded(sorted(map(len, suits.values()), reverse=True), 4),
            *_padded(sorted(ranks.values(), reverse=True), 2),
            *(len(longest_run(cards)), longest),
        )
        best = max(((len(held), sum(held)) for held in suits.values()), default=(0, 0))[1]
        full = len(cards) == self._prospects.size
        return bytes(
            (
                *(min(32 * count, 255) for count in counts),
                *(min(best // 2, 255), min(heights, default=0), *_padded(heights, 4)),
            )
        ) + (
            self._prospects.of_full(self._grade(cards)) if full else self._prospects.of_part(cards)
        )

    def _whole(self, hand: Cards) -> bytes:
        found = self.shape(hand)
        for phrase, measure in self.measures.items():
            value, type_ = measure(hand), self._types[phrase]
            if type_ is NUMBER:
                found += ramps(value or 0)
            else:
                options: Sequence[object] = self._kinds if type_ is KIND else (True,)
                found += bytes([ONE * (value == option) for option in options])
        return found

    def _in_a_suit(self, cards: Cards, suit: int | None) -> bytes:
        if suit is None:
            return bytes(len(IN_A_SUIT))
        held, others = list[int](), list[int]()
        for card in cards:
            (held if SUIT_OF[card] == suit else others).append(self.heights[card])
        held.sort(reverse=True)
        others.sort(reverse=True)
        return bytes((min(32 * len(held), 255), *_padded(held, 3), *_padded(others, 2)))

    def beside(self, cards: Cards, other: int | None) -> bytes:
        """Whether one of the cards is above the other in its suit, and whether one has its rank."""
        if other is None:
            return bytes(2)
        suit, height = SUIT_OF[other], self.heights[other]
        above = any(SUIT_OF[card] == suit and self.heights[card] > height for card in cards)
        return bytes((ONE * above, ONE * (height in map(self.heights.__getitem__, cards))))
