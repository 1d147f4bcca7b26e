"""Recognising the pages of a book."""

import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Event, Lock

from lxml import etree

from academie.cache import code_in
from academie.errors import Place
from academie.files import read_bytes, write_atomically
from academie.locations import cache_folder
from academie.ocr import limits
from academie.ocr.recognition.passes import read_page
from academie.ocr.recognition.preparation import prepare
from academie.ocr.recognition.scans import open_scan
from academie.ocr.recognition.tesseract import ReadingStopped, read_image, require_tesseract
from academie.progress import Progress

_BLANK = """<html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>
<div class="ocr_page" title="bbox 0 0 {} {}"> </div>
</body></html>"""
# A scan takes far more memory than its prepared page, so only one is open at a time.
_OPEN_SCAN = Lock()


def _kept_at(image: Path) -> Path:
    method = code_in("ocr/recognition", "ocr/readers/evidence.py")
    digest = hashlib.sha256(method.encode() + read_bytes(image, limits.IMAGE_BYTES))
    return cache_folder() / "pages" / f"{digest.hexdigest()[:32]}.hocr"


def _is_whole(kept: Path) -> bool:
    try:
        return kept.read_bytes().endswith(b"</html>")
    except OSError:
        return False


def _recognise_one(image: Path, kept: Path, stop: Event) -> None:
    place = Place(str(image))
    with _OPEN_SCAN:
        if stop.is_set():
            raise ReadingStopped
        scan = open_scan(read_bytes(image, limits.IMAGE_BYTES), place)
        page, size = prepare(scan), scan.size
        del scan
    if page:
        hocr = read_page(page, lambda drawn, how: read_image(drawn, how, place, stop))
    else:
        hocr = etree.fromstring(_BLANK.format(*size))
    for element in hocr.iter("{*}title", "{*}div", "{*}span"):
        if not len(element):
            element.text = element.text or ""  # read as HTML, <div/> is never closed
    content = etree.tostring(hocr, encoding="UTF-8", xml_declaration=True)
    write_atomically(kept, content, overwrite=True)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def recognise(images: Sequence[Path], progress: Progress | None = None) -> list[Path]:
    """An hOCR file for each image, in UTF-8. Its boxes are in the pixels of that very image.

    Each page is kept in the cache as soon as it is read, so a run that is stopped loses little.
    """
    found = [_kept_at(image) for image in images]
    unread = {kept: image for image, kept in zip(images, found, strict=True) if not _is_whole(kept)}
    if unread:
        require_tesseract()
    report = progress or (lambda done, total: None)
    report(len(images) - len(unread), len(images))
    stop, pool = Event(), ThreadPoolExecutor(usable_cores())
    try:
        pages = [pool.submit(_recognise_one, image, kept, stop) for kept, image in unread.items()]
        for done, page in enumerate(as_completed(pages), len(images) - len(unread) + 1):
            page.result()
            report(done, len(images))
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
    return found
