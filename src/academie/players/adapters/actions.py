"""Moves as sequences of numbered actions. A number means one thing in every state of a game.

There are too many sets of cards, numbers and pairs of choices to number each move. So a move takes
one action for each choice, card or digit, and the moves that still fit narrow as they are chosen.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from academie.engine.chance import Chance
from academie.engine.ruleset import Ruleset
from academie.engine.state import State
from academie.errors import AcademieError
from academie.facts.moves import Move, MoveList, entries_of
from academie.language import primitives
from academie.language.tree import Act, walk
from academie.language.types import (
    CARD,
    CARDS,
    KIND,
    NUMBER,
    PLAYER,
    RANK,
    SUIT,
    Amount,
    Phrase,
    Type,
)
from academie.language.values import spell

WIDTH = 128
_MINUS, _OVER, _NO_CARDS = "minus", "over", "none"
# Chance's outcomes are numbered as if they were moves of these forms.
_OUTCOMES = {
    CARD: Phrase(("deal", CARD)),
    PLAYER: Phrase(("draw", PLAYER)),
    NUMBER: Phrase(("draw", NUMBER)),
}
Chosen = tuple[int, ...]  # the actions so far of a move that is begun and not yet made


class Part(NamedTuple):
    """What an action means: `value` for a slot of `form`, with `more` of that slot to come."""

    form: Phrase
    slot: int = 0
    value: Any = None
    more: bool = False

    @property
    def ends_move(self) -> bool:
        return not self.more and self.slot >= len(self.form.slots) - 1

    def __str__(self) -> str:
        texts = ["_"] * len(self.form.slots)
        if texts:
            type_ = self.form.slots[self.slot].item
            text = self.value if isinstance(self.value, str) else spell(self.value, type_)
            texts[self.slot] = f"{text} …" if self.more else text
        return self.form.filled(texts)


class Spelling:
    """Splits the moves of one game and table into parts. Numbers are written in base `width`."""

    def __init__(self, rules: Ruleset, players: int, width: int) -> None:
        if not isinstance(width, int) or width < 1:
            raise AcademieError(f"'width' must be a whole number above 0, not {width!r}")
        self._selection, self._base = rules.selection, max(width, 2)
        cards = rules.book.pack.cards
        self._marks = [_MINUS, *[_OVER] * rules.book.has_fractions]
        self.values: Mapping[Type, Sequence[object]] = {
            CARD: list(cards),
            SUIT: list(dict.fromkeys(card.suit.id for card in cards.values())),
            RANK: list(dict.fromkeys(card.rank.id for card in cards.values())),
            KIND: rules.book.kinds,
            PLAYER: range(players),
        }
        self._forms = list(dict.fromkeys(one.rule.form for one in rules.selection.permissions))

    def parts(self, move: Move) -> list[Part]:
        parts = []
        for slot, (choice, type_) in enumerate(move.choices):
            *leading, last = self._pieces(choice, type_)
            parts += [Part(move.form, slot, piece, more=True) for piece in leading]
            parts.append(Part(move.form, slot, last))
        return parts or [Part(move.form)]

    def _pieces(self, choice: Any, type_: Type) -> Sequence[object]:
        if type_ is CARDS:
            return choice or [_NO_CARDS]
        if type_ is not NUMBER:
            return [choice]
        if choice.denominator > 1:
            above, below = (self._pieces(part, NUMBER) for part in choice.as_integer_ratio())
            return [*above, _OVER, *below]
        rest, digits = abs(int(choice)), list[object]()
        while rest or not digits:
            rest, digit = divmod(rest, self._base)
            digits.append(digit)
        return [_MINUS] * (choice < 0) + digits[::-1]

    def is_even(self, entry: Move) -> bool:
        """Whether the sums of its first open range all have one sign and one length."""
        sums = next(one for one in entry if type(one) is range and one[1:])
        lengths = {len(self._pieces(end, NUMBER)) for end in (sums[0], sums[-1])}
        return len(lengths) == 1 and (sums[0] < 0) == (sums[-1] < 0)

    def halves(self, sums: range) -> tuple[range, range]:
        """Cut at as round a number as it holds."""
        unit = 1
        while sums[-1] // (unit * self._base) > sums[0] // (unit * self._base) and unit <= len(
            sums
        ):
            unit *= self._base
        cut = max((sums[0] + sums[-1] + 1) // 2 // unit, sums[0] // unit + 1) * unit
        return range(sums[0], cut), range(cut, sums.stop)

    def every_move_part(self) -> list[Part]:
        return [part for form in self._forms for part in self._parts_of_form(form)]

    def every_chance_part(self) -> list[Part]:
        clauses = filter(self._selection.in_force, self._selection.clauses.values())
        nodes = walk(tuple(clause.rules for clause in clauses))
        types = {
            node.arguments[0].type
            if node.primitive is primitives.DRAW
            else NUMBER
            if node.primitive is primitives.THROW
            else CARD
            for node in nodes
            if isinstance(node, Act) and node.primitive.by_chance
        }
        forms = [form for type_, form in _OUTCOMES.items() if type_ in types]
        parts = [part for form in forms for part in self._parts_of_form(form)]
        return [part for part in parts if part != Part(_OUTCOMES[CARD])]  # no pile holds "nothing"

    def _parts_of_form(self, form: Phrase) -> Iterator[Part]:
        if not form.slots:
            yield Part(form)
        for slot, type_ in enumerate(form.slots):
            # A list of choices may hold a variable that is not set, which is None.
            values = range(self._base) if type_ is NUMBER else [*self.values[type_.item], None]
            last = [*values, _NO_CARDS] if type_ is CARDS else values
            leading = (
                [*values, *self._marks] if type_ is NUMBER else values if type_ is CARDS else []
            )
            yield from (Part(form, slot, value) for value in last)
            yield from (Part(form, slot, value, more=True) for value in leading)


def outcome_as_move(outcome: Amount, type_: Type) -> Move:
    return Move((_OUTCOMES[type_], outcome))


@lru_cache(maxsize=256)
def _pool_as_moves(chance: Chance) -> tuple[Move, ...]:
    return tuple(outcome_as_move(outcome, chance.type) for outcome in chance.pool)


def possible_steps(table: State) -> Sequence[Move]:
    """The legal moves; or chance's outcomes, repeated where one is likelier than another."""
    chance = table.chance
    return _pool_as_moves(chance) if chance else table.legal_moves()


def after_step(table: State, step: Move) -> State:
    following = table.copy()
    if table.chance:
        following.supply(step[1])
    else:
        following.apply(step)
    return following


class Actions:
    """Numbers `parts` from 0: those of the players' moves, or those of chance's outcomes."""

    def __init__(self, spelling: Spelling, parts: Iterable[Part]) -> None:
        self._spelling, self.parts = spelling, list(parts)
        self._numbers = {part: number for number, part in enumerate(self.parts)}

    def of(self, step: Move) -> Chosen:
        return tuple(self._numbers[part] for part in self._spelling.parts(step))

    def alike_at(self, entry: Move, depth: int) -> Iterator[Move]:
        """An entry with a range, cut into pieces whose moves each have one action at `depth`.

        They must be alike before it. Sums of one sign and length that begin alike lie together,
        so a range of millions is cut by halving and never listed.
        """
        slot = next((at for at, one in enumerate(entry) if type(one) is range and one[1:]), 0)
        first, last = (self.of(entry.variant(number)) for number in (0, entry.size - 1))
        if not slot or (first[: depth + 1] == last[: depth + 1] and self._spelling.is_even(entry)):
            yield entry
            return
        for half in self._spelling.halves(entry[slot]):
            yield from self.alike_at(Move((*entry[:slot], half, *entry[slot + 1 :])), depth)

    def words(self, action: int) -> str:
        return str(self.parts[action]) if 0 <= action < len(self.parts) else f"action {action}"

    def legal(self, table: State, chosen: Chosen) -> Mapping[int, Sequence[Move]]:
        """The actions that may follow `chosen`, rising, each with the steps that it leaves."""
        branches = _branches(self, possible_steps(table), 0)
        for depth, action in enumerate(chosen, 1):
            branches = _branches(self, branches[action], depth)
        return branches

    def after(self, table: State, chosen: Chosen, action: int) -> tuple[State, Chosen]:
        """The game and its unfinished move after one more action. `table` is not changed."""
        legal = self.legal(table, chosen)
        if action not in legal:
            raise self._refusal(action, list(legal))
        if self.parts[action].ends_move:
            return after_step(table, legal[action][0]), ()
        return table, (*chosen, action)

    def _refusal(self, action: int, legal: Sequence[int]) -> AcademieError:
        if not legal:
            return AcademieError(f"action {action} is not legal: the game is over")
        meaning = f" ({self.parts[action]})" if 0 <= action < len(self.parts) else ""
        listed = ", ".join(f"{other} ({self.parts[other]})" for other in legal[:8])
        others = f" and {len(legal) - 8} more" if len(legal) > 8 else ""
        hint = f"The legal actions are {listed}{others}."
        return AcademieError(f"action {action}{meaning} is not legal now", hint=hint)


@lru_cache(maxsize=256)
def _branches(actions: Actions, steps: Sequence[Move], depth: int) -> dict[int, Sequence[Move]]:
    branches = defaultdict(list)
    for entry in entries_of(steps):
        for piece in actions.alike_at(entry, depth) if entry.is_ranged else (entry,):
            branches[actions.of(piece.variant(0) if piece.is_ranged else piece)[depth]].append(
                piece
            )
    listed = MoveList if isinstance(steps, MoveList) else tuple
    return {action: listed(branches[action]) for action in sorted(branches)}
