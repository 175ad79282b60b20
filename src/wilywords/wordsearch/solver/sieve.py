"""Rules most of a long list out, so that the automaton is built only for likely words."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from wilywords.wordsearch.solver.automaton import Numbers

_RUN = 6
_CHUNK = 1 << 16
# Sifting a cell costs about a fifth of what building a state does.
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
    bits = min(max(len(cells), 1024).bit_length() + 4, 26)
    seen = np.zeros(1 << bits, np.bool_)
    for stride in strides:
        count = len(cells) - (_RUN - 1) * stride
        for at in range(0, count, _CHUNK):
            size = min(_CHUNK, count - at)
            seen[_hashes([cells[at + n * stride :][:size] for n in range(_RUN)], bits)] = True

    possible = np.ones(len(starts), np.bool_)
    for from_the_end in (False, True):
        words = np.flatnonzero(possible & (lengths >= _RUN))
        first = starts[words] + (lengths[words] - _RUN if from_the_end else 0)
        run = [letters[n:].take(first) for n in range(_RUN)]
        possible[words] = seen.take(_hashes(run, bits)) | seen.take(_hashes(run[::-1], bits))
    return possible


def _hashes(run: list[NDArray[np.unsignedinteger]], bits: int) -> Numbers:
    total = np.zeros(len(run[0]), np.uint32)
    for letter in run:
        total += letter
        total *= np.uint32(0x9E3779B1)
    return (total >> (32 - bits)).astype(np.intp)
