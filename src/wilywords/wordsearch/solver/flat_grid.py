"""The grid as both searches see it: one text, in which every line is a fixed stride."""

from collections.abc import Iterable
from typing import NamedTuple

from wilywords.wordsearch.grid import ALL_DIRECTIONS, HOLE, Direction, Grid, Match, flat_cells

# A place is a reading's first cell and direction as one number, `position * 8 + direction`,
# so that the smaller place is the one reported first. A rank is a place, plus NESTED if
# that reading lies inside a longer word's; or NOWHERE.
NESTED = 1 << 56
NOWHERE = 1 << 60


class Axis(NamedTuple):
    """A family of parallel lines, and the numbers of the allowed directions along it."""

    stride: int
    forward: int | None
    backward: int | None


class Board:
    """Positions count along the rows, with a hole after each row so that no word wraps round."""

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
