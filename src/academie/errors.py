"""The one error type: a cause, a place and a likely fix."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches


@dataclass(frozen=True)
class Place:
    """Where a fault stands. Lines and columns count from 1; 0 means unknown."""

    file: str
    line: int = 0
    column: int = 0
    text: str = ""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


class AcademieError(Exception):
    """A fault in what the user gave. It is shown as a message, never as a traceback."""

    def __init__(self, message: str, place: Place | None = None, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.place = place
        self.hint = hint

    def __reduce__(self) -> tuple[object, ...]:
        # Subclasses take other arguments, and an error must cross from a worker whole.
        return _revive, (type(self), vars(self))

    def __str__(self) -> str:
        place = self.place
        lines = [f"{place}: {self.message}" if place else self.message]
        if place and place.text:
            start = max(0, place.column - 80)
            lines.append("    " + place.text[start : start + 160])
            if place.column:
                lines.append("    " + " " * (place.column - 1 - start) + "^")
        if self.hint:
            lines.append("  " + self.hint)
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        place = self.place or Place("")
        return {
            "message": self.message,
            "file": place.file or None,
            "line": place.line or None,
            "column": place.column or None,
            "hint": self.hint or None,
        }


def _revive(sort: type[AcademieError], details: dict[str, object]) -> AcademieError:
    error = sort.__new__(sort)
    vars(error).update(details)
    return error


class Faults(AcademieError):
    """Several faults found in one run."""

    def __init__(self, faults: Sequence[AcademieError]) -> None:
        super().__init__(faults[0].message, faults[0].place, faults[0].hint)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "\n".join(str(fault) for fault in self.faults)


def each_fault(error: AcademieError) -> tuple[AcademieError, ...]:
    return error.faults if isinstance(error, Faults) else (error,)


def _nearly(wrong: str, right: str) -> bool:
    """Whether a slip or two of the hand could make one of the other."""
    letters = (unicodedata.normalize("NFD", word.lower()) for word in (wrong, right))
    one, other = ("".join(c for c in word if not unicodedata.combining(c)) for word in letters)
    shared = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    longer = max(len(one), len(other))
    swapped = longer > 2 and longer - shared <= 2 and sorted(one) == sorted(other)
    return swapped or longer - shared <= (longer > 2) + (longer > 7)


def misspelt(wrong: str, right: Iterable[str]) -> str:
    """A hint that names the word that `wrong` is a slip for, if there is one."""
    near = get_close_matches(wrong[:200], sorted(right), 8, 0.5)
    return next((f"Did you mean '{word}'?" for word in near if _nearly(wrong, word)), "")


def did_you_mean(wrong: str, right: Iterable[str]) -> str:
    """A hint that names the right spelling if one is near, and the choices when they are few."""
    choices = list(dict.fromkeys(right))
    containing = [choice for choice in choices if wrong and wrong.lower() in choice.lower()]
    nearest = get_close_matches(wrong[:200], choices, 1, 0.6) or containing
    guess = f"Did you mean '{nearest[0]}'?" if nearest else ""
    if len(choices) == 1:
        return guess or f"The only choice is '{choices[0]}'."
    listing = f" The choices are: {', '.join(choices)}." if 1 < len(choices) <= 12 else ""
    return (guess + listing).lstrip()


class InternalError(Exception):
    """A fault in this program. It is no `AcademieError`, so that nothing takes it for a finding."""

    def __str__(self) -> str:
        return (
            f"internal error ({self.args[0]}). This is a fault in Académie itself: "
            "it says nothing about the book or your rules. Please report it."
        )
