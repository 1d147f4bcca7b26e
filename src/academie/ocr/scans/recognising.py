"""Handing pages to Tesseract a few at a time, so that a book's images never fill the disk."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from academie.errors import AcademieError, Place
from academie.ocr.recognition.pages import recognise, usable_cores
from academie.ocr.scans.pictures import for_recognition
from academie.ocr.transcript import PageScan
from academie.progress import Progress

_PAGES_TO_A_CORE = 8


def _batch(scans: Sequence[PageScan], progress: Progress) -> list[Path]:
    with TemporaryDirectory(prefix="academie-") as folder:
        images = [for_recognition(scan, Path(folder, f"{n}.png")) for n, scan in enumerate(scans)]
        try:
            return recognise(images, progress)
        except AcademieError as error:
            # The user has never seen the passing file that it names.
            for image, scan in zip(images, scans, strict=True):
                if image != scan.path and error.place and error.place.file == str(image):
                    error.place = Place(f"{scan.path}, page {scan.frame + 1}")
            raise


def hocr_files(scans: Sequence[PageScan], progress: Progress | None) -> Iterator[Path]:
    def report(before: int, done: int, _: int) -> None:
        if progress:
            progress(before + done, len(scans))

    size = _PAGES_TO_A_CORE * usable_cores()
    for start in range(0, len(scans), size):
        yield from _batch(scans[start : start + size], partial(report, start))
