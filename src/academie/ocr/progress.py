"""How a long reading tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # done, total
