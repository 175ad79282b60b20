"""Finding the marks on a page that stand in rows and columns.

A lattice starts from nine evenly spaced marks and grows outwards. Each new cell is looked for
where its neighbours say it should be, so perspective and a curved page are followed, not modelled.
"""

from collections.abc import Iterator
from itertools import islice, product

import numpy as np
from numpy.typing import NDArray

from wilywords.photo.lattice import Flags, Lattice, Mark, Numbers, Points, fitted

Place = tuple[int, int]
Indices = NDArray[np.int64]

_MOST_SEEDS = 600
_MOST_LATTICES = 24
_MOST_LINES = 1000
# In cells: how far a mark may lie from its place, and how far growth looks past the last mark.
_SLACK = 0.3
_REACH = 2
# Running text falls into a lattice too, but loosely: its usual letter is further off than this.
_LOOSE = 0.105
_ENOUGH_TO_JUDGE = 40
_BLOCK = list(product((-1, 0, 1), (-1, 0, 1)))


class _Page:
    """Marks, which can be looked up by place."""

    def __init__(self, marks: list[Mark]) -> None:
        self.centres, self.sizes, self.strokes, self.darkness = map(
            np.array, zip(*marks, strict=True)
        )
        self._by_x = np.argsort(self.centres.real, kind="stable")
        self._xs = self.centres.real[self._by_x]

    def near(self, points: Points, radii: Numbers, sizes: Numbers) -> tuple[Indices, Indices]:
        """Pairs of a point and a mark within its radius that has about its size."""
        first, last = np.searchsorted(self._xs, [points.real - radii, points.real + radii])
        counts = last - first
        point = np.repeat(np.arange(len(points)), counts)
        mark = self._by_x[np.arange(len(point)) + (last - counts.cumsum())[point]]
        close = np.abs(self.centres[mark] - points[point]) < radii[point]
        point, mark = point[close], mark[close]
        ratio = self.sizes[mark] / sizes[point]
        alike = (ratio > 0.55) & (ratio < 1.8)
        return point[alike], mark[alike]

    def occupants(
        self, centres: Points, across: Points, down: Points, sizes: Numbers
    ) -> tuple[Indices, Indices]:
        """For each cell, the mark that has it to itself or else -1, and how many marks it holds."""
        cell, mark = self.near(centres, 0.6 * (np.abs(across) + np.abs(down)), sizes)
        x, y = _in_cells(self.centres[mark] - centres[cell], across[cell], down[cell])
        distance = np.maximum(x, y)
        # What stands in a corner is the crossing of two rules.
        inside = (distance < np.where(self.strokes[mark], 0.38, 0.6)) & (np.minimum(x, y) < 0.38)
        counts = np.bincount(cell[inside], minlength=len(centres))
        alone = (distance < _SLACK) & (counts[cell] == 1)
        owners = np.full(len(centres), -1)
        owners[cell[alone]] = mark[alone]
        return owners, counts


def find_lattices(marks: list[Mark]) -> list[Lattice]:
    """The lattices among the marks, the fullest first. None is seen in a mirror."""
    if len(marks) < len(_BLOCK):
        return []
    page = _Page(marks)
    taken: set[int] = set()
    grown = []
    for members in islice(_seeds(page, taken), _MOST_LATTICES):
        lattice, is_regular = _grown(page, members)
        own = set(lattice.marks[_knit(lattice.members)].tolist())
        taken |= own
        if is_regular:
            grown.append((lattice, own))
    grown.sort(key=lambda pair: -len(pair[1]))
    return [
        lattice
        for rank, (lattice, own) in enumerate(grown)
        if all(2 * len(own & larger) < len(own) for _, larger in grown[:rank])
    ]


def _seeds(page: _Page, taken: set[int]) -> Iterator[dict[Place, int]]:
    """Blocks to grow from, around marks not yet taken. Those that may be mere text come last."""
    # The golden ratio spreads the tries over the whole page.
    lots = (np.arange(len(page.centres)) * 0.618034 + 0.5) % 1 / page.darkness**2
    loose = []
    for index in np.argsort(lots)[:_MOST_SEEDS].tolist():
        if index not in taken and (block := _seed(page, index)):
            points = {place: page.centres[mark] for place, mark in block.items()}
            bend = max(
                abs(point + points[-row, -col] - 2 * points[0, 0]) / abs(point - points[0, 0])
                for (row, col), point in points.items()
                if (row or col) and (-row, -col) in points
            )
            if bend < 0.1:
                yield block
            else:
                loose.append((bend, index, block))
    yield from (block for _, index, block in sorted(loose) if index not in taken)


def _seed(page: _Page, index: int) -> dict[Place, int] | None:
    """The mark and its neighbours, if they make a block of three by three."""
    centre, size = page.centres[[index]], page.sizes[[index]]
    offsets = page.centres[page.near(centre, 6 * size, size)[1]] - centre
    steps = sorted(offsets[np.abs(offsets) > 0.6 * size].tolist(), key=abs)[:16]
    crossing = [s for s in steps[1:] if abs((s / steps[0]).real) < 0.6 * abs((s / steps[0]).imag)]
    if not crossing:
        return None
    across, down = (
        (step - min(steps, key=lambda other: abs(other + step))) / 2
        for step in (steps[0], crossing[0])
    )
    if abs(across) < 0.6 * size[0]:
        return None
    slant, height = (down / across).real, (down / across).imag
    if abs(slant) > 0.5 or abs(height) < 0.5:
        return None
    if height < 0:
        down = -down
    centres = centre + np.array(_BLOCK) @ (down, across)
    owners, _ = page.occupants(centres, *(np.full(9, each) for each in (across, down, size[0])))
    block = {place: mark for place, mark in zip(_BLOCK, owners.tolist(), strict=True) if mark >= 0}
    return block if (0, 0) in block and len(block) >= len(_BLOCK) - 1 else None


def _grown(page: _Page, members: dict[Place, int]) -> tuple[Lattice, bool]:
    """Add to `members` as far as the lattice goes, or until it proves to be running text."""
    used = set(members.values())
    while True:
        lattice, corner = _through(page, members)
        present = lattice.members
        if len(members) >= _ENOUGH_TO_JUDGE and not _is_regular(page, lattice):
            return lattice, False
        count = len(members)
        border = _spread(present, _REACH) & ~present
        owners, _ = _occupants(page, lattice, border)
        places = np.argwhere(border) + corner
        for (row, col), mark in zip(places.tolist(), owners.tolist(), strict=True):
            if mark >= 0 and mark not in used:
                members[row, col] = mark
                used.add(mark)
        if len(members) == count or max(present.shape) > _MOST_LINES:
            lattice.crowded[~present] = _occupants(page, lattice, ~present)[1] > 1
            return lattice, True


def _through(page: _Page, members: dict[Place, int]) -> tuple[Lattice, Indices]:
    """The lattice that fits these marks, and the place of its first cell."""
    places = np.array(list(members))
    corner = places.min(axis=0) - _REACH
    marks = np.full(places.max(axis=0) + _REACH + 1 - corner, -1)
    marks[tuple((places - corner).T)] = list(members.values())
    present = marks >= 0
    # A stray in a title or a word list must not bend the rows beside it.
    weights = np.where(_knit(present), 1, 0.05) * present
    geometry = fitted(weights, page.centres[marks])
    return Lattice(*geometry, marks, np.zeros_like(present)), corner


def _is_regular(page: _Page, lattice: Lattice) -> bool:
    present = lattice.members
    # A lattice that began in a word list may stride over the grid at half its pitch.
    if _knit(present).sum() < 0.4 * present.sum():
        return False
    offsets = page.centres[lattice.marks[present]] - lattice.centres[present]
    distances = _in_cells(offsets, lattice.across[present], lattice.down[present])
    return bool(np.median(distances, axis=1).max() <= _LOOSE)


def _occupants(page: _Page, lattice: Lattice, chosen: Flags) -> tuple[Indices, Indices]:
    present, scale = lattice.members, lattice.scale
    sizes = scale * np.median(page.sizes[lattice.marks[present]] / scale[present])
    return page.occupants(
        lattice.centres[chosen], lattice.across[chosen], lattice.down[chosen], sizes[chosen]
    )


def _in_cells(offsets: Points, across: Points, down: Points) -> tuple[Numbers, Numbers]:
    """How many columns and how many rows each offset spans."""
    area = np.abs((across.conj() * down).imag) + 1e-9
    columns, rows = (np.abs((offsets.conj() * step).imag) / area for step in (down, across))
    return columns, rows


def _knit(present: Flags) -> Flags:
    """The cells with a neighbour in their row and another in their column."""
    above, below, left, right = (np.roll(present, n, axis) for axis in (0, 1) for n in (1, -1))
    return present & (above | below) & (left | right)


def _spread(flags: Flags, steps: int) -> Flags:
    """The cells within so many steps of a flagged one, none of which is that near an edge."""
    for axis in (0, 1) * steps:
        flags = flags | np.roll(flags, 1, axis) | np.roll(flags, -1, axis)
    return flags
