"""How many deals a game between bots is to last."""

from collections.abc import Iterator
from itertools import repeat

from academie.engine.game import Game
from academie.language import primitives
from academie.language.tree import Act, Do, walk

_USUAL_LENGTH = 20


def ends_itself(game: Game) -> bool:
    """The library's ways to end a game count only where the game's own clauses call on them."""
    selection, called = game.selection, set[str]()
    in_force = filter(selection.in_force, game.book.clauses)
    pending = list(walk(tuple(clause.rules for clause in in_force)))
    for node in pending:
        if isinstance(node, Do) and node.phrase not in called:
            called.add(node.phrase)
            pending += walk(tuple(one.rule for one in selection.procedures["how", node.phrase]))
    return any(isinstance(node, Act) and node.primitive is primitives.END_GAME for node in pending)


def lengths(game: Game, deals: int) -> Iterator[int]:
    """The number of deals to start each game with, for at least `deals` in all."""
    allowed, agreed = game.parameters["deals"], game.choices.settings.get("deals")
    if ends_itself(game):
        return repeat(agreed or allowed.highest)
    if agreed or allowed.default > _USUAL_LENGTH:
        length = shortest = agreed or allowed.default
    else:
        length, shortest = min(_USUAL_LENGTH, allowed.highest), allowed.lowest
    return (max(min(length, left), shortest) for left in range(deals, 0, -length))
