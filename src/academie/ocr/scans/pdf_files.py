"""Opening a PDF, and drawing its pages."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar

from academie.errors import AcademieError, Place
from academie.ocr import limits

if TYPE_CHECKING:
    from PIL.Image import Image

Read = TypeVar("Read")

# PDFium keeps all that it has read of a document until it is closed.
_PAGES_AT_A_TIME = 25
_IN_USE = Lock()  # PDFium is not thread-safe, even between documents
_FOR_RECOGNITION = 300 / 72
_SHARP_ENOUGH, _LONGEST_SIDE = 2000, 4200  # in pixels


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    import pypdfium2

    place = Place(str(path))
    try:
        with _IN_USE, closing(pypdfium2.PdfDocument(path)) as document:
            if len(document) > limits.PAGES:
                raise AcademieError(f"the PDF is over the limit of {limits.PAGES:,} pages", place)
            yield document
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            hint = "Open it with its password, and save a copy that has none."
            raise AcademieError("this is a PDF that is encrypted", place, hint) from None
        message = "this is a PDF, but it is damaged or cut short"
        raise AcademieError(message, place, "Download or export it again.") from None
    except OSError as error:
        raise AcademieError(f"cannot read it: {error.strerror}", place) from None


def count_pages(path: Path) -> int:
    with _opened(path) as document:
        return len(document)


@contextmanager
def _page(document: Any, path: Path, index: int) -> Iterator[Any]:
    import pypdfium2

    try:
        with closing(document[index]) as page:
            yield page
    except pypdfium2.PdfiumError:
        message = f"page {index + 1} of this PDF is damaged"
        raise AcademieError(message, Place(str(path)), "Download or export it again.") from None


def from_each_page(path: Path, read: Callable[[Any, int], Read]) -> Iterator[Read]:
    """What `read` makes of each page, given with its number."""
    count = count_pages(path)
    for start in range(0, count, _PAGES_AT_A_TIME):
        made = []
        with _opened(path) as document:
            for index in range(start, min(start + _PAGES_AT_A_TIME, count)):
                with _page(document, path, index) as page:
                    made.append(read(page, index + 1))
        yield from made  # only now, so that a caller who stops does not keep the lock


def _scan_side(page: Any, path: Path, number: int) -> int:
    """The longer side, in pixels, of the largest image on the page."""
    from pypdfium2 import raw

    sizes = [image.get_px_size() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    if any(width * height > limits.PIXELS for width, height in sizes):
        message = f"the image on page {number} is over the limit of {limits.PIXELS:,} pixels"
        raise AcademieError(message, Place(str(path)), "Export the PDF at a lower resolution.")
    return int(max(map(max, sizes), default=0))


def draw_page(path: Path, index: int, longest: int | None = None) -> "Image":
    """With this longer side; or else as finely as it was scanned, and at 300 dpi if not finely."""
    with _opened(path) as document, _page(document, path, index) as page:
        side, scanned = max(*page.get_size(), 1), _scan_side(page, path, index + 1)
        if not longest:
            usual = max(side * _FOR_RECOGNITION, _SHARP_ENOUGH)
            longest = min(scanned if scanned >= _SHARP_ENOUGH else round(usual), _LONGEST_SIDE)
        # A little under, since the size is rounded up.
        picture: Image = page.render(scale=(longest - 0.01) / side).to_pil().convert("RGB")
        return picture
