"""A book's solutions: as many to a page as stay legible."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wilywords.sheets.blocks import Paragraph, baseline, paragraph
from wilywords.sheets.fonts import GLUE
from wilywords.sheets.grids import GridDrawing
from wilywords.sheets.page import BOLD, QUIET, Box, Link, Mark, Text
from wilywords.sheets.puzzle_page import scale_of
from wilywords.sheets.style import CrampedError, Style
from wilywords.sheets.wording import has_clues, list_items, message_cells, message_words, tidy
from wilywords.wordsearch.puzzle import Puzzle

_GAP = 12.0
# Six to a page only while their cells stay this large; fewer may go down to the smallest type.
_COMFORTABLE_CELL = 10.0


class Tiling(NamedTuple):
    across: int
    down: int

    @property
    def tiles(self) -> int:
        return self.across * self.down

    def tile(self, area: Box, place: int = 0) -> Box:
        width = (area.width + _GAP) / self.across
        height = (area.height + _GAP / 2) / self.down
        left = area.left + place % self.across * width
        top = area.top + place // self.across * height
        return Box(left, top, left + width - _GAP, top + height - _GAP / 2)


_TILINGS = [Tiling(*t) for t in ((2, 3), (3, 2), (2, 2), (1, 3), (1, 2), (2, 1), (1, 1))]


class Fit(NamedTuple):
    caption: Paragraph
    notes: Paragraph
    cell: float
    spare: float


class Solution:
    """One puzzle's key, with its title, the page that it is on, and its answers or message."""

    def __init__(self, puzzle: Puzzle, title: str, page: int, style: Style) -> None:
        self._puzzle, self._title, self._page, self._style = puzzle, title, page, style
        self._reference = f"page {page}"
        self._grid = GridDrawing(puzzle.grid, style, puzzle.language)
        notes = [f"Message: {tidy(puzzle.message)}"] if puzzle.message else []
        if has_clues(puzzle):
            items = list_items(puzzle, style, solved=True)
            notes[:0] = [", ".join(f"{number}{GLUE}{text}" for text, number in items)]
        self._notes = notes

    def fits(self, tiling: Tiling, area: Box) -> bool:
        least = max(self._grid.smallest_cell, _COMFORTABLE_CELL * (tiling.tiles > 4))
        return self.fit(tiling, area).cell >= least

    def check(self, area: Box) -> None:
        if not self.fits(_TILINGS[-1], area):
            raise CrampedError(
                f"its solution doesn't fit the page in type of {self._style.smallest:g} pt"
            )

    def fit(self, tiling: Tiling, area: Box) -> Fit:
        style, tile, scale = self._style, tiling.tile(area), scale_of(area)
        size = style.size(11 * scale)
        beside = style.fonts.width(self._reference, size) + size
        title = style.fonts.wrap(self._title, size, max(tile.width - beside, 2 * size), True)
        caption = Paragraph(title, size, BOLD, 1.2)
        small = style.size(9 * scale)
        lines = [
            line for note in self._notes for line in paragraph(note, style, small, tile.width).lines
        ]
        notes = Paragraph(lines, small)
        room = tile.height - caption.height - notes.height - (4 if lines else 2)
        cell = self._grid.cell_within(tile.width, room)
        return Fit(caption, notes, cell, room - self._grid.extent(cell)[1])

    def marks(self, fit: Fit, tile: Box) -> Iterator[Mark]:
        fonts = self._style.fonts
        caption, notes, cell, _ = fit
        size = caption.size
        width, height = self._grid.extent(cell)
        words = max(fonts.width(text, size, True) for text in caption.lines)
        half = max(width - cell / 2, words + size + fonts.width(self._reference, size)) / 2
        head = Box(tile.middle - half, tile.top, tile.middle + half, tile.top + caption.height)
        yield from caption.marks(head.left, head.top, "start")
        yield Text(head.right, baseline(head.top, size), self._reference, size, QUIET, "end")
        yield Link(head, self._page)
        matches = [answer.match for answer in self._puzzle.answers]
        message = message_cells(message_words(self._puzzle))
        yield from self._grid.marks(tile.middle, head.bottom + 2, cell, matches, message)
        yield from notes.marks(tile.middle, head.bottom + height + 4)


class SolutionPage(NamedTuple):
    tiling: Tiling
    solutions: Sequence[Solution]

    def marks(self, area: Box) -> Iterator[Mark]:
        fits = [solution.fit(self.tiling, area) for solution in self.solutions]
        drop = 0.4 * min(fit.spare for fit in fits)
        for place, (solution, fit) in enumerate(zip(self.solutions, fits, strict=True)):
            tile = self.tiling.tile(area, place)
            yield from solution.marks(fit, tile._replace(top=tile.top + drop))


def paginate(solutions: Sequence[Solution], area: Box) -> list[SolutionPage]:
    """Pages that look alike: one tiling suits most, and only a page with a larger grid departs."""
    tilings = sorted(_TILINGS, key=lambda t: (-t.tiles, -solutions[0].fit(t, area).cell))
    usual = next(
        place
        for place, tiling in enumerate(tilings)
        if sum(each.fits(tiling, area) for each in solutions) >= 0.9 * len(solutions)
    )
    pages = []
    done = 0
    while done < len(solutions):
        candidates = (SolutionPage(t, solutions[done : done + t.tiles]) for t in tilings[usual:])
        pages.append(
            next(p for p in candidates if all(each.fits(p.tiling, area) for each in p.solutions))
        )
        done += len(pages[-1].solutions)
    return pages
