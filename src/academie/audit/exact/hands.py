"""Reading hands, comparing them and counting them by kind, by running a game's rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import Any

from academie.engine.game import Game
from academie.errors import AcademieError
from academie.facts.hands import Ground, Hand, Judged, Reason, Showdown
from academie.language.cards import card_code, less
from academie.language.hand_phrases import (
    BEATS,
    HAND_SIZE,
    IS_OF_KIND,
    KIND_BEATS,
    KIND_OF,
    PACK,
    STRENGTH,
    TIES_TO_ELDEST,
    VALUE,
)
from academie.language.rulebook import Procedure
from academie.language.tree import Call, Tell, walk
from academie.language.types import CARDS, NUMBER, Phrase

MOST_HANDS = 3_000_000


def has_hands(game: Game) -> bool:
    return bool(game.book.kinds) and all(map(game.defines, (PACK, HAND_SIZE, KIND_OF)))


def pack_and_size(game: Game) -> tuple[Hand, int]:
    if not game.book.clauses:
        game.require_rules()
    if not has_hands(game):
        hint = "This needs a card game whose rules give a pack, a hand size and kinds of hand."
        raise AcademieError(f"{game.title} has no hands to compare", hint=hint)
    return tuple(sorted(game.phrase(PACK)())), game.phrase(HAND_SIZE)()


def every_hand(game: Game) -> Iterator[Hand]:
    pack, size = pack_and_size(game)
    if size < 0 or comb(len(pack), size) > MOST_HANDS:
        raise AcademieError(f"{game.title} has over the limit of {MOST_HANDS:,} hands to count")
    return combinations(pack, size)


def odds(game: Game) -> dict[str, int]:
    hands = every_hand(game)
    counts = Counter(map(game.phrase(KIND_OF), hands))
    return {kind: counts[kind] for kind in sorted(game.book.kinds, key=lambda kind: -counts[kind])}


def read_hand(game: Game, text: str) -> Hand:
    pack, size = pack_and_size(game)
    cards = game.book.pack.read(text, pack)
    if extra := less(cards, pack):
        times = "twice" if (count := cards.count(extra[0])) == 2 else f"{count} times"
        raise AcademieError(f"'{text}' holds {card_code(extra[0])} {times}")
    if len(cards) != size:
        example = " ".join(map(card_code, pack[:size]))
        raise AcademieError(
            f"a hand has {size} cards, and '{text}' has {len(cards)}",
            hint=f'Put each hand in quotes: "{example}".',
        )
    return tuple(sorted(cards))


def _traced(game: Game, phrase: Phrase, *arguments: object) -> tuple[Any, list[str]]:
    """The phrase's value, and the game's clauses that decide it."""
    assert game.fired is not None
    game.fired.clear()
    value = game.phrase(phrase)(*arguments)
    return value, [name for name in game.fired if not game.clause(name).in_library]


def _beyond_the_kind(game: Game, phrase: Phrase, hand: Hand) -> tuple[Any, list[str]]:
    """Its value, and the clauses that decide it other than those that name the hand."""
    naming = _traced(game, KIND_OF, hand)[1]
    value, clauses = _traced(game, phrase, hand)
    return value, [name for name in clauses if name not in naming] or clauses[-1:]


def _measures(game: Game) -> dict[str, Phrase]:
    """The numbers of a hand that the rules tell in play, by name."""
    rules = tuple(line.rule for line in game.selection.provisions(Procedure))
    told = tuple(node for node in walk(rules) if isinstance(node, Tell))
    phrases = (node.phrase for node in walk(told) if isinstance(node, Call) and node.type is NUMBER)
    return {
        " ".join(phrase.words[:-1]): phrase
        for phrase in phrases
        if phrase.slots == (CARDS,) and phrase.parts[-2:] == ("of", CARDS)
    }


def _judge(game: Game, hand: Hand) -> Judged:
    kind = game.phrase(KIND_OF)(hand)
    value, paying = _beyond_the_kind(game, VALUE, hand)
    naming = _traced(game, IS_OF_KIND, hand, kind)[1]
    measures = {name: game.phrase(phrase)(hand) for name, phrase in _measures(game).items()}
    return Judged(hand, kind, value, measures, tuple(dict.fromkeys(naming + paying)))


def _reason(game: Game, best: Judged, other: Judged, equal: bool) -> Reason:
    if other.kind != best.kind:
        clauses = _traced(game, KIND_BEATS, best.kind, other.kind)[1]
        return Reason("kind", best, other, (), tuple(clauses))
    (ours, clauses), (theirs, more) = (
        _beyond_the_kind(game, STRENGTH, hand.cards) for hand in (best, other)
    )
    eldest, on_ties = _traced(game, TIES_TO_ELDEST) if equal else (False, [])
    ground: Ground = "seniority" if eldest else "tie" if equal else "strength"
    cited = tuple(dict.fromkeys(clauses + more + on_ties))
    return Reason(ground, best, other, (ours, theirs), cited)


def rank(game: Game, hands: Sequence[Hand]) -> Showdown:
    """The first hand is the eldest."""
    game = game.traced()
    judged, beats = tuple(_judge(game, hand) for hand in hands), game.phrase(BEATS)
    best = tuple(
        at for at, hand in enumerate(hands) if not any(beats(rival, hand) for rival in hands)
    )
    if not best:
        raise AcademieError("under these rules, each of these hands is beaten by another")
    reasons = tuple(
        _reason(game, judged[best[0]], other, at in best)
        for at, other in enumerate(judged)
        if at != best[0]
    )
    decided = len(best) == 1 or game.phrase(TIES_TO_ELDEST)()
    return Showdown(judged, best, best[0] if decided else None, reasons)
