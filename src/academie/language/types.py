"""The types of the rule language, and phrases, which are words with typed slots."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

ARTICLES = frozenset({"the", "a", "an"})
Amount = int | Fraction  # what a number of the language is, in Python


@dataclass(frozen=True, eq=False, repr=False)
class Type:
    """There is one object for each type, so types are compared by identity."""

    name: str
    element: "Type | None" = None

    @property
    def is_list(self) -> bool:
        return self.element is not None

    @property
    def item(self) -> "Type":
        """What a list holds; any other type itself."""
        return self.element or self

    @property
    def depth(self) -> int:
        """How many lists are one within another."""
        return self.element.depth + 1 if self.element else 0

    @property
    def innermost(self) -> "Type":
        return self.element.innermost if self.element else self

    @property
    def holds_cards(self) -> bool:
        """Whether some cards, whose order does not count, are somewhere in it."""
        return self.is_list and self.innermost is CARD

    def given(self, thing: "Type") -> "Type":
        """This type with `thing` in place of `THING`."""
        if self.element:
            return list_of(self.element.given(thing))
        return thing if self is THING else self

    @property
    def described(self) -> str:
        if self.element:
            noun = "thing" if self.element is THING else self.element.name
            return "several lists" if self.element.is_list else f"some {noun}s"
        special = {TRUTH: "a condition", OCCASION: "an occasion", THING: "a thing", ODDS: "odds"}
        return special.get(self, f"a {self.name}")

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return _named, (self.name,)


@cache
def _named(name: str) -> Type:
    element = name.removeprefix("list:")
    return Type(name, _named(element) if element != name else None)


def list_of(element: Type) -> Type:
    return _named(f"list:{element.name}")


NUMBER, TRUTH, CARD, SUIT, KIND, PLAYER, STAKE, PILE, OCCASION = map(
    _named, ("number", "truth", "card", "suit", "kind", "player", "stake", "pile", "occasion")
)
RANK, BOARD, ODDS = map(_named, ("rank", "board", "odds"))
THING = _named("T")  # in a primitive, stands for any one type
STEP = _named("step")  # what a statement gives
CARDS, NUMBERS, PLAYERS, RANKS = map(list_of, (CARD, NUMBER, PLAYER, RANK))
MAY_BE_UNSET = frozenset({CARD, SUIT, RANK, KIND, PLAYER})


class Phrase(str):
    """Words and typed slots. As a string it is its own name, such as `value of {kind}`."""

    parts: tuple[str | Type, ...]
    slots: tuple[Type, ...]

    def __new__(cls, parts: Iterable[str | Type]) -> "Phrase":
        parts = tuple(parts)
        name = " ".join(part if isinstance(part, str) else f"{{{part}}}" for part in parts)
        phrase = super().__new__(cls, name)
        phrase.parts = parts
        phrase.slots = tuple(part for part in parts if isinstance(part, Type))
        return phrase

    @classmethod
    def named(cls, name: str) -> "Phrase":
        """For the phrases that Python code speaks of: `Phrase.named("value of {kind}")`."""
        return cls(_named(part[1:-1]) if part[0] == "{" else part for part in name.split())

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(part for part in self.parts if isinstance(part, str))

    @property
    def bare(self) -> "Phrase":
        """Without its articles, which is how phrases are told apart."""
        return Phrase(part for part in self.parts if part not in ARTICLES)

    def filled(self, texts: Iterable[str]) -> str:
        """The words, with one of `texts` in each slot."""
        rest = iter(texts)
        return " ".join(part if isinstance(part, str) else next(rest) for part in self.parts)

    @property
    def described(self) -> str:
        return self.filled(f"({slot.described})" for slot in self.slots)

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (self.parts,)


def without_articles(words: Iterable[str]) -> str:
    return " ".join(word for word in words if word not in ARTICLES)
