"""From a grey picture to its ink, and from the ink to marks that may be letters."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from wilywords.photo.lattice import Lattice, Mark
from wilywords.photo.letter_network import TALL_PERCENTILE, Floats

Bytes = NDArray[np.uint8]

# No pen stroke is wider than the picture's longer side divided by this.
_STROKES = 36
_FAINTEST = 0.08
# A mark must be this much darker than the threshold somewhere. That drops the fragments of a
# faint ruled line, which only just reach the threshold.
_DARKER_BY = 0.18
_SMALLEST_MARK = 6
_MOST_MARKS = 15_000
# The letters' size is estimated from a sample of about this many.
_SAMPLE_SIZE = 120


class Marks(NamedTuple):
    marks: list[Mark]
    # Which mark each pixel belongs to, and each mark's label and box there.
    labels: NDArray[np.int32]
    boxes: NDArray[np.int64]


def ink_of(grey: Bytes) -> Floats:
    """How much darker each pixel is than the paper around it, from 0 to 1, whatever the light."""
    smooth = cv2.GaussianBlur(grey, (0, 0), 0.6)
    # Closing removes thin dark strokes, and so leaves the paper with its shadows.
    paper = cv2.morphologyEx(cv2.blur(smooth, (3, 3)), cv2.MORPH_CLOSE, _kernel(grey.shape))
    return np.asarray(np.divide(cv2.subtract(paper, smooth), np.maximum(paper, 24), dtype="f4"))


def marks_in(ink: Floats, level: float) -> Marks:
    """The connected patches that are darker than `level` times the darkest ink near them."""
    shades = cv2.convertScaleAbs(ink, alpha=255)
    darkest = np.maximum(cv2.dilate(shades, _kernel(ink.shape)), int(255 * _FAINTEST / level))
    dark, core = (
        shades > cv2.convertScaleAbs(darkest, alpha=at) for at in (level, level + _DARKER_BY)
    )
    count, labels, stats, _ = cv2.connectedComponentsWithStats(dark.view(np.uint8))
    # A row of `boxes` is a label, left, top, width, height and area.
    boxes = np.column_stack([np.arange(count), stats])[np.flatnonzero(np.bincount(labels[core]))]
    sizes = boxes[:, 3:5].max(axis=1)
    boxes = boxes[(sizes >= _SMALLEST_MARK) & (sizes < max(ink.shape) / 4)]
    boxes = boxes[np.sort(np.argsort(-boxes[:, 5], kind="stable")[:_MOST_MARKS])]
    marks = [_mark(darkest, *box) for box in boxes[:, 1:].tolist()]
    return Marks(marks, np.asarray(labels, np.int32), boxes[:, :5])


def _mark(darkest: Bytes, left: int, top: int, width: int, height: int, area: int) -> Mark:
    size = max(width, height)
    is_stroke = min(width, height) < 0.36 * size or area < 0.1 * size**2
    centre = complex(left + (width - 1) / 2, top + (height - 1) / 2)
    return Mark(centre, size, is_stroke, darkest.item(top + height // 2, left + width // 2) / 255)


def letter_sizes(lattice: Lattice, found: Marks) -> NDArray[np.float64]:
    """The size of the page's tall letters at each cell, measured along the lattice's own axes."""
    scale = lattice.scale
    places = np.argwhere(lattice.members)
    shares = []
    for row, col in places[:: len(places) // _SAMPLE_SIZE + 1]:
        label, left, top, width, height = found.boxes[lattice.marks[row, col]]
        ys, xs = np.nonzero(found.labels[top : top + height, left : left + width] == label)
        steps = np.sign([lattice.across[row, col], lattice.down[row, col]])
        along = np.linalg.solve([steps.real, steps.imag], [xs, ys])
        shares.append((np.ptp(along, axis=1).max() + 1) / scale[row, col])
    return np.asarray(scale * np.percentile(shares, TALL_PERCENTILE))


def _kernel(shape: tuple[int, ...]) -> Bytes:
    """A square that is wider than any pen stroke in a picture of this shape."""
    side = max(shape) // _STROKES | 1
    return np.ones((side, side), np.uint8)
