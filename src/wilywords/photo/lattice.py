"""Finding the marks on a page that stand in rows and columns.

A lattice starts from nine evenly spaced marks and grows outwards. Each new cell is looked for
where its neighbours say it should be, so perspective and a curved page are followed, not modelled.
A point is a complex number, x + yj, with y running down the page.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from statistics import median
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Flags = NDArray[np.bool_]
Place = tuple[int, int]

_MOST_SEEDS = 400
_MOST_LATTICES = 12
_MOST_LINES = 1000
# In cells: how far a mark may lie from its place, and how far growth looks past the last mark.
_SLACK = 0.3
_REACH = 2
_AROUND = [place for place in product((-1, 0, 1), repeat=2) if any(place)]


class Mark(NamedTuple):
    """Something that may be a letter. `size` is its longer side."""

    centre: complex
    size: float


@dataclass(frozen=True)
class Lattice:
    """Arrays with an entry for each cell, reaching a little beyond the outermost marks."""

    centres: Points
    across: Points  # the step to the next column
    down: Points  # the step to the next row
    marks: NDArray[np.int64]  # the index of the cell's own mark, or -1
    crowded: Flags  # whether several marks share the cell, as in running text

    @property
    def members(self) -> Flags:
        return self.marks >= 0

    def turned(self, quarters: int) -> Self:
        """The same cells, for a reader who stands so many quarter turns further round."""
        across, down = self.across, self.down
        for _ in range(quarters):
            across, down = down, -across
        parts = self.centres, across, down, self.marks, self.crowded
        return type(self)(*(np.rot90(part, quarters) for part in parts))  # type: ignore[arg-type]


class _Cell(NamedTuple):
    centre: complex
    across: complex
    down: complex

    @property
    def area(self) -> float:
        return (self.across.conjugate() * self.down).imag


class _Page:
    """Marks, filed by neighbourhood."""

    def __init__(self, marks: list[Mark]) -> None:
        self.marks = marks
        self._side = max(3 * median(mark.size for mark in marks), 1.0)
        self._squares: dict[Place, list[int]] = defaultdict(list)
        for index, (centre, _) in enumerate(marks):
            self._squares[int(centre.real // self._side), int(centre.imag // self._side)] += [index]

    def near(self, point: complex, radius: float) -> Iterator[int]:
        columns, rows = (
            range(int((at - radius) // self._side), int((at + radius) // self._side) + 1)
            for at in (point.real, point.imag)
        )
        for square in product(columns, rows):
            yield from self._squares.get(square, ())

    def within(self, cell: _Cell, size: float) -> list[tuple[float, int]]:
        """The marks of about this size in a cell, each after its distance in cells."""
        found = []
        area = cell.area
        for index in self.near(cell.centre, 0.6 * (abs(cell.across) + abs(cell.down))):
            centre, its_size = self.marks[index]
            if 0.55 * size < its_size < 1.8 * size:
                offset = (centre - cell.centre).conjugate()
                distance = max(abs((offset * cell.down).imag), abs((offset * cell.across).imag))
                if distance < 0.6 * area:
                    found.append((distance / area, index))
        return found

    def lone_mark(self, cell: _Cell, size: float) -> int | None:
        found = self.within(cell, size)
        return found[0][1] if len(found) == 1 and found[0][0] < _SLACK else None


def find_lattices(marks: list[Mark]) -> list[Lattice]:
    """The lattices among the marks, the fullest first. None is seen in a mirror."""
    if len(marks) <= len(_AROUND):
        return []
    page = _Page(marks)
    taken: set[int] = set()
    lattices = []
    # The golden ratio spreads the first tries over the whole page.
    order = sorted(range(len(marks)), key=lambda index: (index * 0.618034 + 0.5) % 1)
    for index in order[:_MOST_SEEDS]:
        if index not in taken and (seed := _seed(page, index)):
            lattices.append(_grown(page, seed))
            taken.update(lattices[-1].marks.ravel().tolist())
            if len(lattices) == _MOST_LATTICES:
                break
    return sorted(lattices, key=lambda lattice: -int(lattice.members.sum()))


def _seed(page: _Page, index: int) -> dict[Place, int] | None:
    """The mark and its neighbours, if they make a block of three by three."""
    centre, size = page.marks[index]
    others = (page.marks[other] for other in page.near(centre, 5 * size))
    steps = sorted(
        (
            other.centre - centre
            for other in others
            if 0.55 * size < other.size < 1.8 * size and abs(other.centre - centre) > 0.6 * size
        ),
        key=abs,
    )
    crossing = [s for s in steps[1:16] if abs((s / steps[0]).real) < 0.6 * abs((s / steps[0]).imag)]
    if not crossing:
        return None
    across, down = (
        (step - min(steps, key=lambda other: abs(other + step))) / 2
        for step in (steps[0], crossing[0])
    )
    if abs(across) < 0.6 * size or abs((down / across).real) > 0.5:
        return None
    if abs((down / across).imag) < 0.5:
        return None
    if (down / across).imag < 0:
        down = -down
    block = {(0, 0): index}
    for row, col in _AROUND:
        mark = page.lone_mark(_Cell(centre + row * down + col * across, across, down), size)
        if mark is not None:
            block[row, col] = mark
    return block if len(block) >= len(_AROUND) else None


def _grown(page: _Page, members: dict[Place, int]) -> Lattice:
    used = set(members.values())
    while True:
        places = np.array(list(members))
        corner = places.min(axis=0) - _REACH
        marks = np.full(places.max(axis=0) + _REACH + 1 - corner, -1)
        marks[tuple((places - corner).T)] = list(members.values())
        present = marks >= 0
        own = [page.marks[index] for index in marks[present].tolist()]
        centres, across, down = _fitted(present, np.array([mark.centre for mark in own]))
        scale = np.sqrt(np.abs((across.conj() * down).imag))
        sizes = scale * np.median([mark.size for mark in own] / scale[present])

        def cells(chosen: Flags) -> Iterator[tuple[int, int, _Cell, float]]:
            parts = (
                *np.nonzero(chosen),
                centres[chosen],
                across[chosen],
                down[chosen],
                sizes[chosen],
            )
            for row, col, *cell, size in zip(*(part.tolist() for part in parts), strict=True):
                yield row, col, _Cell(*cell), size

        count = len(members)
        for row, col, cell, size in cells(_spread(present, _REACH) & ~present):
            mark = page.lone_mark(cell, size)
            if mark is not None and mark not in used:
                members[row + corner[0], col + corner[1]] = mark
                used.add(mark)
        if len(members) == count or max(marks.shape) > _MOST_LINES:
            crowded = np.zeros_like(present)
            for row, col, cell, size in cells(~present):
                crowded[row, col] = len(page.within(cell, size)) > 1
            return Lattice(centres, across, down, marks, crowded)


def _spread(flags: Flags, steps: int) -> Flags:
    """The cells within so many steps of a flagged one, none of which is that near an edge."""
    for axis in (0, 1) * steps:
        flags = flags | np.roll(flags, 1, axis) | np.roll(flags, -1, axis)
    return flags


def _fitted(present: Flags, points: Points) -> tuple[Points, Points, Points]:
    """Each cell's centre and steps, from a plane fitted to the marks around it."""
    rows, cols = np.indices(present.shape)
    terms = np.stack([np.ones_like(rows), cols, rows])
    targets = np.zeros(present.shape, complex)
    targets[present] = points
    sums = (terms * present)[:, None] * np.stack([*terms, targets.real, targets.imag])

    def blurred(width: float) -> NDArray[np.float64]:
        left, right = (
            1 / (1 + (np.subtract.outer(range(n), range(n)) / width) ** 2) ** 4
            for n in present.shape
        )
        return np.asarray(left @ sums @ right).transpose(2, 3, 0, 1)

    # Far marks count a little, for the sake of a shape's thin arms.
    moments = blurred(5) + 1e-4 * blurred(100)
    planes = np.linalg.solve(moments[..., :3], moments[..., 3:]) @ np.array([1, 1j])
    origin, across, down = np.moveaxis(planes, -1, 0)
    return origin + cols * across + rows * down, across, down
