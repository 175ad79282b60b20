"""A book's pages in order, with their numbers, cross-references and bookmarks."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

from wilywords.messages import Message, Phrase, Setting, WilywordsError
from wilywords.messages.catalogue import Catalogue
from wilywords.printing.layout.front_matter import copyright_page, instructions_page, title_page
from wilywords.printing.layout.puzzle_page import PuzzleLayout, scale_of
from wilywords.printing.layout.puzzle_text import tidy
from wilywords.printing.layout.solution_pages import SolutionTile, largest_paired, paginate
from wilywords.printing.layout.text_blocks import LEADING, heading
from wilywords.printing.layout.trim_size import GUTTERS, Trim
from wilywords.printing.mirror import mirrored
from wilywords.printing.page import BOLD, Bookmark, Box, Link, Mark, Page, Text, line
from wilywords.printing.style import CrampedError, Style
from wilywords.wordsearch.puzzle import Puzzle

_FIRST_PUZZLE_PAGE = 4
_SMALLEST_USUAL_SIDE = 13


class Frame:
    """Where the body and the footer go on each page, for one trim size and gutter."""

    def __init__(self, trim: Trim, gutter: float, style: Style) -> None:
        self.trim, self.gutter, self._style = trim, gutter, style
        self._scale = scale_of(trim.type_area(gutter, 1))
        self._size = style.size(10.5 * self._scale)

    def whole(self, number: int) -> Box:
        # A right-to-left book is bound on the right, so its odd pages lie on the left.
        return self.trim.type_area(self.gutter, number + self._style.right_to_left)

    def body(self, number: int) -> Box:
        """The area inside the margins and above the footer."""
        area = self.whole(number)
        return area._replace(bottom=area.bottom - self._size * LEADING - 9 * self._scale)

    def footer(self, number: int, solution: int | None = None) -> Iterator[Mark]:
        """The page number at the outer edge, and a link to the solution's page at the inner."""
        marks = self._left_to_right_footer(number, solution)
        return mirrored(marks, self.whole(number).middle, when=self._style.right_to_left)

    def _left_to_right_footer(self, number: int, solution: int | None) -> Iterator[Mark]:
        area, size = self.whole(number), self._size
        y = area.bottom - 0.3 * size
        if number % 2:
            yield Text(area.right, y, str(number), size, BOLD, "end")
        else:
            yield Text(area.left, y, str(number), size, BOLD)
        if solution is not None:
            text = self._style.catalogue.say("book.solution_on_page", page=solution)
            width = self._style.fonts.width(text, size)
            if width + 2.5 * size > area.width:
                text = self._style.catalogue.say("book.see_page", page=solution)
                width = self._style.fonts.width(text, size)
            left = area.left if number % 2 else area.right - width
            yield Text(left, y, text, size, self._style.quiet)
            yield Link(Box(left, y - size, left + width, area.bottom), solution)


class BookLayout:
    """The layout of a whole book.

    `problems` maps the index of each puzzle that can't be laid out to its error, so that all can
    be reported together. Call `pages` only if it is empty. A preview names the `only` puzzles
    whose own pages it will ask for, which saves laying out the others.
    """

    def __init__(
        self,
        puzzles: Sequence[Puzzle],
        trim: Trim,
        style: Style,
        only: Collection[int] | None = None,
    ) -> None:
        self._puzzles, self._style = puzzles, style
        self._say = style.catalogue.say
        self._first_solution = _FIRST_PUZZLE_PAGE + len(puzzles)
        self.problems: dict[int, Exception] = {}
        solutions: dict[int, SolutionTile] = {}
        for index, puzzle, title in self._without_problems():
            with self._noting_problem(index):
                solutions[index] = SolutionTile(puzzle, title, _FIRST_PUZZLE_PAGE + index, style)
        # The gutter depends on the page count, and a wider gutter can add pages by fitting fewer
        # solutions on each. So try the gutters from the narrowest until one suits its own count.
        self.page_count = self._first_solution - 1
        for most_pages, gutter in GUTTERS:
            if self.page_count <= most_pages:
                self._frame = Frame(trim, gutter, style)
                self._solution_pages = paginate(list(solutions.values()), self._frame.body(1))
                last = self._first_solution + len(self._solution_pages) - 1
                self.page_count = last + last % 2
                if self.page_count <= most_pages:
                    break
        # Each puzzle's solution is on this page, and each such page holds these puzzles.
        self._solved_on: list[int] = []
        self._solved_together: dict[int, range] = {}
        for number, page in enumerate(self._solution_pages, self._first_solution):
            done = len(self._solved_on)
            self._solved_together[number] = range(done, done + len(page.solutions))
            self._solved_on += [number] * len(page.solutions)
        self._layouts: dict[int, PuzzleLayout] = {}
        for index, puzzle, title in self._without_problems():
            if only is not None and index not in only:
                continue
            with self._noting_problem(index):
                area = self._frame.body(_FIRST_PUZZLE_PAGE + index)
                self._layouts[index] = PuzzleLayout(puzzle, title, style, area)
                solutions[index].check(area)

    @property
    def advice(self) -> str:
        """A note that smaller grids would save pages, or "" if few solutions fill a page."""
        side = largest_paired(self._style, self._frame.body(1))
        alone = sum(len(page.solutions) == 1 for page in self._solution_pages)
        grids = [puzzle.grid for puzzle in self._puzzles]
        larger = sum(max(grid.rows, grid.cols) > side for grid in grids)
        if side < _SMALLEST_USUAL_SIDE or min(alone, larger) <= (len(grids) + 1) / 2:
            return ""
        return Message(
            f"{alone:,} solutions take a page each to keep their type at "
            f"{self._style.smallest:g} pt",
            Phrase("grids of up to {} go two to a page", Setting("size", side)),
        )

    def _without_problems(self) -> Iterator[tuple[int, Puzzle, str]]:
        """The puzzles that have no problem so far, with their titles."""
        for index, puzzle in enumerate(self._puzzles):
            if index not in self.problems:
                yield index, puzzle, numbered_title(index, puzzle.title, self._style.catalogue)

    @contextmanager
    def _noting_problem(self, index: int) -> Iterator[None]:
        try:
            yield
        except (CrampedError, WilywordsError) as error:
            self.problems[index] = error

    def pages(self, title: str, author: str, notice: str = "") -> Iterator[Page]:
        yield from self.front_pages(title, author, notice)
        yield from map(self.puzzle_page, range(len(self._puzzles)))
        yield from map(self._key_page, self._solved_together)
        if self._first_solution + len(self._solution_pages) == self.page_count:
            yield self._page(self._notes_page(self.page_count))

    def front_pages(self, title: str, author: str, notice: str = "") -> Iterator[Page]:
        """The title page, the copyright page and the rules."""
        frame, style = self._frame, self._style
        title, author = tidy(title), tidy(author)
        count = len(self._puzzles)
        yield self._page(title_page(title, author, count, style, frame.whole(1)), Bookmark(title))
        yield self._page(copyright_page(title, author, notice, style, frame.whole(2)))
        rules = instructions_page(self._puzzles, self._first_solution, style, frame.body(3))
        yield self._page([*rules, *frame.footer(3)], Bookmark(self._say("book.how_to_play")))

    def puzzle_page(self, index: int) -> Page:
        title = numbered_title(index, self._puzzles[index].title, self._style.catalogue)
        own = Bookmark(title, nested=True)
        footer = self._frame.footer(_FIRST_PUZZLE_PAGE + index, self._solved_on[index])
        bookmarks = [own] if index else [Bookmark(self._say("book.puzzles")), own]
        return self._page([*self._layouts[index].marks(), *footer], *bookmarks)

    def solution_page(self, index: int) -> Page:
        """The page that has this puzzle's solution."""
        return self._key_page(self._solved_on[index])

    def solved_with(self, index: int) -> range:
        """The indices of all the puzzles on this one's `solution_page`."""
        return self._solved_together[self._solved_on[index]]

    def _key_page(self, number: int) -> Page:
        frame, indices = self._frame, self._solved_together[number]
        first, last = indices.start + 1, indices.stop
        if last > first:
            label = self._say("book.solutions_bookmark", first=first, last=last)
        else:
            label = self._say("book.solution_bookmark", number=first)
        own = Bookmark(label, nested=True)
        bookmarks = [own] if indices.start else [Bookmark(self._say("book.solutions")), own]
        marks = self._solution_pages[number - self._first_solution].marks(frame.body(number))
        return self._page([*marks, *frame.footer(number)], *bookmarks)

    def _notes_page(self, number: int) -> Iterator[Mark]:
        """A ruled page for notes, added when needed to make the page count even."""
        area = self._frame.body(number).grown(-0.5)
        name = heading(self._say("book.notes"), self._style, 18 * scale_of(area), area.width)
        yield from name.marks(area.middle, area.top)
        for y in range(int(area.top + name.height) + 26, int(area.bottom), 26):
            yield line((area.left, y), (area.right, y), colour=0.6)
        yield from self._frame.footer(number)

    def _page(self, marks: Iterable[Mark], *bookmarks: Bookmark) -> Page:
        return Page(*self._frame.trim, list(marks), bookmarks)


def numbered_title(index: int, title: str, catalogue: Catalogue) -> str:
    """The title with its number in front, unless it has one already: "3. Pets", "Puzzle 3"."""
    number, title = index + 1, tidy(title)
    label = catalogue.say("puzzle.number", number=number)
    if not title:
        return label
    numbered = rf"0*{number}[.):] |puzzle #?0*{number}\b|{re.escape(label)}(?!\d)"
    if re.match(numbered, title, re.IGNORECASE):
        return title
    return catalogue.say("book.numbered_title", number=number, title=title)
