"""How a number is shown to a network: as a few bytes, in which 64 stands for one.

Only whole numbers are used, so that every Python gives the same bytes.
"""

from collections.abc import Iterable
from functools import lru_cache

from academie.language.types import Amount

ONE = 64
AMOUNT = ("size", "if small", "below 0")
_RAMP = 5
RAMPS = tuple(f"above {start}" for start in range(0, 40, _RAMP))


def part(number: Amount, whole: Amount) -> int:
    """`whole` gives one, and nothing gives more than two."""
    return max(0, min(int(number * ONE // whole), 2 * ONE)) if whole > 0 else 0


def _size(number: Amount) -> int:
    """Grows by 16 for each doubling."""
    return min((min(int(number) + 1, 2**16) ** 16).bit_length() - 1, 255)


@lru_cache(maxsize=4096)
def amount(number: Amount) -> bytes:
    return bytes((_size(max(number, 0)), part(number, 3), _size(max(-number, 0))))


@lru_cache(maxsize=256)
def ramps(number: Amount) -> bytes:
    """Each rises over five units, so that a threshold such as "stand on 26" is quickly learnt."""
    return bytes(part(min(number - at * _RAMP, _RAMP), _RAMP) for at in range(len(RAMPS)))


def named(thing: object, parts: Iterable[str]) -> list[str]:
    return [f"{thing}: {name}" for name in parts]
