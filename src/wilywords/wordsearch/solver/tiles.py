"""Cuts the lines of one axis into *tiles*, each of which the sweep searches in one go."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from wilywords.wordsearch.solver.automaton import Numbers

# A tile has enough segments to make each numpy call worthwhile, but still fits the cache.
_SEGMENTS = 6000
_STEPS = 250
_STEPS_PER_LETTER = 16  # keeps the overlap of bands to an eighth
_TILE_CELLS = 2_000_000


class Tile(NamedTuple):
    """Equally long *segments* of lines, side by side. The first cell is at position `origin`.

    Long lines are cut into *bands*, like a tall grid's columns cut into strips of rows. A tile has
    `bands * lines` segments, each of `steps` cells.

    A segment's first and last `margin` cells overlap the bands before and after it, and the rest is
    its *core*. So a word that ends in the core is whole, and so is any longer word around it.
    """

    origin: int
    stride: int
    steps: int
    margin: int
    bands: int
    lines: int

    @property
    def segments(self) -> int:
        return self.bands * self.lines

    @property
    def band_stride(self) -> int:
        return (self.steps - 2 * self.margin) * self.stride

    @property
    def end(self) -> int:
        last_segment = self.origin + (self.bands - 1) * self.band_stride + self.lines
        return last_segment + (self.steps - 1) * self.stride

    def view(self, cells: NDArray[Any], padding: int) -> NDArray[Any]:
        """The tile's cells by step, band and line, uncopied. Position 0 is `cells[padding]`."""
        strides = [n * cells.itemsize for n in (self.stride, self.band_stride, 1)]
        return as_strided(
            cells[padding + self.origin :], (self.steps, self.bands, self.lines), strides
        )

    def locate(self, where: Numbers) -> tuple[Numbers, Numbers]:
        """The step and the position of each flat index into the tile."""
        step = where // self.segments
        segment = where - step * self.segments
        if self.bands > 1:
            segment += segment // self.lines * (self.band_stride - self.lines)
        return step, step * self.stride + segment + self.origin

    def in_core(self, step: Numbers) -> NDArray[np.bool_]:
        return (step >= self.margin) & (step < self.steps - self.margin)


def tiles(size: int, stride: int, longest_word: int) -> Iterator[Tile]:
    """Tiles whose cores hold each of the grid's `size` positions exactly once."""
    line_length = _ceiling(size, stride)
    # A small grid gets short bands, because its time depends only on the number of numpy calls.
    wanted = min(max(_STEPS, _STEPS_PER_LETTER * longest_word), size // _SEGMENTS)
    bands = max(1, line_length // max(wanted, 2 * longest_word))
    core = _ceiling(line_length, bands)
    margin = longest_word - 1 if bands > 1 else 0
    steps = core + 2 * margin
    segments = min(_SEGMENTS, max(64, _TILE_CELLS // steps))
    lines = _ceiling(stride, _ceiling(stride, segments))
    together = max(1, segments // stride)
    for band in range(0, bands, together):
        for line in range(0, stride, lines):
            origin = (band * core - margin) * stride + line
            shape = min(together, bands - band), min(lines, stride - line)
            yield Tile(origin, stride, steps, margin, *shape)


def _ceiling(number: int, divisor: int) -> int:
    return -(-number // divisor)
