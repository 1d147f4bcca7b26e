"""How long work tells its caller how far it has come."""

from collections.abc import Callable
from contextlib import AbstractContextManager

Progress = Callable[[int, int], None]  # done, total
Showing = Callable[[str], AbstractContextManager[Progress | None]]  # given the work's name
