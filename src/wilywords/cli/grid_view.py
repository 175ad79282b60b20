"""A solved grid, drawn for the terminal."""

import unicodedata
from collections.abc import Iterator

from wilywords.wordsearch.grid import HOLE
from wilywords.wordsearch.solution import Solution

_WORD_COLOURS = (92, 96, 93, 95, 94, 91)


def marked_grid(solution: Solution, *, colour: bool) -> Iterator[str]:
    """The numbered grid: each word in a colour of its own, or else its letters in [brackets]."""
    grid = solution.grid
    found = (matches for matches in solution.matches.values() if matches)
    word_at = {cell: n for n, matches in enumerate(found) for m in matches for cell in m.cells}
    label = len(str(grid.rows))
    widths = {letter: _columns(letter) for row in grid for letter in set(row)}
    width = max(len(str(grid.cols)) - 1, *widths.values())
    numbers = "".join(f"{col:>{width + 1}} " for col in range(1, grid.cols + 1))
    yield f"{'':{label}} {numbers}".rstrip()
    for row, letters in enumerate(grid, 1):
        cells = (
            " " * (width - widths[letter]) + _cell(letter, word_at.get((row, col)), colour)
            for col, letter in enumerate(letters, 1)
        )
        yield f"{row:>{label}} {''.join(cells)}".rstrip()


def _cell(letter: str, word: int | None, colour: bool) -> str:
    if letter == HOLE:
        return "   "
    if not colour:
        return f" {letter} " if word is None else f"[{letter}]"
    style = "2" if word is None else f"1;{_WORD_COLOURS[word % len(_WORD_COLOURS)]}"
    return f" \x1b[{style}m{letter}\x1b[0m "


def _columns(letter: str) -> int:
    """How many of the terminal's columns a letter takes."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else unicodedata.category(char) != "Mn"
        for char in letter
    )
