"""Opening the image of a page."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from academie.errors import AcademieError, Place
from academie.ocr import limits

_FORMATS = ("PNG", "JPEG", "TIFF", "JPEG2000", "WEBP", "GIF", "BMP", "PPM")


def _too_large(place: Place) -> AcademieError:
    message = f"the image is over the limit of {limits.PIXELS // 1_000_000} million pixels"
    return AcademieError(message, place, "Save it smaller: 400 dots to the inch are enough.")


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # more than 8 bits, which `convert` would clip
        levels = np.array(image, np.float32)
        levels *= 255 / (levels.max() or 1)
        return Image.fromarray(levels.clip(0, 255, out=levels).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("L")
    grey, opacity = (image if "A" in image.mode else image.convert("RGBA")).convert("LA").split()
    return Image.composite(grey, Image.new("L", image.size, 255), opacity)


def open_scan(content: bytes, place: Place) -> Image.Image:
    """In grey, and the way up that its camera recorded, as a browser shows it."""
    try:
        # Pillow warns of a large image, and of a damaged tag that does not matter.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=_FORMATS) as image,
        ):
            if image.width * image.height > limits.PIXELS:
                raise _too_large(place)
            image.draft("L", None)
            ImageOps.exif_transpose(image, in_place=True)
            return _grey(image)
    except Image.DecompressionBombError:
        raise _too_large(place) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        message = "the image is damaged, or in a format that is not read"
        raise AcademieError(message, place, "Save it again as PNG, JPEG or TIFF.") from None
