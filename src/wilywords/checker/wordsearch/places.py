"""Where words lie in a grid, worked out plainly so that no verdict rests on our own solver."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wilywords.wordsearch.grid import Direction

Rows = Sequence[str]


class Place(NamedTuple):
    """A word's first cell, counted from 0, and the way that it runs."""

    row: int
    col: int
    direction: Direction

    def cells(self, length: int) -> list[tuple[int, int]]:
        down, across = self.direction.step
        return [(self.row + down * i, self.col + across * i) for i in range(length)]

    def __str__(self) -> str:
        return f"Row {self.row + 1}, Column {self.col + 1}, Orientation {self.direction}"


def letters_at(rows: Rows, place: Place, length: int) -> str:
    """The letters from a place onwards. There are fewer if the line leaves the grid."""
    letters = ""
    for row, col in place.cells(length):
        if not (0 <= row < len(rows) and 0 <= col < len(rows[row])):
            break
        letters += rows[row][col]
    return letters


def places_of(rows: Rows, word: str) -> Iterator[Place]:
    for row, letters in enumerate(rows):
        col = -1
        while (col := letters.find(word[0], col + 1)) >= 0:
            for direction in Direction:
                place = Place(row, col, direction)
                if letters_at(rows, place, 2).startswith(word[:2]) and (
                    letters_at(rows, place, len(word)) == word
                ):
                    yield place
