"""All that a seat has seen, in order. Two games that give it the same cannot be told apart."""

from academie.compiler.layout import ACTOR, AWAITED, LEGAL, SITE, Slots
from academie.engine.machine import Machine, Position
from academie.facts.events import Asked, Dealt, Logged, Moved, Shifted
from academie.facts.moves import Unseen


def as_seen_by(seat: int | None, logged: Logged) -> Logged:
    """Cards are seen as they move if the seat can see either pile. None is an onlooker."""
    sort = logged[0]
    if sort is Dealt or sort is Shifted:
        _, clause, cards, source, target = logged
        if not (source.is_seen_by(seat) or target.is_seen_by(seat)):
            return sort, clause, Unseen(len(cards)), source, target
    elif sort is Moved:
        _, clause, mover, move, openly = logged
        if mover != seat and not openly:
            return sort, clause, mover, move.face_down, openly
    return logged


def waiting(machine: Machine, seat: int | None, slots: Slots) -> Logged:
    """What the seat sees while play waits."""
    variables = tuple(slots[machine.layout.variables])
    if slots[AWAITED] or slots[SITE] is None:
        return Asked, None, None, variables, None, slots[SITE] is None
    actor, occasion = slots[ACTOR], machine.sites[slots[SITE]].occasion
    return Asked, actor, occasion, variables, slots[LEGAL] if actor == seat else None, False


def observed(
    machine: Machine, seat: int | None, position: Position, since: Position | None = None
) -> list[Logged]:
    """A wait for chance is no observation once it is past: a seeded game has none."""
    seen = []
    for step in machine.with_slots(position, since):
        seen += [as_seen_by(seat, logged) for logged in step[1]]
        if step is position or not step[2][AWAITED]:
            seen.append(waiting(machine, seat, step[2]))
    return seen
