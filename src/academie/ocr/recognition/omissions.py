"""Putting back the words that Tesseract's search for columns passed over.

It takes a figure or a short word that stands alone for dust: a page number, a cell of a table.
"""

from collections.abc import Iterable
from copy import deepcopy

from lxml import etree

from academie.ocr.markup import Element
from academie.ocr.recognition.boxes import XHTML, box_of, lines_in, set_box, words_in
from academie.ocr.recognition.preparation import LETTER, Box


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _new_line(page: Element, word: Element) -> Element:
    """In a block of its own, before the first block that starts lower."""
    lower = (place for place, block in enumerate(page) if box_of(block)[1] > box_of(word)[1])
    page.insert(next(lower, len(page)), block := etree.Element(page.tag, {"class": "ocr_carea"}))
    paragraph = etree.SubElement(block, f"{XHTML}p", {"class": "ocr_par"})
    line = etree.SubElement(paragraph, word.tag, {"class": "ocr_line"})
    for holder in (block, paragraph, line):
        set_box(holder, box_of(word))
    return line


def restore(hocr: Element, words: Iterable[Element]) -> None:
    """Adds each of another pass's `words` that stands where `hocr` has none."""
    page = next(it for it in hocr.iter() if it.get("class") == "ocr_page")
    taken = [box_of(word) for word in words_in(hocr)]
    for word in words:
        left, top, right, bottom = box = box_of(word)
        if any(_overlap(box, other) for other in taken):
            continue
        middle = (top + bottom) // 2
        beside = (left - 2 * LETTER, middle, right + 2 * LETTER, middle + 1)
        line = next((it for it in lines_in(hocr) if _overlap(beside, box_of(it))), None)
        if line is None:
            line = _new_line(page, word)
        line.insert(sum(box_of(other)[0] < left for other in line), added := deepcopy(word))
        added.attrib.pop("id", "")
        start, head, end, foot = box_of(line)
        set_box(line, (min(start, left), head, max(end, right), foot))
