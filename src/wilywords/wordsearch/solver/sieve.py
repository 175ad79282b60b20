"""Rules out most of a long list cheaply, so that the automaton is built only for likely words."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from wilywords.wordsearch.solver.automaton import Numbers

_RUN = 6
_CHUNK = 1 << 16
_MIXER = np.uint32(0x9E3779B1)
_MIXER_SQUARED = np.uint32(pow(int(_MIXER), 2, 1 << 32))
# Checking a cell here costs about a fifth as much as adding a letter to the automaton, so this pays
# only when the list is long for its grid, as a dictionary is for 500x500.
_CELLS_PER_LETTER = 4
_FEWEST_LETTERS = 2000
_MOST_CELLS = 4_200_000


def is_worth_it(cells: int, letters: int) -> bool:
    return letters >= _FEWEST_LETTERS and cells <= min(_CELLS_PER_LETTER * letters, _MOST_CELLS)


def may_occur(
    cells: NDArray[np.unsignedinteger],
    strides: Iterable[int],
    letters: NDArray[np.unsignedinteger],
    starts: Numbers,
    lengths: Numbers,
) -> NDArray[np.bool_]:
    """False for each word whose first or last six letters are nowhere in a line of `cells`."""
    words = np.flatnonzero(lengths >= _RUN)
    runs = []
    for first in (starts[words], (starts + lengths - _RUN)[words]):
        run = [letters[n:].take(first) for n in range(_RUN)]
        runs += [_hashes(run), _hashes(run[::-1])]

    # `coarse` holds the words' runs of six letters, and is small enough to stay in the processor's
    # cache. Only the grid's runs that it may hold are written to the larger, slower `fine`.
    coarse, fine = _Hashes(len(words) * 12), _Hashes(len(words) * 64)
    for hashes in runs:
        coarse.add(hashes)
    for stride in strides:
        for hashes in _hashes_along(cells, stride):
            fine.add(hashes.compress(coarse.has(hashes)) * _MIXER)

    head, head_backwards, tail, tail_backwards = (fine.has(run * _MIXER) for run in runs)
    possible = np.ones(len(starts), np.bool_)
    possible[words] = (head & tail) | (head_backwards & tail_backwards)
    return possible


class _Hashes:
    """A set of hashes that keeps only their top bits. It may wrongly say yes, but never no."""

    def __init__(self, slots: int) -> None:
        bits = min(max(slots.bit_length(), 10), 26)
        self.shift = 32 - bits
        self.table = np.zeros(1 << bits, np.bool_)

    def add(self, hashes: NDArray[np.uint32]) -> None:
        self.table[(hashes >> self.shift).astype(np.intp)] = True

    def has(self, hashes: NDArray[np.uint32]) -> NDArray[np.bool_]:
        return self.table.take(hashes >> self.shift, mode="wrap")  # the quickest of the modes


def _hashes_along(cells: NDArray[np.unsignedinteger], stride: int) -> Iterator[NDArray[np.uint32]]:
    """`_hashes` of each run along one axis, in chunks. Each pair of letters serves three runs."""
    pairs = np.multiply(cells[:-stride], _MIXER, dtype=np.uint32)
    pairs += cells[stride:]
    count = len(cells) - (_RUN - 1) * stride
    for at in range(0, count, _CHUNK):
        size = min(_CHUNK, count - at)
        total = pairs[at:][:size] * _MIXER_SQUARED
        total += pairs[at + 2 * stride :][:size]
        total *= _MIXER_SQUARED
        total += pairs[at + 4 * stride :][:size]
        total *= _MIXER
        yield total


def _hashes(run: list[NDArray[np.unsignedinteger]]) -> NDArray[np.uint32]:
    total = np.zeros(len(run[0]), np.uint32)
    for letter in run:
        total += letter
        total *= _MIXER
    return total
