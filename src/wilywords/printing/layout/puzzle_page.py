"""One puzzle fitted into a page: title, directions, grid, list and message."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil, fsum
from typing import NamedTuple

from wilywords.messages import InputError, counted, quoted
from wilywords.printing.fonts.bidi import mostly_right_to_left
from wilywords.printing.layout.grid_drawing import GridDrawing, most_cells
from wilywords.printing.layout.puzzle_text import (
    bonus_items,
    directions_of,
    has_clues,
    list_items,
    message_cells,
    message_words,
    tidy,
)
from wilywords.printing.layout.text_blocks import DirectionsLine, MessageBlanks, heading
from wilywords.printing.layout.word_columns import Columns
from wilywords.printing.mirror import mirrored
from wilywords.printing.page import BOLD, Box, Mark
from wilywords.printing.style import CrampedError, Style
from wilywords.wordsearch.grid import Grid, Match
from wilywords.wordsearch.maker.options import MakeOptions, Size
from wilywords.wordsearch.puzzle import Answer, Entry, Puzzle, all_answers, pictures_by_word
from wilywords.wordsearch.reading_order import runs_right_to_left

_LARGEST_CELL = 72.0
# Letters of a size that a book has fixed are spread no further than to this share of their cells.
_AIRIEST_SHARE = 0.55
# No page holds a longer title, and it would take seconds to find that out by measuring it.
_LONGEST_TITLE = 5_000
_LETTER_PAPER = 532, 700  # The type sizes here are chosen for an area of this size.
_MOST_LIST_PAGES, _LARGEST_LIST_ALONE = 4, 20.0
_GRID_TO_LIST = 1.1  # A grid's letters should be this many times the size of the list's.
_EASY_LIST = 8.5  # A list in smaller type than this is legible, but hard to read.


def scale_of(area: Box) -> float:
    """The factor for type sizes: 1 on letter paper, and about 0.66 on a page half as wide."""
    ratio: float = min(area.width / _LETTER_PAPER[0], area.height / _LETTER_PAPER[1]) ** 0.6
    return ratio


class Corner(NamedTuple):
    """The room that is kept free at the area's top right. The title and directions go beside it."""

    width: float = 0.0
    height: float = 0.0


NO_CORNER = Corner()


class SharedType(NamedTuple):
    """The type sizes that a page shares with the rest of its book. 0 leaves one to the page."""

    grid: float = 0.0
    listed: float = 0.0
    tight: bool = False


OWN_TYPE = SharedType()


class _BelowGrid(NamedTuple):
    """What goes under the grid, and the height that is then left for the grid."""

    columns: Columns
    blanks: MessageBlanks
    room: float


class _PageText:
    """Everything on a puzzle's page except the grid: title, directions, list and message."""

    def __init__(
        self,
        puzzle: Puzzle,
        title: str,
        style: Style,
        area: Box,
        solved: bool,
        corner: Corner = NO_CORNER,
    ) -> None:
        check_title(title)
        self._style, self._area = style, area
        scale = scale_of(area)
        self.gap = 11 * scale
        self.head = head = area._replace(right=area.right - corner.width)
        self.title = heading(title, style, 27 * scale, head.width)
        self.directions = DirectionsLine(
            directions_of([puzzle]),
            style,
            12 * scale,
            head.width,
            mirrored=runs_right_to_left(puzzle.grid),
        )
        # Beside a tall corner, the title and directions move down to be near the grid.
        self.drop = max(0.0, corner.height - self.title.height - self.directions.height)
        self.message = message_words(puzzle)
        self._items = list_items(puzzle, style, solved=solved)
        texts = [item.text for item in self._items]
        self.lists_right_to_left = mostly_right_to_left(texts, otherwise=style.right_to_left)
        self._items += bonus_items(puzzle, style, solved=solved)

    def below_grid(self, size: float, *, tight: bool = False, listed: bool = True) -> _BelowGrid:
        width = self._area.width
        columns = Columns(self._items if listed else [], self._style, size, width, tight=tight)
        blanks = MessageBlanks(self.message, self._style, size, width)
        taken = fsum(part.height for part in (self.title, self.directions, columns, blanks))
        gaps = self.gap * (3 if self.message else 2)
        return _BelowGrid(columns, blanks, self._area.height - taken - gaps - self.drop)

    @property
    def may_be_tight(self) -> bool:
        """A list that can go on the next page doesn't give up its lines to write on."""
        has_lines = any(item.answer_line for item in self._items)
        return not (has_lines and self._style.list_may_turn_page)

    def list_pages(self) -> list[Columns] | None:
        """The list on as few pages of its own as hold it, each under the title."""
        area, style, items = self._area, self._style, self._items
        for count in range(1, _MOST_LIST_PAGES + 1):
            each = max(1, ceil(len(items) / count))
            parts = [items[at : at + each] for at in range(0, len(items), each)]
            for size in style.sizes(_LARGEST_LIST_ALONE):
                pages = [Columns(part, style, size, area.width) for part in parts]
                if all(self.title.height + self.gap + p.height <= area.height for p in pages):
                    return pages
        return None


class PageFit:
    """Measures how large the letters of one puzzle's grid can be in large print."""

    def __init__(self, puzzle: Puzzle, title: str, style: Style, area: Box) -> None:
        check_grid((puzzle.grid.rows, puzzle.grid.cols), style, area)
        self._grid = GridDrawing(puzzle.grid, style, puzzle.language)
        self._below_grid = cache(_PageText(puzzle, title, style, area, solved=False).below_grid)
        self._width = area.width

    def grid_type(self, list_type: float, *, tight: bool = False, aim: float = 0.0) -> float:
        """The size above such a list. Letters crowd their cells only as far as to reach `aim`."""
        room = self._below_grid(list_type, tight=tight).room
        cell = min(_LARGEST_CELL, self._grid.cell_within(self._width, room))
        return min(max(self._grid.type_size(cell), aim), self._grid.largest_type(cell))


class PuzzleLayout:
    """The sizes and places of one puzzle's parts. Raises `CrampedError` if they don't fit `area`.

    A `standalone` page, such as a worksheet, may enlarge its list to fill spare room. A book's
    pages don't, so that they look alike.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        title: str,
        style: Style,
        area: Box,
        *,
        solved: bool = False,
        standalone: bool = False,
        largest_cell: float = _LARGEST_CELL,
        corner: Corner = NO_CORNER,
        shared: SharedType = OWN_TYPE,
    ) -> None:
        self._puzzle, self._style, self._area, self._solved = puzzle, style, area, solved
        # This comes first, since a huge grid would take long even to measure.
        check_grid((puzzle.grid.rows, puzzle.grid.cols), style, area)
        self._grid = GridDrawing(puzzle.grid, style, puzzle.language, shared.grid)
        self._text = _PageText(puzzle, title, style, area, solved, corner)
        if shared.grid:
            largest_cell = min(largest_cell, shared.grid / _AIRIEST_SHARE)
        self._widest = min(largest_cell, self._grid.cell_within(area.width, area.height))
        if self._widest < self._grid.smallest_cell:
            raise cramped(f"a grid of {puzzle.grid.rows}x{puzzle.grid.cols}", style)
        usual = (18 if style.large_print else 14) * max(scale_of(area), 0.93)
        # The parts of a list that is too long to stand under its grid.
        self._list_pages: list[Columns] = []
        largest = usual * (1.3 if standalone else 1)
        self._below = self._shared_list(shared) or self._choose_list_size(usual, largest)
        self.cell = self._cell_above(self._below)
        self.grid_type = self._grid.type_size(self.cell)
        self.hue = self._grid.hue
        self.has_answer_lines = any(
            columns.has_answer_lines for columns in (self._below.columns, *self._list_pages)
        )

    def _cell_above(self, below: _BelowGrid) -> float:
        return min(self._widest, self._grid.cell_within(self._area.width, below.room))

    def _shared_list(self, shared: SharedType) -> _BelowGrid | None:
        below = self._text.below_grid(shared.listed, tight=shared.tight) if shared.listed else None
        return below if below and self._cell_above(below) >= self._grid.smallest_cell else None

    def _choose_list_size(self, usual: float, largest: float) -> _BelowGrid:
        """Choose the list's type size, which competes with the grid for the page's height.

        Going down from `largest`, take the first size at which the grid is still as large as the
        page's width allows, or at which its letters are larger than the list's. So six words get
        large type, and sixty get small type. The last resorts are a tightly spaced list, and
        where the style allows it, a list on the next page.
        """
        style, grid = self._style, self._grid
        for size in style.sizes(largest):
            below = self._text.below_grid(size)
            cell = self._cell_above(below)
            in_proportion = size <= style.size(min(usual, grid.type_size(cell) / _GRID_TO_LIST))
            if cell >= grid.smallest_cell and (cell >= self._widest or in_proportion):
                return below
        below = self._text.below_grid(style.smallest, tight=True)
        if self._cell_above(below) >= grid.smallest_cell and self._text.may_be_tight:
            return below
        below = self._text.below_grid(style.smallest, listed=False)
        fits_alone = self._cell_above(below) >= grid.smallest_cell
        if style.list_may_turn_page and fits_alone and (pages := self._text.list_pages()):
            self._list_pages = pages
            return below
        puzzle = self._puzzle
        rest = counted(len(puzzle.answers), "clue" if has_clues(puzzle) else "word")
        rest += " and its message" if puzzle.message else ""
        rest += " and its long title" if len(self._text.title.lines) > 2 else ""
        raise cramped(f"a grid of {grid.rows}x{grid.cols} with {rest}", style)

    def marks(self) -> Iterator[Mark]:
        area, page_text, (columns, blanks, room) = self._area, self._text, self._below
        width, height = self._grid.extent(self.cell)
        gap = page_text.gap + min((room - height) / 4, page_text.gap * 1.8)
        y = area.top + page_text.drop
        yield from self._title(page_text.head.middle, y)
        y += page_text.title.height
        yield from page_text.directions.marks(page_text.head.middle, y)
        y += page_text.directions.height + gap
        if self._solved:
            matches = [answer.match for answer in all_answers(self._puzzle)]
            cells = message_cells(page_text.message)
            yield from self._grid.marks(area.middle, y, self.cell, matches, cells)
        else:
            yield from self._grid.marks(area.middle, y, self.cell)
        y += height + gap
        yield from self._list(columns, y, max(width - self.cell, area.width * 0.7))
        y += columns.height + gap
        yield from blanks.marks(area._replace(top=y), solved=self._solved)

    def list_pages(self) -> Iterator[list[Mark]]:
        """The marks of each further page, if the list needs any."""
        area, page_text = self._area, self._text
        top = area.top + page_text.title.height + page_text.gap
        for columns in self._list_pages:
            yield [*self._title(area.middle, area.top), *self._list(columns, top, area.width)]

    def _title(self, middle: float, top: float) -> Iterator[Mark]:
        ink = BOLD._replace(colour=self.hue.dark) if self._style.colour else BOLD
        return self._text.title._replace(ink=ink).marks(middle, top)

    def _list(self, columns: Columns, top: float, width: float) -> Iterator[Mark]:
        marks = columns.marks(self._area.middle, top, width, solved=self._solved)
        return mirrored(marks, self._area.middle, when=self._text.lists_right_to_left)


def cramped(what: str, style: Style) -> CrampedError:
    return CrampedError(f"{what} doesn't fit the page in type of {style.smallest:g} pt")


def check_grid(size: Size, style: Style, area: Box) -> None:
    """Raise for a grid that would be too large even with nothing else on its page."""
    (rows, cols), least = size, style.smallest
    if rows > most_cells(area.height, least) or cols > most_cells(area.width, least):
        raise cramped(f"a grid of {rows}x{cols}", style)


def check_title(title: str) -> None:
    if len(title) > _LONGEST_TITLE:
        raise InputError(
            f"the title {quoted(title)} has {len(title):,} characters; shorten it to a line.",
            field="title",
        )


def check_text(style: Style, *texts: str) -> None:
    """Raise now, before any puzzle is made, for a character that can't be drawn."""
    for text in texts:
        if not text.isascii():  # The built-in font has all of ASCII, so a long list is quick.
            style.fonts.set(tidy(text))


def _stand_in(
    entries: Sequence[Entry], title: str, making: MakeOptions, style: Style, area: Box
) -> _PageText:
    """The text on the page of a puzzle that is not made yet."""
    anywhere = Match(1, 1, making.directions[0], 1)
    sample = Puzzle(
        grid=Grid.from_rows(["0" if making.digits else "A"], digits=True),
        answers=tuple(
            Answer(word, anywhere._replace(length=len(word)), c) for word, c, _ in entries
        ),
        pictures=pictures_by_word(entries),
        bonus=tuple(Answer(word, anywhere) for word in making.bonus),
        directions=making.directions,
        message=making.message,
    )
    return _PageText(sample, title, style, area, solved=False)


def grid_heights(
    entries: Sequence[Entry], title: str, making: MakeOptions, style: Style, area: Box
) -> tuple[float, ...]:
    """The height left for a grid by a list in the smallest type, and by a tight one."""
    page_text = _stand_in(entries, title, making, style, area)
    return tuple(page_text.below_grid(style.smallest, tight=tight).room for tight in (False, True))


def grid_limits(
    entries: Sequence[Entry], title: str, making: MakeOptions, style: Style, area: Box
) -> tuple[Size, ...]:
    """The largest grid sizes that fit on a page with these words, best first.

    The first keeps the type easy to read, the next uses the smallest type allowed, and the last
    also packs the list tightly, or leaves it to the next page.
    No puzzle exists yet, so a stand-in is measured.
    """
    page_text = _stand_in(entries, title, making, style, area)
    least = style.smallest
    settings = [
        (style.size(_EASY_LIST), style.size(_EASY_LIST * _GRID_TO_LIST), False),
        (least, least, False),
        (least, least, page_text.may_be_tight),
    ]
    limits = tuple(
        (
            most_cells(page_text.below_grid(size, tight=tight).room, type_),
            most_cells(area.width, type_),
        )
        for size, type_, tight in dict.fromkeys(settings)
    )
    if not style.list_may_turn_page:
        return limits
    alone = page_text.below_grid(least, listed=False).room
    return (*limits, (most_cells(alone, least), most_cells(area.width, least)))
