"""hOCR, as HTML or XHTML."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from academie.ocr.markup import Element, Markup, read_elements
from academie.ocr.page.regions import (
    PageRegion,
    SegmentedPage,
    box_of_points,
    count_in,
    numbers_in,
)
from academie.ocr.page.tables import place_cells
from academie.ocr.readers.evidence import evidence_in
from academie.ocr.transcript import OcrLine, PageBox, PlacedWord, Role, box_around

_TRUE_LINES = {"ocr_line", "ocrx_line"}
# Tesseract writes these three in place of ocr_line, and they say nothing sure of the line.
_LINES = _TRUE_LINES | {"ocr_header", "ocr_caption", "ocr_textfloat"}
_ROLES = {
    "ocr_header": Role.RUNNING_HEAD,
    "ocr_pageno": Role.PAGE_NUMBER,
    "ocr_footer": Role.FURNITURE,
    "ocr_title": Role.HEADING,
    "ocr_caption": Role.CAPTION,
    "ocr_dropcap": Role.DROP_CAPITAL,
    "ocr_table": Role.TABLE,
    "ocr_noise": Role.NOISE,
}
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_BLOCK_TAGS = {"p", "div", "table", "tr", "td", "th", "li", "blockquote", *_HEADINGS}
_BLOCKS = {"ocr_par", "ocr_carea", "ocrx_block", *_LINES, *_ROLES} - {"ocr_dropcap"}


def classes_of(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def is_page(element: Element) -> bool:
    """The body counts too, for any text that stands outside every page."""
    return element.tag == "body" or "ocr_page" in classes_of(element)


def is_unread(element: Element) -> bool:
    """Whether it is no part of the text: a script, or a letter that the program decided against."""
    if element.tag in ("del", "script", "style"):
        return True
    if not classes_of(element) & {"ocrx_cinfo", "ocr_symbol"} or _is_letter(element):
        return False
    word = element.getparent()
    return (
        word is not None
        and "ocrx_word" in classes_of(word)
        and (bool((word.text or "").strip()) or any(_is_letter(it) or not it.attrib for it in word))
    )


def _is_letter(element: Element) -> bool:
    return "x_bboxes" in element.get("title", "")


def _property(element: Element, key: str) -> str:
    found = re.search(rf"""(?:^|[;,]) *{key} +("[^"]*"|'[^']*'|[^;]*)""", element.get("title", ""))
    return found[1].strip().strip("\"'") if found else ""


def _box(element: Element) -> PageBox | None:
    return box_of_points(numbers_in(_property(element, "bbox")[:100])[:4])


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        parts += [_inline(child), child.tail or ""]
    return "".join(parts)


def _inline(element: Element) -> str:
    if is_unread(element):
        return ""
    if "ocrx_word" in classes_of(element):
        return f" {_word(element)} "
    return " " if element.tag == "br" else _text(element)


def _word(word: Element) -> str:
    # Tesseract puts each character on a line of its own.
    return "".join(_text(word).split()) if any(map(_is_letter, word)) else _text(word)


def _line(line: Element) -> OcrLine:
    words = [word for word in line.iterdescendants() if "ocrx_word" in classes_of(word)]
    texts, text = [_word(word) for word in words], _text(line)
    # Kraken writes each space as a word, and cuts words at their punctuation.
    if any(map(str.isspace, texts)) and "".join(text.split()) == "".join("".join(texts).split()):
        text = "".join(texts)
    boxes = zip(texts, map(_box, words), strict=True)
    placed = tuple(PlacedWord(word, box) for word, box in boxes if box and word.strip())
    box = _box(line) or box_around(word.box for word in placed)
    return OcrLine(text, words=evidence_in(line), box=box, placed=placed)


def _is_block(element: Element) -> bool:
    return element.tag in _BLOCK_TAGS or bool(classes_of(element) & _BLOCKS)


def _holds_blocks(element: Element) -> bool:
    return any(map(_is_block, element.iterdescendants()))


def _role(element: Element) -> Role | None:
    names = classes_of(element)
    words = (part for part in element if "ocrx_word" in classes_of(part))
    if names & _LINES and next(words, None) is not None:
        names -= _LINES
    marked = next((_ROLES[name] for name in sorted(names) if name in _ROLES), None)
    return marked or (Role.HEADING if element.tag in _HEADINGS else None)


def _table(table: Element) -> PageRegion:
    def spans(cell: Element) -> tuple[int, int]:
        return count_in(cell.get("rowspan"), 1), count_in(cell.get("colspan"), 1)

    rows = table.xpath("tr | thead/tr | tbody/tr | tfoot/tr")
    cells = [[(_lines_in(cell), *spans(cell)) for cell in row] for row in rows]
    return PageRegion(place_cells(cells), Role.TABLE, _box(table))


def _lines_in(element: Element) -> list[OcrLine]:
    lines = (line for region in _regions(element, None) for line in region.lines)
    return [replace(line, cell=None) for line in lines]


def _taken_initial(line: Element) -> Iterator[OcrLine]:
    """A drop capital that starts the line, which then no longer holds it."""
    if len(line) and _role(first := line[0]) is Role.DROP_CAPITAL and not (line.text or "").strip():
        yield replace(_line(first), role=Role.DROP_CAPITAL, box=None)
        line.text = first.tail
        line.remove(first)


def _parts(holder: Element, role: Role | None) -> Iterator[OcrLine | PageRegion]:
    """Its own lines, and the regions within it. Text outside any line is a line too."""
    children = [child for child in holder if not is_unread(child)]
    if any(map(_property, children, ["order"] * len(children))):
        children.sort(key=lambda child: count_in(_property(child, "order"), len(children)))
    loose = [holder.text or "", *(child.tail or "" for child in holder if is_unread(child))]
    for child in children:
        names, own = classes_of(child), _role(child)
        is_drop_capital = own is Role.DROP_CAPITAL
        if child.tag == "br" or is_drop_capital or _is_block(child) or _holds_blocks(child):
            if (text := "".join(loose)).strip():
                yield OcrLine(text)
            loose = []
            if is_drop_capital or (names & _LINES and not _holds_blocks(child)):
                yield from _taken_initial(child)
                yield replace(_line(child), role=own)
            elif child.tag == "table":
                yield from (
                    PageRegion(_lines_in(it), Role.CAPTION) for it in child.findall("caption")
                )
                yield _table(child)
            elif own is Role.TABLE and child.find(".//table") is None:
                yield PageRegion(_lines_in(child), own, _box(child))
            elif child.tag != "br":
                # OCRopus starts a paragraph with an empty p.
                yield from list(_regions(child, own or role)) or [PageRegion(())]
        else:
            loose.append(_inline(child))
        loose.append(child.tail or "")
    if (text := "".join(loose)).strip():
        yield OcrLine(text)


def _regions(holder: Element, role: Role | None) -> Iterator[PageRegion]:
    if not _holds_blocks(holder) and holder.find("br") is None and not is_page(holder):
        yield PageRegion([_line(holder)], role)
        return
    for is_line, group in groupby(_parts(holder, role), lambda part: isinstance(part, OcrLine)):
        if is_line:
            yield PageRegion([part for part in group if isinstance(part, OcrLine)], role)
        else:
            yield from (part for part in group if isinstance(part, PageRegion))


def read_hocr(text: Markup, name: str) -> Iterator[SegmentedPage]:
    for page in read_elements(text, name, is_page, html=True):
        regions, box = list(_regions(page, None)), _box(page)
        has_text = any(line.text.strip() for region in regions for line in region.lines)
        if has_text or "ocr_page" in classes_of(page):
            yield SegmentedPage(
                regions,
                _property(page, "lpageno"),
                _property(page, "image"),
                (box.right, box.bottom) if box and min(box.right, box.bottom) >= 1 else None,
            )
