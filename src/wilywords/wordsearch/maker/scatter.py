"""Placing words at random, so that they use all directions, spread out, and often cross."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import isqrt

from wilywords.chance import Chance
from wilywords.wordsearch.grid import Direction
from wilywords.wordsearch.maker.fault_checker import FaultChecker

_PROBES = 60  # random places tried for a word in each direction
_CHOICES = 4  # places that fit, of which the least crowded is taken
_CROSSING_SHARE = 0.6  # of the words, those that look for a crossing first
_CROSSING_PROBES = 16


class Scatter:
    """Places words by trying random places, which costs the same in a grid of any size."""

    def __init__(
        self,
        checker: FaultChecker,
        directions: Sequence[Direction],
        word_count: int,
        chance: Chance,
    ) -> None:
        self.checker, self.board, self.chance = checker, checker.board, chance
        self._used = dict.fromkeys(directions, 0)
        self._cells_with: defaultdict[str, list[int]] = defaultdict(list)
        # The grid is divided into this many zones each way, and `_crowd` counts their letters.
        self._zones = max(3, isqrt(word_count))
        self._crowd: Counter[tuple[int, int]] = Counter()
        for word, place in self.board.places.items():
            self._used[self.board.match(word).direction] += 1
            self._record(word, place)

    def place_all(self, words: Sequence[str], spend: Callable[[int], bool]) -> list[str]:
        """Place the words, longest first. Returns those that found no place."""
        order = list(words)
        self.chance.shuffle(order)
        order.sort(key=len, reverse=True)
        left = []
        for number, word in enumerate(order):
            if not self.place(word):
                left.append(word)
                if not spend(_PROBES * len(self._used)):
                    return left + order[number + 1 :]
        return left

    def place(self, word: str) -> bool:
        """Place a word, least used direction first. Returns whether it found a place."""
        for direction in sorted(self._used, key=lambda d: self._used[d] + self.chance.fraction()):
            crossing_first = self.chance.fraction() < _CROSSING_SHARE
            if (
                (crossing_first and self._take(word, self._crossing(word, direction)))
                or self._take(word, self._anywhere(word, direction))
                or self._take(word, self._crossing(word, direction))
            ):
                self._used[direction] += 1
                return True
        return False

    def _take(self, word: str, places: Iterator[range]) -> bool:
        """Put the word in one of these places: the least crowded of the first few that fit."""
        fitting = (place for place in places if self.board.fits(word, place))
        while few := [place for _, place in zip(range(_CHOICES), fitting, strict=False)]:
            for place in sorted(few, key=self._crowding):
                if self.checker.try_put(word, place):
                    self._record(word, place)
                    return True
        return False

    def _record(self, word: str, place: range) -> None:
        self._crowd.update(map(self._zone, place))
        for cell, letter in zip(place, word, strict=True):
            self._cells_with[letter].append(cell)

    def _anywhere(self, word: str, direction: Direction) -> Iterator[range]:
        """Random places in this direction that lie within the grid's rectangle."""
        board, below, span = self.board, self.chance.below, len(word) - 1
        down, right = direction.step
        rows, cols = board.rows - abs(down) * span, board.cols - abs(right) * span
        if rows > 0 and cols > 0:
            corner = (1 + span * (down < 0)) * board.width + 1 + span * (right < 0)
            step = board.steps[direction]
            for _ in range(min(_PROBES, 3 * rows * cols)):
                start = corner + below(rows) * board.width + below(cols)
                yield range(start, start + step * len(word), step)

    def _crossing(self, word: str, direction: Direction) -> Iterator[range]:
        """Random places at which the word shares a letter with one that is already placed."""
        step = self.board.steps[direction]
        for _ in range(_CROSSING_PROBES):
            index = self.chance.below(len(word))
            if cells := self._cells_with[word[index]]:
                place = self.board.place_through(self.chance.choice(cells), index, step, len(word))
                if place:
                    yield place

    def _crowding(self, place: range) -> int:
        return sum(self._crowd[self._zone(place[at])] for at in (0, len(place) // 2, -1))

    def _zone(self, cell: int) -> tuple[int, int]:
        board = self.board
        row, col = divmod(cell, board.width)
        return (row - 1) * self._zones // board.rows, (col - 1) * self._zones // board.cols
