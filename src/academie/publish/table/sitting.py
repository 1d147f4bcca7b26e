"""A game at the page's table: people and bots, and every position, to step back and forth."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Literal, NamedTuple

from academie.engine.chance import mix
from academie.engine.closings import with_closings
from academie.engine.declining import MOST_UNWRITTEN, tacit_move
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.events import Happening
from academie.facts.moves import Move
from academie.language.types import Amount
from academie.players.bots.seat import Seat
from academie.players.seating import Seated

Wait = Literal["move", "device", "bot", "chance", "deal", "nothing"]


class Frame(NamedTuple):
    """A `closing` is the table as a deal ends, when another follows."""

    state: State
    closing: bool


@dataclass(frozen=True)
class Company:
    """With no `people`, the reader watches, and nothing is hidden."""

    people: Sequence[int]
    names: Sequence[str]
    bots: Seated
    manual: bool = False


@dataclass
class Sitting:
    """Where several people share the screen, `holder` is the one who has said that he has it."""

    company: Company
    frames: list[Frame] = field(default_factory=list)
    at: int = 0
    holder: int | None = None

    @classmethod
    def begun(cls, company: Company, start: Callable[[], State]) -> "Sitting":
        return cls(company, _frames(start))

    @property
    def state(self) -> State:
        return self.frames[self.at].state

    @property
    def onward(self) -> int:
        """How many frames on the engine itself stands."""
        return next(at for at, one in enumerate(self.frames[self.at :]) if not one.closing)

    @property
    def waits_for(self) -> Wait:
        seat, people = self.state.to_act, self.company.people
        if self.state.over:
            return "deal" if self.frames[self.at].closing else "nothing"
        if seat is None or seat not in people:
            return "chance" if seat is None else "bot"
        return "device" if people[1:] and self.holder != seat else "move"

    @property
    def reader(self) -> int | None:
        """Whose cards may be shown."""
        people = self.company.people
        return people[0] if len(people) == 1 else self.holder

    def seen(self, state: State) -> list[Happening]:
        """What all who look at the screen may be told."""
        if not (people := self.company.people):
            return state.happenings()
        return state.happenings_seen_by(None if people[1:] else people[0])

    def _is_a_stop(self, at: int) -> bool:
        people = self.company.people
        return not people or self.frames[at].state.to_act in (None, *people)

    @property
    def can_go_back(self) -> bool:
        return any(map(self._is_a_stop, range(self.at)))

    @property
    def can_go_on(self) -> bool:
        return self.at + 1 < len(self.frames) or self.waits_for == "bot"

    def go_to(self, at: int) -> None:
        self.at = at
        if self.state.to_act != self.holder:
            self.holder = None

    def take(self, step: Move | str | Amount) -> None:
        """A move, or what chance gives. What had followed this position is forgotten."""

        def taken() -> State:
            state = self.state.copy()
            if isinstance(step, int | Fraction):
                state.supply(step)
            else:
                state.apply(step)
            return state

        self.frames[self.at + 1 :] = _frames(taken)
        self.go_to(self.at + 1)

    def follow(self, moves: Iterable[tuple[int | None, str]]) -> AcademieError | None:
        """Makes each move, for its seat if one is given. Gives what stopped them.

        Other rules may add a choice that can be declined tacitly, or lack one. Both are passed by.
        """
        tacit = {
            str(one.rule.form) for one in self.state.game.selection.permissions if one.rule.tacitly
        }
        try:
            for seat, move in moves:
                for _ in range(MOST_UNWRITTEN):
                    self.go_to(len(self.frames) - 1)
                    in_turn = seat in (None, self.state.to_act) and self.state.is_for_now(move)
                    if in_turn or move in tacit or not (declined := tacit_move(self.state)):
                        break
                    self.take(declined)
                if in_turn or move not in tacit:
                    if seat not in (None, self.state.to_act):
                        raise AcademieError(f"Player {(seat or 0) + 1} is not asked at this point")
                    self.take(move)
        except AcademieError as error:
            return error
        finally:
            self.go_to(len(self.frames) - 1)
        return None

    def forward(self) -> None:
        """One move on, and past any that go without saying."""
        while self.can_go_on:
            unsaid = self.waits_for == "bot" and tacit_move(self.state)
            if self.at + 1 < len(self.frames):
                self.go_to(self.at + 1)
            else:
                # As at the terminal, so that one seed gives one game in both places.
                random = Random(mix(self.state.seed, len(self.state.moves)))
                self.take(self.company.bots.bot(Seat(self.state), random))
            only_declined = (
                unsaid and self.state.moves[-1] == unsaid and not self.state.position[1][1:]
            )
            if not only_declined or self.waits_for != "bot":
                return

    def finish(self) -> None:
        while self.can_go_on:
            self.forward()

    def back(self) -> None:
        if self.can_go_back:
            self.go_to(max(filter(self._is_a_stop, range(self.at))))


def _frames(step: Callable[[], State]) -> list[Frame]:
    *closings, state = with_closings(step)
    return [*(Frame(one, True) for one in closings), Frame(state, False)]
