"""What each card, suit and rank is. All three are numbers, so that a state is plain data.

A pack's numbers are worked out from its declaration. So they are the same in every process, no two
packs share one, and a number can be spelled without its pack at hand.
"""

from collections.abc import Iterable
from typing import NamedTuple


class Suit(NamedTuple):
    """The first of its `signs` is typed, and the second is shown."""

    id: int
    name: str
    signs: tuple[str, ...]


class Rank(NamedTuple):
    """`number` is what it counts for where a number is needed."""

    id: int
    name: str
    signs: tuple[str, ...]
    number: int


class Card(NamedTuple):
    """`code` is typed and stored, as `1s`; `face` is shown, as `A♠`. Only a tile has `ends`."""

    id: int
    suit: Suit
    rank: Rank
    code: str
    face: str
    name: str
    ends: tuple[int, ...] = ()

    @property
    def corners(self) -> tuple[str, str]:
        """What to draw at its top and at its bottom."""
        if self.ends:
            return str(self.ends[0]), str(self.ends[1])
        sign = "".join(self.suit.signs[:2][-1:])
        return self.face.removesuffix(sign), sign


# Of every pack that has been declared, by id.
EVERY_CARD: dict[int, Card] = {}
EVERY_SUIT: dict[int, Suit] = {}
EVERY_RANK: dict[int, Rank] = {}
# The same again, for running rules, where each look-up counts.
SUIT_OF: dict[int, int] = {}
RANK_OF: dict[int, int] = {}
RANK_NUMBER_OF: dict[int, int] = {}


def make_known(cards: Iterable[Card]) -> None:
    for card in cards:
        suit, rank = card.suit, card.rank
        EVERY_CARD[card.id], EVERY_SUIT[suit.id], EVERY_RANK[rank.id] = card, suit, rank
        SUIT_OF[card.id], RANK_OF[card.id], RANK_NUMBER_OF[card.id] = suit.id, rank.id, rank.number


def card_code(card: int) -> str:
    return EVERY_CARD[card].code


def card_face(card: int) -> str:
    return EVERY_CARD[card].face


def faces(cards: Iterable[int]) -> str:
    return " ".join(map(card_face, cards))


def less(cards: Iterable[int], taken: Iterable[int]) -> list[int]:
    """A pack may hold a card twice, so each of `taken` takes one copy at most."""
    left = list(cards)
    for card in taken:
        if card in left:
            left.remove(card)
    return left


def among(cards: Iterable[int], pile: Iterable[int]) -> list[int]:
    """Those of `cards` that the pile holds, and no more copies than it does."""
    left, found = list(pile), []
    for card in cards:
        if card in left:
            left.remove(card)
            found.append(card)
    return found
