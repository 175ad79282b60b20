"""Cuts an axis of the board into tiles: many stretches of line, side by side."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from wilywords.wordsearch.solver.automaton import Numbers

# Enough lanes to hide the cost of a numpy call, and few enough cells to stay in cache.
_LANES = 6000
_STEPS = 250
_STEPS_PER_LETTER = 16  # keeps the overlap of bands to an eighth
_TILE_CELLS = 2_000_000


class Tile(NamedTuple):
    """`bands * lines` lanes of `steps` cells, the first of which is at position `origin`.

    A lane's first and last `margin` steps overlap its neighbours in the bands before and after,
    so that every word, and every word around it, is whole in the lane that has its last letter.
    """

    origin: int
    stride: int
    steps: int
    margin: int
    bands: int
    lines: int

    @property
    def lanes(self) -> int:
        return self.bands * self.lines

    @property
    def band_stride(self) -> int:
        return (self.steps - 2 * self.margin) * self.stride

    @property
    def end(self) -> int:
        last_lane = self.origin + (self.bands - 1) * self.band_stride + self.lines
        return last_lane + (self.steps - 1) * self.stride

    def view(self, cells: NDArray[Any], lead: int) -> NDArray[Any]:
        """The tile, by step, band and line, in an array that has position 0 at index `lead`."""
        strides = [n * cells.itemsize for n in (self.stride, self.band_stride, 1)]
        return as_strided(
            cells[lead + self.origin :], (self.steps, self.bands, self.lines), strides
        )

    def locate(self, where: Numbers) -> tuple[Numbers, Numbers]:
        """The step and the position of each flat index into the tile."""
        step = where // self.lanes
        lane = where - step * self.lanes
        if self.bands > 1:
            lane += lane // self.lines * (self.band_stride - self.lines)
        return step, step * self.stride + lane + self.origin

    def in_core(self, step: Numbers) -> NDArray[np.bool_]:
        return (step >= self.margin) & (step < self.steps - self.margin)


def tiles(size: int, stride: int, longest_word: int) -> Iterator[Tile]:
    """Tiles whose cores hold each of the board's positions exactly once."""
    line_length = _ceiling(size, stride)
    # A small board gets short bands: there, the number of numpy calls is all that counts.
    wanted = min(max(_STEPS, _STEPS_PER_LETTER * longest_word), size // _LANES)
    bands = max(1, line_length // max(wanted, 2 * longest_word))
    core = _ceiling(line_length, bands)
    margin = longest_word - 1 if bands > 1 else 0
    steps = core + 2 * margin
    lanes = min(_LANES, max(64, _TILE_CELLS // steps))
    lines = _ceiling(stride, _ceiling(stride, lanes))
    together = max(1, lanes // stride)
    for band in range(0, bands, together):
        for line in range(0, stride, lines):
            origin = (band * core - margin) * stride + line
            shape = min(together, bands - band), min(lines, stride - line)
            yield Tile(origin, stride, steps, margin, *shape)


def _ceiling(number: int, divisor: int) -> int:
    return -(-number // divisor)
