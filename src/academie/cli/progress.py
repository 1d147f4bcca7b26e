"""Progress on standard error: a bar on a terminal, and a line now and then elsewhere."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from academie.cli.output import warn
from academie.progress import Progress

_QUIET_SECONDS = 10


@contextmanager
def showing_progress(label: str) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        last = time.monotonic()

        def report(done: int, total: int) -> None:
            nonlocal last
            if time.monotonic() - last > _QUIET_SECONDS:
                last = time.monotonic()
                warn(f"{label}: {done} of {total}")

        yield report
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress as Bar

    # No refreshing thread: worker processes are forked while the bar is shown.
    with Bar(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(escape(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)
