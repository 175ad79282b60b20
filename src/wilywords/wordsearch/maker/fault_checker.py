"""Finding *faults*: a rude word, or a second copy of a listed one, outside any placed word."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from wilywords.wordsearch import solver
from wilywords.wordsearch.grid import ALL_DIRECTIONS, HOLE, Grid
from wilywords.wordsearch.maker.board import EMPTY, Board
from wilywords.wordsearch.solver.flat_grid import Board as SolverBoard

# Above this many cells, the solver's sweep is worth the time that numpy takes to load.
_LARGE = 100_000

# The lengths of the watched texts that begin with each few letters.
Index = dict[str, tuple[int, ...]]


class FaultChecker:
    """Watches a board for some texts, read in any of the eight directions."""

    def __init__(self, board: Board, rude: frozenset[str], words: Iterable[str], shortest: int):
        """No word of fewer than `shortest` letters will be added, apart from single letters."""
        self.board = board
        self._head = min(max(shortest, 2), 3)
        rude_texts, index, self._longest = _rude_index(rude, self._head)
        self._rude, self._index = rude_texts, dict(index)
        self._words: set[str] = set()
        self.watch_only(words)

    def watch_only(self, words: Iterable[str]) -> None:
        """From here on, watch for these words and the rude ones."""
        known, self._words = self._words, set()
        for word in words:
            if len(word) > 1:
                self._words.update((word, word[::-1]))
                if word not in known:
                    self._longest = max(self._longest, len(word))
                    _enter(self._index, word, self._head)

    def is_rude(self, fault: range) -> bool:
        return self.board.read(fault) in self._rude

    def is_fault(self, place: range) -> bool:
        text = self.board.read(place)
        return (text in self._rude or text in self._words) and not self.board.inside_a_word(place)

    def lay(self, word: str, place: range) -> bool:
        """Put a word on the board, unless it doesn't fit or would cause a fault."""
        board = self.board
        if not board.fits(word, place):
            return False
        new = [cell for cell in place if cell not in board.uses]
        board.put(word, place)
        across = [axis for axis in board.axes if axis != abs(place.step)]
        along = (abs(place.step),)
        ends = {place[0], place[-1]}  # a fault along the word must stick out of one of its ends
        if any(self.faults_at(cell, across) for cell in new) or any(
            self.faults_at(cell, along) for cell in ends
        ):
            board.lift(word)
            return False
        return True

    def faults_at(self, cell: int, axes: Iterable[int] = ()) -> list[range]:
        """The faults that run through a cell."""
        cells, reach = self.board.cells, self._longest - 1
        faults: list[range] = []
        for axis in axes or self.board.axes:
            if cells[cell - axis] == EMPTY == cells[cell + axis]:
                continue
            at = min(reach, cell // axis)
            start = cell - at * axis
            line = cells[start : cell + reach * axis + 1 : axis].tounicode()
            first = max(line.rfind(EMPTY, 0, at), line.rfind(HOLE, 0, at)) + 1
            for begin, end in self._readings(line, first, at + 1):
                place = range(start + begin * axis, start + end * axis, axis)
                if end > at and not self.board.inside_a_word(place):
                    faults.append(place)
        return faults

    def faults(self) -> list[range]:
        """All the faults on the board, in an order that doesn't depend on how they were found."""
        board = self.board
        found = self._swept() if board.rows * board.cols > _LARGE else self._scanned()
        faults = [place for place in found if not board.inside_a_word(place)]
        return sorted(faults, key=lambda place: (place.start, place.step, place.stop))

    def _readings(self, line: str, first: int, stop: int) -> list[tuple[int, int]]:
        """The spans of the watched texts that begin in line[first:stop]."""
        index, head, rude, words = self._index, self._head, self._rude, self._words
        return [
            (begin, begin + length)
            for begin in range(first, stop)
            if line[begin : begin + head] in index
            for length in index[line[begin : begin + head]]
            if ((text := line[begin : begin + length]) in words or text in rude)
            and len(text) == length
        ]

    def _scanned(self) -> Iterator[range]:
        text = self.board.cells.tounicode()
        for axis in self.board.axes:
            for start in range(axis):
                line = text[start::axis]
                for begin, end in self._readings(line, 0, len(line)):
                    yield range(start + begin * axis, start + end * axis, axis)

    def _swept(self) -> Iterator[range]:
        board = self.board
        keys = sorted({min(text, text[::-1]) for text in self._rude | self._words})
        lines = SolverBoard(Grid(board.rows, board.cols, board.flat()), ALL_DIRECTIONS)
        for index, places in solver.all_places(lines, keys).items():
            for place in places:
                row, col, direction, length = lines.match(place, len(keys[index]))
                step = board.steps[direction]
                low = row * board.width + col + min(step, 0) * (length - 1)
                yield range(low, low + length * abs(step), abs(step))


@lru_cache(maxsize=16)
def _rude_index(rude: frozenset[str], head: int) -> tuple[frozenset[str], Index, int]:
    """The rude words read both ways, their index, and the length of the longest."""
    index: Index = {}
    for word in sorted(rude):
        _enter(index, word, head)
    return rude | {word[::-1] for word in rude}, index, max(map(len, rude), default=2)


def _enter(index: Index, word: str, head: int) -> None:
    for text in (word, word[::-1]):
        lengths = index.get(text[:head], ())
        if len(text) not in lengths:
            index[text[:head]] = (*lengths, len(text))
