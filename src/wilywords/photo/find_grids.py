"""The grids in a picture: view after view is searched, until one gives a clean reading."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from wilywords.photo.grid_bounds import SMALL_GRID, TEXT_SPACING, grid_window
from wilywords.photo.ink import letter_sizes
from wilywords.photo.lattice_search import find_lattices
from wilywords.photo.read_grid import Attempt, attempt
from wilywords.photo.scan_result import GridReading, UnreadableError
from wilywords.photo.thresholds import View, views_of

_MOST_TRIES = 4


def find_grids(picture: Image.Image) -> list[GridReading]:
    """The grids in an RGB picture, the best first."""
    best: list[Attempt] = []
    unread = 0
    for view in views_of(picture):
        attempts = list(_attempts(view, best[0].cells if best else 0))
        unread = max([unread, *(each.cells for each in attempts if not each.sighting)])
        read = sorted((each for each in attempts if each.sighting), key=lambda each: -each.merit)
        if read and (not best or read[0].merit > best[0].merit):
            best = read
        if read and read[0].clean and read[0].cells >= 0.9 * max(best[0].cells, unread):
            break
    # A scrap that happens to be legible must not stand in for the grid that isn't.
    if unread >= SMALL_GRID and (not best or best[0].cells < unread / 2):
        raise UnreadableError(
            "there seems to be a grid, but its letters can't be read; only printed Latin, Greek "
            "and Cyrillic can, so try a sharper picture, or type the grid into a text file."
        )
    return [each.sighting for each in best if each.sighting]


def _attempts(view: View, to_beat: int) -> Iterator[Attempt]:
    """Read the larger lattices among the view's marks."""
    tries = 0
    for lattice in find_lattices(view.found.marks):
        members = lattice.members
        if 3 * members.sum() < to_beat or tries == _MOST_TRIES:
            break
        sizes = letter_sizes(lattice, view.found)
        steps = np.minimum(np.abs(lattice.across), np.abs(lattice.down))
        spacing = float(np.median((steps / sizes)[members]))
        inked = members | lattice.crowded
        if spacing < TEXT_SPACING and grid_window(lattice, inked, members, spacing) is None:
            continue
        tries += 1
        if result := attempt(view, lattice, sizes, spacing):
            to_beat = max(to_beat, result.cells if result.sighting else 0)
            yield result
