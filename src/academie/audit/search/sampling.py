"""Measuring something in many games, and counting the games that give no measurement."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from academie.audit.search.trials import LONG_DEAL
from academie.audit.stops import stop_of
from academie.engine.faults import RuleError
from academie.engine.state import State
from academie.facts.stops import OverLimit
from academie.language import limits

T = TypeVar("T")
_LONG_GAMES = 3


class GivenUp(Exception):
    """A game is too long to play out. It may still have an end."""


def turns(state: State) -> Iterator[None]:
    """Yields before each step until the game is over. Raises `GivenUp` in a long deal."""
    deal = steps = 0
    while not state.over:
        steps, deal = steps + 1 if state.deal == deal else 1, state.deal
        if steps > LONG_DEAL:
            raise GivenUp
        yield


@dataclass
class Samples(Generic[T]):
    """In `failed` games the rules stopped. `unfinished` ones were given up."""

    values: list[T] = field(default_factory=list)
    failed: int = 0
    unfinished: int = 0


def sampled(measure: Callable[[int], T], numbers: Iterable[int]) -> Samples[T]:
    """Measures the game of each number, but stops early if most of them are too long."""
    samples, long_games = Samples[T](), 0
    for number in numbers:
        try:
            samples.values.append(measure(number))
        except RuleError as error:
            samples.failed += 1
            long_games += stop_of(error).cause == OverLimit(limits.STEPS)
        except GivenUp:
            samples.unfinished += 1
            long_games += 1
        if long_games >= max(_LONG_GAMES, len(samples.values) + 1):
            break
    return samples


def merged(batches: Iterable[Samples[T]]) -> Samples[T]:
    whole = Samples[T]()
    for batch in batches:
        whole.values += batch.values
        whole.failed += batch.failed
        whole.unfinished += batch.unfinished
    return whole
