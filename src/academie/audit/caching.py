"""Findings kept in the cache, by the question that they answer and the rules that gave them."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from academie.cache import CacheEntry, code_in

T = TypeVar("T")


def kept(
    corpus: Path, question: object, version: object, work: Callable[[], T], older_will_do: bool
) -> tuple[T, bool]:
    """The answer, and whether it is for this `version` of the rules.

    If `older_will_do`, the last answer given for this corpus is preferred to doing the work.
    """
    toolkit = code_in("language", "facts", "compiler", "wording", "engine", "players", "audit")
    exact = CacheEntry("findings", (question, version, toolkit))
    latest = CacheEntry("findings", (question, str(corpus.resolve()), code_in("facts", "audit")))
    found: tuple[T] | None = exact.recall()
    older: tuple[T] | None = latest.recall() if older_will_do and not found else None
    if older:
        return older[0], False
    if not found:
        exact.keep(found := (work(),))
    latest.keep(found)
    return found[0], True
