"""Players who commit just the faults that a penalty is about, and no others."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from academie.engine.game import Game
from academie.engine.records import read_record
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.comparisons import TestDeal
from academie.facts.moves import Move, MoveList, entries_of, overlaps, random_move
from academie.language.types import Phrase
from academie.players.trained.shortlist import Shortlist


def faults_in(test_deal: TestDeal, games: Sequence[Game]) -> tuple[Phrase, ...]:
    """The forms of the faults that the test deal needs. It has been cut down to those."""
    found: dict[Phrase, None] = {}
    for side, game in zip(test_deal.sides, games, strict=True):
        record = read_record(json.dumps(side.record), side.name)
        game = game.varied(
            record.choices.readings, record.choices.settings, record.choices.irregular
        )
        with suppress(AcademieError):  # it may end where the rules stop
            state = game.start(record.players, record.seed, record.deals, given=record.given)
            for words in record.moves:
                faults = Shortlist(game).faults(state)
                state.apply(words)
                move = state.moves[-1]
                if any(overlaps(fault, move) for fault in faults):
                    found[move.form] = None
    return tuple(found)


class Lapses:
    """For one game. Each fault is committed once: at each chance of it, one time in two."""

    def __init__(self, game: Game, forms: Sequence[Phrase], seed: int) -> None:
        self._shortlist, self._seed, self.left = Shortlist(game), seed, set(forms)
        self._chances = Counter[tuple[int | None, Phrase]]()

    def at(self, state: State) -> tuple[Move | None, Sequence[Move]]:
        """The fault to commit now, if any; and the moves that are no faults."""
        legal, faults = state.legal_moves(), self._shortlist.faults(state)
        if not faults:
            return None, legal
        others = [entry for entry in entries_of(legal) if entry not in faults]
        sound = MoveList(others) if isinstance(legal, MoveList) else others
        for form in sorted(self.left.intersection(fault.form for fault in faults)):
            self._chances[turn := (state.to_act, form)] += 1
            # Seeded by the occasion alone, so that both sets of rules meet the same fault.
            random = Random(f"{self._seed} {turn} {self._chances[turn]}")
            if random.random() < 0.5:
                self.left.remove(form)
                fitting = MoveList(fault for fault in faults if fault.form == form)
                return random_move(fitting, random.random), sound
        return None, sound
