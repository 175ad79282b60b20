"""Finding the marks on a page that stand in rows and columns.

A lattice starts from nine evenly spaced marks and grows outwards. Each new cell is looked for
where its neighbours say it should be, so perspective and a curved page are followed, not modelled.
A point is a complex number, x + yj, with y running down the page.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product
from statistics import median
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Flags = NDArray[np.bool_]
Place = tuple[int, int]

_MOST_SEEDS = 700
_MOST_LATTICES = 24
_MOST_LINES = 1000
# In cells: how far a mark may lie from its place, and how far growth looks past the last mark.
_SLACK = 0.3
_REACH = 2
# Running text falls into a lattice too, but loosely: its usual letter is further off than this.
_LOOSE = 0.105
_ENOUGH_TO_JUDGE = 40
_AROUND = [place for place in product((-1, 0, 1), repeat=2) if any(place)]


class Mark(NamedTuple):
    """Something that may be a letter. `size` is its longer side."""

    centre: complex
    size: float
    # A bare stroke may be an I, but on the border of two cells it is a scrap of a rule.
    is_stroke: bool = False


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

    @property
    def scale(self) -> NDArray[np.float64]:
        """The side of a square as large as each cell."""
        return np.asarray(np.sqrt(np.abs((self.across.conj() * self.down).imag)) + 1e-9)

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
        self.centres = np.array([mark.centre for mark in marks])
        self.sizes = np.array([mark.size for mark in marks])
        self._side = max(3 * median(mark.size for mark in marks), 1.0)
        self._squares: dict[Place, list[int]] = defaultdict(list)
        for index, (centre, _, _) in enumerate(marks):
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
        area = abs(cell.area) + 1e-9
        for index in self.near(cell.centre, 0.6 * (abs(cell.across) + abs(cell.down))):
            centre, its_size, is_stroke = self.marks[index]
            if 0.55 * size < its_size < 1.8 * size:
                offset = (centre - cell.centre).conjugate()
                x, y = (abs((offset * step).imag) / area for step in (cell.down, cell.across))
                # What stands in a corner is the crossing of two rules.
                if max(x, y) < (0.38 if is_stroke else 0.6) and min(x, y) < 0.38:
                    found.append((max(x, y), index))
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
    grown = []
    for members in islice(_seeds(page, taken), _MOST_LATTICES):
        if lattice := _grown(page, members):
            grown.append((lattice, set(members.values())))
        taken.update(members.values())
    grown.sort(key=lambda pair: -len(pair[1]))
    return [
        lattice
        for rank, (lattice, own) in enumerate(grown)
        if all(2 * len(own & larger) < len(own) for _, larger in grown[:rank])
    ]


def _seeds(page: _Page, taken: set[int]) -> Iterator[dict[Place, int]]:
    """Blocks to grow from, around marks not yet taken. Those that may be mere text come last."""
    # The golden ratio spreads the tries over the whole page.
    order = sorted(range(len(page.marks)), key=lambda index: (index * 0.618034 + 0.5) % 1)
    loose = []
    for index in order[:_MOST_SEEDS]:
        if index not in taken and (block := _seed(page, index)):
            points = {place: page.marks[mark].centre for place, mark in block.items()}
            bends = [
                abs(point + points[-row, -col] - 2 * points[0, 0]) / abs(point - points[0, 0])
                for (row, col), point in points.items()
                if (row or col) and (-row, -col) in points
            ]
            if max(bends) < 0.1:
                yield block
            else:
                loose.append((max(bends), index, block))
    yield from (block for _, index, block in sorted(loose) if index not in taken)


def _seed(page: _Page, index: int) -> dict[Place, int] | None:
    """The mark and its neighbours, if they make a block of three by three."""
    centre, size, _ = page.marks[index]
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


def _grown(page: _Page, members: dict[Place, int]) -> Lattice | None:
    """Add to `members` as far as the lattice goes. None if it proves to be running text."""
    used = set(members.values())
    while True:
        lattice, (top, left) = _through(page, members)
        present = lattice.members
        if len(members) >= _ENOUGH_TO_JUDGE and _looseness(page, lattice) > _LOOSE:
            return None
        count = len(members)
        for row, col, cell, size in _cells(page, lattice, _spread(present, _REACH) & ~present):
            mark = page.lone_mark(cell, size)
            if mark is not None and mark not in used:
                members[top + row, left + col] = mark
                used.add(mark)
        if len(members) == count or max(present.shape) > _MOST_LINES:
            for row, col, cell, size in _cells(page, lattice, ~present):
                lattice.crowded[row, col] = len(page.within(cell, size)) > 1
            return lattice


def _through(page: _Page, members: dict[Place, int]) -> tuple[Lattice, list[int]]:
    """The lattice that fits these marks, and the place of its first cell."""
    places = np.array(list(members))
    corner = places.min(axis=0) - _REACH
    marks = np.full(places.max(axis=0) + _REACH + 1 - corner, -1)
    marks[tuple((places - corner).T)] = list(members.values())
    present = marks >= 0
    fitted = _fitted(present, page.centres[marks[present]])
    return Lattice(*fitted, marks, np.zeros_like(present)), corner.tolist()


def _looseness(page: _Page, lattice: Lattice) -> float:
    """How far the usual mark lies from its place, in cells, along the worse axis."""
    present = lattice.members
    offsets = (page.centres[lattice.marks[present]] - lattice.centres[present]).conj()
    return max(
        float(np.median(np.abs((offsets * steps[present]).imag) / lattice.scale[present] ** 2))
        for steps in (lattice.across, lattice.down)
    )


def _cells(page: _Page, lattice: Lattice, chosen: Flags) -> Iterator[tuple[int, int, _Cell, float]]:
    """Each chosen cell's row and column, its geometry, and the size that a mark has there."""
    present, scale = lattice.members, lattice.scale
    sizes = scale * np.median(page.sizes[lattice.marks[present]] / scale[present])
    arrays = lattice.centres, lattice.across, lattice.down, sizes
    parts = *np.nonzero(chosen), *(array[chosen] for array in arrays)
    for row, col, *cell, size in zip(*(part.tolist() for part in parts), strict=True):
        yield row, col, _Cell(*cell), size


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
