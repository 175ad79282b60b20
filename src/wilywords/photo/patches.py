"""Cutting cells out of the ink, upright and at the size that the network knows."""

import cv2
import numpy as np
from numpy.typing import NDArray

from wilywords.photo.lattice import Flags, Lattice
from wilywords.photo.network import LETTER, PATCH, Floats, levelled

# Ink below this share of the usual letter's is taken for a stain, or the other side's print.
_FAINT = 0.35


def softened(ink: Floats, letter_size: float) -> Floats:
    """The ink without the detail that would turn into noise when its letters are scaled down."""
    shrink = letter_size / LETTER
    if shrink < 1.5:
        return ink
    return np.asarray(cv2.GaussianBlur(ink, (0, 0), 0.4 * np.sqrt(shrink**2 - 2)), np.float32)


def cut_out(ink: Floats, lattice: Lattice, sizes: NDArray[np.float64], chosen: Flags) -> Floats:
    """A levelled patch for each chosen cell, in reading order."""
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
    patches = np.stack([cv2.warpAffine(ink, warp, (PATCH, PATCH), flags=flags) for warp in warps])
    usual = np.median(patches[members[chosen]].max(axis=(1, 2)))
    return levelled(patches.astype(np.float32), _FAINT * float(usual) + 1e-6)
