"""The words of Tesseract's hOCR, and where they stand."""

import re

from academie.ocr.markup import Element
from academie.ocr.readers.evidence import text_of
from academie.ocr.recognition.preparation import Box

XHTML = "{http://www.w3.org/1999/xhtml}"
BOX = re.compile(r"bbox (-?\d+) (-?\d+) (-?\d+) (-?\d+)")


def box_of(element: Element) -> Box:
    found = BOX.search(element.get("title", ""))
    left, top, right, bottom = map(int, found.groups()) if found else (0, 0, 0, 0)
    return left, top, right, bottom


def words_in(holder: Element) -> list[Element]:
    return [it for it in holder.iter() if it.get("class") == "ocrx_word" and text_of(it)]


def lines_in(hocr: Element) -> list[Element]:
    return list(dict.fromkeys(next(word.iterancestors()) for word in words_in(hocr)))


def set_box(element: Element, box: Box) -> None:
    element.set(
        "title", BOX.sub("bbox {} {} {} {}".format(*box), element.get("title", "bbox 0 0 0 0"))
    )
