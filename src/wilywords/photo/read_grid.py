"""From a lattice to the grid that it holds: the way up, the letters, the edges and the doubts."""

from typing import NamedTuple

import numpy as np

from wilywords.letters import cell_letter
from wilywords.photo.cell_images import Cutter
from wilywords.photo.choose_letters import Reading, best_alphabet, first_impression, merged, voted
from wilywords.photo.grid_bounds import SMALL_GRID, Window, grid_window
from wilywords.photo.known_letters import Alphabet
from wilywords.photo.lattice import Flags, Lattice, Numbers, Points
from wilywords.photo.letter_network import recognise
from wilywords.photo.scan_result import GridReading
from wilywords.photo.thresholds import View
from wilywords.wordsearch.grid import HOLE, Grid

_SAMPLE = 48
_LEAST_FIT, _PLAIN_FIT = 0.7, 0.96
# Where few letters are tall, as in small Spanish or Russian ones, their size is underestimated.
_SCALES = (1.0, 1.15, 1.3)
_SURE = 0.9
# At the edge, where numbers and titles stand, a small chance of being no letter is enough.
_ALIEN = 0.03
_MOST_DOUBTFUL = 0.25
_MOST_ALIKE = 0.6
_AT_THE_EDGE = "the grid reaches the picture's edge; check that no row or column is cut off."


class Attempt(NamedTuple):
    """What became of one lattice. Without a sighting, its letters couldn't be read."""

    sighting: GridReading | None
    cells: int
    # Whether it went so well that no other view can do better.
    clean: bool = False

    @property
    def merit(self) -> float:
        if not self.sighting:
            return 0
        # What runs off the picture may be the facing page.
        return (self.cells - 3 * len(self.sighting.doubts)) * (0.5 if self.sighting.remarks else 1)


def attempt(view: View, lattice: Lattice, sizes: Numbers, spacing: float) -> Attempt | None:
    """Read a lattice whose letters have these sizes. None if it holds no grid.

    `spacing` is the width of a cell in letter heights.
    """
    members = lattice.members
    cutter = Cutter(view, float(np.median(sizes[members])))
    fit, quarters, scale = _way_up(cutter, lattice, sizes)
    if fit < _LEAST_FIT:
        window = grid_window(lattice, members | lattice.crowded, members, spacing)
        return Attempt(None, int(members[window].sum())) if window else None
    lattice, sizes = lattice.turned(quarters), np.rot90(sizes, quarters) * scale
    letters, reading = _read(cutter, lattice, sizes)
    blank, alien = (part.reshape(sizes.shape) for part in (reading.blank, reading.alien))
    inked = blank < 0.5
    window = grid_window(lattice, inked, alien < _ALIEN, spacing)
    if window is None:
        return None

    chances = reading.letters.reshape(*sizes.shape, -1)[window]
    certainty = np.where(inked, reading.clarity.reshape(sizes.shape), blank)[window]
    inked = inked[window]
    cells = int(inked.sum())
    if not _is_shape(inked):
        certainty[~inked] = 0
    certainty[_beyond(view, lattice.centres, 0.3 * sizes)[window]] = 0
    if (certainty < _SURE).sum() > _MOST_DOUBTFUL * cells:
        return Attempt(None, cells)
    # Dots, boxes and tiles all read as one letter.
    if np.bincount(chances.argmax(axis=2)[inked]).max() > _MOST_ALIKE * cells:
        return None
    doubts = {
        (row + 1, col + 1): dict(zip(letters, chances[row, col].tolist(), strict=True))
        for row, col in np.argwhere(certainty < _SURE).tolist()
    }
    grid = Grid.from_rows(np.where(inked, np.array(letters)[chances.argmax(axis=2)], HOLE).tolist())
    clean = cells >= SMALL_GRID and lattice.members[window].sum() > 0.9 * cells
    return Attempt(_placed(grid, view, lattice, window)._replace(doubts=doubts), cells, bool(clean))


def _way_up(cutter: Cutter, lattice: Lattice, sizes: Numbers) -> tuple[float, int, float]:
    """How well a sample of cells reads at best, after how many quarter turns, at which scale."""
    places = np.argwhere(lattice.members)
    sample = np.zeros_like(lattice.members)
    sample[tuple(places[np.linspace(0, len(places) - 1, _SAMPLE).astype(int)].T)] = True
    tries = []
    for scale in _SCALES:
        patches = cutter.patches(lattice, sizes * scale, sample)
        for quarters in range(4):
            fit, _ = best_alphabet(recognise(np.rot90(patches, quarters, (1, 2)))[0])
            tries.append((fit, quarters, scale))
        if max(tries)[0] > _PLAIN_FIT:
            break
    return max(tries)


def _read(cutter: Cutter, lattice: Lattice, sizes: Numbers) -> tuple[list[str], Reading]:
    """The page's letters as a grid holds them, and each cell's reading, in reading order."""
    members = lattice.members.ravel()
    scores, features = recognise(cutter.patches(lattice, sizes, np.ones(sizes.shape, bool)))
    _, alphabet = best_alphabet(scores[members])
    reading = first_impression(scores, alphabet, members)

    unclear = ~lattice.crowded.ravel() & (~members | (reading.clarity < _SURE))
    if unclear.any():
        looks = []
        for patches in cutter.second_looks(lattice, sizes, unclear.reshape(sizes.shape)):
            looks.append(first_impression(recognise(patches)[0], alphabet, members[unclear]))
        better = merged(Reading(*(part[unclear] for part in reading)), looks)
        for part, values in zip(reading, better, strict=True):
            part[unclear] = values
    return _by_capital(alphabet, voted(reading, features, alphabet, members))


def _by_capital(alphabet: Alphabet, reading: Reading) -> tuple[list[str], Reading]:
    """σ and ς are both Σ."""
    capitals = [cell_letter(letter) for letter in alphabet.letters]
    distinct = list(dict.fromkeys(capitals))
    return distinct, reading._replace(letters=reading.letters @ np.equal.outer(capitals, distinct))


def _placed(grid: Grid, view: View, lattice: Lattice, window: Window) -> GridReading:
    width = view.ink.shape[1]
    pitch = min(np.median(np.abs(steps[window])) for steps in (lattice.across, lattice.down))
    centres = (lattice.centres[window] + 0.5 + 0.5j) / width
    around = tuple(slice(max(0, lines.start - 1), lines.stop + 1) for lines in window)
    remarks = (_AT_THE_EDGE,) if _beyond(view, lattice.centres[around], 0).sum() > 2 else ()
    return GridReading(grid, centres.tolist(), float(pitch / width), {}, remarks)


def _is_shape(inked: Flags) -> bool:
    """Whether the holes look meant. A few lopsided ones are the work of a glare or a thumb."""
    symmetric = any(np.array_equal(inked, np.flip(inked, axis)) for axis in (0, 1))
    return symmetric or bool(inked.mean() < 0.85)


def _beyond(view: View, points: Points, margin: Numbers | float) -> Flags:
    """Which points lie outside the picture, or within `margin` of its edge."""
    height, width = view.ink.shape
    room = np.min([points.real, points.imag, width - points.real, height - points.imag], axis=0)
    return np.asarray(room < margin)
