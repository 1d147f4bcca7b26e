"""How likely OCR is to read one thing for another."""

import tomllib
from collections import Counter
from collections.abc import Container, Iterator, Mapping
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
def _listed(kind: str) -> dict[Edit, float]:
    table = tomllib.loads(files(__package__).joinpath("confusions.toml").read_text("utf-8"))
    rates: dict[Edit, float] = {}
    for group in table[kind]:
        for printed, *misread in map(str.split, group["rows"]):
            for read in misread:
                rates.setdefault((printed, read), group["rate"])
    return rates


def long_s_rates() -> Mapping[Edit, float]:
    return _listed("long_s")


def is_of_long_s(edit: Edit) -> bool:
    return edit in long_s_rates()


def _starting_rates(noise: float, long_s: float, taught: Counter[Edit]) -> dict[Edit, float]:
    rates = _listed("group") | _SPACING
    for edit, count in taught.items():
        rates[edit] = rates.get(edit, 0) + min(count * 5e-4, 1e-2)
    rates = {edit: rate * noise for edit, rate in rates.items()}
    for edit, rate in long_s_rates().items():
        if rate * long_s > max(rates.get(edit, 0), 4e-4):
            rates[edit] = rate * long_s
    return rates


@dataclass(frozen=True)
class Confusions:
    rates: Mapping[Edit, float]
    by_read: Mapping[str, list[tuple[str, float]]]
    noise: float  # 1 for middling OCR
    listed: Container[Edit]  # known before this text was read

    def is_of_shape(self, edit: Edit) -> bool:
        """Whether it cannot be spelling. A change of letters that merely recurs may be."""
        return edit in self.listed or not (edit[1].islower() or not edit[1])

    def rate(self, edit: Edit) -> float:
        return self.rates.get(edit) or self.unlisted(edit[1])

    def unlisted(self, read: str) -> float:
        """The rate of a change that is not listed: `read` for any letter, or for nothing."""
        is_junk = bool(read) and not read.islower()
        return self.noise * (1e-4 if is_junk else 1e-5)


def _index(rates: dict[Edit, float], noise: float, listed: Container[Edit]) -> Confusions:
    by_read: dict[str, list[tuple[str, float]]] = {}
    for (printed, read), rate in rates.items():
        by_read.setdefault(read, []).append((printed, rate))
    return Confusions(rates, by_read, noise, listed)


def estimate(
    edits: Mapping[Edit, float], text: str, noise: float, long_s: float, taught: Counter[Edit]
) -> Confusions:
    """The starting rates, scaled by `noise` and moved towards the `edits` found in `text`."""
    starting = _starting_rates(noise, long_s, taught)
    # Once is chance; a confusion that recurs belongs to this type or this program.
    listed = [*starting, *(edit for edit, count in edits.items() if count > 1.5)]
    chances = {printed: text.count(printed) for printed, _ in listed}
    rates = {}
    for edit in listed:
        prior = starting.get(edit, 1e-5 * noise)
        found = max(0, edits.get(edit, 0) - 0.7)
        rate = (found + prior * _PRIOR_WEIGHT) / (chances[edit[0]] + _PRIOR_WEIGHT)
        rates[edit] = min(0.9, max(rate, prior if is_of_long_s(edit) else prior / 3))
    return _index(rates, noise, starting)


def starting_confusions(long_s: float, taught: Counter[Edit]) -> Confusions:
    """The starting rates, raised for the long s and for the edits that an editor has made."""
    rates = _starting_rates(1.0, long_s, taught)
    return _index(rates, 1.0, rates)


def edits_between(printed: str, read: str) -> Iterator[Edit]:
    """The short stretches where two strings differ."""
    start = end = (0, 0)
    for block in Levenshtein.opcodes(printed, read).as_matching_blocks():
        end = (block.a, block.b)
        one, other = printed[start[0] : end[0]], read[start[1] : end[1]]
        if (one or other) and len(one) <= 2 and len(other) <= 3:
            yield one, other
        start = (block.a + block.size, block.b + block.size)
