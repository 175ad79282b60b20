"""Cutting each cell out of a picture as a patch: a small, upright square for the network."""

from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from wilywords.photo.lattice import Flags, Lattice, Numbers
from wilywords.photo.letter_network import LETTER, PATCH, Floats, levelled
from wilywords.photo.thresholds import Thresholded

# Ink fainter than this share of a typical letter's is a stain, or print from the back of the page.
_FAINT = 0.35
# Anything in a patch that is broader than this is background, such as a shaded box.
_BROADEST_STROKE = np.ones((9, 9), np.uint8)
_DARKEST_PAPER = 24

_Picture = NDArray[np.integer | np.floating]


class CellCutter:
    """Cuts patches out of a picture whose letters are about `letter_size` pixels tall."""

    def __init__(self, thresholded: Thresholded, letter_size: float) -> None:
        self._thresholded = thresholded
        self._shrink = letter_size / LETTER
        self._ink = self._softened(thresholded.ink)

    def patches(self, lattice: Lattice, sizes: Numbers, chosen: Flags) -> Floats:
        """A patch for each chosen cell, in reading order, with paper at 0 and the letter at 1."""
        patches = _cut(self._ink, lattice, sizes, chosen)
        usual = np.median(patches[lattice.members[chosen]].max(axis=(1, 2)))
        return levelled(patches, _FAINT * float(usual) + 1e-6)

    def alternative_patches(self, lattice: Lattice, sizes: Numbers, chosen: Flags) -> list[Floats]:
        """Three other versions of the chosen cells, for those that were hard to read.

        The first removes a background such as a highlighter's band, the second also removes
        coloured pen, and the third is for light letters on a dark background.
        """
        colours = _cut(self._colours, lattice, sizes, chosen)
        grey = colours.mean(axis=3)
        inks = _strokes(grey), _strokes(colours).min(axis=3), _strokes(255 - grey)
        return [levelled(ink, _FAINT) for ink in inks]

    @cached_property
    def _colours(self) -> _Picture:
        return self._softened(self._thresholded.colours)

    def _softened(self, picture: _Picture) -> _Picture:
        """The picture, blurred so that fine detail won't become noise when it is scaled down."""
        if self._shrink < 1.5:
            return picture
        return cv2.GaussianBlur(picture, (0, 0), 0.4 * np.sqrt(self._shrink**2 - 2))


def _cut(picture: _Picture, lattice: Lattice, sizes: Numbers, chosen: Flags) -> Floats:
    members = lattice.members
    scale = np.median(sizes[members]) / LETTER
    # Cells need not be square, and letters must not be stretched. So the steps between cells give
    # only the slant and the change of scale across the page, and the letters' size gives the rest.
    across, down = (
        steps[chosen] * scale / np.median(np.abs(steps[members]))
        for steps in (lattice.across, lattice.down)
    )
    corners = lattice.centres[chosen] - (across + down) * (PATCH - 1) / 2
    columns = np.stack([across, down, corners], axis=1)
    warps = np.stack([columns.real, columns.imag], axis=1)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patches = [cv2.warpAffine(picture, warp, (PATCH, PATCH), flags=flags) for warp in warps]
    return np.array(patches, np.float32)


def _strokes(patches: Floats) -> Floats:
    """The thin dark strokes in each patch, without any broad background behind them."""
    papers = np.array([cv2.morphologyEx(p, cv2.MORPH_CLOSE, _BROADEST_STROKE) for p in patches])
    return np.asarray((papers - patches) / np.maximum(papers, _DARKEST_PAPER), np.float32)
