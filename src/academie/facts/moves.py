"""A move, and the notation in which people type it and records keep it."""

from dataclasses import dataclass
from typing import Any

from academie.language.types import CARD, CARDS, Phrase, Type
from academie.language.values import spell


@dataclass(frozen=True, slots=True)
class Unseen:
    """Stands for cards that a seat saw only the backs of."""

    count: int

    def __len__(self) -> int:
        return self.count

    def __str__(self) -> str:
        return "a card" if self.count == 1 else f"{self.count} cards"


class Move(tuple[Any, ...]):
    """Its form, such as `raise by {number}`, then its choices. `str(move)` can be read back.

    It is a tuple because thousands are made and compared in a second.
    """

    __slots__ = ()

    @property
    def form(self) -> Phrase:
        form: Phrase = self[0]
        return form

    @property
    def choices(self) -> tuple[tuple[Any, Type], ...]:
        return tuple(zip(self[1:], self.form.slots, strict=True))

    @property
    def face_down(self) -> "Move":
        """The move as the other players see it, unless it is made openly."""
        if CARD not in self.form.slots and CARDS not in self.form.slots:
            return self
        choices = (
            Unseen(1) if type_ is CARD else Unseen(len(value)) if type_ is CARDS else value
            for value, type_ in self.choices
        )
        return Move((self.form, *choices))

    def spelled_choices(self) -> list[str]:
        texts = [str(one) if isinstance(one, Unseen) else spell(one, t) for one, t in self.choices]
        # A comma shows where some cards end, if more cards come straight after.
        parts = self.form.parts
        following = [
            (*parts, "")[at + 1] for at, part in enumerate(parts) if isinstance(part, Type)
        ]
        return [
            text + "," * (type_ is CARDS and after is CARDS)
            for text, type_, after in zip(texts, self.form.slots, following, strict=True)
        ]

    def __str__(self) -> str:
        return self.form.filled(self.spelled_choices())

    def __repr__(self) -> str:
        return f"<Move {self}>"
