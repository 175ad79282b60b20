"""A grid on the page: its letters, its frame, and the outlines of its answers."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from wilywords.printing.page import (
    BOLD,
    PLAIN,
    THINNEST_LINE,
    Box,
    Ink,
    LetterRow,
    Mark,
    Point,
    capsule,
    rounded,
)
from wilywords.printing.style import Style
from wilywords.wordsearch.grid import HOLE, Grid, Match

# A letter's type size, as a share of its cell.
_KEY_SHARE = 0.61  # in an answer key, where letters must clear the outlines
_USUAL_SHARE = 0.66
_FULL_SHARE = 0.76  # in large print, and for letters that would otherwise be under _EASY_TYPE
_TIGHTEST_SHARE = 0.8  # the most allowed, when nothing else fits the page
_CROWDED_SHARE = 0.72  # from here up, a key's found letters are not made bold
_EASY_TYPE = 11.0
# The room between the outermost cells and the frame, in cells.
_PADDING = 0.25
# The widest letter, often W, may take this share of a cell's width.
_WIDEST_LETTER = 0.84
# An outline's radius, in cells. It is smaller on diagonals, which lie closer together than rows.
_RADIUS, _DIAGONAL_RADIUS = 0.4, 0.35
_FILLER_INK = Ink(colour=0.42)
_ANSWER_GREY = 0.9
_BACKDROP_GREY = 0.93


def most_cells(side: float, type_size: float) -> int:
    """The most cells that fit in a length, with the frame, if letters have this type size."""
    return max(1, int(side * _TIGHTEST_SHARE / type_size - 2 * _PADDING))


def _radius(match: Match) -> float:
    return _DIAGONAL_RADIUS if all(match.direction.step) else _RADIUS


class GridDrawing:
    """A grid's letters in a style, ready to be measured and drawn at any size."""

    def __init__(self, grid: Grid, style: Style, language: str = "") -> None:
        self.rows, self.cols = grid.rows, grid.cols
        self._style = style
        cells = list(grid)
        distinct = dict.fromkeys(cell for row in cells for cell in row)
        forms = {letter: style.cased(letter, language) for letter in distinct}
        self._letters = [[forms[cell] for cell in row] for row in cells]
        self._is_shaped = HOLE in forms
        widest = max(style.fonts.width(letter, 1.0, True) for letter in forms.values())
        self._largest_share = min(_TIGHTEST_SHARE, _WIDEST_LETTER / max(widest, 0.1))
        self.smallest_cell = style.smallest / self._largest_share

    def cell_within(self, width: float, height: float) -> float:
        """The largest cell at which the grid and its frame fit."""
        return min(width / (self.cols + 2 * _PADDING), height / (self.rows + 2 * _PADDING))

    def extent(self, cell: float) -> tuple[float, float]:
        """The width and height of the grid and its frame."""
        return (self.cols + 2 * _PADDING) * cell, (self.rows + 2 * _PADDING) * cell

    def type_size(self, cell: float, *, solved: bool = False) -> float:
        if solved:
            wanted = cell * _KEY_SHARE
        elif self._style.large_print:
            wanted = cell * _FULL_SHARE
        else:
            wanted = max(cell * _USUAL_SHARE, min(cell * _FULL_SHARE, _EASY_TYPE))
        return self._style.size(min(wanted, cell * self._largest_share))

    def marks(
        self,
        middle: float,
        top: float,
        cell: float,
        answers: Sequence[Match] | None = None,
        message: Collection[tuple[int, int]] = (),
    ) -> Iterator[Mark]:
        """The grid, centred on `middle`. With `answers` it is a key; `message` cells are marked."""
        width, height = self.extent(cell)
        box = Box(middle - width / 2, top, middle + width / 2, top + height)

        def centre(row: int, col: int) -> Point:
            return box.left + (col - 0.5 + _PADDING) * cell, top + (row - 0.5 + _PADDING) * cell

        yield from self._frame(box, cell)
        outlines = [
            capsule(centre(m.row, m.col), centre(m.end_row, m.end_col), _radius(m) * cell)
            for m in answers or ()
        ]
        # All the tints go under all the lines, so that no word hides one that it crosses.
        fill = 1.0 if self._is_shaped else _ANSWER_GREY
        yield from (outline._replace(fill=fill) for outline in outlines)
        stroke = min(1.4, max(THINNEST_LINE, cell * 0.042))
        yield from (outline._replace(width=stroke) for outline in outlines)

        inks = dict.fromkeys(message, PLAIN)
        size = self.type_size(cell, solved=bool(answers))
        # Where letters must crowd their cells, bold ones would run into the outlines.
        found = BOLD if size < cell * _CROWDED_SHARE else PLAIN
        inks.update((place, found) for match in answers or () for place in match.cells)
        other = _FILLER_INK if answers else PLAIN
        drop = size * (0.27 if self._style.lowercase else 0.33)
        for row, letters in enumerate(self._letters, 1):
            x, y = centre(row, 1)
            row_inks = [inks.get((row, col), other) for col in range(1, self.cols + 1)]
            yield LetterRow(x, y + drop, cell, size, letters, row_inks)
        for x, y in (centre(*place) for place in message):
            yield rounded(Box(x, y, x, y).grown(cell * 0.42), cell * 0.08, width=THINNEST_LINE)

    def _frame(self, box: Box, cell: float) -> Iterator[Mark]:
        """A border round a rectangular grid, or a grey backdrop under a shaped one."""
        if not self._is_shaped:
            width = min(1.5, max(THINNEST_LINE, cell * 0.05))
            yield rounded(box.grown(-width / 2), cell * 0.4, width=width)
            return
        inside = box.grown(-_PADDING * cell)
        # Rounded strips under the rows alone would leave a notch where two rows meet at an edge.
        # Strips under the columns fill those in.
        strips = [Box(start, row, end, row + 1) for row, start, end in _runs(self._letters)]
        columns = zip(*self._letters, strict=True)
        strips += [Box(col, start, col + 1, end) for col, start, end in _runs(columns)]
        for left, top, right, bottom in strips:
            strip = Box(
                inside.left + left * cell,
                inside.top + top * cell,
                inside.left + right * cell,
                inside.top + bottom * cell,
            )
            yield rounded(strip.grown(cell * 0.14), cell * 0.28, fill=_BACKDROP_GREY)


def _runs(lines: Iterable[Sequence[str]]) -> Iterator[tuple[int, int, int]]:
    """(line number, start, end) for each stretch of letters between holes."""
    for number, letters in enumerate(lines):
        start = 0
        for is_hole, run in groupby(letters, key=HOLE.__eq__):
            end = start + len(list(run))
            if not is_hole:
                yield number, start, end
            start = end
