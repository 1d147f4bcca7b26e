"""Running seeded tasks here, on several cores or on a cluster, with the same results."""

import gc
import logging
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import ExitStack, contextmanager
from threading import Thread
from typing import Any, TypeVar

from academie.errors import AcademieError

Task = TypeVar("Task")
Result = TypeVar("Result")
_IN_FLIGHT, _RETRIES, _CONNECTION_SECONDS = 64, 3, 10


def _serve_the_parent() -> None:
    """Leaves Ctrl-C to the parent process, and ends this worker if the parent is killed."""
    from multiprocessing import parent_process

    def end_with_the_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    gc.set_threshold(50_000, 20, 100)  # games make many small objects, and few circles
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_the_parent, daemon=True).start()


class _Processes(Executor):
    """A pool of processes that starts afresh when one of them is killed."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._renew()

    def _renew(self) -> None:
        from concurrent.futures import ProcessPoolExecutor

        self._pool = ProcessPoolExecutor(self._jobs, initializer=_serve_the_parent)

    def submit(
        self, function: Callable[..., Result], /, *given: Any, **named: Any
    ) -> Future[Result]:
        try:
            return self._pool.submit(function, *given, **named)
        except BrokenExecutor:
            self._pool.shutdown(wait=False)
            self._renew()
            return self._pool.submit(function, *given, **named)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._pool.shutdown(wait, cancel_futures=cancel_futures)


@contextmanager
def workers(jobs: int = 1, scheduler: str | None = None) -> Iterator[Executor | None]:
    """The executor that `--jobs` or `--scheduler` asks for; None for this process alone."""
    if scheduler:
        with _cluster(scheduler) as executor:
            yield executor
    elif jobs > 1:
        pool = _Processes(min(jobs, 2 * (os.cpu_count() or 1), 61))  # Windows allows no more
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)
    else:
        yield None


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        hint = "Install it: pip install 'academie-des-jeux[dask]'"
        raise AcademieError("--scheduler needs Dask", hint=hint) from None
    with ExitStack() as stack:
        # Dask logs a traceback for a lost connection, which is reported here in one line.
        stack.callback(logging.disable, logging.root.manager.disable)
        logging.disable(logging.ERROR)
        try:
            client = Client(address, timeout=_CONNECTION_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            message = f"no Dask scheduler answers at '{address}'"
            raise AcademieError(message, hint=str(error)) from None
        stack.enter_context(client)
        try:
            yield client.get_executor(pure=False)
        except KilledWorker:
            raise AcademieError("the workers keep dying", hint="See the cluster's logs.") from None
        except Exception as error:
            # Dask cancels the tasks in flight, and refuses new ones with errors of several types.
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise AcademieError(
                f"the Dask scheduler at '{address}' closed before the run had finished",
                hint="Start it again, or use --jobs. The same seed gives the same result.",
            ) from None


def in_order(
    function: Callable[[Task], Result], tasks: Iterable[Task], executor: Executor | None
) -> Iterator[Result]:
    """`map`, with few tasks in flight, so that memory stays flat. A lost task is run again."""
    if executor is None:
        yield from map(function, tasks)
        return
    pending: deque[tuple[Task, Future[Result]]] = deque()

    def next_result() -> Result:
        for _ in range(_RETRIES):
            try:
                result = pending[0][1].result()
            except BrokenExecutor:
                for index, (task, future) in enumerate(list(pending)):
                    if not future.done() or isinstance(future.exception(), BrokenExecutor):
                        pending[index] = task, submit(task)
            else:
                pending.popleft()
                return result
        raise AcademieError("the workers keep dying", hint="Try again with --jobs 1.")

    def submit(task: Task) -> Future[Result]:
        try:
            return executor.submit(function, task)
        except BrokenExecutor:
            raise AcademieError("a worker died, and this executor cannot replace it") from None

    try:
        for task in tasks:
            pending.append((task, submit(task)))
            if len(pending) >= _IN_FLIGHT:
                yield next_result()
        while pending:
            yield next_result()
    finally:
        for _, future in pending:
            future.cancel()
