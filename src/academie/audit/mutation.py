"""Mutation testing: each small change is made to the rules, and the examples are run on it."""

from collections.abc import Iterator, Sequence
from functools import partial

from academie.audit.examples import example_failure, game_for_examples, scenario_failures
from academie.audit.options import AuditOptions
from academie.audit.static.mutants import mutants_of, with_clause
from academie.engine.game import Game
from academie.errors import AcademieError
from academie.facts.mutations import Mutation, Survivor
from academie.language.rulebook import Clause

# An example, by its clause's place in the book and its own; or, with None, a scenario.
_Test = tuple[int | None, int]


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


def _try_mutants(game: Game, at: int, tests: Sequence[_Test]) -> tuple[list[Survivor], int]:
    """The changes to one clause that no test notices, and how many could not be tried."""
    tests, survivors, untried = list(tests), [], 0
    for mutant in mutants_of(game.book.clauses[at]):
        try:
            changed = Game(with_clause(game.book, mutant.clause), game.choices)
            noticing = next((test for test in tests if not _holds(changed, test)), None)
        except AcademieError:  # a parameter's range no longer holds the value that was set
            untried += 1
            continue
        if noticing:
            # It is the likeliest to notice the clause's next change too.
            tests.insert(0, tests.pop(tests.index(noticing)))
        else:
            survivors.append(Survivor(mutant.clause.id, mutant.change, mutant.place))
    return survivors, untried


def mutation_of(game: Game, options: AuditOptions) -> Mutation:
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
        partial(_try_mutants, game, at, bearing_on(clause))
        for at, clause in enumerate(game.book.clauses)
        if counts[at]
    ]
    results = options.run(tasks)
    survivors = tuple(survivor for found, _ in results for survivor in found)
    untried = sum(count for _, count in results)
    changes = sum(counts) - untried
    return Mutation(changes, changes - len(survivors), len(every) - len(fired), untried, survivors)
