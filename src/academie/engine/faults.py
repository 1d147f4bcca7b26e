"""The errors that running rules raise. Each holds its cause as data, and cites its clauses."""

from collections.abc import Sequence

from academie.errors import AcademieError, Place
from academie.facts.refusals import Refusal
from academie.facts.stops import Disagreement, Stop, Unsaid
from academie.language.rulebook import Clause, lines_cited
from academie.wording.stops import advice_on, stop_in_words


class RuleError(AcademieError):
    """The rules could not go on. `clauses` are the ids of those concerned."""

    def __init__(
        self,
        cause: Stop | Refusal,
        message: str,
        clauses: Sequence[Clause] = (),
        place: Place | None = None,
        hint: str = "",
    ) -> None:
        cited = list({clause.id: clause for clause in clauses}.values())
        suffix = f" [{'; '.join(map(str, cited))}]" if cited else ""
        super().__init__(message + suffix, place, hint)
        self.cause, self.reason = cause, message
        self.clauses = tuple(clause.id for clause in cited)
        self.lines = lines_cited(cited)

    @property
    def clause(self) -> str:
        return self.clauses[0] if self.clauses else ""


class IllegalMove(RuleError):
    """The move is not allowed now, or its words were not understood."""


class Silence(RuleError):
    """No clause decides the case."""


class Conflict(RuleError):
    """Two clauses apply and disagree, and neither overrides the other."""


def error_for(cause: Stop, clauses: Sequence[Clause] = (), place: Place | None = None) -> RuleError:
    sort = Silence if isinstance(cause, Unsaid) else RuleError
    sort = Conflict if isinstance(cause, Disagreement) else sort
    return sort(cause, stop_in_words(cause), clauses, place, advice_on(cause))


class Halt(Exception):
    """Raised by running code, which knows clauses only by id. The machine adds the place."""

    def __init__(self, cause: Stop, *clauses: str) -> None:
        self.cause, self.clauses = cause, clauses
