"""A pack, made from what a rule file declares; and reading the codes of its cards."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from academie.errors import AcademieError, did_you_mean
from academie.language.cards import Card, Rank, Suit, make_known

# The digest of `french.rules`, whose cards were released as 16 times the suit, plus the rank.
_FRENCH = 0x92587FD8


@dataclass(frozen=True)
class Series:
    """Each of `suits` with each of `ranks`; one `card` of its own; or `tiles` with two ends.

    A suit is its name and signs. A rank is its name, signs and number. `numbers` are those on the
    ends of tiles; or just one, how many `copies` the pack has of each card.
    """

    sort: Literal["suits", "card", "tiles", "copies"]
    suits: tuple[tuple[str, tuple[str, ...]], ...]
    ranks: tuple[tuple[str, tuple[str, ...], int], ...]
    numbers: tuple[int, ...] = ()


def _typed(text: str) -> str:
    return text.lower().replace("\ufe0e", "").replace("\ufe0f", "").replace("|", "-")


def _cards_of(
    series: Series, suit: Suit, ranks: dict[str, Rank], first: int
) -> Iterator[tuple[Card, list[str]]]:
    """Each card, with all the ways to type it."""
    if series.sort == "tiles":
        pairs = [(high, low) for high in series.numbers for low in series.numbers if low <= high]
        for number, (high, low) in enumerate(pairs, first):
            code, rank = f"{high}-{low}", ranks[series.ranks[high + low][0]]
            yield Card(number, suit, rank, code, code, code, (high, low)), [code, f"{low}-{high}"]
        return
    for number, rank in enumerate((ranks[name] for name, *_ in series.ranks), first):
        if series.sort == "card":
            yield Card(number, suit, rank, rank.name, rank.name, rank.name), [rank.name]
            continue
        shown = rank.name if rank.name.isdigit() else rank.signs[:2][-1]
        code, face = rank.signs[0] + suit.signs[0], shown + suit.signs[:2][-1]
        spellings = [one + other for one in rank.signs for other in suit.signs]
        yield Card(number, suit, rank, code, face, f"{rank.name} of {suit.name}"), spellings


class Pack:
    """All the cards that a game can name. `full` has every copy of each. Made by `pack_of`."""

    def __init__(self, declared: tuple[Series, ...]) -> None:
        self._declared = declared
        self.copies = max([1, *(one.numbers[0] for one in declared if one.sort == "copies")])
        declared = tuple(one for one in declared if one.sort != "copies")
        told = repr([(one.sort, one.suits, one.ranks, one.numbers) for one in declared])
        base = (int(hashlib.sha256(told.encode()).hexdigest()[:8], 16) ^ _FRENCH) << 16
        stride = 16 if all(len(one.ranks) < 16 and not one.numbers for one in declared) else 256
        ranks: dict[str, Rank] = {}
        self.cards: dict[int, Card] = {}
        self._by_code: dict[str, int] = {}
        every_suit = ((series, *suit) for series in declared for suit in series.suits)
        for place, (series, name, signs) in enumerate(every_suit):
            for rank in series.ranks:
                ranks.setdefault(rank[0], Rank(base + len(ranks) + 1, *rank))
            suit, first = Suit(base + place, name, signs), base + place * stride + 1
            for card, spellings in _cards_of(series, suit, ranks, first):
                self._add(card, spellings)
        # A tile, or a card of its own, has a suit and a rank that no rule can name.
        suited = [card for card in self.cards.values() if card.suit.signs]
        self.suits = tuple(dict.fromkeys(card.suit for card in suited))
        self.ranks = tuple(dict.fromkeys(card.rank for card in suited))
        self.full = tuple(card for card in self.cards for _ in range(self.copies))
        make_known(self.cards.values())

    def _add(self, card: Card, spellings: Iterable[str]) -> None:
        self.cards[card.id] = card
        for spelling in spellings:
            if (other := self._by_code.setdefault(_typed(spelling), card.id)) != card.id:
                names = f"the {self.cards[other].name} and the {card.name}"
                hint = "Give each suit and rank a sign of its own. Letter case does not count."
                raise AcademieError(f"{names} are both written '{spelling}'", hint=hint)

    def find(self, text: str) -> int | None:
        return self._by_code.get(_typed(text))

    def rank_called(self, text: str) -> Rank | None:
        """By its name, its plural or its sign."""
        by_name = (rank for rank in self.ranks if text in (rank.name, f"{rank.name}s"))
        by_sign = (rank for rank in self.ranks if text in map(str.lower, rank.signs))
        return next(by_name, None) or next(by_sign, None)

    def read(self, text: str, among: Sequence[int] | None = None) -> tuple[int, ...]:
        """The cards that `text` names, in its order. Each must be `among` those, if given."""
        allowed, cards = self.full if among is None else among, []
        for word in re.findall(r"[^\s,]+", text):
            if (card := self.find(word)) is None:
                near = did_you_mean(word, (self.cards[one].code for one in allowed))
                samples = (self.cards[one].code for one in self.full[6 :: len(self.full) // 3 + 1])
                example = ", ".join([*samples, self.cards[self.full[0]].code])
                hint = f"{near} Cards are written so: {example}.".lstrip()
                raise AcademieError(f"'{word}' is not a card", hint=hint)
            if card not in allowed:
                nearest = min(allowed, key=lambda other: abs(other - card), default=card)
                hint = f"Did you mean '{self.cards[nearest].code}'?"
                raise AcademieError(f"'{word}' is not in this game's pack", hint=hint)
            cards.append(card)
        return tuple(cards)

    def __reduce__(self) -> tuple[Any, ...]:
        return pack_of, (self._declared,)


@cache
def pack_of(declared: tuple[Series, ...]) -> Pack:
    return Pack(declared)
