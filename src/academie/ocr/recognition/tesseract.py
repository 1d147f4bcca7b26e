"""Running Tesseract."""

import os
import subprocess
import tempfile
import time
from contextlib import suppress
from io import BytesIO
from threading import Event

from lxml import etree
from PIL import Image

from academie.errors import AcademieError, Place
from academie.ocr.markup import Element

MOST_SECONDS = 300  # for one reading of one page
AUTOMATIC, ONE_BLOCK = 3, 6  # its ways to find the lines
_GET_IT = (
    "run `sudo apt install tesseract-ocr tesseract-ocr-fra` on Debian or Ubuntu, "
    "or `brew install tesseract tesseract-lang` on a Mac; on Windows, tick French in its installer"
)
_SETTINGS = ("tessedit_create_hocr=1", "lstm_choice_mode=2", "tessedit_do_invert=0")


class ReadingStopped(Exception):
    """The caller no longer wants the page."""


def _ask(option: str) -> list[str]:
    try:
        answer = subprocess.run(["tesseract", option], capture_output=True, timeout=60, check=False)
    except FileNotFoundError:
        raise AcademieError(f"page images need Tesseract, which is missing: {_GET_IT}") from None
    except (OSError, subprocess.TimeoutExpired):
        raise AcademieError(f"Tesseract does not start. To install it again, {_GET_IT}") from None
    return (answer.stdout + answer.stderr).decode(errors="replace").split()


def require_tesseract() -> None:
    if "fra" not in _ask("--list-langs"):
        raise AcademieError(
            f"page images need Tesseract's French model, which is missing: {_GET_IT}"
        )


def _wait_for(process: subprocess.Popen[bytes], place: Place, stop: Event) -> None:
    deadline = time.monotonic() + MOST_SECONDS
    try:
        while process.poll() is None:
            if stop.is_set():
                raise ReadingStopped
            if time.monotonic() > deadline:
                message = f"Tesseract did not finish this page in {MOST_SECONDS} seconds"
                raise AcademieError(message, place, "If it is a picture, leave it out.")
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.1)
    finally:
        process.kill()


def read_image(image: Image.Image, segmentation: int, place: Place, stop: Event) -> Element:
    """Tesseract's hOCR, with its choices for each letter."""
    command = ["tesseract", "-", "-", "-l", "fra", "--dpi", "300", "--psm", str(segmentation)]
    command += [part for setting in _SETTINGS for part in ("-c", setting)]
    # Its own threads slow it down when each core has a page.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    image.save(encoded := BytesIO(), "PPM")
    try:
        # Files with no name: a kill leaves none behind, and no pipe can fill.
        with (
            tempfile.TemporaryFile() as given,
            tempfile.TemporaryFile() as found,
            tempfile.TemporaryFile() as said,
        ):
            given.write(encoded.getvalue())
            given.seek(0)
            with subprocess.Popen(
                command, stdin=given, stdout=found, stderr=said, env=environment
            ) as process:
                _wait_for(process, place, stop)
            found.seek(0)
            said.seek(0)
            hocr, complaint = found.read(), said.read().decode(errors="replace").strip()
    except OSError as error:
        raise AcademieError(f"cannot run Tesseract: {error.strerror}", place) from None
    if not process.returncode:
        with suppress(etree.XMLSyntaxError):
            return etree.fromstring(hocr, etree.XMLParser(resolve_entities=False))
    reason = complaint.splitlines()[-1] if complaint else f"status {process.returncode}, no text"
    hint = "The pages that were read are kept, so the same command goes on from here."
    raise AcademieError(f"Tesseract failed on this page: {reason}", place, hint)
