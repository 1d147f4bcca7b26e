"""How likely OCR is to read one thing for another."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from rapidfuzz.distance import Levenshtein

Edit = tuple[str, str]  # what was printed, and what was read

LOST_SPACE: Edit = (" ", "")
_SPACING = {
    LOST_SPACE: 1e-3,
    ("", " "): 5e-5,
    ("", "- "): 3e-4,
    ("", "-"): 3e-4,
    ("'", ""): 2e-3,
    ("'", " "): 5e-3,
}
# How many printed characters the starting rates are worth, against those counted in the text.
_PRIOR_WEIGHT = 300


@cache
def _starting_rates() -> dict[Edit, float]:
    table = tomllib.loads(files(__package__).joinpath("confusions.toml").read_text("utf-8"))
    rates = dict(_SPACING)
    for group in table["group"]:
        for printed, *misread in map(str.split, group["rows"]):
            for read in misread:
                rates.setdefault((printed, read), group["rate"])
    return rates


@dataclass(frozen=True)
class Confusions:
    rates: Mapping[Edit, float]
    by_read: Mapping[str, list[tuple[str, float]]]
    noise: float  # 1 for middling OCR

    def unlisted(self, read: str) -> float:
        """The rate of a change that is not listed: `read` for any letter, or for nothing."""
        is_junk = bool(read) and not read.islower()
        return self.noise * (1e-4 if is_junk else 1e-5)


def _index(rates: dict[Edit, float], noise: float) -> Confusions:
    by_read: dict[str, list[tuple[str, float]]] = {}
    for (printed, read), rate in rates.items():
        by_read.setdefault(read, []).append((printed, rate))
    return Confusions(rates, by_read, noise)


def estimate(
    edits: Mapping[Edit, float], text: str, noise: float, taught: Counter[Edit]
) -> Confusions:
    """The starting rates, scaled by `noise` and moved towards the `edits` found in `text`."""
    starting = starting_confusions(taught).rates
    # Once is chance; a confusion that recurs belongs to this type or this program.
    listed = [*starting, *(edit for edit, count in edits.items() if count > 1.5)]
    chances = {printed: text.count(printed) for printed, _ in listed}
    rates = {}
    for edit in listed:
        prior = noise * starting.get(edit, 1e-5)
        found = max(0, edits.get(edit, 0) - 0.7)
        rate = (found + prior * _PRIOR_WEIGHT) / (chances[edit[0]] + _PRIOR_WEIGHT)
        rates[edit] = min(0.9, max(rate, prior / 3))
    return _index(rates, noise)


def starting_confusions(taught: Counter[Edit]) -> Confusions:
    """The starting rates, raised for the edits that an editor has made."""
    rates = dict(_starting_rates())
    for edit, count in taught.items():
        rates[edit] = rates.get(edit, 0) + min(count * 5e-4, 1e-2)
    return _index(rates, 1.0)


def edits_between(printed: str, read: str) -> Iterator[Edit]:
    """The short stretches where two strings differ."""
    start = end = (0, 0)
    for block in Levenshtein.opcodes(printed, read).as_matching_blocks():
        end = (block.a, block.b)
        one, other = printed[start[0] : end[0]], read[start[1] : end[1]]
        if (one or other) and len(one) <= 2 and len(other) <= 3:
            yield one, other
        start = (block.a + block.size, block.b + block.size)
