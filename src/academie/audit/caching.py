"""Keeping slow findings in the cache, keyed by what was asked and by the rules' version."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from academie.cache import CacheEntry, code_in

T = TypeVar("T")


def cached(
    corpus: Path,
    question: object,
    version: object,
    work: Callable[[], T],
    older_will_do: bool,
    stored: Callable[[], T] | None = None,
) -> tuple[T, bool]:
    """The answer, and whether it is for this `version` of the rules.

    If `older_will_do`, the last answer given for this corpus is preferred to doing the work, and
    so is the one that is `stored` with it.
    """
    toolkit = code_in("language", "facts", "compiler", "wording", "engine", "players", "audit")
    exact = CacheEntry("findings", (question, version, toolkit))
    # An older answer can be read as long as the classes that it holds are the same.
    classes = code_in("language", "facts", "wording/events.py", "audit")
    latest = CacheEntry("findings", (question, str(corpus.resolve()), classes))
    found: tuple[T] | None = exact.recall()
    older: tuple[T] | None = latest.recall() if older_will_do and not found else None
    if older:
        return older[0], False
    if stored and older_will_do and not found:
        return stored(), False
    if not found:
        exact.keep(found := (work(),))
    latest.keep(found)
    return found[0], True
