"""From a book's themes to its interior: every puzzle made, fitted and drawn."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from wilywords.jobs.book_limits import press_ready_pdf
from wilywords.jobs.book_problems import ThemeReport, with_remedies
from wilywords.jobs.fit_to_page import PuzzlePlan, make_planned, plan_for_page, seed_for
from wilywords.jobs.front_end import FrontEnd, half_of
from wilywords.jobs.load_themes import Manuscript
from wilywords.jobs.options.book_options import BookOptions
from wilywords.letters import key_of
from wilywords.messages import (
    DoesNotFitError,
    InputError,
    Message,
    OutputError,
    Phrase,
    Setting,
    WilywordsError,
    quoted,
)
from wilywords.printing.layout.book_frame import Frame
from wilywords.printing.layout.book_pages import BookLayout
from wilywords.printing.layout.fit_checks import check_grid, check_text
from wilywords.printing.layout.page_extras import ExtrasLayout
from wilywords.printing.layout.puzzle_text import numbered_title, tidy, title_or_default
from wilywords.printing.layout.trim_size import GUTTERS, MOST_PAGES
from wilywords.printing.page import Box, Page
from wilywords.printing.pdf.pdf_file import pdf_bytes
from wilywords.printing.style import CrampedError
from wilywords.readers.theme_table import Theme
from wilywords.storage.book_json import Book, Extras
from wilywords.wordsearch.maker import check_fit, make_puzzle
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.puzzle import Puzzle


class Interior(NamedTuple):
    book: Book
    pdf: bytes
    pages: int


def make_interior(manuscript: Manuscript, options: BookOptions, front_end: FrontEnd) -> Interior:
    """The book as bytes, or one `ThemesError` for all the themes that can't work."""
    style, book = options.style, book_details(manuscript, options)
    report = ThemeReport(manuscript, style, front_end)
    puzzles = dict(enumerate(book.puzzles)) or _make_all(
        manuscript.themes, options, report, half_of(front_end.progress, 0)
    )
    layout = lay_out(book, puzzles, options)
    report.add({index: layout.problems.get(place) for place, index in enumerate(puzzles)})
    report.raise_if_any()

    def pages() -> Iterator[Page]:
        progress = half_of(front_end.progress, 1)
        for number, page in enumerate(layout.pages(*front_texts(book)), 1):
            yield page
            progress(number, layout.page_count)

    with refusing_cramped_text():
        if options.kdp:
            pdf = press_ready_pdf(pages(), layout.page_count, options)
        else:
            pdf = pdf_bytes(
                pages(),
                style.fonts,
                title=book.title,
                author=book.author,
                language=style.catalogue.language,
                bound=True,
                right_to_left=style.right_to_left,
            )
    front_end.note(*report.notes(puzzles), *report.advice(layout))
    return Interior(book._replace(puzzles=tuple(puzzles.values())), pdf, layout.page_count)


def lay_out(
    book: Book,
    puzzles: Mapping[int, Puzzle],
    options: BookOptions,
    only: Collection[int] | None = None,
) -> BookLayout:
    """The layout of a book with these puzzles, which go by their theme's index."""
    return BookLayout(
        list(puzzles.values()),
        options.trim,
        options.style,
        only,
        extras=[book.extras[index] for index in puzzles],
        introduction=book.introduction,
        solutions_per_page=options.solutions_per_page,
    )


def front_texts(book: Book) -> tuple[str, str, str, str]:
    """What a layout needs for its first two pages."""
    return book.title, book.author, book.copyright, book.subtitle


@contextmanager
def refusing_cramped_text() -> Iterator[None]:
    """Gives a way out when a title or a notice doesn't fit its page."""
    try:
        yield
    except CrampedError as error:
        message = Message(str(error), "shorten it", Phrase("give a larger {}", Setting("trim")))
        raise OutputError(message, field="trim") from None


def _make_all(
    themes: Sequence[Theme], options: BookOptions, report: ThemeReport, progress: Progress
) -> dict[int, Puzzle]:
    """The puzzles by their theme's index. A theme that fails goes into the report instead."""
    planner = ThemePlanner(themes, options)
    plans = {index: planner.plan(index) for index in range(len(themes))}
    report.add(plans)
    puzzles = {}
    for index, plan in plans.items():
        if isinstance(plan, PuzzlePlan):
            try:
                puzzles[index] = planner.make(plan)
            except WilywordsError as error:
                report.add({index: error})
        progress(index + 1, len(plans))
    return puzzles


def book_details(manuscript: Manuscript, options: BookOptions) -> Book:
    """The title, author and so on. The options overrule what an earlier book's file says."""
    known = manuscript.finished or Book((), seed=options.seed)
    book = known._replace(
        title=title_or_default(options.title or known.title, options.catalogue),
        author=options.author or tidy(known.author),
        subtitle=options.subtitle or tidy(known.subtitle),
        copyright=options.copyright or known.copyright,
        introduction=options.introduction or known.introduction,
        extras=tuple(Extras(page.fact, page.section) for page in manuscript.page_cells),
    )
    options.style.check_wording()
    check_text(options.style, book.title, book.subtitle, book.author, book.copyright)
    check_text(options.style, *book.introduction.splitlines())
    if not manuscript.finished:
        check_text(options.style, options.message, *options.bonus)
        _check_size(options)
    return book


def _check_size(options: BookOptions) -> None:
    """A size that no theme could have is the option's fault, and is said only once."""
    if isinstance(options.size, tuple):
        widest = Frame(options.trim, GUTTERS[0][1], options.style).body(1)
        try:
            check_grid(options.size, options.style, widest)
        except CrampedError as error:
            raise OutputError(with_remedies(error, options.style), field="size") from None


def puzzle_area(options: BookOptions) -> Box:
    """A puzzle's room in the thickest book, so that no grid depends on the other themes."""
    return Frame(options.trim, GUTTERS[-1][1], options.style).body(1)


class ThemePlanner:
    """Checks and plans a book's puzzles one by one, each by its theme's index."""

    def __init__(self, themes: Sequence[Theme], options: BookOptions) -> None:
        self._lists, self._options = [theme.words for theme in themes], options
        self._pages = [theme.page for theme in themes]
        self._area = puzzle_area(options)
        self._making: list[BookOptions] = []
        seen: Counter[int] = Counter()
        for index, words in enumerate(self._lists):
            # A puzzle's seed comes from its own theme and not from its place in the book.
            seed = seed_for(options.seed, words.title, *(key_of(e.word) for e in words.entries))
            seen[seed] += 1
            at_level = options.for_puzzle(index, len(themes))
            message = self._pages[index].message or options.message
            self._making.append(
                replace(at_level, title="", message=message, seed=seed + seen[seed])
            )

    def plain_fault(self, index: int) -> Exception | None:
        """What is wrong with a theme, if that takes neither a search nor a layout to see."""
        words = self._lists[index]
        if not words.entries:
            return InputError(words.notes[0] if words.notes else "it has no words; add some.")
        message = self._making[index].message
        if message and not key_of(message, self._options.digits):
            return InputError(f"the message {quoted(message)} has no letters; spell it out.")
        try:
            check_fit(words, self._making[index])
            check_text(self._options.style, words.title, *self._pages[index])
        except WilywordsError as error:
            return error
        return None

    def with_a_size(self, faults: Mapping[int, Exception | None]) -> dict[int, Exception]:
        """The errors of the hardest themes among those that don't fit, with a size that does.

        Finding a size takes a search, so only two are tried: the theme with the longest word, and
        the one with the most letters.
        """
        lengths = {
            index: [len(key_of(entry.word)) for entry in self._lists[index].entries]
            for index, fault in faults.items()
            if isinstance(fault, DoesNotFitError)
        }
        by_longest = sorted(lengths, key=lambda index: max(lengths[index]))
        by_letters = sorted(lengths, key=lambda index: sum(lengths[index]))
        errors: dict[int, Exception] = {}
        for index in {*by_longest[-1:], *by_letters[-1:]}:
            try:
                make_puzzle(self._lists[index], self._making[index])
            except WilywordsError as error:
                errors[index] = error
        return errors

    def plan(self, index: int) -> PuzzlePlan | Exception:
        """A theme's plan, or what is wrong with it if that takes no search to see."""
        if fault := self.plain_fault(index):
            return fault
        words, style = self._lists[index], self._options.style
        title = numbered_title(MOST_PAGES, words.title, style.catalogue)
        making, (fact, section, _) = self._making[index], self._pages[index]
        try:
            area = ExtrasLayout(Extras(fact, section), self._level(making), style, self._area).inner
            return plan_for_page(words, making, title, style, area, pack=style.large_print)
        except (WilywordsError, CrampedError) as error:
            return error

    def make(self, plan: PuzzlePlan) -> Puzzle:
        return replace(make_planned(plan), level=self._level(plan.options))

    def _level(self, making: MakeOptions) -> str:
        """A page names its level only in a book that has several."""
        return making.level if len(self._options.levels) > 1 else ""

    def fullest(self) -> set[int]:
        """The themes that are likeliest to decide how large the book's letters can be."""
        words = [[len(entry.word) for entry in each.entries] or [0] for each in self._lists]
        texts = [
            sum(map(len, page)) + len(each.title) + sum(len(entry.clue) for entry in each.entries)
            for page, each in zip(self._pages, self._lists, strict=True)
        ]
        letters = list(map(sum, words))
        together = [2 * own + other for own, other in zip(letters, texts, strict=True)]
        measures = [letters, list(map(max, words))]
        # Only in large print does a page's text take much room from its grid.
        if self._options.large_print:
            measures += [list(map(len, words)), texts, together]
        return {measure.index(max(measure)) for measure in measures if measure}
