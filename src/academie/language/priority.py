"""The one definition of which clause prevails over which."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from academie.language.rulebook import Clause


class Priority:
    """A game's clause outranks the library, what it overrides, and all that those outrank.

    To override a crux is to override each of its readings.
    """

    def __init__(self, clauses: Iterable[Clause]) -> None:
        self._named: dict[str, list[Clause]] = defaultdict(list)
        self._below: dict[str, dict[str, Clause]] = {}
        for clause in clauses:
            for name in filter(None, (clause.id, clause.crux)):
                self._named[name].append(clause)

    def named(self, name: str) -> Sequence[Clause]:
        """The clause with this name, or the readings of the crux that has it."""
        return self._named.get(name, ())

    def under(self, tops: Iterable[Clause]) -> dict[str, Clause]:
        """The game's clauses that one of `tops` outranks, by id."""
        found: dict[str, Clause] = {}
        pending = list(tops)
        while pending:
            for name in pending.pop().overrides:
                new = [clause for clause in self.named(name) if clause.id not in found]
                found |= {clause.id: clause for clause in new}
                pending += new
        return found

    def outranks(self, clause: Clause, other: Clause) -> bool:
        if other.in_library:
            return not clause.in_library
        if clause.id not in self._below:
            self._below[clause.id] = self.under([clause])
        return other.id in self._below[clause.id]
