"""The list under a grid, in balanced columns."""

from collections.abc import Iterator
from math import ceil, fsum
from typing import NamedTuple

from wilywords.printing.fonts.shaping import Fonts
from wilywords.printing.layout.puzzle_text import Item
from wilywords.printing.layout.text_blocks import baseline
from wilywords.printing.page import BOLD, THINNEST_LINE, Box, Mark, Text, rounded

# These lengths are in ems. _HANG indents the second line of a long entry.
_LEADING, _TIGHT_LEADING = 1.42, 1.2
_GAP, _WIDEST_GAP = 1.2, 6.0
_TICK_BOX = 1.1
_HANG = 0.6
_SMALLEST_WITH_TICK_BOXES = 9


class _Entry(NamedTuple):
    number: str
    lines: list[str]


class Columns:
    """Items at one type size, in the number of columns that takes the least height.

    A `tight` list has closer lines and no boxes to tick.
    """

    def __init__(
        self, items: list[Item], fonts: Fonts, size: float, width: float, *, tight: bool = False
    ) -> None:
        self.size = size
        self._fonts = fonts
        self._step = size * (_TIGHT_LEADING if tight else _LEADING)
        self._is_numbered = bool(items and items[0].number)
        if self._is_numbered:
            self._indent = fonts.width(items[-1].number, size, True) + 0.4 * size
        else:
            self._indent = _TICK_BOX * size * (size >= _SMALLEST_WITH_TICK_BOXES and not tight)
        self._hang = 0.0 if self._is_numbered else _HANG * size
        self._columns = min(self._choices(items, width), key=self._cost)
        self.height = max(map(_line_count, self._columns), default=0) * self._step

    def _choices(self, items: list[Item], width: float) -> Iterator[list[list[_Entry]]]:
        """The items in one column, then two, and so on while the longest word still fits."""
        gap, size = _GAP * self.size, self.size
        pieces = {piece for item in items for piece in item.text.split(" ")}
        longest = max((self._fonts.width(piece, size) for piece in pieces), default=0.0)
        for count in range(1, max(4, ceil(len(items) / 4)) + 1):
            room = (width + gap) / count - gap - self._indent
            if count > 1 and (count > len(items) or room < longest):
                return
            yield _balanced([self._entry(item, room) for item in items], count)

    def _entry(self, item: Item, room: float) -> _Entry:
        if self._fonts.width(item.text, self.size) > room:
            room -= self._hang
        return _Entry(item.number, self._fonts.wrap(item.text, self.size, room))

    def _cost(self, columns: list[list[_Entry]]) -> float:
        """The height in lines, plus a penalty for each wrapped line (less for clues)."""
        broken = sum(_line_count(column) - len(column) for column in columns)
        return max(map(_line_count, columns), default=0) + broken * (
            0.4 if self._is_numbered else 1.1
        )

    def marks(self, middle: float, top: float, width: float) -> Iterator[Mark]:
        """The columns, centred, and spread to `width` if they are narrower."""
        size = self.size
        widths = [self._width(column) for column in self._columns]
        gaps = len(widths) - 1
        gap = min(max((width - fsum(widths)) / max(gaps, 1), _GAP * size), _WIDEST_GAP * size)
        left = middle - (fsum(widths) + gap * gaps) / 2
        for column, column_width in zip(self._columns, widths, strict=True):
            x, y = left + self._indent, baseline(top, size)
            for number, lines in column:
                if number:
                    yield Text(x - 0.4 * size, y, number, size, BOLD, "end")
                elif self._indent:
                    box = Box(left + 0.5, y - 0.62 * size, left + 0.5 + 0.62 * size, y)
                    yield rounded(box, 0.13 * size, width=THINNEST_LINE)._replace(colour=0.4)
                for place, text in enumerate(lines):
                    yield Text(x + self._hang * bool(place), y, text, size)
                    y += self._step
            left += column_width + gap

    def _width(self, column: list[_Entry]) -> float:
        return self._indent + max(
            self._fonts.width(text, self.size) + self._hang * bool(place)
            for entry in column
            for place, text in enumerate(entry.lines)
        )


def _line_count(entries: list[_Entry]) -> int:
    return sum(len(entry.lines) for entry in entries)


def _balanced(entries: list[_Entry], count: int) -> list[list[_Entry]]:
    """The entries, in order, divided into `count` columns of about equal height."""
    columns: list[list[_Entry]] = []
    left = _line_count(entries)
    room = 0
    for entry in entries:
        if room < len(entry.lines) / 2 and len(columns) < count:
            room = ceil(left / (count - len(columns)))
            columns.append([])
        columns[-1].append(entry)
        room -= len(entry.lines)
        left -= len(entry.lines)
    return columns
