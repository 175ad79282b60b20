"""One puzzle fitted into a page: title, directions, grid, list and message."""

from collections.abc import Iterator

from wilywords.errors import counted
from wilywords.sheets.blocks import DirectionsLine, MessageBlanks, heading
from wilywords.sheets.columns import Columns
from wilywords.sheets.grids import PADDING, TIGHTEST_SHARE, USUAL_SHARE, GridDrawing
from wilywords.sheets.page import Box, Mark
from wilywords.sheets.style import CrampedError, Style
from wilywords.sheets.wording import (
    directions_of,
    has_clues,
    list_items,
    message_cells,
    message_words,
    tidy,
)
from wilywords.wordsearch.grid import Direction, Grid, Match
from wilywords.wordsearch.puzzle import Answer, Puzzle, WordList

_LARGEST_CELL = 72.0
_LETTER_PAPER = 532, 700  # the room for which the type sizes here are chosen


def scale_of(area: Box) -> float:
    """How much larger than on letter paper the type should be. It shrinks less than the page."""
    ratio: float = min(area.width / _LETTER_PAPER[0], area.height / _LETTER_PAPER[1]) ** 0.6
    return ratio


class PuzzleLayout:
    """Raises `CrampedError` if the puzzle can't be legible in `area`."""

    def __init__(
        self,
        puzzle: Puzzle,
        title: str,
        style: Style,
        area: Box,
        *,
        solved: bool = False,
        largest_cell: float = _LARGEST_CELL,
    ) -> None:
        self._puzzle, self._style, self._area, self._solved = puzzle, style, area, solved
        self._largest_cell = largest_cell
        rows, cols = puzzle.grid.rows, puzzle.grid.cols
        # First, since a huge grid would take long even to measure.
        if cols * style.smallest > area.width or rows * style.smallest > area.height:
            raise self._cramped(f"a grid of {rows}x{cols}")
        scale = scale_of(area)
        self._gap = 9 * scale
        self._grid = GridDrawing(puzzle.grid, style, puzzle.language)
        self._title = heading(title, style, 27 * scale, area.width)
        self._directions = DirectionsLine(directions_of([puzzle]), style, 12 * scale, area.width)
        self._message = message_words(puzzle)
        self._items = list_items(puzzle, style, solved=solved)
        if self._grid.cell_within(area.width, area.height) < self._grid.smallest_cell:
            raise self._cramped(f"a grid of {rows}x{cols}")
        self._choose_type_size((20 if style.large_print else 14) * max(scale, 0.93))

    def _choose_type_size(self, largest: float) -> None:
        """The largest list that leaves the grid's letters no smaller than its own."""
        widest = min(self._largest_cell, self._grid.cell_within(self._area.width, 1e9))
        for size in self._style.sizes(largest):
            self._set_list(size)
            if self.cell >= max(self._grid.smallest_cell, min(widest, size / USUAL_SHARE)):
                return
        if self.cell < self._grid.smallest_cell:
            grid, kind = self._puzzle.grid, "clue" if has_clues(self._puzzle) else "word"
            extra = " and its message" if self._message else ""
            extra += " and its long title" if len(self._title.lines) > 2 else ""
            raise self._cramped(
                f"a grid of {grid.rows}x{grid.cols} with {counted(len(self._items), kind)}{extra}"
            )

    def _set_list(self, size: float) -> None:
        area = self._area
        self._list = Columns(self._items, self._style.fonts, size, area.width)
        self._blanks = MessageBlanks(self._message, self._style, size, area.width)
        parts = self._title, self._directions, self._list, self._blanks
        self._room = area.height - sum(part.height for part in parts)
        self._room -= self._gap * (3 if self._message else 2)
        self.cell = min(self._largest_cell, self._grid.cell_within(area.width, self._room))

    def most_room(self) -> float:
        """The height that is left for a grid once the list is as small as it may be."""
        self._set_list(self._style.smallest)
        return self._room

    def _cramped(self, what: str) -> CrampedError:
        return CrampedError(f"{what} doesn't fit the page in type of {self._style.smallest:g} pt")

    def marks(self) -> Iterator[Mark]:
        area, puzzle = self._area, self._puzzle
        width, height = self._grid.extent(self.cell)
        gap = self._gap + min((self._room - height) / 4, self._gap * 1.8)
        y = area.top
        yield from self._title.marks(area.middle, y)
        y += self._title.height
        yield from self._directions.marks(area.middle, y)
        y += self._directions.height + gap
        if self._solved:
            matches = [answer.match for answer in puzzle.answers]
            cells = message_cells(self._message)
            yield from self._grid.marks(area.middle, y, self.cell, matches, cells)
        else:
            yield from self._grid.marks(area.middle, y, self.cell)
        y += height + gap
        yield from self._list.marks(area.middle, y, max(width - self.cell, area.width * 0.7))
        y += self._list.height + gap
        yield from self._blanks.marks(area._replace(top=y), solved=self._solved)


def check_text(words: WordList, title: str, message: str, style: Style) -> None:
    """Raise now, before any puzzle is made, for a character that can't be drawn."""
    for text in (title, message, *(text for entry in words.entries for text in entry)):
        style.fonts.set(tidy(text))


def largest_grid(
    words: WordList, title: str, message: str, style: Style, area: Box
) -> tuple[int, int]:
    """About the most rows and columns that are legible in `area`, together with these words."""
    cell = style.smallest / TIGHTEST_SHARE
    answers = (
        Answer(word, Match(1, 1, Direction.E, len(word)), clue) for word, clue in words.entries
    )
    sample = Puzzle(grid=Grid.from_rows(["A"]), answers=tuple(answers), message=message)
    try:
        height = PuzzleLayout(sample, title, style, area).most_room()
    except CrampedError:
        height = area.height
    rows, cols = (max(1, int(side / cell - 2 * PADDING)) for side in (height, area.width))
    return rows, cols
