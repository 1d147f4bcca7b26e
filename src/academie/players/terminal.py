"""People and bots at one table, in a terminal."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from random import Random

from academie.engine.chance import mix
from academie.engine.closings import with_closings
from academie.engine.faults import IllegalMove
from academie.engine.state import State
from academie.facts.events import Event
from academie.facts.moves import Move, entries_of
from academie.language.rulebook import Clause
from academie.players import narration
from academie.players.bots.seat import Bot, Seat
from academie.players.display.advice import hint, why_not
from academie.players.trained.players import TrainedPlayers
from academie.wording.narration import trace

HELP = (
    "Type a move's number, or its words. 'why' gives the passage behind what just happened, "
    "'why 2' the one behind move 2. 'hint' asks a trained player. 'quit' stops."
)
NO_HINT = "There is no trained player at this table to ask."


@dataclass
class Terminal:
    """People have the first `humans` seats. `read` gives None when there is no more input."""

    state: State
    humans: int
    bots: Sequence[Bot]
    say: Callable[[str], None]
    read: Callable[[str], str | None]
    passage: Callable[[Clause], Iterable[str]]
    trained: TrainedPlayers | None = None
    _told: int = 0
    _latest: Sequence[Event] = ()

    def play(self) -> None:
        """Until the game is over, or a person stops it."""
        state, made = self.state, len(self.state.moves)
        while (seat := state.to_act) is not None:
            if seat >= self.humans:
                # Seeded by the move's number, so that a resumed game goes on as it would have.
                self._make(self.bots[seat](Seat(state), Random(mix(state.seed, made))))
            elif not self._ask(seat):
                return
            made += 1
        self._close(state)

    def _make(self, move: Move | str) -> None:
        def step() -> State:
            self.state.apply(move)
            return self.state

        for closing in with_closings(step)[:-1]:
            self._close(closing)

    def _close(self, ended: State) -> None:
        self._tell(ended.deal)
        self._lines(narration.result(ended, self._reader))

    @property
    def _reader(self) -> int | None:
        """Several people share one screen, so they are told only what an onlooker sees."""
        return 0 if self.humans == 1 else None

    def _lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.say(line)

    def _tell(self, up_to_deal: int) -> None:
        events = self.state.events_seen_by(self._reader) if self.humans else self.state.events
        events = events[: bisect(events, up_to_deal, key=attrgetter("deal"))]
        deal = events[self._told - 1].deal if self._told else 0
        self._latest, self._told = events[self._told :], len(events)
        self._lines(trace(self._latest, deal))

    def _ask(self, seat: int) -> bool:
        state = self.state
        self._tell(state.deal)
        self._lines(narration.table(state, seat))
        self._lines(narration.menu(state))
        entries = entries_of(state.legal_moves())
        moves = {str(number): move for number, move in enumerate(entries, 1)}
        while (answer := self.read(f"Player {seat + 1}> ")) is not None:
            words = answer.lower().replace("?", " ").split()
            if words in (["quit"], ["q"], ["exit"]):
                break
            if words[:1] == ["why"] or answer.strip() == "?":
                chosen = moves.get("".join(words[1:]))
                self._why(state.describe(chosen.variant(0))[0] if chosen else None)
            elif words == ["hint"]:
                self.say(hint(state, self.trained) if self.trained else NO_HINT)
            elif words in ([], ["help"]):
                self.say(HELP)
            elif words[0].isdigit() and len(words) == 1 and words[0] not in moves:
                self.say(f"The moves are numbered from 1 to {len(moves)}.")
            else:
                entry = moves.get(" ".join(words))
                if (move := self._completed(entry) if entry else answer.strip()) is None:
                    break
                try:
                    self._make(move)
                    return True
                except IllegalMove as refusal:
                    self._lines(filter(None, [why_not(state, refusal)]))
                    self.say(str(refusal))
        return False

    def _completed(self, entry: Move) -> Move | str | None:
        """Asks for each sum that the entry leaves open. None if there is no more input."""
        texts = entry.spelled_choices()
        for at, choice in enumerate(entry[1:]):
            if isinstance(choice, range):
                if (answer := self.read(f"From {texts[at]}> ")) is None:
                    return None
                texts[at] = answer.strip()
        return entry.form.filled(texts) if entry.is_ranged else entry

    def _why(self, clause: Clause | None) -> None:
        latest = {event.clause: event for event in self._latest[-6:]}
        for name in () if clause else latest:
            self._lines(
                ("", f"Why: {latest[name].text}", *self.passage(self.state.game.clause(name)))
            )
        if clause:
            self._lines(("", *self.passage(clause)))
