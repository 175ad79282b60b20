"""Reading the grid in a lattice: which way is up, its letters, its edges and its doubtful cells."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from wilywords.letters import cell_letter
from wilywords.photo.cell_images import CellCutter
from wilywords.photo.choose_letters import (
    CellProbabilities,
    best_alphabet,
    merged,
    read_separately,
    voted,
)
from wilywords.photo.grid_bounds import SMALL_GRID, Window, grid_window
from wilywords.photo.known_letters import Alphabet
from wilywords.photo.lattice import Flags, Lattice, Numbers, Points
from wilywords.photo.letter_network import recognise
from wilywords.photo.scan_result import GridReading
from wilywords.photo.thresholds import Thresholded
from wilywords.wordsearch.grid import HOLE, Grid

_SAMPLE = 48
_LEAST_FIT, _CLEAR_FIT = 0.7, 0.96
# Few letters are tall in lower-case Spanish or Russian, so their size is underestimated. These
# corrections are tried in turn.
_SCALES = (1.0, 1.15, 1.3)
# A cell that is less certain than this is doubtful.
_SURE = 0.9
# When trimming row numbers and titles, even this chance of a non-letter counts against a cell.
_MOST_NON_LETTER = 0.03
_MOST_DOUBTFUL = 0.25
_MOST_ALIKE = 0.6
# A grid with letters in fewer of its cells than this is a shape.
_FULLEST_SHAPE = 0.85
# Ink that is paler than this share of a letter's, and is no letter-sized mark, may be a drawing.
_PALE_DRAWING = 0.8
_AT_THE_EDGE = "the grid reaches the picture's edge; check that no row or column is cut off."


class LatticeResult(NamedTuple):
    """The result of reading one lattice. `reading` is None if its letters couldn't be read."""

    reading: GridReading | None
    cells: int
    # Whether it went so well that no other threshold needs to be tried.
    clean: bool = False

    @property
    def score(self) -> float:
        """How good the result is, for choosing among several: large, with few doubtful cells."""
        if not self.reading:
            return 0
        # A grid that runs off the picture, and so has a remark, may be from the facing page.
        return (self.cells - 3 * len(self.reading.doubts)) * (0.5 if self.reading.remarks else 1)


def read_lattice(
    thresholded: Thresholded,
    lattice: Lattice,
    sizes: Numbers,
    spacing: float,
    step_done: Callable[[], None],
) -> LatticeResult | None:
    """Read a lattice whose letters have these sizes. None if it holds no grid.

    `spacing` is the width of a cell in letter heights.
    """
    members = lattice.members
    cutter = CellCutter(thresholded, float(np.median(sizes[members])))
    fit, quarters, scale = _way_up(cutter, lattice, sizes)
    step_done()
    if fit < _LEAST_FIT:
        window = grid_window(lattice, members | lattice.crowded, members, spacing)
        return LatticeResult(None, int(members[window].sum())) if window else None
    lattice, sizes = lattice.turned(quarters), np.rot90(sizes, quarters) * scale
    letters, probabilities = _read(cutter, lattice, sizes)
    step_done()
    blank, non_letter = (
        part.reshape(sizes.shape) for part in (probabilities.blank, probabilities.non_letter)
    )
    inked = blank < 0.5
    window = grid_window(lattice, inked, non_letter < _MOST_NON_LETTER, spacing)
    if window is not None and inked[window].mean() < _FULLEST_SHAPE:
        # A shape's outline and details, such as a cat's eyes, cross its holes in paler ink.
        drawn = inked & ~lattice.members & (cutter.darkness(lattice, sizes) < _PALE_DRAWING)
        inked, blank = inked & ~drawn, np.where(drawn, 1.0, blank)
        window = grid_window(lattice, inked, drawn | (non_letter < _MOST_NON_LETTER), spacing)
    if window is None:
        return None

    chances = probabilities.letters.reshape(*sizes.shape, -1)[window]
    certainty = np.where(inked, probabilities.clarity.reshape(sizes.shape), blank)[window]
    inked = inked[window]
    cells = int(inked.sum())
    if not _is_shape(inked):
        certainty[~inked] = 0
    certainty[_beyond(thresholded, lattice.centres, 0.3 * sizes)[window]] = 0
    if (certainty < _SURE).sum() > _MOST_DOUBTFUL * cells:
        return LatticeResult(None, cells)
    # If most cells read as the same letter, this is a pattern of dots, boxes or tiles.
    if np.bincount(chances.argmax(axis=2)[inked]).max() > _MOST_ALIKE * cells:
        return None
    doubts = {
        (row + 1, col + 1): dict(zip(letters, chances[row, col].tolist(), strict=True))
        for row, col in np.argwhere(certainty < _SURE).tolist()
    }
    grid = Grid.from_rows(np.where(inked, np.array(letters)[chances.argmax(axis=2)], HOLE).tolist())
    clean = cells >= SMALL_GRID and lattice.members[window].sum() > 0.9 * cells
    return LatticeResult(
        _placed(grid, thresholded, lattice, window)._replace(doubts=doubts), cells, bool(clean)
    )


def _way_up(cutter: CellCutter, lattice: Lattice, sizes: Numbers) -> tuple[float, int, float]:
    """Try a sample of cells at each rotation and scale. Gives the best (fit, turns, scale)."""
    places = np.argwhere(lattice.members)
    sample = np.zeros_like(lattice.members)
    sample[tuple(places[np.linspace(0, len(places) - 1, _SAMPLE).astype(int)].T)] = True
    tries = []
    for scale in _SCALES:
        patches = cutter.patches(lattice, sizes * scale, sample)
        for quarters in range(4):
            fit, _ = best_alphabet(recognise(np.rot90(patches, quarters, (1, 2)))[0])
            tries.append((fit, quarters, scale))
        if max(tries)[0] > _CLEAR_FIT:
            break
    return max(tries)


def _read(
    cutter: CellCutter, lattice: Lattice, sizes: Numbers
) -> tuple[list[str], CellProbabilities]:
    """The alphabet's capitals, and the probabilities for each cell in reading order."""
    members = lattice.members.ravel()
    scores, features = recognise(cutter.patches(lattice, sizes, np.ones(sizes.shape, bool)))
    _, alphabet = best_alphabet(scores[members])
    probabilities = read_separately(scores, alphabet, members)

    unclear = ~lattice.crowded.ravel() & (~members | (probabilities.clarity < _SURE))
    if unclear.any():
        alternatives = []
        for patches in cutter.alternative_patches(lattice, sizes, unclear.reshape(sizes.shape)):
            alternatives.append(read_separately(recognise(patches)[0], alphabet, members[unclear]))
        better = merged(CellProbabilities(*(part[unclear] for part in probabilities)), alternatives)
        for part, values in zip(probabilities, better, strict=True):
            part[unclear] = values
    return _by_capital(alphabet, voted(probabilities, features, alphabet, members))


def _by_capital(
    alphabet: Alphabet, probabilities: CellProbabilities
) -> tuple[list[str], CellProbabilities]:
    """Add up the probabilities of letters that share a capital, as σ and ς share Σ."""
    capitals = [cell_letter(letter) for letter in alphabet.letters]
    distinct = list(dict.fromkeys(capitals))
    return distinct, probabilities._replace(
        letters=probabilities.letters @ np.equal.outer(capitals, distinct)
    )


def _placed(grid: Grid, thresholded: Thresholded, lattice: Lattice, window: Window) -> GridReading:
    """The grid with its position in the picture, and a remark if it may be cut off."""
    width = thresholded.ink.shape[1]
    pitch = min(np.median(np.abs(steps[window])) for steps in (lattice.across, lattice.down))
    centres = (lattice.centres[window] + 0.5 + 0.5j) / width
    around = tuple(slice(max(0, lines.start - 1), lines.stop + 1) for lines in window)
    remarks = (_AT_THE_EDGE,) if _beyond(thresholded, lattice.centres[around], 0).sum() > 2 else ()
    return GridReading(grid, centres.tolist(), float(pitch / width), {}, remarks)


def _is_shape(inked: Flags) -> bool:
    """Whether the holes look intended. A few asymmetric ones are more likely glare or a thumb."""
    symmetric = any(np.array_equal(inked, np.flip(inked, axis)) for axis in (0, 1))
    return symmetric or bool(inked.mean() < _FULLEST_SHAPE)


def _beyond(thresholded: Thresholded, points: Points, margin: Numbers | float) -> Flags:
    """Which points lie outside the picture, or within `margin` of its edge."""
    height, width = thresholded.ink.shape
    room = np.min([points.real, points.imag, width - points.real, height - points.imag], axis=0)
    return np.asarray(room < margin)
