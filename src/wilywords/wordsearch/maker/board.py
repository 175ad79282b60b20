"""A grid in the making: which words lie where, and the rules for adding one."""

import sys
from array import array
from collections.abc import Container, Iterator
from itertools import islice

from wilywords.wordsearch.grid import HOLE, Direction, Match

EMPTY = " "
CHARACTERS = "w" if sys.version_info >= (3, 13) else "u"  # the `array` type that holds text

Layout = dict[str, range]  # each word's place


class Board:
    """The letters placed so far.

    Cells are numbered along the rows, inside a frame of holes that stops words at the edges. So
    each direction is a fixed step, and a word's *place* is a `range` of cells. In a 3x3 grid, whose
    framed rows are 5 wide, the first column read downwards is `range(6, 21, 5)`.
    """

    def __init__(
        self, size: tuple[int, int], outline: list[str] | None = None, *, crossing: bool = True
    ) -> None:
        """`outline` has a row of EMPTY and HOLE for each of the grid's, if it has a shape."""
        self.rows, self.cols = size
        self.crossing = crossing
        self.width = self.cols + 2
        rows = outline or [EMPTY * self.cols] * self.rows
        edge = HOLE * (self.width + 1)
        self.cells = array(CHARACTERS, f"{edge}{(2 * HOLE).join(rows)}{edge}")
        self.area = sum(row.count(EMPTY) for row in rows)
        self.steps = {each: each.step[0] * self.width + each.step[1] for each in Direction}
        # An axis is the step of a pair of opposite directions: across, a diagonal, down, the other
        # diagonal.
        self.axes = (1, self.width - 1, self.width, self.width + 1)
        self.places: Layout = {}
        self.uses: dict[int, int] = {}  # how many words each filled cell belongs to
        # `_joins[axis][cell]` is the word that covers both `cell` and `cell + axis`.
        self._joins: dict[int, dict[int, str]] = {axis: {} for axis in self.axes}
        self._lone_letters: set[int] = set()
        self.reserved: set[int] = set()  # the message's cells, which no word may cross

    @property
    def free(self) -> int:
        return self.area - len(self.uses)

    def read(self, place: range) -> str:
        return self.cells[place.start : place.stop : place.step].tounicode()

    def lines(self, step: int) -> Iterator[range]:
        """Each stretch of cells, this step apart, that runs from one hole to the next."""
        cells = self.cells
        for first, letter in enumerate(cells):
            if letter != HOLE and cells[first - step] == HOLE:
                stop = first
                while cells[stop] != HOLE:
                    stop += step
                yield range(first, stop, step)

    def place_through(self, cell: int, index: int, step: int, length: int) -> range | None:
        """The place that puts `word[index]` on `cell`, or None if it runs off the top or bottom."""
        start = cell - index * step
        last = start + (length - 1) * step
        if min(start, last) > self.width and max(start, last) < len(self.cells) - self.width - 1:
            return range(start, last + step, step)
        return None

    def fits(self, word: str, place: range) -> bool:
        """Whether the letters agree, and the word would share at most one cell with any other."""
        there = self.read(place)
        if not there.strip(EMPTY):
            return True
        if not self.crossing and not self.uses.keys().isdisjoint(place):
            return False
        for letter, present in zip(word, there, strict=True):
            if present not in (EMPTY, letter):
                return False
        return (
            len(word) > 1
            and self._joins[abs(place.step)].keys().isdisjoint(_joined(place))
            and self._lone_letters.isdisjoint(place)
            and self.reserved.isdisjoint(place)
        )

    def reserve(self, cell: int, letter: str) -> None:
        self.cells[cell] = letter
        self.reserved.add(cell)

    def release(self, *cells: int) -> None:
        for cell in cells:
            self.cells[cell] = EMPTY
            self.reserved.remove(cell)

    def clear(self) -> None:
        """Take off the words and the reserved letters."""
        self.release(*self.reserved)
        for word in list(self.places):
            self.remove(word)

    def put(self, word: str, place: range) -> None:
        self.places[word] = place
        cells, uses = self.cells, self.uses
        for cell, letter in zip(place, word, strict=True):
            cells[cell] = letter
            uses[cell] = uses.get(cell, 0) + 1
        self._joins[abs(place.step)].update(dict.fromkeys(_joined(place), word))
        if len(word) == 1:
            self._lone_letters.add(place.start)

    def remove(self, word: str) -> range:
        place = self.places.pop(word)
        for cell in place:
            self.uses[cell] -= 1
            if not self.uses[cell]:
                del self.uses[cell]
                self.cells[cell] = EMPTY
        joins = self._joins[abs(place.step)]
        for cell in _joined(place):
            del joins[cell]
        self._lone_letters.discard(place.start)
        return place

    def inside_a_word(self, place: range) -> bool:
        """Whether these cells, two or more, all belong to one word."""
        joins, joined = self._joins[abs(place.step)], _joined(place)
        return joined[0] in joins and joins[joined[0]] == joins.get(joined[-1])

    def joins_along(self, step: int) -> Container[int]:
        """The lower-numbered cell of each pair, this step apart, that lies in one word."""
        return self._joins[abs(step)]

    def words_at(self, cell: int) -> list[str]:
        """The words that use a cell."""
        if cell in self._lone_letters:
            return [self.cells[cell]]
        found = (joins.get(cell - back) for a, joins in self._joins.items() for back in (0, a))
        return [word for word in dict.fromkeys(found) if word]

    def first_free(self, count: int) -> list[int]:
        """The first empty cells in reading order."""
        return list(islice(self._empty_cells(), count))

    def _empty_cells(self) -> Iterator[int]:
        return (cell for cell, letter in enumerate(self.cells) if letter == EMPTY)

    def match(self, word: str) -> Match:
        place = self.places[word]
        direction = next(each for each, step in self.steps.items() if step == place.step)
        return Match(*divmod(place.start, self.width), direction, len(word))

    def flat(self) -> str:
        """The cells without their frame."""
        starts = range(self.width + 1, self.width * (self.rows + 1), self.width)
        return "".join([self.cells[at : at + self.cols].tounicode() for at in starts])


def _joined(place: range) -> range:
    """The keys that a place has in `Board._joins`: all its cells but the highest-numbered."""
    return place[:-1] if place.step > 0 else place[1:]
