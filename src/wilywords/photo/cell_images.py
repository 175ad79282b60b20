"""Cutting cells out of a picture, upright and at the size that the network knows."""

from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from wilywords.photo.lattice import Flags, Lattice, Numbers
from wilywords.photo.letter_network import LETTER, PATCH, Floats, levelled
from wilywords.photo.thresholds import View

# Ink below this share of the usual letter's is taken for a stain, or the other side's print.
_FAINT = 0.35
# In a patch, what is broader than this is no stroke of a letter but a band or a box behind it.
_BROADEST_STROKE = np.ones((9, 9), np.uint8)
_DARKEST_PAPER = 24

_Picture = NDArray[np.integer | np.floating]


class Cutter:
    """Cuts the cells of lattices whose letters measure `letter_size` out of a view."""

    def __init__(self, view: View, letter_size: float) -> None:
        self._view = view
        self._shrink = letter_size / LETTER
        self._ink = self._softened(view.ink)

    def patches(self, lattice: Lattice, sizes: Numbers, chosen: Flags) -> Floats:
        """A levelled patch for each chosen cell, in reading order."""
        patches = _cut(self._ink, lattice, sizes, chosen)
        usual = np.median(patches[lattice.members[chosen]].max(axis=(1, 2)))
        return levelled(patches, _FAINT * float(usual) + 1e-6)

    def second_looks(self, lattice: Lattice, sizes: Numbers, chosen: Flags) -> list[Floats]:
        """The cells without their backgrounds, without coloured pen, and as light on dark."""
        colours = _cut(self._colours, lattice, sizes, chosen)
        grey = colours.mean(axis=3)
        inks = _strokes(grey), _strokes(colours).min(axis=3), _strokes(255 - grey)
        return [levelled(ink, _FAINT) for ink in inks]

    @cached_property
    def _colours(self) -> _Picture:
        return self._softened(self._view.colours)

    def _softened(self, picture: _Picture) -> _Picture:
        """Without the detail that would turn into noise when the letters are scaled down."""
        if self._shrink < 1.5:
            return picture
        return cv2.GaussianBlur(picture, (0, 0), 0.4 * np.sqrt(self._shrink**2 - 2))


def _cut(picture: _Picture, lattice: Lattice, sizes: Numbers, chosen: Flags) -> Floats:
    members = lattice.members
    scale = np.median(sizes[members]) / LETTER
    # Cells need not be square, so the steps give only the slant and the local scale.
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
    papers = np.array([cv2.morphologyEx(p, cv2.MORPH_CLOSE, _BROADEST_STROKE) for p in patches])
    return np.asarray((papers - patches) / np.maximum(papers, _DARKEST_PAPER), np.float32)
