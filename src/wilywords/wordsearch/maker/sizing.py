"""Choosing a size: a comfortable one, the smallest, or one that works where another didn't."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import isqrt, prod

from wilywords.messages import DoesNotFitError, Message, Phrase, Setting
from wilywords.wordsearch.grid import check_cells
from wilywords.wordsearch.maker.attempt import Attempt, Failure
from wilywords.wordsearch.maker.budget import FULL_SEARCH, Budget, Progress
from wilywords.wordsearch.maker.capacity import Capacity
from wilywords.wordsearch.maker.grid_words import GridWords
from wilywords.wordsearch.maker.options import MakeOptions, Size
from wilywords.wordsearch.puzzle import Puzzle

# By default a grid has this many of the words' letters for each cell: 126 letters get about 15x15.
_COMFORTABLE = 0.56
# A grid that is to be covered gets at most this many cells for each of the pool's letters.
_COMFORTABLE_POOL = 0.55
# The letters for each cell that a quick search may manage, with a short list and a long one.
_TIGHT, _TIGHT_WHEN_LONG = 1.15, 0.62
_LONG_LIST = 2_000  # letters
_SMALLEST_COMFORTABLE_SIDE = 8
_SMALLEST_SHAPE = 15  # below this a shape is hard to recognise
_COVER_SIDE = 15
# A size that the user didn't ask for gets this share of a full search.
_QUICK = 0.02
_MOST_TRIES = 12
_MOST_STRIDES, _STRIDE = 4, 1.5
_MOST_GROWTHS = 80
# A longer word is surely a mistake, so no grid of millions of cells is made for it unasked.
_LONGEST_WORD = 1_000


def comfortable_side(letters: int, longest: int) -> int:
    """The side of a square that leaves plenty of space for so many letters and this word length."""
    return max(_SMALLEST_COMFORTABLE_SIDE, isqrt(int(letters / _COMFORTABLE)) + 1, longest + 1)


@dataclass(frozen=True)
class Sizer:
    """Makes a puzzle by trying one size after another."""

    grid_words: GridWords
    options: MakeOptions
    progress: Progress | None = None

    def exactly(self, size: Size) -> Puzzle:
        """A puzzle of this size, or an error that names a size at which one was really made."""
        capacity = self._capacity(size)
        made = self._attempt(capacity, self.options.effort)
        if isinstance(made, Puzzle):
            return made
        if self._overlong_words():
            raise DoesNotFitError(Message(made.cause, "use shorter words"))
        others = self._covers_near(size) if self.options.cover else self._larger_than(size)
        # A size that can be covered can be covered densely, so that long search is skipped.
        plain = replace(self, options=replace(self.options, dense=False))
        other = plain._first_that_works(others)
        if isinstance(other, Failure):
            raise DoesNotFitError(Message(made.cause, self._other_remedy()))
        rows, cols = other.grid.rows, other.grid.cols
        size_that_works = Setting("size", f"{rows}x{cols}")
        remedies: list[str | Phrase] = [
            Phrase("{} works", size_that_works, otherwise=self._other_remedy())
        ]
        # A longer search can't help where the size is plainly too small.
        if not capacity.obstacle():
            remedies.append(Phrase("allow more time with {}", Setting("effort")))
        if not self.options.crossing and max(map(len, capacity.words), default=0) <= max(size):
            remedies.append("let words cross")
        raise DoesNotFitError(Message(made.cause, *remedies), size=(rows, cols))

    def comfortable(self) -> Puzzle:
        """A puzzle in a square that leaves the words plenty of space."""
        if overlong := self._overlong_words():
            cause = f"{self.grid_words.lengths_of(overlong)} and would need a huge grid"
            on_purpose = Phrase("set {} if you mean it", Setting("size"))
            raise DoesNotFitError(Message(cause, "put each word on a line of its own", on_purpose))
        words, letters = self._words(), self._letters()
        if self.options.cover:
            side = max(_COVER_SIDE, isqrt(8 * len(self.grid_words.message)))
            side = min(side, max(2, isqrt(int(letters * _COMFORTABLE_POOL))))
            capacities = self._covers_near((side, side))
        else:
            least = _SMALLEST_SHAPE if self.options.shape else 0
            cells = int(letters / _COMFORTABLE)
            side = max(least, comfortable_side(letters, max(map(len, words))))
            check_cells(side, side, self.options.max_cells)
            capacities = (
                capacity
                for capacity in self._growing((side, side))
                if capacity.area >= cells and capacity.longest_line > max(map(len, words))
            )
        made = self._first_that_works(capacities)
        if isinstance(made, Puzzle):
            return made
        # The last size that was tried for a cover is far too large, and the user never named it.
        is_uncovered = self.options.cover and not made.is_spelling
        cause = "no grid was found that these words can cover" if is_uncovered else made.cause
        raise DoesNotFitError(Message(cause, self._other_remedy()))

    def smallest(self) -> Puzzle:
        """A puzzle in the smallest square that the search can manage.

        It shrinks in strides while a quick search succeeds, and then by one with full searches.
        """
        best = self.comfortable()
        stride = max(1, best.grid.rows // 16)
        while (side := best.grid.rows - stride) > 0:
            effort = self.options.effort if stride == 1 else self._quick_effort()
            made = self._attempt(self._capacity((side, side)), effort)
            if isinstance(made, Puzzle):
                best = made
            elif stride == 1:
                break
            else:
                stride //= 2
        return best

    def _words(self) -> list[str]:
        return self.grid_words.chosen(self.options.pick)

    def _letters(self) -> int:
        """How many letters the words and the message have."""
        return sum(map(len, self._words())) + len(self.grid_words.message)

    def _overlong_words(self) -> list[str]:
        words = [] if self.options.cover else self._words()
        return [word for word in words if len(word) > _LONGEST_WORD]

    def _capacity(self, size: Size) -> Capacity:
        return Capacity(size, self.grid_words, self.options)

    def _attempt(self, capacity: Capacity, effort: float) -> Puzzle | Failure:
        if obstacle := capacity.obstacle():
            return Failure(obstacle)
        budget = Budget(FULL_SEARCH * effort, self.progress)
        return Attempt(self.grid_words, self.options, capacity).run(budget, self.progress)

    def _quick_effort(self) -> float:
        return min(self.options.effort, _QUICK * max(1, self.options.effort))

    def _first_that_works(self, capacities: Iterator[Capacity]) -> Puzzle | Failure:
        """The puzzle from the first of these sizes at which a quick search succeeds.

        The effort is never above the user's own, so a suggested size works when they ask for it.
        """
        made: Puzzle | Failure = Failure("no size was found that holds these words")
        tries, least_area = 0, 0.0
        for capacity in capacities:
            if capacity.area < least_area:
                continue
            made = self._attempt(capacity, self._quick_effort())
            if isinstance(made, Puzzle):
                break
            if made.is_spelling and not self.options.cover:
                # One more row would hardly help, so there are a few long strides.
                tries, least_area = tries + _MOST_TRIES // _MOST_STRIDES, capacity.area * _STRIDE
            else:
                tries += not capacity.obstacle()
            if tries >= _MOST_TRIES:
                break
        return made

    def _growing(self, size: Size) -> Iterator[Capacity]:
        """This size and ever larger ones, in steps that grow too."""
        rows, cols = size
        for growth in range(_MOST_GROWTHS):
            if rows * cols > self.options.max_cells:
                return
            yield self._capacity((rows, cols))
            more = 1 + min(rows, cols) // 25 + growth // 6
            rows, cols = rows + more, cols + more

    def _larger_than(self, size: Size) -> Iterator[Capacity]:
        """The sizes to suggest when this one fails, without those that are clearly too small."""
        words, letters = self._words(), self._letters()
        cells = letters / (_TIGHT if letters < _LONG_LIST else _TIGHT_WHEN_LONG)
        rows, cols = size
        while rows * cols < cells:
            rows, cols = rows + 1, cols + 1
        rows, cols = self._stretched((rows, cols), max(map(len, words)))
        for capacity in self._growing((rows, cols)):
            if capacity.size != size and capacity.area >= cells:
                yield capacity

    def _stretched(self, size: Size, length: int) -> Size:
        """The nearest size that has a line of this length: 3x5 becomes 3x8 for ELEPHANT."""
        rows, cols = size
        if self.options.shape or rows == cols:  # these keep their proportions
            more = max(0, length - max(size))
            return rows + more, cols + more
        steps = (direction.step for direction in self.options.directions)
        sizes = [(max(rows, length * abs(down)), max(cols, length * abs(by))) for down, by in steps]
        return min(sizes, key=prod)

    def _covers_near(self, size: Size) -> Iterator[Capacity]:
        """Squares to try covering: from about this size downwards, and then upwards."""
        capacity = self._capacity(size)
        fullness = max(capacity.area, 1) / (size[0] * size[1])
        side = min(
            isqrt(size[0] * size[1]), isqrt(int(self._letters() / fullness)), 2 * _COVER_SIDE
        )
        for each in (*range(side, 1, -1), *range(side + 1, side + _COVER_SIDE)):
            if each * each <= self.options.max_cells:
                yield self._capacity((each, each))

    def _other_remedy(self) -> str:
        """What to suggest when no other size can be offered."""
        if self.options.cover:
            return "add more words, short ones above all"
        return "change the message" if self.options.message else "use fewer or shorter words"
