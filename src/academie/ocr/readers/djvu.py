"""The XML of a DjVu file's hidden text, which the Internet Archive gives as NAME_djvu.xml."""

from collections.abc import Iterator
from itertools import groupby

from academie.ocr.markup import Element, Markup, read_elements
from academie.ocr.page.regions import (
    PageRegion,
    ReadWord,
    SegmentedPage,
    box_of_points,
    line_of,
    numbers_in,
    size_of,
)
from academie.ocr.transcript import OcrLine, PageBox


def _box(element: Element) -> PageBox | None:
    # Left, bottom, right and top, and perhaps a baseline.
    return box_of_points(numbers_in(element.get("coords"))[:4])


def _word(word: Element) -> ReadWord:
    given = numbers_in(word.get("x-confidence"))
    text = "".join(part.strip() for part in word.itertext())
    return ReadWord(text, _box(word), given[0] / 100 if given else None)


def _lines(element: Element) -> Iterator[tuple[Element, OcrLine]]:
    """Each line with what holds it. The text may stop at any level above the word."""
    words = [ReadWord(element.text or ""), *map(_word, element.iterfind("WORD"))]
    if (line := line_of(words, _box(element))).text:
        parent = element.getparent()
        yield (parent if element.tag == "LINE" and parent is not None else element), line
    for child in element:
        if child.tag != "WORD":
            yield from _lines(child)


def read_djvu(text: Markup, name: str) -> Iterator[SegmentedPage]:
    for page in read_elements(text, name, lambda element: element.tag == "OBJECT"):
        lines = (found for hidden in page.iter("HIDDENTEXT") for found in _lines(hidden))
        paragraphs = groupby(lines, lambda found: found[0])
        names = (param.get("value", "") for param in page.iterfind("PARAM[@name='PAGE']"))
        yield SegmentedPage(
            [PageRegion([line for _, line in group]) for _, group in paragraphs],
            image=next(names, ""),
            size=size_of(page.get("width"), page.get("height")),
        )
