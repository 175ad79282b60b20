"""Where the grid ends, and the title, the word list or the page number begins."""

from itertools import groupby

import numpy as np

from wilywords.photo.lattice import Flags, Lattice

Window = tuple[slice, slice]

_FEWEST_LINES = 3
# Letters whose cells are narrower than this many times their height are set like text.
TEXT_SPACING = 1.2
SMALL_GRID = 36


def grid_window(lattice: Lattice, inked: Flags, legible: Flags, spacing: float) -> Window | None:
    """The rows and columns that hold the puzzle, or None if this is no puzzle.

    `spacing` is the width of a cell in letter heights.
    """
    sound = inked & legible & ~lattice.crowded
    window = _largest_part(inked, lattice.members & sound)
    while _is_big_enough(window):
        smaller = _peeled(window, inked, sound, lattice.members)
        if smaller == window:
            break
        window = smaller
    else:
        return None
    window = _without_strays(window, inked)
    if not _is_big_enough(window) or _is_text(window, lattice, inked, spacing):
        return None
    return window


def _is_big_enough(window: Window) -> bool:
    return all(lines.stop - lines.start >= _FEWEST_LINES for lines in window)


def _largest_part(inked: Flags, counted: Flags) -> Window:
    """An empty row or column parts two things on a page."""

    def best_run(lines: Flags, weights: Flags) -> slice:
        runs = [list(r) for full, r in groupby(range(len(lines)), lambda n: lines[n].any()) if full]
        best = max(runs, key=lambda run: weights[run].sum(), default=[0])
        return slice(best[0], best[-1] + 1)

    rows = best_run(inked, counted)
    cols = best_run(inked[rows].T, counted[rows].T)
    return rows, cols


def _edges(window: Window) -> list[tuple[Window, Window]]:
    """Each outermost line, and what is left without it."""
    rows, cols = window
    top, bottom, left, right = rows.start, rows.stop, cols.start, cols.stop
    return [
        ((slice(top, top + 1), cols), (slice(top + 1, bottom), cols)),
        ((slice(bottom - 1, bottom), cols), (slice(top, bottom - 1), cols)),
        ((rows, slice(left, left + 1)), (rows, slice(left + 1, right))),
        ((rows, slice(right - 1, right)), (rows, slice(left, right - 1))),
    ]


def _peeled(window: Window, inked: Flags, sound: Flags, members: Flags) -> Window:
    """The window without its worst edge, if that is not a line of the puzzle."""

    def merit(line: Window) -> float:
        # Letters that touch a frame or a pen stroke are no members, but they fill their line.
        if sound[line].mean() > 0.75:
            return 1.0
        own = sound[line] & members[line]
        return float((own.sum() + sound[line].sum()) / 2 / inked[line].sum()) if own.any() else 0.0

    line, rest = min(_edges(window), key=lambda edge: merit(edge[0]))
    if merit(line) > 0.55:
        # Nothing is peeled, but an empty line may have come to light.
        inside = np.zeros_like(inked)
        inside[window] = True
        return _largest_part(inked & inside, members & inside)
    return rest


def _without_strays(window: Window, inked: Flags) -> Window:
    """A full rectangle with a letter or two outside it is a rectangle, not a shape."""
    core = window
    while _is_big_enough(core):
        line, rest = min(_edges(core), key=lambda edge: inked[edge[0]].mean())
        if inked[line].mean() >= 0.5:
            break
        core = rest
    strays = inked[window].sum() - inked[core].sum()
    return core if inked[core].all() and strays <= max(2, 0.025 * inked[core].size) else window


def _is_text(window: Window, lattice: Lattice, inked: Flags, spacing: float) -> bool:
    """Typewritten prose and lists stand in columns too, and any text does here and there."""
    rows, cols = window
    cells = inked[window]
    if lattice.members[window].sum() < 0.4 * cells.sum() or cells.mean() < 0.25:
        return True
    if lattice.crowded[window].sum() > 0.15 * cells.sum():
        return True
    spaces = cells[:, :-2] & ~cells[:, 1:-1] & cells[:, 2:]
    if spaces.sum() > max(2, 0.06 * cells.sum()):
        return True
    beside = [col for col in (cols.start - 1, cols.stop) if 0 <= col < inked.shape[1]]
    runs_on = (inked | lattice.crowded)[rows, beside].sum() > 0.3 * len(cells)
    if spacing < TEXT_SPACING:
        return bool(runs_on or lattice.members[window].mean() < 0.9 or cells.size < SMALL_GRID)
    return bool(runs_on and cells.sum() < SMALL_GRID)
