"""Turning the error at which the rules stopped into a finding."""

from academie.engine.faults import RuleError
from academie.errors import InternalError
from academie.facts.evidence import Stopped
from academie.facts.stops import Stop


def stop_of(error: RuleError) -> Stopped:
    """The audit makes only legal moves, so a refusal is a fault of ours and no finding."""
    if not isinstance(error.cause, Stop):
        raise InternalError(f"a move that was offered is refused: {error.message}") from error
    return Stopped(error.cause, error.clauses, error.lines)
