"""Counts of words, and of their neighbours, in the French of old books.

They are from the quotations and definitions in Littré's Dictionnaire de la langue française, which
is in the public domain. `tools/count_littre.py` makes the file.
"""

import json
import lzma
from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

STOP = "."  # stands for any punctuation
NUMBER = "0"
UNKNOWN = "?"  # the class of names, and of whatever else no lexicon has
PairCounts = Mapping[str, Mapping[str, int]]  # by the first, then by the second


@dataclass(frozen=True)
class Counts:
    words: Mapping[str, int]
    names: Mapping[str, int]  # in lower case
    pairs: PairCounts  # rare ones are left out
    class_pairs: PairCounts
    total: int


@cache
def counts() -> Counts:
    data = json.loads(lzma.decompress(files(__package__).joinpath("littre.json.xz").read_bytes()))
    return Counts(**data, total=sum(data["words"].values()))


def class_of(word: str, classes: Container[str]) -> str:
    """A very common word is a class by itself. Another goes by its ending, as in -ait or -es."""
    names = (word, *(f"-{word[-length:]}" for length in (3, 2, 1)))
    return next((name for name in names if name in classes), UNKNOWN)
