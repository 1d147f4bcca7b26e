"""What a file is. Its content decides, as programs differ in the names that they give."""

import codecs
import gzip
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from academie.errors import AcademieError, Place
from academie.files import MEGABYTE, decode, read_bytes
from academie.ocr import limits
from academie.ocr.markup import Markup
from academie.ocr.readers import images, tsv
from academie.ocr.scans.pictures import is_pdf

FORMATS = (
    "ingest reads page images, PDF, plain text, ALTO, hOCR, PAGE XML, ABBYY's XML, DjVu XML "
    "and Tesseract's TSV."
)
MARKUP_SUFFIXES = {".xml", ".alto", ".page", ".hocr", ".html", ".htm", ".xhtml"}

_SAVE_AS_TEXT = "Save it as plain text or as a PDF."
_UNPACK = "Unpack it, and give ingest the folder."
_OTHER_FILES = (
    (rb"PK\x03\x04.*(?:\[Content_Types\]|word/)", "a Word or Office document", _SAVE_AS_TEXT),
    (rb"PK\x03\x04.*opendocument", "an OpenDocument file", _SAVE_AS_TEXT),
    (rb"PK\x03\x04.*epub\+zip", "an EPUB", _SAVE_AS_TEXT),
    (rb"PK\x03\x04", "a ZIP archive", _UNPACK),
    (rb"Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|.{257}ustar[\0 ]", "an archive", _UNPACK),
    (rb"\xd0\xcf\x11\xe0", "a Word or Office document", _SAVE_AS_TEXT),
    (rb"\{\\rtf", "RTF", _SAVE_AS_TEXT),
    (rb"%!PS", "PostScript", "Convert it to a PDF."),
    (rb"AT&TFORM", "a DjVu file", "Give its _djvu.xml, or a PDF of the same book."),
    (rb".{4}ftyp(?:hei|mif|avif)", "a HEIC or AVIF image", "Save it as a JPEG."),
    (rb"\s*\\documentclass", "LaTeX", _SAVE_AS_TEXT),
    (rb"(?:\S{1,4}(?: \d+){5}\r?\n){3}", "Tesseract's box format", "Give its hOCR."),
)
_OTHER_SUFFIXES = {".csv": "CSV", ".tsv": "TSV", ".json": "JSON", ".jsonl": "JSON"}
_OTHER_ROOTS = {"tei": "TEI", "tei.2": "TEI", "teicorpus": "TEI", "mets": "METS"}
_OTHER_ROOTS |= dict.fromkeys(("html", "body", "div", "p"), "HTML with no hOCR in it")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_MARKUP = re.compile(
    r"\s*<(?:\?xml|!DOCTYPE|html\b|div\s|(?:\w+:)?(?:alto|PcGts|DjVuXML|TEI)\b|[^<>]*\sxmlns)", re.I
)
_ROOT = re.compile(r"<(?:[\w.-]+:)?([A-Za-z][\w.-]*)")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1b-\x1f]")
_GZIP = b"\x1f\x8b"
_HEAD = 20_000


class OcrFormat(Enum):
    """From the one that says most about a page to the one that says least."""

    ALTO, PAGE, HOCR, ABBYY, DJVU, TSV, PLAIN, PDF, IMAGE = range(9)


class NotOcr(AcademieError):
    """A file of another kind, such as the METS that comes with a library's ALTO."""


def _over(limit: int, path: Path) -> AcademieError:
    return AcademieError(f"the file is over the limit of {limit // MEGABYTE} MB", Place(str(path)))


@dataclass(frozen=True)
class LongMarkup:
    """A whole book in UTF-8, perhaps compressed, that is never in memory at once."""

    path: Path
    is_compressed: bool

    def __iter__(self) -> Iterator[str]:
        decoder, size = codecs.getincrementaldecoder("utf-8-sig")(), 0
        try:
            with gzip.open(self.path) if self.is_compressed else self.path.open("rb") as file:
                while data := file.read(MEGABYTE):
                    if (size := size + len(data)) > limits.BOOK_BYTES:
                        raise _over(limits.BOOK_BYTES, self.path)
                    yield decoder.decode(data)
        except (OSError, EOFError, zlib.error, UnicodeDecodeError):
            message = "this file is damaged, cut short, or not XML in UTF-8"
            raise AcademieError(message, Place(str(self.path)), "Download it again.") from None


@dataclass(frozen=True)
class OcrFile:
    path: Path
    format: OcrFormat
    content: Markup = ""  # none for a PDF or an image


def _is_markup(head: str, ending: str, path: Path) -> bool:
    if not (root := _ROOT.match(head.lstrip())):
        return bool(_MARKUP.match(head))
    is_closed = ending.rstrip().endswith(f"{root[1]}>")
    return is_closed or path.suffix.lower() in MARKUP_SUFFIXES or bool(_MARKUP.match(head))


def _markup_format(text: str, path: Path) -> OcrFormat:
    root = found[1] if (found := _ROOT.search(_COMMENT.sub("", text[:_HEAD]))) else ""
    known = {"pcgts": OcrFormat.PAGE, "alto": OcrFormat.ALTO, "djvuxml": OcrFormat.DJVU}
    if root.lower() in known:
        return known[root.lower()]
    if root == "document" and re.search(r"abbyy|<page\b.*?<block\b", text[:_HEAD], re.I | re.S):
        return OcrFormat.ABBYY
    if "ocr_page" in text or re.search(r"class=.ocrx?_(?:line|word|par)\b", text):
        return OcrFormat.HOCR
    name = _OTHER_ROOTS.get(root.lower(), "markup of another kind")
    message = f"this is {name}, not an OCR file: it starts with <{root[:40]}>"
    raise NotOcr(message, Place(str(path)), FORMATS)


def _is_json(text: str) -> bool:
    if re.match(r'\s*[\[{]\s*["{\[]', text):
        with suppress(ValueError, RecursionError):
            json.JSONDecoder().raw_decode(text.lstrip())
            return True
    return bool(re.match(r'[\s\[]*\{\s*"[^"]*"\s*:', text))


def _text_format(text: str, path: Path) -> OcrFormat:
    head = _COMMENT.sub("", text[:_HEAD])
    if len(_CONTROL.findall(head)) > 2 + len(head) / 100:
        raise AcademieError("this is not a text file", Place(str(path)), FORMATS)
    if _is_markup(head, text[-200:], path):
        return _markup_format(text, path)
    if head.startswith(tsv.HEADER):
        return OcrFormat.TSV
    if name := "JSON" if _is_json(text) else _OTHER_SUFFIXES.get(path.suffix.lower()):
        raise NotOcr(f"this is {name}, not an OCR file that is read", Place(str(path)), FORMATS)
    return OcrFormat.PLAIN


def _start_and_size(path: Path) -> tuple[bytes, int]:
    """Nothing for a pipe, which cannot be read twice."""
    with suppress(OSError):  # reading it will say why
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_HEAD), path.stat().st_size
    return b"", 0


def open_file(path: Path) -> OcrFile:
    start, size = _start_and_size(path)
    if size > limits.BOOK_BYTES:
        raise _over(limits.BOOK_BYTES, path)
    if is_pdf(start):
        return OcrFile(path, OcrFormat.PDF)
    if images.SIGNATURE.match(start):
        if size > limits.IMAGE_BYTES and not start.startswith((b"II", b"MM")):
            raise _over(limits.IMAGE_BYTES, path)
        return OcrFile(path, OcrFormat.IMAGE)
    for signature, name, hint in _OTHER_FILES:
        if re.match(signature, start, re.DOTALL):
            message = f"this is {name}, not a text file that ingest reads"
            raise NotOcr(message, Place(str(path)), f"{hint} {FORMATS}")
    if start.startswith(_GZIP) or (size > limits.FILE_BYTES and b"<" in start[:10]):
        markup = LongMarkup(path, start.startswith(_GZIP))
        if not _MARKUP.match(head := next(iter(markup), "")):
            message = "this is a gzip archive or a very long file, and not an OCR program's XML"
            raise NotOcr(message, Place(str(path)), FORMATS)
        return OcrFile(path, _markup_format(head, path), markup)
    text = decode(read_bytes(path, limits.FILE_BYTES), str(path))
    return OcrFile(path, _text_format(text, path), text)
