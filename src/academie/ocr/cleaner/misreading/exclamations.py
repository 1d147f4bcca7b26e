"""French type sets a space before an exclamation mark, so OCR takes it for the figure 1."""

import re
from collections import Counter
from collections.abc import Sequence

from academie.ocr.cleaner.corrections import Correction

_LONE = re.compile(r"(?<!\S)[123!](?![^\s.,;:])")
_ENDS_A_SENTENCE = re.compile(r"(?<=[a-zà-ÿ] )1(?= [A-ZÀ-Ý»—–-]|$)")
_LEAST = 5


def misread_exclamations(texts: Sequence[str]) -> list[list[Correction]]:
    """None in a text that counts: where 1 is a number, 2 and 3 come about as often."""
    lone = Counter(sign for text in texts for sign in _LONE.findall(text))
    share = 1 - (lone["2"] + lone["3"]) / 2 / (lone["1"] or 1)
    if min(lone["1"], lone["!"]) < _LEAST or share < 0.9:
        return [[] for _ in texts]
    return [
        [Correction(*found.span(), "!", share, True) for found in _ENDS_A_SENTENCE.finditer(text)]
        for text in texts
    ]
