"""Ways to see a picture's ink, since no one way suits every page."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from wilywords.photo.ink import Bytes, Marks, ink_of, marks_in
from wilywords.photo.letter_network import Floats

# A picture is searched with its longer side between these, and then at its own size if larger.
_SIDES = 1400, 2200
# Shares of the darkest ink nearby at which marks are cut out. A higher one parts letters from
# the rules that they touch, and a lower one keeps thin strokes whole.
_USUAL, _HIGH, _LOW = 0.45, 0.65, 0.28


class View(NamedTuple):
    """`colours` is the picture, as a negative if its letters are taken to be light on dark."""

    colours: Bytes
    ink: Floats
    found: Marks


def views_of(picture: Image.Image) -> Iterator[View]:
    """The views of an RGB picture, the likeliest first."""
    longest = max(picture.size)
    usual = min(max(longest, _SIDES[0]), _SIDES[1])

    @cache
    def resized(side: int) -> Image.Image:
        return picture.resize([max(1, round(length * side / longest)) for length in picture.size])

    @cache
    def inked(side: int, negative: bool) -> tuple[Bytes, Floats]:
        colours, grey = np.asarray(resized(side)), np.asarray(resized(side).convert("L"))
        return (~colours, ink_of(~grey)) if negative else (colours, ink_of(grey))

    def both_ways(side: int, level: float) -> Iterator[View]:
        for negative in (False, True):
            colours, ink = inked(side, negative)
            yield View(colours, ink, marks_in(ink, level))

    yield from both_ways(usual, _USUAL)
    yield from both_ways(usual, _HIGH)
    # Print is dark in every channel, and a coloured pen is not.
    colours, _ = inked(usual, False)
    if np.ptp(colours[::8, ::8], axis=2).any():
        black = np.minimum.reduce([ink_of(np.asarray(band)) for band in resized(usual).split()])
        yield View(colours, black, marks_in(black, _HIGH))
    yield from both_ways(usual, _LOW)
    if longest > 1.3 * usual:
        yield from both_ways(longest, _USUAL)
