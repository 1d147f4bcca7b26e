"""Would the examples notice a slip in the rules? Each small change is made, and tried on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from academie.audit.examples import example_failure, game_for_examples, scenario_failures
from academie.audit.options import AuditOptions
from academie.audit.static.mutants import mutants_of, with_clause
from academie.engine.game import Game
from academie.errors import AcademieError, Place
from academie.language.rulebook import Clause

# An example, by its clause's place in the book and its own; or, with None, a scenario.
_Test = tuple[int | None, int]


@dataclass(frozen=True)
class Survivor:
    clause: str
    sort: str
    change: str
    place: Place


@dataclass(frozen=True)
class Mutation:
    """`failing` examples do not hold even under the true rules, and so can notice nothing."""

    changes: int
    noticed: int
    failing: int
    survivors: tuple[Survivor, ...]


def _tests(game: Game) -> Iterator[_Test]:
    for at, clause in enumerate(game.book.clauses):
        yield from ((at, number) for number in range(len(clause.examples)))
    yield from ((None, number) for number in range(len(game.book.scenarios)))


def _played_under(game: Game, test: _Test) -> Game:
    at, number = test
    if at is not None:
        return game_for_examples(game, game.book.clauses[at])
    scenario = game.book.scenarios[number]
    return game.varied(scenario.readings, scenario.settings, scenario.irregular)


def _holds(game: Game, test: _Test) -> bool:
    at, number = test
    if at is None:
        return not scenario_failures(game, game.book.scenarios[number])
    return not example_failure(_played_under(game, test), game.book.clauses[at].examples[number])


def _survivors(game: Game, at: int, tests: Sequence[_Test]) -> list[Survivor]:
    tests, found = list(tests), []
    for mutant in mutants_of(game.book.clauses[at]):
        try:
            changed = Game(with_clause(game.book, mutant.clause), game.choices)
            noticing = next((it for it in tests if not _holds(changed, it)), None)
        except AcademieError:
            continue
        if noticing:
            # It is the likeliest to notice the clause's next change too.
            tests.insert(0, tests.pop(tests.index(noticing)))
        else:
            found.append(Survivor(mutant.clause.id, mutant.sort, mutant.change, mutant.place))
    return found


def mutation_of(game: Game, means: AuditOptions) -> Mutation:
    traced, every, fired = game.traced(), list(_tests(game)), {}
    assert traced.fired is not None
    for test in every:
        traced.fired.clear()
        if _holds(traced, test):
            fired[test] = set(traced.fired)
    selections = {test: _played_under(game, test).selection for test in fired}

    def bearing_on(clause: Clause) -> list[_Test]:
        """A change can make a clause fire where it did not, so those tests come too, but last."""
        tests = (test for test in fired if selections[test].in_force(clause))
        return sorted(tests, key=lambda test: clause.id not in fired[test])

    counts = [len(mutants_of(clause)) for clause in game.book.clauses]
    tasks = [
        partial(_survivors, game, at, bearing_on(clause))
        for at, clause in enumerate(game.book.clauses)
        if counts[at]
    ]
    survivors = tuple(it for found in means.run(tasks) for it in found)
    return Mutation(sum(counts), sum(counts) - len(survivors), len(every) - len(fired), survivors)
