"""Telling a long s from an f in the image, which Tesseract's French model cannot.

In roman type both are a tall stem with a hook. Only the f has a bar to the right of the stem.
"""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from academie.ocr.readers.evidence import BARRED_F, LONG_S
from academie.ocr.recognition.preparation import Mask

# As shares of a tall letter's height.
_STEM = 0.6
_HOOK = 0.17
_BAR, _NO_BAR = 0.1, 0.055


def _reach(rows: Mask) -> np.ndarray:
    """How far the ink runs from the left, in each row."""
    return np.asarray(np.cumprod(rows, axis=1).sum(axis=1))


def _bars(word: Mask, baseline: int, height: float) -> Iterator[float]:
    """For each upright, hooked stem from left to right, the length of its bar."""

    def level(share: float) -> int:
        return max(0, round(baseline - share * height))

    shaft = ndimage.maximum_filter(word, (3, 2))[level(0.12 + _STEM) : level(0.12)]
    # The hairline of a hook is often broken.
    tops, _ = ndimage.label(ndimage.maximum_filter(word[: level(0.78)], (2, 4)), np.ones((3, 3)))
    if not tops.size or not shaft.size or level(0.72) == level(0.48):
        return
    for (columns,) in ndimage.find_objects(ndimage.label(shaft.all(axis=0))[0]):
        middle = (columns.start + columns.stop - 1) // 2
        if not (top := tops[-1, columns.start : columns.stop + 2].max()):
            continue
        hook = np.flatnonzero((tops == top).any(axis=0))[-1] - columns.stop
        if hook >= _HOOK * height:
            stem = np.median(_reach(word[level(0.45) : level(0.2), middle:]))
            yield float(_reach(word[level(0.72) : level(0.48), middle:]).max() - stem) / height


def shapes_of(text: str, word: Mask, baseline: int, height: float) -> str:
    """For each f of `text`, whether its ink is barred, is a long s, or may be either."""
    bars = list(_bars(word, baseline, height))
    if text[0].isupper() and len(bars) == text.count("f") + 1:
        del bars[0]
    if len(bars) != text.count("f"):
        return ""
    return "".join(BARRED_F if bar >= _BAR else LONG_S if bar <= _NO_BAR else "f" for bar in bars)
