"""A picture of a solved grid."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from wilywords.messages import OptionError, OutputError, counted, quoted
from wilywords.printing.fonts.shaping import Fonts
from wilywords.printing.layout.grid_drawing import GridDrawing
from wilywords.printing.page import Page
from wilywords.printing.style import Style
from wilywords.printing.writers.png import PICTURE_SUFFIXES, page_bytes
from wilywords.storage.document import open_file
from wilywords.wordsearch.grid import Grid, Match

_CELL = 28.0
_MARGIN = 24.0
_LONGEST_SIDE = 14_400  # of a PDF page
_MOST_CELLS = 250_000
_MOST_IN_LINE = 1000


def answer_picture(
    grid: Grid, matches: Mapping[str, Sequence[Match]], suffix: str, *, font: Path | None = None
) -> bytes:
    """The grid with an outline round every match, on a page of its own size."""
    if suffix.lower() not in PICTURE_SUFFIXES:
        raise OptionError(
            f"a picture can't be written as {quoted(suffix)}; end its name in .pdf, .svg or .png.",
            field="out",
        )
    if grid.rows * grid.cols > _MOST_CELLS or max(grid.rows, grid.cols) > _MOST_IN_LINE:
        raise OutputError(
            f"a grid of {grid.rows}x{grid.cols} is too large for a legible picture (the most is "
            f"{counted(_MOST_CELLS, 'cell')}, and {_MOST_IN_LINE:,} a side); leave out --out.",
            field="out",
        )
    fonts = Fonts(open_file(font) if font else None)
    drawing = GridDrawing(grid, Style(fonts))
    room = _LONGEST_SIDE - 2 * _MARGIN
    cell = min(_CELL, drawing.cell_within(room, room))
    width, height = drawing.extent(cell)
    answers = [match for found in matches.values() for match in found]
    marks = list(drawing.marks(_MARGIN + width / 2, _MARGIN, cell, answers))
    page = Page(width + 2 * _MARGIN, height + 2 * _MARGIN, marks)
    return page_bytes(page, fonts, suffix.lower(), title="Word search answers")
