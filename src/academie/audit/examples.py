"""Running the examples and scenarios that stand in the rule files."""

from collections.abc import Iterator

from academie.engine.cases import play_scenario, values_in
from academie.engine.game import Game
from academie.errors import AcademieError
from academie.language.rulebook import Clause, Example, Scenario


def game_for_examples(game: Game, clause: Clause) -> Game:
    """A clause's examples run with that clause in force."""
    readings = {clause.crux: clause.reading} if clause.crux else {}
    return game.varied(readings, irregular=clause.irregular)


def example_failure(game: Game, example: Example) -> AcademieError | None:
    whose = "the book's" if example.quotation else "this"
    try:
        if game.evaluate(example.condition):
            return None
        hint = values_in(example.condition, game.evaluate)
    except AcademieError as error:
        return AcademieError(f"{whose} example fails: {error.message}", example.place, error.hint)
    return AcademieError(f"{whose} example does not hold", example.place, hint)


def scenario_failures(game: Game, scenario: Scenario) -> list[AcademieError]:
    try:
        outcome = play_scenario(game, scenario)
        faults = [*outcome.failures, *filter(None, [outcome.stopped])]
    except AcademieError as error:
        faults = [error]
    return [
        AcademieError(f'in "{scenario.title}": {fault.message}', fault.place, fault.hint)
        for fault in faults
    ]


def failures(game: Game) -> Iterator[AcademieError]:
    """Each example and scenario that does not hold, the quick ones first."""
    for clause in game.book.clauses:
        for example in clause.examples:
            if failure := example_failure(game_for_examples(game, clause), example):
                yield failure
    for scenario in game.book.scenarios:
        yield from scenario_failures(game, scenario)
