"""The moves that a case names, made wherever the cards and the bots lead."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from academie.compiler.layout import ACTOR, LEGAL, SITE, Slots
from academie.engine.faults import IllegalMove
from academie.engine.machine import Machine
from academie.engine.refusals import forms_named, is_for_now, recognise
from academie.errors import AcademieError
from academie.facts.moves import Move, entries_of
from academie.language.rulebook import Expect, Play
from academie.language.types import Phrase


@dataclass(frozen=True)
class LeftOut:
    """The game went a way in which what the case names cannot be."""

    why: AcademieError = field(compare=False)


class NamedMoves:
    """Each seat makes its own in order, each at the first of its turns that has such a move.

    While it has some left, it declines what may be declined tacitly.
    """

    def __init__(self, steps: Sequence[Play | Expect], players: int) -> None:
        plays = [step for step in steps if isinstance(step, Play) and not step.refused_by]
        for play in plays:
            if play.seat not in range(players):
                raise AcademieError(f"there is no player {play.seat + 1} at this table", play.place)
        self._plays = [[one for one in plays if one.seat == seat] for seat in range(players)]
        self._furthest = [0] * players

    def remain(self, seat: int, made: Sequence[int]) -> bool:
        return made[seat] < len(self._plays[seat])

    def move(
        self,
        machine: Machine,
        listing: Callable[[Sequence[Phrase | None]], Slots] | None,
        slots: Slots,
        made: tuple[int, ...],
    ) -> tuple[Move, tuple[int, ...]] | LeftOut | None:
        """The move to make and the new count of those made; None if a bot is to choose.

        `listing` gives the slots with the legal moves of some forms. None stands for all. It is not
        needed where the slots hold them already.
        """
        seat, listing = slots[ACTOR], listing or (lambda _: slots)
        play = self._plays[seat][made[seat]]
        forms = forms_named(machine, slots, play.move)
        listed = listing(forms or [None])
        if forms or is_for_now(machine, listed, play.move):
            try:
                move = recognise(machine, listed if listed[LEGAL] else listing([None]), play.move)
            except IllegalMove as refusal:
                return LeftOut(AcademieError(refusal.message, play.place, refusal.hint))
            self._furthest[seat] = max(self._furthest[seat], made[seat] + 1)
            return move, (*made[:seat], made[seat] + 1, *made[seat + 1 :])
        here = machine.selection.permissions_during(machine.sites[slots[SITE]].occasion or "")
        for move in entries_of(listed[LEGAL]):
            if all(one.rule.tacitly for one in here[move.form]):
                return move, made
        return None

    def never_made(self) -> Play | None:
        """The first that no game came to."""
        left = (plays[made:] for plays, made in zip(self._plays, self._furthest, strict=True))
        return min(
            (one for plays in left for one in plays), key=lambda one: one.place.line, default=None
        )
