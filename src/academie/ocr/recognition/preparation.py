"""Making a scan fit to be read: white paper, level lines, and nothing but type, of one size."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

Ink = NDArray[np.float32]  # 0 is bare paper and 1 is black
Mask = NDArray[np.bool_]
Box = tuple[int, int, int, int]  # left, top, right, bottom

LETTER = 26  # the height of a small letter on a prepared page, in pixels
_MARGIN = 2 * LETTER
_MOST_PIXELS = 12_000_000  # of a page while it is worked on, which bounds the memory
_MOST_SKEW = 6  # degrees
_FAINTEST_INK = 0.12
_RIM = 0.08  # of the scan's width or height
_AROUND = np.ones((3, 3), bool)


@dataclass(frozen=True)
class PreparedPage:
    image: Image.Image
    to_scan: NDArray[np.float64]  # takes (x, y, 1) in `image` to the scan's pixels
    scan_size: tuple[int, int]

    @property
    def scale(self) -> float:
        return 1 / math.hypot(*self.to_scan[0, :2])

    def box_in_scan(self, box: Box) -> Box:
        left, top, right, bottom = box
        corners = self.to_scan @ [[left, right, left, right], [top, top, bottom, bottom], [1] * 4]
        xs, ys = (np.clip(corners[axis], 0, self.scan_size[axis]) for axis in (0, 1))
        return round(xs.min()), round(ys.min()), round(xs.max()), round(ys.max())


def _resized(image: Image.Image, scale: float) -> Image.Image:
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, Image.Resampling.LANCZOS)


def _ink_on(page: Image.Image) -> Ink:
    """Darkness against the paper nearby, so that stains, shadows and black borders are white."""
    small = np.asarray(page.reduce(max(1, max(page.size) // 400)))
    paper = ndimage.uniform_filter(ndimage.grey_closing(small, size=13), 5)
    spread = Image.fromarray(paper).resize(page.size, Image.Resampling.BILINEAR)
    ink: Ink = 1 - (np.asarray(page, np.float32) + 1) / (np.asarray(spread, np.float32) + 1)
    return ink.clip(0, 1)


def _threshold(ink: Ink) -> float:
    """Otsu's: the level that best parts ink from paper."""
    counts, edges = np.histogram(ink[::2, ::2], 64, (0, 1))
    below, mass = np.cumsum(counts, dtype=float), np.cumsum(counts * edges[1:])
    apart = (mass[-1] * below - mass * below[-1]) ** 2 / (below * (below[-1] - below) + 1)
    best = edges[1:][apart >= apart.max() * 0.999]
    return max(_FAINTEST_INK, float(best.mean()))


def _shapes(marked: Mask) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """Each connected shape's number at its pixels, and its box."""
    labels, _ = ndimage.label(marked, _AROUND)
    boxes = [(x.start, y.start, x.stop, y.stop) for y, x in ndimage.find_objects(labels)]
    return labels, np.array(boxes, np.int64).reshape(-1, 4)


def _letter_height(ink: Ink) -> float | None:
    _, boxes = _shapes(ink > _threshold(ink))
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    heights = np.sort(heights[(heights > 4) & (widths < 3 * heights) & (heights < 4 * widths)])
    if len(heights) < 5:
        return None
    # By height and not by number, or dust would outvote the letters.
    weights = np.cumsum(heights.clip(0, np.percentile(heights, 90)))
    return float(heights[np.searchsorted(weights, 0.4 * weights[-1])])


def _at_the_rim(boxes: NDArray[np.int64], is_letter: Mask, shape: tuple[int, ...]) -> Mask:
    """The marks along the scan's edge that belong to no word: the binding, the other leaves."""
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    size = np.array(shape[::-1])
    is_outer = (np.minimum(centres, size - centres) < _RIM * size).any(axis=1)
    in_rows = centres * [1, 4]
    beside = KDTree(in_rows[is_letter]).query_ball_point(in_rows, 4 * LETTER, return_length=True)
    (left, _), (right, _) = np.percentile(centres[is_letter], [2, 98], axis=0)
    is_apart = (centres[:, 0] < left - 2 * LETTER) | (centres[:, 0] > right + 2 * LETTER)
    found: Mask = is_outer & is_apart & (beside < 4)
    return found


def _without_grids(ink: Ink) -> Ink:
    """Tesseract takes a ruled table or a frame for a picture, and loses what is in it."""
    labels, boxes = _shapes(ink > _threshold(ink) * 0.7)
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    areas = np.bincount(labels.ravel(), minlength=len(boxes) + 1)[1:]
    is_grid = (widths > 8 * LETTER) & (heights > 2 * LETTER) & (areas < 0.12 * widths * heights)
    if not is_grid.any():
        return ink
    # Only its long strokes go, since a letter may touch it.
    grid = ndimage.maximum_filter(np.concatenate([[False], is_grid])[labels], 5)
    across, down = (ndimage.grey_opening(grid, size) for size in ((1, 3 * LETTER), (2 * LETTER, 1)))
    return np.where(across | down, np.float32(0), ink)


def _type_in(ink: Ink) -> tuple[Mask, float]:
    """Where the type is, without the page's edges, dust and show-through; and how dark it is."""
    threshold = _threshold(ink)
    labels, boxes = _shapes(ink > threshold)
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    marked = labels > 0
    darkest = np.zeros(len(boxes), np.float32)
    np.maximum.at(darkest, labels[marked] - 1, ink[marked])
    is_edge = (heights > 5 * LETTER) & ((heights > 5 * widths) | (heights > 20 * LETTER))
    is_letter = (heights > 0.5 * LETTER) & (widths > 0.15 * LETTER) & ~is_edge
    if not is_letter.any():
        return np.zeros_like(marked), 1.0
    black = float(np.median(darkest[is_letter]))
    is_letter &= darkest > 0.7 * black
    is_letter &= ~_at_the_rim(boxes, is_letter, ink.shape)

    def pixels_of(chosen: Mask) -> Mask:
        return np.concatenate([[False], chosen])[labels]

    # Stops, accents and faint letters are kept for being beside a letter.
    near = ndimage.maximum_filter(pixels_of(is_letter), (LETTER + 1, 4 * LETTER + 1))
    is_type = np.zeros(len(boxes) + 1, bool)
    is_type[labels[near]] = True
    return ndimage.maximum_filter(pixels_of(is_type[1:] & ~is_edge), 7), black


def _skew(marked: Mask) -> float:
    """The angle, in radians, at which the ink falls most sharply into rows."""
    ys, xs = (axis[::7] for axis in np.nonzero(marked))

    def sharpness(angle: float) -> float:
        rows = ys - xs * math.tan(angle)
        return float(np.square(np.bincount(((rows - rows.min()) / 2).astype(int))).sum())

    angles = np.radians(np.arange(-_MOST_SKEW * 10, _MOST_SKEW * 10 + 1) / 10)
    return float(max(sorted(angles, key=abs), key=sharpness))


def prepare(scan: Image.Image) -> PreparedPage | None:
    """The type of a grey scan, or None if it has none."""
    most = math.sqrt(_MOST_PIXELS / (scan.width * scan.height))
    trial = min(1.0, most)
    height = _letter_height(_ink_on(_resized(scan, trial)))
    if height is None:
        return None
    scale = min(most, trial * LETTER / height)
    ink = _without_grids(_ink_on(_resized(scan, scale)))
    is_type, black = _type_in(ink)
    if not is_type.any():
        return None
    ink = (is_type * (ink / black - 0.12) / 0.88).clip(0, 1)
    angle = _skew(ink > 0.3)
    cos, sin = math.cos(angle), math.sin(angle)
    ys, xs = np.nonzero(is_type[::4, ::4])
    level = np.array([[cos, sin], [-sin, cos]]) @ [4 * xs, 4 * ys]
    (left, top), (right, bottom) = level.min(axis=1) - _MARGIN, level.max(axis=1) + _MARGIN
    turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    back = turn @ [[1, 0, round(left)], [0, 1, round(top)], [0, 0, 1]]
    image = Image.fromarray((255 * (1 - ink)).astype(np.uint8)).transform(
        (round(right - left), round(bottom - top)),
        Image.Transform.AFFINE,
        back[:2].flatten().tolist(),
        Image.Resampling.BICUBIC,
        fillcolor=255,
    )
    return PreparedPage(image, np.diag([1 / scale, 1 / scale, 1]) @ back, scan.size)
