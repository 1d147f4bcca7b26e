"""The means and the size of a long run."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from operator import call
from typing import TypeVar

from academie.players.workers import Progress, in_order

T = TypeVar("T")


@dataclass(frozen=True)
class AuditOptions:
    """`effort` multiplies every budget. Budgets are counts, so the workers change no answer."""

    seed: int = 1
    effort: int = 1
    executor: Executor | None = None
    progress: Progress | None = None

    def run(self, tasks: Sequence[Callable[[], T]]) -> list[T]:
        results: list[T] = []
        for result in in_order(call, tasks, self.executor):
            results.append(result)
            if self.progress:
                self.progress(len(results), len(tasks))
        return results
