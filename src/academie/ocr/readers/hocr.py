"""hOCR, as HTML or XHTML."""

import re
from collections.abc import Iterator
from itertools import groupby

from academie.ocr.markup import Element, read_elements
from academie.ocr.readers.evidence import evidence_in
from academie.ocr.transcript import OcrLine, OcrPage, Role, paragraphs_to_lines

# Tesseract writes the last three in place of ocr_line.
_LINES = {"ocr_line", "ocrx_line", "ocr_header", "ocr_caption", "ocr_textfloat"}
_HOLDERS = _LINES | {"ocr_par", "ocr_carea", "ocrx_block", "ocr_pageno", "ocr_footer", "ocr_title"}
# ocr_header is not here: Tesseract means a heading by it, and the standard a running head.
_ROLES = {"ocr_pageno": Role.FURNITURE, "ocr_footer": Role.FURNITURE, "ocr_title": Role.HEADING}


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _property(element: Element, key: str) -> str:
    found = re.search(rf"""(?:^|[;,]) *{key} +("[^"]*"|'[^']*'|[^;]*)""", element.get("title", ""))
    return found[1].strip().strip("\"'") if found else ""


def _text(element: Element) -> str:
    """The text of a line, a word or a character, as the program most likely read it."""
    parts = [element.text or ""]
    for child in element:
        if "ocrx_word" in _classes(child):
            parts.append(f" {_word(child)} ")
        elif child.tag not in ("del", "script", "style"):
            parts.append(" " if child.tag == "br" else _text(child))
        parts.append(child.tail or "")
    return "".join(parts)


def _word(word: Element) -> str:
    boxes = [child for child in word if "ocrx_cinfo" in _classes(child)]
    # Tesseract puts each character on a line of its own, and its alternatives beside it.
    if characters := [_text(box).strip() for box in boxes if "x_bboxes" in box.get("title", "")]:
        return "".join(characters)
    return (word.text or "").strip() if boxes and (word.text or "").strip() else _text(word)


def _line_text(line: Element) -> str:
    words = [_word(child) for child in line if "ocrx_word" in _classes(child)]
    # Kraken writes each space as a word, and cuts words at their punctuation.
    return "".join(words) if any(word.isspace() for word in words) else _text(line)


def _lines(element: Element) -> list[Element]:
    """The innermost lines, or the blocks where a program marks no line."""
    found = [line for child in element for line in _lines(child)]
    return found or ([element] if _classes(element) & _HOLDERS else [])


def _role(line: Element) -> Role | None:
    names = (name for holder in (line, *line.iterancestors()) for name in sorted(_classes(holder)))
    return next((_ROLES[name] for name in names if name in _ROLES), None)


def read_hocr(text: str, name: str) -> Iterator[OcrPage]:
    for page in read_elements(
        text, name, lambda element: "ocr_page" in _classes(element), html=True
    ):
        lines = paragraphs_to_lines(
            [OcrLine(_line_text(line), _role(line), evidence_in(line)) for line in paragraph]
            for _, paragraph in groupby(_lines(page) or [page], lambda line: line.getparent())
        )
        yield OcrPage(lines, _property(page, "lpageno"), _property(page, "image"))
