"""The seed, the effort and the workers that an audit or a comparison runs with."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from operator import call
from typing import TypeVar

from academie.players.workers import in_order
from academie.progress import Progress

T = TypeVar("T")


@dataclass(frozen=True)
class AuditOptions:
    """`effort` multiplies the number of games played. The workers change no answer."""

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
