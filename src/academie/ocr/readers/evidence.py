"""What an hOCR file says of its words, beside their letters."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from academie.ocr.markup import Element
from academie.ocr.transcript import WordEvidence, normalise

Readings = dict[str, float]  # what a word may be, and the share of the program's belief in each

# What the image shows of a letter that was read as f. A plain f says that it shows neither.
BARRED_F, LONG_S = "ƒ", "ſ"

_SHAPES = re.compile(f"x_fshapes ([f{BARRED_F}{LONG_S}]+)")
_MOST_READINGS = 12
_LEAST_SHARE = 3e-4
_LONGEST = 64
_RATING = 5  # Tesseract's x_confs falls by this much for each factor of e


def _number(element: Element, key: str) -> float | None:
    found = re.search(rf"\b{key} +(\d{{1,3}}(?:\.\d+)?)(?![\de.])", element.get("title", ""))
    return float(found[1]) if found else None


def _is(element: Element, name: str) -> bool:
    return name in element.get("class", "").split()


def likeliest(readings: Iterable[tuple[str, float]]) -> Readings:
    """The few that matter, best first, as shares of the whole."""
    summed: Readings = defaultdict(float)
    for text, weight in readings:
        summed[text] += weight
    total = sum(summed.values()) or 1
    best = sorted(summed, key=lambda text: -summed[text])[:_MOST_READINGS]
    return {text: summed[text] / total for text in best if summed[text] / total >= _LEAST_SHARE}


def in_sequence(parts: Sequence[Readings]) -> Readings:
    """The readings of a whole, from those of its parts."""
    whole = {"": 1.0}
    for part in parts:
        whole = likeliest((a + b, x * y) for a, x in whole.items() for b, y in part.items())
    return whole


def text_of(word: Element) -> str:
    """The word as the program read it."""
    boxed = (it for it in word if "x_bboxes" in it.get("title", ""))
    chosen = (it.text or "" for it in (*word.iter("ins"), *boxed))
    return (word.text or "").strip() or "".join(chosen).strip() or "".join(word.itertext()).strip()


def confidence_in(word: Element) -> float | None:
    given = _number(word, "x_wconf")
    return None if given is None else min(1, given / 100)


def _letter_choices(word: Element) -> list[Readings]:
    """As Tesseract writes them with lstm_choice_mode=2."""
    letters = [
        likeliest(
            (choice.text or " ", math.exp(min(0, given - 100) / _RATING))
            for choice in place
            if (given := _number(choice, "x_confs"))
        )
        for place in word
        if place.get("id", "").startswith("lstm_choices")
    ]
    return [letter for letter in letters if next(iter(letter), " ") != " "]


def readings_of(word: Element) -> Readings:
    """All that the program thought the word might be. Nothing, if it does not say."""
    found = [
        (reading.text or "", math.exp(-cost))
        for reading in word.iter("ins", "del")
        if (cost := _number(reading, "nlp")) is not None
    ]
    if not found and 0 < len(letters := _letter_choices(word)) <= _LONGEST:
        found = list(in_sequence(letters).items())
        # Its dictionary may have overruled the letters.
        if found and found[0][0] != text_of(word):
            found.append((text_of(word), found[0][1]))
    return likeliest((" ".join(re.sub("['’]+", "'", text).split()), share) for text, share in found)


def _packed(word: Element) -> str:
    """One string for a word, since a book has a hundred thousand."""
    readings = (f"{share:.2g} {normalise(text)}" for text, share in readings_of(word).items())
    shapes = _SHAPES.search(word.get("title", ""))
    return "\t".join(readings) + (f"\n{shapes[1]}" if shapes else "")


def readings_in(word: WordEvidence) -> Readings:
    readings = word.alternatives.partition("\n")[0].split("\t")
    pairs = (reading.partition(" ") for reading in readings if reading)
    return likeliest((text, float(share)) for share, _, text in pairs)


def shapes_in(word: WordEvidence) -> str:
    """The word, with each f as the image shows it."""
    shapes = iter(word.alternatives.partition("\n")[2])
    return re.sub("f", lambda _: next(shapes, "f"), word.text)


def evidence_in(line: Element) -> tuple[WordEvidence, ...]:
    words = (word for word in line.iter() if _is(word, "ocrx_word"))
    return tuple(
        WordEvidence(normalise(text_of(word)), confidence, _packed(word))
        for word in words
        if (confidence := confidence_in(word)) is not None
    )
