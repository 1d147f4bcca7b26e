"""Reading one page several times over.

The first reading is the text. Each of the others is of the page inked or scaled differently, so it
errs in other places. They add alternatives for the cleaner to weigh, and words that it missed.
"""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from lxml import etree
from PIL import Image, ImageFilter
from rapidfuzz.distance import Levenshtein

from academie.ocr.markup import Element
from academie.ocr.readers.evidence import (
    Readings,
    confidence_in,
    in_sequence,
    likeliest,
    readings_of,
    text_of,
)
from academie.ocr.recognition.boxes import BOX, XHTML, box_of, lines_in, words_in
from academie.ocr.recognition.crossbars import shapes_of
from academie.ocr.recognition.omissions import restore
from academie.ocr.recognition.preparation import PreparedPage
from academie.ocr.recognition.tesseract import AUTOMATIC, ONE_BLOCK

Engine = Callable[[Image.Image, int], Element]  # the hOCR of an image, by a way to find its lines

_SIZES = re.compile(r"(x_size|x_descenders|x_ascenders) (-?[\d.]+)")
_LINE = re.compile(r"baseline ([-\d.]+) ([-\d.]+); x_size ([\d.]+); x_descenders ([-\d.]+)")
_INK = 195
_NARROW = (0.62, 0.72)  # of the width and the height
_LEGIBLE = 0.7  # the confidence of a word that is no blot
_LEAST_FOUND = 0.8


@dataclass(frozen=True)
class _Word:
    text: str
    x: float  # of its centre, on the prepared page
    y: float
    readings: Readings


def _inked(image: Image.Image, weight: float) -> Image.Image:
    """Heavier ink closes the hairlines that old type has lost."""
    return image.point([round(255 * (level / 255) ** weight) for level in range(256)])


def _placed(hocr: Element, scale: tuple[float, float] = (1, 1)) -> list[_Word]:
    found = []
    for word in words_in(hocr):
        left, top, right, bottom = box_of(word)
        x, y = (left + right) / 2 / scale[0], (top + bottom) / 2 / scale[1]
        found.append(_Word(text_of(word), x, y, readings_of(word) or {text_of(word): 1}))
    return found


def _votes(texts: list[str], others: list[_Word]) -> Iterator[tuple[int, Readings]]:
    """What another pass has for each word of a line, where it agrees on the word's two ends."""
    line, other = " ".join(texts) + " ", " ".join(word.text for word in others) + " "
    shared_spaces = [
        (line.count(" ", 0, block.a + step + 1), other.count(" ", 0, block.b + step + 1))
        for block in Levenshtein.opcodes(line, other).as_matching_blocks()
        for step in range(block.size)
        if line[block.a + step] == " "
    ]
    for (start, first), (end, last) in zip([(0, 0), *shared_spaces], shared_spaces, strict=False):
        if end == start + 1 and (words := others[first:last]):
            parts = [part for word in words for part in ({" ": 1.0}, word.readings)]
            yield start, in_sequence(parts[1:])


def _write_alternatives(word: Element, readings: Readings) -> None:
    """As the hOCR standard has them, in place of Tesseract's choices for each letter."""
    text = text_of(word)
    others = dict(readings)
    own = others.pop(text.replace("’", "'"), 1e-3)
    word[:] = []
    word.text = None if others else text
    if others:
        holder = etree.SubElement(word, word.tag, {"class": "alternatives"})
        for tag, found in (("ins", {text: own}), ("del", others)):
            for reading, share in found.items():
                marks = {"class": "alt", "title": f"nlp {abs(math.log(share)):.2f}"}
                etree.SubElement(holder, XHTML + tag, marks).text = reading


def _add_alternatives(hocr: Element, passes: list[list[_Word]]) -> None:
    for line in lines_in(hocr):
        words = words_in(line)
        left, top, right, bottom = box_of(line)
        slack = (bottom - top) / 8
        found = [list(readings_of(word).items()) or [(text_of(word), 1.0)] for word in words]
        for others in passes:
            within = [
                it for it in others if left < it.x < right and top + slack < it.y < bottom - slack
            ]
            within.sort(key=lambda word: word.x)
            for index, readings in _votes([text_of(word) for word in words], within):
                found[index] += readings.items()
        for word, votes in zip(words, found, strict=True):
            _write_alternatives(word, likeliest(votes))


def _add_shapes(hocr: Element, image: Image.Image) -> None:
    ink = np.asarray(image) < _INK
    for word in words_in(hocr):
        line, text = next(word.iterancestors()), text_of(word)
        measures = _LINE.search(line.get("title", ""))
        if "f" not in text or not measures:
            continue
        slope, offset, size, descent = map(float, measures.groups())
        (start, _, _, foot), (left, head, right, _) = box_of(line), box_of(word)
        baseline = max(0, round(foot + offset + slope * ((left + right) / 2 - start)))
        height = max(1, min(size - descent, baseline - head))
        top = max(0, baseline - round(1.1 * height))
        letters = ink[top : baseline + 3, max(0, left - 3) : right + 3]
        if shapes := shapes_of(text, letters, baseline - top, height):
            word.set("title", f"{word.get('title')}; x_fshapes {shapes}")


def _move_to_scan(hocr: Element, page: PreparedPage) -> None:
    for element in hocr.iter():
        if element.get("class") == "ocr_page":
            element.set("title", "bbox 0 0 {} {}".format(*page.scan_size))
        elif BOX.search(title := element.get("title", "")):
            box = "bbox {} {} {} {}".format(*page.box_in_scan(box_of(element)))
            title = _SIZES.sub(lambda it: f"{it[1]} {float(it[2]) / page.scale:.1f}", title)
            # A baseline is of the levelled page, and would be false of the scan.
            element.set("title", re.sub("; baseline [^;]*", "", BOX.sub(box, title)))


def _letters_in(hocr: Element) -> int:
    read = (text_of(word) for word in words_in(hocr) if (confidence_in(word) or 0) >= _LEGIBLE)
    return sum(letter.isalnum() for text in read for letter in text)


def _is_confirmed(word: Element, others: list[_Word]) -> bool:
    """Two passes seldom make the same letters of a blot."""
    left, top, right, bottom = box_of(word)
    text = text_of(word).strip(".,")
    same = (it for it in others if it.text.strip(".,") == text)
    is_legible = (confidence_in(word) or 0) >= _LEGIBLE and any(map(str.isalnum, text))
    return is_legible and any(left < it.x < right and top < it.y < bottom for it in same)


def read_page(page: PreparedPage, engine: Engine) -> Element:
    """The page's hOCR, in the pixels of its scan."""
    image = page.image
    first = engine(_inked(image.filter(ImageFilter.GaussianBlur(0.8)), 2.1), AUTOMATIC)
    second = engine(image, ONE_BLOCK)
    # The search for columns may take a page of few or scattered words for a picture.
    if _letters_in(first) < _LEAST_FOUND * _letters_in(second):
        first, second = second, first
    size = round(image.width * _NARROW[0]), round(image.height * _NARROW[1])
    third = engine(_inked(image.resize(size, Image.Resampling.LANCZOS), 1.8), ONE_BLOCK)
    narrow = _placed(third, _NARROW)
    restore(first, (word for word in words_in(second) if _is_confirmed(word, narrow)))
    _add_alternatives(first, [_placed(second), narrow])
    _add_shapes(first, image)
    _move_to_scan(first, page)
    return first
