"""Recognising the pages of a book."""

import hashlib
import subprocess
from collections.abc import Sequence
from pathlib import Path

from academie.files import write_atomically
from academie.locations import cache_folder
from academie.ocr.progress import Progress


def recognise(images: Sequence[Path], progress: Progress | None = None) -> list[Path]:
    """An hOCR file for each image, in UTF-8. Its boxes are in the pixels of that very image."""
    found = []
    for image in images:
        path = cache_folder() / "pages" / f"{hashlib.sha256(image.read_bytes()).hexdigest()}.hocr"
        if not path.exists():
            command = ["tesseract", str(image.absolute()), "-", "-l", "fra", "hocr"]
            write_atomically(path, subprocess.run(command, capture_output=True, check=True).stdout)
        found.append(path)
        if progress:
            progress(len(found), len(images))
    return found
