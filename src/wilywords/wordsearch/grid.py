"""A grid of letters, the eight directions, and a word's place in the grid."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from wilywords.letters import cell_letter, graphemes, is_digit, is_letter
from wilywords.messages import InputError, Message, OptionError, Phrase, Setting, counted, quoted

HOLE = "."
MAX_CELLS = 100_000_000
# A letter of several code points is stored as one private-use character, numbered from this one.
_FIRST_CLUSTER = 0xF0000


class Direction(StrEnum):
    """The way a word reads. The order here breaks ties between occurrences."""

    E = "E"
    W = "W"
    S = "S"
    N = "N"
    SE = "SE"
    SW = "SW"
    NW = "NW"
    NE = "NE"

    @cached_property
    def step(self) -> tuple[int, int]:
        """The change of (row, column) from one letter to the next."""
        return ("S" in self) - ("N" in self), ("E" in self) - ("W" in self)


ALL_DIRECTIONS = tuple(Direction)


def parse_directions(names: str | Iterable[str]) -> tuple[Direction, ...]:
    """'se,e' or ['SE', 'E'] as directions, in the standard order."""
    given = names.replace(",", " ").split() if isinstance(names, str) else names
    given = given if isinstance(given, Iterable) else [given]
    wanted = {str(name).upper() for name in given}
    unknown = sorted(wanted - set(Direction))
    if unknown or not wanted:
        cause = f"{quoted(unknown[0])} is not a direction" if unknown else "no direction is given"
        raise OptionError(f"{cause}; choose from {','.join(Direction)}.", field="directions")
    return tuple(direction for direction in Direction if direction in wanted)


def check_cells(rows: int, cols: int, max_cells: int) -> None:
    """Refuse a grid so large that its size is probably a typing error, before it fills memory."""
    if rows * cols > max_cells:
        cause = f"a grid of {rows}x{cols} has more than the limit of {counted(max_cells, 'cell')}"
        remedy = Phrase(
            "raise the limit with {}",
            Setting("max_cells"),
            otherwise="use the wilywords command, which takes larger grids",
        )
        raise InputError(Message(cause, remedy), field="size")


class Match(NamedTuple):
    """One occurrence of a word. Rows and columns count from 1 at the top left."""

    row: int
    col: int
    direction: Direction
    length: int

    @property
    def end_row(self) -> int:
        return self.row + self.direction.step[0] * (self.length - 1)

    @property
    def end_col(self) -> int:
        return self.col + self.direction.step[1] * (self.length - 1)

    @property
    def cells(self) -> list[tuple[int, int]]:
        """The (row, col) of each letter, first to last."""
        down, right = self.direction.step
        return [(self.row + down * n, self.col + right * n) for n in range(self.length)]


@dataclass(frozen=True, repr=False)
class Grid:
    """A rectangle of capital letters, with "." for a cell outside the puzzle's shape.

    Iterating gives the rows, each a tuple of letters; `str()` gives the text of `puzzle.txt`.
    """

    rows: int
    cols: int
    # One character a cell, in reading order, so that 100 million cells take 100 MB.
    _cells: str
    # The letters of several code points (Hindi's कि), sorted; `_cells` holds stand-ins for them.
    _clusters: tuple[str, ...] = ()
    # Whether a cell holds a digit, which would take long to find out in a huge grid.
    _digits: bool = False

    @classmethod
    def from_rows(cls, rows: Iterable[str | Iterable[str]], *, digits: bool = False) -> Self:
        """A grid from rows such as "CAT", "C A T" or ["c", "a", "t"]. `digits` allows "H2O"."""
        if isinstance(rows, str | bytes) or not isinstance(rows, Iterable):
            raise InputError("a grid is made of rows; give a list of them.", field="grid")
        table = [_row_of_letters(row, number, digits) for number, row in enumerate(rows, 1)]
        if not table or not table[0]:
            raise InputError("the grid is empty; give at least one row of letters.", field="grid")
        for number, row in enumerate(table, 1):
            if len(row) != len(table[0]):
                raise InputError(
                    f"row {number} has {counted(len(row), 'letter')} where row 1 has "
                    f"{len(table[0])}; make all rows the same length.",
                    field="grid",
                )
        clusters = tuple(
            sorted({c for row in table if not isinstance(row, str) for c in row if len(c) > 1})
        )
        if clusters:
            codes = _cluster_codes(clusters)
            table = [[codes.get(cell, cell) for cell in row] for row in table]
        lines = (row if isinstance(row, str) else "".join(row) for row in table)
        cells = "".join(lines)
        has_digit = digits and any(map(is_digit, set(cells)))
        return cls(len(table), len(table[0]), cells, clusters, has_digit)

    def letter(self, row: int, col: int) -> str:
        """The letter at a cell, counting from 1."""
        if not (1 <= row <= self.rows and 1 <= col <= self.cols):
            raise IndexError(f"row {row}, column {col} is outside a {self.rows}x{self.cols} grid")
        return spelled_out(self, self._cells[(row - 1) * self.cols + col - 1])

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        for line in self._lines():
            yield tuple(spelled_out(self, c) for c in line) if self._clusters else tuple(line)

    def __len__(self) -> int:
        return self.rows

    def __str__(self) -> str:
        if not self._cells.isascii():
            return spelled_out(self, "\n".join(map(" ".join, self._lines())))
        # Slice assignment puts in the spaces and line ends much faster than joining would.
        text = bytearray(b" ") * (2 * len(self._cells) - 1)
        text[::2] = self._cells.encode()
        text[2 * self.cols - 1 :: 2 * self.cols] = b"\n" * (self.rows - 1)
        return text.decode()

    def __repr__(self) -> str:
        return f"<Grid {self.rows}x{self.cols}>"

    def _lines(self) -> Iterator[str]:
        return (self._cells[at : at + self.cols] for at in range(0, len(self._cells), self.cols))


def flat_cells(grid: Grid) -> str:
    """The whole grid as one character a cell, in reading order."""
    return grid._cells


def has_digits(grid: Grid) -> bool:
    """Whether a cell holds a digit, in which case the digits of the grid's words count too."""
    return grid._digits


def cluster_codes(grid: Grid) -> dict[str, str]:
    """The character that stands in `flat_cells` for each letter of several code points."""
    return _cluster_codes(grid._clusters)


def spelled_out(grid: Grid, cells: str) -> str:
    """Characters of `flat_cells` as the letters that they stand for."""
    if not grid._clusters:
        return cells
    return "".join(
        grid._clusters[ord(cell) - _FIRST_CLUSTER] if ord(cell) >= _FIRST_CLUSTER else cell
        for cell in cells
    )


def _cluster_codes(clusters: tuple[str, ...]) -> dict[str, str]:
    return {cluster: chr(_FIRST_CLUSTER + n) for n, cluster in enumerate(clusters)}


def _row_of_letters(row: str | Iterable[str], number: int, digits: bool) -> str | list[str]:
    """A row's cells, checked and in capitals: a string where each cell is one ASCII character."""
    if isinstance(row, str):
        if row.isascii():
            packed = row.encode().translate(None, b" ")
            filled = packed.replace(b".", b"A")
            if filled.isalnum() if digits else filled.isalpha():
                return packed.upper().decode()
        cells = [cell for piece in row.split() for cell in graphemes(piece)]
    else:
        cells = [str(cell) for cell in (row if isinstance(row, Iterable) else [row])]
    letters = {HOLE: HOLE}
    for cell in dict.fromkeys(cells):
        parts = graphemes(cell)
        if len(parts) == 1 and is_letter(parts[0], digits):
            letters[cell] = cell_letter(parts[0])
        elif cell != HOLE:
            raise InputError(
                f'row {number} has {quoted(cell)} in a cell; use one letter, or "." for a hole.',
                field="grid",
            )
    return [letters[cell] for cell in cells]
