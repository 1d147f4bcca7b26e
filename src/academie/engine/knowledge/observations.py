"""All that a seat has seen, in order. Two games that give it the same cannot be told apart."""

from academie.compiler.layout import ACTOR, AWAITED, LEGAL, SITE, Slots
from academie.engine.machine import Machine, Position
from academie.facts.events import Asked, Dealt, Drawn, Logged, Moved, Revealed, Shifted, Thrown
from academie.facts.moves import A_SECRET, Unseen


def as_seen_by(seat: int | None, logged: Logged) -> Logged:
    """Cards are seen as they move if the seat can see either pile. None is an onlooker."""
    sort = logged[0]
    if sort is Dealt or sort is Shifted:
        cards, source, target = logged[2:5]
        if not (source.is_seen_by(seat) or target.is_seen_by(seat)):
            return sort, logged[1], Unseen(len(cards)), *logged[3:]
    elif sort is Moved or sort is Revealed:
        _, clause, mover, move, openly, *asked_by = logged
        if mover != seat and asked_by:
            return sort, *asked_by, mover, A_SECRET, False, *asked_by
        if mover != seat and not openly:
            return sort, clause, mover, move.face_down, openly
    elif (sort is Drawn or sort is Thrown) and not logged[3].is_seen_by(seat):
        return sort, logged[1], Unseen(len(logged[2]) if sort is Thrown else 1), *logged[3:]
    return logged


def waiting(machine: Machine, seat: int | None, slots: Slots) -> Logged:
    """What the seat sees while play waits."""
    layout = machine.layout
    values = slots[layout.variables]
    for address in layout.secrets:
        if not layout.cells[address].is_seen_by(seat):
            values[address - layout.variables.start] = Unseen(1)
    variables = tuple(values)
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
