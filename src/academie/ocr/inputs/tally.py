"""The words of a file, counted with no regard to its regions, labels or order.

The readers take no part in this, so a table or a region that one of them misses shows as a loss.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator

from academie.ocr.inputs.formats import OcrFile, OcrFormat
from academie.ocr.markup import Element, read_elements, tag_of
from academie.ocr.readers.abbyy import letter_in
from academie.ocr.readers.hocr import classes_of, is_page, is_unread
from academie.ocr.readers.pagexml import own_text
from academie.ocr.readers.tsv import HEADER
from academie.ocr.transcript import normalise

_WORD = re.compile(r"[^\W_]+")
_PAGES = {"Page", "page", "OBJECT"}


def count_words(texts: Iterable[str]) -> Counter[str]:
    """A word is a run of letters and figures."""
    words = (word for text in texts for word in _WORD.findall(normalise(text)))
    return Counter(map(sys.intern, words))


def _alto(page: Element) -> str:
    return " ".join(string.get("CONTENT", "") for string in page.iter("{*}String"))


def _pagexml(element: Element) -> str:
    """The text at the level of the lines, or the nearest level that has any."""
    tag, own = tag_of(element), own_text(element)
    if own and tag in ("TextLine", "Word", "Glyph"):
        return own
    parts = [(child, _pagexml(child)) for child in element if tag_of(child) != "TextEquiv"]
    below = ("" if tag == "Word" else " ").join(text for _, text in parts)
    lacks_a_line = any(tag_of(child) == "TextLine" and not text.strip() for child, text in parts)
    says_more = sum(map(str.isalnum, own)) > sum(map(str.isalnum, below))
    return own if not below.strip() or (lacks_a_line and says_more) else below


def _hocr(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        parts += ["" if is_unread(child) else _hocr(child), child.tail or ""]
    if "ocrx_word" in (names := classes_of(element)) and any(map(classes_of, element)):
        parts = [part.strip() for part in parts]
    is_within_word = element.tag in ("b", "i", "em", "strong", "sup", "sub", "ins", "span") and (
        names <= {"ocrx_cinfo", "ocr_cinfo", "ocr_dropcap", "alt", "alternatives"}
    )
    return "".join(parts) if is_within_word else f" {''.join(parts)} "


def _abbyy(element: Element) -> str:
    if (tag := tag_of(element)) == "charParams":
        return letter_in(element)
    if tag.endswith("Variants"):
        return ""
    own = element.text or "" if not len(element) else ""
    return own + ("" if tag in ("line", "formatting") else " ").join(map(_abbyy, element))


def _djvu(element: Element) -> str:
    if element.tag == "WORD":
        return "".join(part.strip() for part in element.itertext())
    if element.tag == "METADATA":
        return ""
    return " ".join([element.text or "", *(f"{_djvu(it)} {it.tail or ''}" for it in element)])


_TEXT_OF = {
    OcrFormat.ALTO: _alto,
    OcrFormat.PAGE: _pagexml,
    OcrFormat.ABBYY: _abbyy,
    OcrFormat.DJVU: _djvu,
}


def _is_counted(element: Element) -> bool:
    """Each page, and at last the root, for whatever stands outside the pages."""
    return tag_of(element) in _PAGES or element.getparent() is None


def _texts(file: OcrFile) -> Iterator[str]:
    name = str(file.path)
    if file.format is OcrFormat.HOCR:
        yield from map(_hocr, read_elements(file.content, name, is_page, html=True))
    elif text_of := _TEXT_OF.get(file.format):
        yield from map(text_of, read_elements(file.content, name, _is_counted))
    else:
        assert isinstance(file.content, str)
        for line in file.content.split("\n"):
            if file.format is OcrFormat.PLAIN:
                yield line
            elif line.strip() != HEADER:
                yield " ".join(line.split("\t")[HEADER.count("\t") :])


def words_in(file: OcrFile) -> Counter[str]:
    return count_words(_texts(file))
