"""Choosing a size: a comfortable one, the smallest, or one that works where another didn't."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt, prod

from wilywords.messages import DoesNotFitError, Message, Phrase, Setting
from wilywords.wordsearch.grid import check_cells
from wilywords.wordsearch.maker.attempt import Attempt, Failure
from wilywords.wordsearch.maker.budget import FULL_SEARCH, Budget, Progress
from wilywords.wordsearch.maker.capacity import Capacity
from wilywords.wordsearch.maker.grid_words import GridWords
from wilywords.wordsearch.maker.options import MakeOptions, Size
from wilywords.wordsearch.puzzle import Puzzle

_COMFORTABLE = 0.56  # letters for each cell
_COMFORTABLE_POOL = 0.55  # cells for each of a pool's letters
# The letters for each cell that a quick search may manage, with a short list and a long one.
_TIGHT, _TIGHT_WHEN_LONG = 1.15, 0.62
_LONG_LIST = 2_000  # letters
_SMALLEST_COMFORTABLE_SIDE = 8
_SMALLEST_SHAPE = 15  # below this a shape is hard to recognise
_COVER_SIDE = 15
_QUICK = 0.02  # of a full search
_MOST_TRIES = 12
_MOST_GROWTHS = 80


@dataclass(frozen=True)
class Sizer:
    wording: GridWords
    options: MakeOptions
    progress: Progress | None = None

    def exactly(self, size: Size) -> Puzzle:
        room = self._room(size)
        made = self._attempt(room, self.options.effort)
        if isinstance(made, Puzzle):
            return made
        others = self._covers_near(size) if self.options.cover else self._larger_than(size)
        other = self._first_that_works(others)
        if isinstance(other, Failure):
            raise DoesNotFitError(Message(made.cause, self._last_resort()))
        rows, cols = other.grid.rows, other.grid.cols
        size_that_works = Setting("size", f"{rows}x{cols}")
        remedies = [Phrase("{} works", size_that_works, otherwise=self._last_resort())]
        if not room.obstacle():  # A longer search can't help where the size is plainly too small.
            remedies.append(Phrase("search longer with {}", Setting("effort")))
        raise DoesNotFitError(Message(made.cause, *remedies), size=(rows, cols))

    def comfortable(self) -> Puzzle:
        words = self.wording.chosen(self.options.pick)
        letters = sum(map(len, words)) + len(self.wording.message)
        if self.options.cover:
            side = max(_COVER_SIDE, isqrt(8 * len(self.wording.message)))
            side = min(side, max(2, isqrt(int(letters * _COMFORTABLE_POOL))))
            rooms = self._covers_near((side, side))
        else:
            least = _SMALLEST_SHAPE if self.options.shape else _SMALLEST_COMFORTABLE_SIDE
            cells = int(letters / _COMFORTABLE)
            side = max(least, isqrt(cells) + 1, max(map(len, words)) + 1)
            check_cells(side, side, self.options.max_cells)
            rooms = (
                room
                for room in self._growing((side, side))
                if room.area >= cells and room.longest_line > max(map(len, words))
            )
        made = self._first_that_works(rooms)
        if isinstance(made, Failure):
            raise DoesNotFitError(Message(made.cause, self._last_resort()))
        return made

    def smallest(self) -> Puzzle:
        """Shrink while a quick search succeeds; then, a side at a time, while a full one does."""
        best = self.comfortable()
        stride = max(1, best.grid.rows // 16)
        while (side := best.grid.rows - stride) > 0:
            effort = self.options.effort if stride == 1 else self._quick_effort()
            made = self._attempt(self._room((side, side)), effort)
            if isinstance(made, Puzzle):
                best = made
            elif stride == 1:
                break
            else:
                stride //= 2
        return best

    def _room(self, size: Size) -> Capacity:
        return Capacity(size, self.wording, self.options)

    def _attempt(self, room: Capacity, effort: float) -> Puzzle | Failure:
        if obstacle := room.obstacle():
            return Failure(obstacle)
        budget = Budget(FULL_SEARCH * effort, self.progress)
        return Attempt(self.wording, self.options, room).run(budget, self.progress)

    def _quick_effort(self) -> float:
        return min(self.options.effort, _QUICK * max(1, self.options.effort))

    def _first_that_works(self, rooms: Iterator[Capacity]) -> Puzzle | Failure:
        """Never more effort than the options give, so that the size works when it is asked for."""
        made: Puzzle | Failure = Failure("no size was found that holds these words")
        tries = 0
        for room in rooms:
            made = self._attempt(room, self._quick_effort())
            if isinstance(made, Puzzle):
                break
            tries += not room.obstacle()
            if tries == _MOST_TRIES:
                break
        return made

    def _growing(self, size: Size) -> Iterator[Capacity]:
        rows, cols = size
        for growth in range(_MOST_GROWTHS):
            if rows * cols > self.options.max_cells:
                return
            yield self._room((rows, cols))
            more = 1 + min(rows, cols) // 25 + growth // 6
            rows, cols = rows + more, cols + more

    def _larger_than(self, size: Size) -> Iterator[Capacity]:
        words = self.wording.chosen(self.options.pick)
        letters = sum(map(len, words)) + len(self.wording.message)
        cells = letters / (_TIGHT if letters < _LONG_LIST else _TIGHT_WHEN_LONG)
        rows, cols = size
        while rows * cols < cells:
            rows, cols = rows + 1, cols + 1
        rows, cols = self._stretched((rows, cols), max(map(len, words)))
        for room in self._growing((rows, cols)):
            if room.size != size and room.area >= cells:
                yield room

    def _stretched(self, size: Size, length: int) -> Size:
        """The least growth that gives a line of this length in an allowed direction."""
        rows, cols = size
        if self.options.shape or rows == cols:  # these keep their proportions
            more = max(0, length - max(size))
            return rows + more, cols + more
        steps = (direction.step for direction in self.options.directions)
        sizes = [(max(rows, length * abs(down)), max(cols, length * abs(by))) for down, by in steps]
        return min(sizes, key=prod)

    def _covers_near(self, size: Size) -> Iterator[Capacity]:
        """Squares from about this size down, then up."""
        room = self._room(size)
        letters = sum(map(len, self.wording.chosen(self.options.pick))) + len(self.wording.message)
        fullness = max(room.area, 1) / (size[0] * size[1])
        side = min(isqrt(size[0] * size[1]), isqrt(int(letters / fullness)), 2 * _COVER_SIDE)
        for each in (*range(side, 1, -1), *range(side + 1, side + _COVER_SIDE)):
            if each * each <= self.options.max_cells:
                yield self._room((each, each))

    def _last_resort(self) -> str:
        if self.options.cover:
            return "add more words, short ones above all"
        return "change the message" if self.options.message else "use fewer or shorter words"
