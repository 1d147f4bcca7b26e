"""PAGE XML, of any year."""

import re
from collections.abc import Iterable, Iterator
from statistics import fmean

from academie.ocr.markup import Element, read_elements, tag_of
from academie.ocr.transcript import OcrLine, OcrPage, paragraphs_to_lines, role_of_label


def _index(element: Element) -> int:
    """Its place in the order. Transkribus gives that in `custom`, not in `index`."""
    custom = re.search(r"readingOrder ?\{ ?index: ?(\d{1,9})", element.get("custom", ""))
    given = re.fullmatch(r"-?\d{1,9}", element.get("index", ""))
    return int(given[0]) if given else int(custom[1]) if custom else 0


def _by_index(elements: Iterable[Element]) -> list[Element]:
    return sorted(elements, key=_index)


def _own_text(element: Element) -> str:
    versions = _by_index(element.findall("{*}TextEquiv"))
    if not versions:
        return ""
    return versions[0].findtext("{*}Unicode") or versions[0].findtext("{*}PlainText") or ""


def _line_text(line: Element) -> str:
    return _own_text(line) or " ".join(
        _own_text(word) or "".join(map(_own_text, word.findall("{*}Glyph")))
        for word in line.findall("{*}Word")
    )


def _label(region: Element) -> str:
    custom = re.search(r"structure ?\{ ?type: ?([\w:-]+)", region.get("custom", ""))
    return region.get("type") or (custom[1] if custom else "")


def _height(line: Element) -> float:
    coords = line.find("{*}Coords")
    found = re.findall(r",(\d{1,9})", "" if coords is None else coords.get("points", ""))
    return fmean(map(int, found)) if found else 0


def _line_texts(region: Element) -> list[str]:
    """A region's lines in order. Some programs list them as they were drawn, unnumbered."""
    lines = region.findall("{*}TextLine")
    if region.get("textLineOrder") == "top-to-bottom" and all(map(_height, lines)):
        lines.sort(key=_height)
    texts = [_line_text(line) for line in _by_index(lines)]
    whole = _own_text(region).split("\n")
    return whole if sorted(whole) == sorted(texts) else texts


def _region_lines(region: Element) -> list[OcrLine]:
    texts = _line_texts(region)
    if not any(texts) and region.find("{*}TextRegion") is None:
        texts = _own_text(region).split("\n")
    return [OcrLine(text, role_of_label(_label(region))) for text in texts]


def _references(group: Element) -> Iterator[str]:
    for member in _by_index(group):
        if reference := member.get("regionRef"):
            yield reference
        yield from _references(member)


def _in_order(page: Element) -> list[Element]:
    """The text regions in order. ReadingOrder may name pictures, and omit the furniture."""
    references = [ref for group in page.findall("{*}ReadingOrder") for ref in _references(group)]
    order = {reference: rank for rank, reference in enumerate(references)}

    def rank(region: Element) -> int:
        holders = (region, *region.iterancestors())
        ranks = (order[holder.get("id", "")] for holder in holders if holder.get("id") in order)
        return next(ranks, -1 if _label(region) == "header" else len(order))

    return sorted(_by_index(page.iter("{*}TextRegion")), key=rank)


def read_pagexml(text: str, name: str) -> Iterator[OcrPage]:
    for page in read_elements(text, name, lambda element: tag_of(element) == "Page"):
        paragraphs: list[list[OcrLine]] = []
        initial = ""
        for region in _in_order(page):
            lines = _region_lines(region)
            if _label(region) == "drop-capital":
                initial += "".join(line.text.strip() for line in lines)
            elif lines:
                paragraphs.append([OcrLine(initial + lines[0].text, lines[0].role), *lines[1:]])
                initial = ""
        lines_read = paragraphs_to_lines([*paragraphs, [OcrLine(initial)]])
        yield OcrPage(lines_read, image=page.get("imageFilename", ""))
