"""Several ways to separate a picture's ink from its paper, since no one way suits every page."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from wilywords.photo.ink import Bytes, Marks, ink_of, marks_in
from wilywords.photo.letter_network import Floats

# A picture is searched with its longer side between these, and then at its own size if larger.
_SIDES = 1400, 2200
# The thresholds, as shares of the darkest ink nearby. A higher one separates letters from the
# ruled lines that they touch, and a lower one keeps thin strokes whole.
_USUAL, _HIGH, _LOW = 0.45, 0.65, 0.28


class Thresholded(NamedTuple):
    """A picture with its ink, and the marks `found` in it at one threshold.

    `colours` is the picture itself, or its negative when looking for light letters on a dark page.
    """

    colours: Bytes
    ink: Floats
    found: Marks


def thresholded_versions(picture: Image.Image) -> Iterator[Thresholded]:
    """An RGB picture at each threshold, as it is and as a negative, the likeliest to work first."""
    longest = max(picture.size)
    usual = min(max(longest, _SIDES[0]), _SIDES[1])

    @cache
    def resized(side: int) -> Image.Image:
        return picture.resize([max(1, round(length * side / longest)) for length in picture.size])

    @cache
    def inked(side: int, negative: bool) -> tuple[Bytes, Floats]:
        colours, grey = np.asarray(resized(side)), np.asarray(resized(side).convert("L"))
        return (~colours, ink_of(~grey)) if negative else (colours, ink_of(grey))

    def both_ways(side: int, level: float) -> Iterator[Thresholded]:
        for negative in (False, True):
            colours, ink = inked(side, negative)
            yield Thresholded(colours, ink, marks_in(ink, level))

    yield from both_ways(usual, _USUAL)
    yield from both_ways(usual, _HIGH)
    # To ignore coloured pen, keep only what is dark in all of red, green and blue, as print is.
    colours, _ = inked(usual, False)
    if np.ptp(colours[::8, ::8], axis=2).any():
        black = np.minimum.reduce([ink_of(np.asarray(band)) for band in resized(usual).split()])
        yield Thresholded(colours, black, marks_in(black, _HIGH))
    yield from both_ways(usual, _LOW)
    if longest > 1.3 * usual:
        yield from both_ways(longest, _USUAL)
