"""The image of a page: opened within limits, and put in a format that browsers show."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from academie.errors import AcademieError, Place
from academie.files import read_bytes
from academie.ocr import limits
from academie.ocr.scans.pdf_files import draw_page
from academie.ocr.transcript import PageScan

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "JPEG2000", "BMP")
_SHOWN = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg", b"RIFF": ".webp", b"GIF8": ".gif"}
_ORIENTATION = 0x0112
_DRAWN_SIDE, _LONGEST_SIDE = 2200, 4000  # of what is stored, in pixels


class StoredPicture(NamedTuple):
    content: bytes
    suffix: str
    size: tuple[int, int] | None  # None if the file does not say


def _start_of(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:  # opening it will say what is wrong
        return file.read(1024)
    return b""


def is_pdf(start: bytes) -> bool:
    """Some servers put a few bytes before the header, which readers allow."""
    return start.lstrip(b"\xef\xbb\xbf\0\r\n\t ").startswith(b"%PDF")


@contextmanager
def _opened(scan: PageScan) -> Iterator["Image"]:
    from PIL import Image

    place = Place(str(scan.path))
    too_large = AcademieError(
        f"the image is over the limit of {limits.PIXELS:,} pixels",
        place,
        "Save it at a lower resolution: 400 dpi is enough.",
    )
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(scan.path, "r", _FORMATS) as image,
        ):
            image.seek(scan.frame)
            if image.width * image.height > limits.PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    # Pillow's readers raise all of these for a damaged file.
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, KeyError, OverflowError):
        raise AcademieError(
            "this is not a text file, and as an image it is damaged or cut short",
            place,
            "Download or export it again.",
        ) from None


def count_frames(path: Path) -> int:
    """How many pages an image file holds. The further frames of other formats are not pages."""
    with _opened(PageScan(path)) as image:
        frames: int = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if frames > limits.PAGES:
        raise AcademieError(
            f"the TIFF is over the limit of {limits.PAGES:,} pages", Place(str(path))
        )
    return frames


def _upright(image: "Image") -> "Image":
    """Black and white, grey or RGB, on white, and turned as its file asks."""
    from PIL import Image, ImageOps

    picture = ImageOps.exif_transpose(image) or image
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data:
        paper = Image.new("RGB", picture.size, "white")
        paper.paste(picture := picture.convert("RGBA"), mask=picture)
        return paper
    return picture if picture.mode in ("1", "L", "RGB") else picture.convert("RGB")


def _is_turned(image: "Image") -> bool:
    return image.format != "PNG" and image.getexif().get(_ORIENTATION, 1) != 1


def for_recognition(scan: PageScan, spare: Path) -> Path:
    """A file of this one page: its own if that will do, or else one that is saved at `spare`."""
    if is_pdf(_start_of(scan.path)):
        picture = draw_page(*scan).convert("L")
    else:
        with _opened(scan) as image:
            if image.format in ("PNG", "JPEG") and not _is_turned(image):
                # A JPEG is decoded at an eighth of its size, which is enough to find damage.
                image.draft("L", (1, 1))
                image.load()
                return scan.path
            picture = _upright(image)
    try:
        picture.save(spare, "PNG", compress_level=1)
    except OSError as error:
        raise AcademieError(f"cannot write it: {error.strerror}", Place(str(spare))) from None
    return spare


def _encoded(picture: "Image") -> StoredPicture:
    out = io.BytesIO()
    if picture.mode == "1":
        picture.save(out, "PNG")
        return StoredPicture(out.getvalue(), ".png", picture.size)
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    picture.save(out, "JPEG", quality=82)
    return StoredPicture(out.getvalue(), ".jpg", picture.size)


def for_browsers(scan: PageScan) -> StoredPicture:
    """An image that browsers show already is kept byte for byte."""
    if is_pdf(start := _start_of(scan.path)):
        return _encoded(draw_page(*scan, _DRAWN_SIDE))
    suffix = next((suffix for sign, suffix in _SHOWN.items() if start.startswith(sign)), "")
    size, is_turned = None, False
    with suppress(AcademieError), _opened(scan) as image:
        size, is_turned = image.size, _is_turned(image)
    if suffix and not is_turned:
        is_named_so = suffix == ".jpg" and scan.path.suffix.lower() == ".jpeg"
        content = read_bytes(scan.path, limits.IMAGE_BYTES)
        return StoredPicture(content, ".jpeg" if is_named_so else suffix, size)
    with _opened(scan) as image:
        return _encoded(_upright(image))
