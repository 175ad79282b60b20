"""The grid as one string, in which each direction is a fixed distance between letters."""

from collections.abc import Iterable
from typing import NamedTuple

from wilywords.wordsearch.grid import ALL_DIRECTIONS, HOLE, Direction, Grid, Match, flat_cells

# A *place* is an occurrence's first cell and direction as one number, `position * 8 + direction`,
# so that places sort in reading order. A *rank* decides which occurrence to report, lowest first.
# It is the place, plus NESTED if the occurrence is inside a longer listed word, as CAT is in
# CATTLE. A word that doesn't occur has the rank NOWHERE.
NESTED = 1 << 56
NOWHERE = 1 << 60


class Axis(NamedTuple):
    """A set of parallel lines, such as the columns.

    `stride` is the distance from one cell of a line to the next. `forward` and `backward` are the
    numbers of its two directions, or None for one that isn't allowed.
    """

    stride: int
    forward: int | None
    backward: int | None


class FlatGrid:
    """The rows joined, with a hole after each so that no word wraps round an edge.

    The rows CAT and DOG become "CAT.DOG.", where east is a stride of 1 and south a stride of 4. A
    *position* is an index into that text.
    """

    def __init__(self, grid: Grid, directions: Iterable[Direction]) -> None:
        self.grid = grid
        self.width = grid.cols + 1
        self.size = grid.rows * self.width
        number = {direction.name: ALL_DIRECTIONS.index(direction) for direction in directions}
        self.first_direction = min(number.values())
        lines = [
            (1, "E", "W"),
            (self.width, "S", "N"),
            (self.width + 1, "SE", "NW"),
            (self.width - 1, "SW", "NE"),
        ]
        self.axes = [
            Axis(stride, number.get(forward), number.get(backward))
            for stride, forward, backward in lines
            if forward in number or backward in number
        ]

    def text(self) -> str:
        cells, cols = flat_cells(self.grid), self.grid.cols
        return HOLE.join(cells[at : at + cols] for at in range(0, len(cells), cols)) + HOLE

    def match(self, place: int, length: int) -> Match:
        row, col = divmod(place >> 3, self.width)
        return Match._make((row + 1, col + 1, ALL_DIRECTIONS[place & 7], length))
