"""A long book in hOCR, misread as an old one is, for timing the cleaner."""

import random
import re
from collections.abc import Iterator
from itertools import accumulate, islice
from pathlib import Path

from academie.ocr.cleaner.french.littre import STOP, counts

_LINES, _WORDS = 28, 9
_SLIPS = {"e": "c", "c": "e", "t": "r", "r": "t", "n": "u", "u": "n", "i": "l", "a": "à", "o": "e"}


def _prose(chance: random.Random) -> Iterator[str]:
    """Each word follows the last as in Littré's quotations, or is drawn from them all."""
    every, weights = list(counts().words), list(accumulate(counts().words.values()))
    word = STOP
    while True:
        following = counts().pairs.get(word)
        if following and chance.random() < 0.7:
            (word,) = chance.choices(list(following), list(following.values()))
        else:
            (word,) = chance.choices(every, cum_weights=weights)
        if word.isalpha():
            yield re.sub(r"s(?=\w)", "f", re.sub(r"(?<=\w\w)ait$", "oit", word))


def _misread(word: str, rate: float, chance: random.Random) -> str:
    return "".join(_SLIPS.get(it, it) if chance.random() < rate else it for it in word)


def _word(printed: str, chance: random.Random) -> str:
    read = _misread(printed, 0.02, chance)
    others = {printed, *(_misread(printed, 0.15, chance) for _ in range(5))} - {read}
    cost = 5 if read == printed else 1.5
    listed = "".join(f'<del title="nlp {cost}">{other}</del>' for other in sorted(others))
    return (
        f'<span class="ocrx_word" title="x_wconf {90 if read == printed else 50}">'
        f'<span class="alternatives"><ins title="nlp 0.2">{read}</ins>{listed}</span></span> '
    )


def write_book(folder: Path, pages: int) -> None:
    chance = random.Random(1)
    prose = _prose(chance)
    for page in range(pages):
        lines = ("".join(_word(it, chance) for it in islice(prose, _WORDS)) for _ in range(_LINES))
        body = "".join(f'<span class="ocr_line">{line}</span>\n' for line in lines)
        (folder / f"{page}.hocr").write_text(
            f'<html><body><div class="ocr_page"><p class="ocr_par">{body}</p></div></body></html>',
            "utf-8",
        )
