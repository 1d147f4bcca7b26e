"""The moves that a trained player weighs: a few sums of each range, and never a fault."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.facts.moves import Move, entries_of
from academie.language import primitives
from academie.language.tree import Act, walk
from academie.language.types import NUMBER, Phrase

_MOST_OF_A_FORM, _SELDOM = 24, 24


class Weighed(NamedTuple):
    """Until a player has learnt better, each move is made once in its number of `rarities`.

    So each form is as likely as another. But small sums are likelier than large ones, and a move
    after which the player is only asked again is rare.
    """

    moves: list[Move]
    rarities: list[int]


@lru_cache(maxsize=1024)
def _ladder(count: int) -> tuple[int, ...]:
    """Places in a range of sums: 1, 2, 4, 8 and so on, and the last."""
    steps = count.bit_length()
    doubled = (2**power - 1 for power in range(0, steps, 1 + steps // 9))
    return tuple(dict.fromkeys((*doubled, count - 1)))


@lru_cache(maxsize=1024)
def _sums_of(entry: Move) -> tuple[Move, ...]:
    choices = ([options[at] for at in _ladder(len(options))] for options in entry.options)
    return tuple(map(Move, product((entry[0],), *choices)))


def _some(moves: Sequence[Move], random: Random) -> list[Move]:
    """One from each of some equal stretches. Only `random()` is the same in every Python."""
    ends = [len(moves) * at // _MOST_OF_A_FORM for at in range(_MOST_OF_A_FORM + 1)]
    return [moves[start + int(random.random() * (end - start))] for start, end in pairwise(ends)]


class Shortlist:
    def __init__(self, rules: Ruleset) -> None:
        permissions = rules.selection.permissions
        self._irregular = {one.rule.form for one in permissions if one.clause.irregular}
        self._ranged = {one.rule.form for one in permissions if one.rule.ranged}
        self._repeated = {
            one.rule.form
            for one in permissions
            for step in walk(one.rule.body)
            if isinstance(step, Act) and step.primitive is primitives.ASK_AGAIN
        }

    def faults(self, state: State) -> list[Move]:
        """The moves that only an irregular clause allows.

        Where there are no others, the first that is listed is taken for the proper course.
        """
        entries = entries_of(state.legal_moves()) if self._irregular else ()
        found = [
            entry
            for entry in entries
            if entry[0] in self._irregular and state.describe(entry.variant(0))[0].irregular
        ]
        if found and len(found) == len(entries):
            return [entry for entry in found if entry[0] != found[0][0]]
        return found

    def __call__(self, state: State, random: Random) -> Weighed:
        """Where a form has too many moves, some are drawn."""
        forms: dict[Phrase, list[Move]] = {}
        faults = self._irregular and self.faults(state)
        for entry in entries_of(state.legal_moves()):
            if not faults or entry not in faults:
                forms.setdefault(entry[0], []).append(entry)
        weighed = Weighed([], [])
        for form, moves in forms.items():
            rarity, is_a_sum = _SELDOM if form in self._repeated else 1, False
            if form in self._ranged:
                is_a_sum = form.slots == (NUMBER,)
                if is_a_sum and type(moves[0][1]) is not range is not type(moves[-1][1]):
                    moves = [moves[at] for at in _ladder(len(moves))]
                moves = [move for entry in moves for move in _sums_of(entry)]
            moves = _some(moves, random) if len(moves) > _MOST_OF_A_FORM else moves
            weighed.moves.extend(moves)
            if is_a_sum:
                weighed.rarities.extend([rarity * at * (at + 1) for at in range(1, len(moves) + 1)])
            else:
                weighed.rarities.extend([rarity * len(moves)] * len(moves))
        return weighed
