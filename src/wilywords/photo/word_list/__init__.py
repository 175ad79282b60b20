"""Reading the word list that is printed round a grid in a picture. docs/scan.md has the steps."""

from collections.abc import Iterator

import numpy as np

from wilywords.photo.filters import Bytes, grey_of, resized
from wilywords.photo.ink import ink_of
from wilywords.photo.letter_network import Floats
from wilywords.photo.scan_result import GridReading, PrintedList
from wilywords.photo.word_list.entries import Entry, entries_in
from wilywords.photo.word_list.flat_page import FlatPage
from wilywords.photo.word_list.grid_lines import GridLines
from wilywords.photo.word_list.layout import list_among
from wilywords.photo.word_list.phrases import line_as_phrase, phrases_in
from wilywords.photo.word_list.text_lines import strip_of, text_lines
from wilywords.photo.word_list.text_network import SIGNS, read_strips

# The picture is read with its longer side between these.
SMALLEST_SIDE, LARGEST_SIDE = 1400, 2048
# With this many entries, the list has been found and no other kind of ink is tried.
_ENOUGH = 4


def read_list(picture: Bytes, reading: GridReading) -> PrintedList:
    """The list in the RGB picture in which this grid was found."""
    grid, best = GridLines(reading), PrintedList()
    for ink in _inks(picture):
        found = list_among(_entries(ink, FlatPage(reading, ink.shape[1]), grid), grid)
        best = max(best, found, key=lambda each: (len(each.words), each.has_clues))
        if len(best.words) >= _ENOUGH or best.has_clues:
            break
    return best


def _inks(picture: Bytes) -> Iterator[Floats]:
    """The picture's dark print, and then its light print, whichever the grid has."""
    side = int(np.clip(max(picture.shape[:2]), SMALLEST_SIDE, LARGEST_SIDE))
    grey = resized(grey_of(picture), side)
    yield ink_of(grey)
    yield ink_of(~grey)


def _entries(ink: Floats, page: FlatPage, grid: GridLines) -> list[Entry]:
    lines = text_lines(ink, page)
    strips = [strip_of(line, ink, page) for line in lines]
    readings = zip(lines, strips, read_strips(strips, grid.script), strict=True)
    whole = [line_as_phrase(*each, SIGNS + grid.script) for each in readings]
    cut = phrases_in([line for line in whole if line.words])
    return [entry for phrases in cut for entry in entries_in(phrases, grid)]
