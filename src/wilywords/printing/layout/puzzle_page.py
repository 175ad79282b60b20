"""One puzzle fitted into a page: title, directions, grid, list and message."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple

from wilywords.messages import counted
from wilywords.printing.layout.grid_drawing import GridDrawing, most_cells
from wilywords.printing.layout.puzzle_text import (
    directions_of,
    has_clues,
    list_items,
    message_cells,
    message_words,
    tidy,
)
from wilywords.printing.layout.text_blocks import DirectionsLine, MessageBlanks, heading
from wilywords.printing.layout.word_columns import Columns
from wilywords.printing.page import Box, Mark
from wilywords.printing.style import CrampedError, Style
from wilywords.wordsearch.grid import Grid, Match
from wilywords.wordsearch.maker.options import MakeOptions, Size
from wilywords.wordsearch.puzzle import Answer, Entry, Puzzle

_LARGEST_CELL = 72.0
_LETTER_PAPER = 532, 700  # the room for which the type sizes here are chosen
_GRID_TO_LIST = 1.1  # how much larger than the list's type a grid's should stay
_EASY_LIST = 8.5


def scale_of(area: Box) -> float:
    """How much larger than on letter paper the type should be. It shrinks less than the page."""
    ratio: float = min(area.width / _LETTER_PAPER[0], area.height / _LETTER_PAPER[1]) ** 0.6
    return ratio


class _Foot(NamedTuple):
    """What goes under the grid, and the height that is then left for the grid."""

    columns: Columns
    blanks: MessageBlanks
    room: float


class _Surround:
    """All of a puzzle's page but the grid."""

    def __init__(self, puzzle: Puzzle, title: str, style: Style, area: Box, solved: bool) -> None:
        self._style, self._area = style, area
        scale = scale_of(area)
        self.gap = 11 * scale
        self.title = heading(title, style, 27 * scale, area.width)
        self.directions = DirectionsLine(directions_of([puzzle]), style, 12 * scale, area.width)
        self.message = message_words(puzzle)
        self._items = list_items(puzzle, style, solved=solved)

    def foot(self, size: float, *, tight: bool = False) -> _Foot:
        width = self._area.width
        columns = Columns(self._items, self._style.fonts, size, width, tight=tight)
        blanks = MessageBlanks(self.message, self._style, size, width)
        taken = fsum(part.height for part in (self.title, self.directions, columns, blanks))
        gaps = self.gap * (3 if self.message else 2)
        return _Foot(columns, blanks, self._area.height - taken - gaps)


class PuzzleLayout:
    """Raises `CrampedError` if the puzzle can't be legible in `area`.

    A `lone` page has no neighbours to match, so its list may grow into room that is left over.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        title: str,
        style: Style,
        area: Box,
        *,
        solved: bool = False,
        lone: bool = False,
        largest_cell: float = _LARGEST_CELL,
    ) -> None:
        self._puzzle, self._style, self._area, self._solved = puzzle, style, area, solved
        # First, since a huge grid would take long even to measure.
        check_grid((puzzle.grid.rows, puzzle.grid.cols), style, area)
        self._grid = GridDrawing(puzzle.grid, style, puzzle.language)
        self._surround = _Surround(puzzle, title, style, area, solved)
        self._widest = min(largest_cell, self._grid.cell_within(area.width, area.height))
        if self._widest < self._grid.smallest_cell:
            raise cramped(f"a grid of {puzzle.grid.rows}x{puzzle.grid.cols}", style)
        usual = (18 if style.large_print else 14) * max(scale_of(area), 0.93)
        self._foot = self._best_foot(usual, usual * (1.3 if lone else 1))
        self.cell = self._cell_over(self._foot)

    def _cell_over(self, foot: _Foot) -> float:
        return min(self._widest, self._grid.cell_within(self._area.width, foot.room))

    def _best_foot(self, usual: float, largest: float) -> _Foot:
        """The largest list that costs the grid nothing, or else leaves its letters larger."""
        style, grid = self._style, self._grid
        for size in style.sizes(largest):
            foot = self._surround.foot(size)
            cell = self._cell_over(foot)
            in_proportion = size <= style.size(min(usual, grid.type_size(cell) / _GRID_TO_LIST))
            if cell >= grid.smallest_cell and (cell >= self._widest or in_proportion):
                return foot
        foot = self._surround.foot(style.smallest, tight=True)
        if self._cell_over(foot) >= grid.smallest_cell:
            return foot
        puzzle = self._puzzle
        rest = counted(len(puzzle.answers), "clue" if has_clues(puzzle) else "word")
        rest += " and its message" if puzzle.message else ""
        rest += " and its long title" if len(self._surround.title.lines) > 2 else ""
        raise cramped(f"a grid of {grid.rows}x{grid.cols} with {rest}", style)

    def marks(self) -> Iterator[Mark]:
        area, surround, (columns, blanks, room) = self._area, self._surround, self._foot
        width, height = self._grid.extent(self.cell)
        gap = surround.gap + min((room - height) / 4, surround.gap * 1.8)
        y = area.top
        yield from surround.title.marks(area.middle, y)
        y += surround.title.height
        yield from surround.directions.marks(area.middle, y)
        y += surround.directions.height + gap
        if self._solved:
            matches = [answer.match for answer in self._puzzle.answers]
            cells = message_cells(surround.message)
            yield from self._grid.marks(area.middle, y, self.cell, matches, cells)
        else:
            yield from self._grid.marks(area.middle, y, self.cell)
        y += height + gap
        yield from columns.marks(area.middle, y, max(width - self.cell, area.width * 0.7))
        y += columns.height + gap
        yield from blanks.marks(area._replace(top=y), solved=self._solved)


def cramped(what: str, style: Style) -> CrampedError:
    return CrampedError(f"{what} doesn't fit the page in type of {style.smallest:g} pt")


def check_grid(size: Size, style: Style, area: Box) -> None:
    """Raise for a grid that would be too large even with nothing else on its page."""
    (rows, cols), least = size, style.smallest
    if rows > most_cells(area.height, least) or cols > most_cells(area.width, least):
        raise cramped(f"a grid of {rows}x{cols}", style)


def check_text(style: Style, *texts: str) -> None:
    """Raise now, before any puzzle is made, for a character that can't be drawn."""
    for text in texts:
        if not text.isascii():  # the built-in font has all of that, and a pool may be long
            style.fonts.set(tidy(text))


def grid_limits(
    entries: Sequence[Entry], title: str, making: MakeOptions, style: Style, area: Box
) -> tuple[Size, ...]:
    """The most rows and columns beside these words: to read easily, legibly, and at a pinch."""
    anywhere = Match(1, 1, making.directions[0], 1)
    sample = Puzzle(
        grid=Grid.from_rows(["A"]),
        answers=tuple(Answer(word, anywhere._replace(length=len(word)), c) for word, c in entries),
        directions=making.directions,
        message=making.message,
    )
    surround = _Surround(sample, title, style, area, solved=False)
    least = style.smallest
    settings = [
        (style.size(_EASY_LIST), style.size(_EASY_LIST * _GRID_TO_LIST), False),
        (least, least, False),
        (least, least, True),
    ]
    return tuple(
        (most_cells(surround.foot(size, tight=tight).room, type_), most_cells(area.width, type_))
        for size, type_, tight in dict.fromkeys(settings)
    )
