"""The table as each deal ends. The engine itself goes straight on to the next."""

from collections.abc import Callable

from academie.compiler.layout import Slots
from academie.engine.actions import CLOSINGS
from academie.engine.state import State


def with_closings(step: Callable[[], State]) -> list[State]:
    """A state for each deal that the step ends and goes on from; then the one that it gives."""
    token = CLOSINGS.set(seen := list[Slots]())
    try:
        state = step()
    finally:
        CLOSINGS.reset(token)
    return [*map(state.as_it_stood, seen), state]
