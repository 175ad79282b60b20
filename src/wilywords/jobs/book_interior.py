"""From a manuscript to a book's interior: every puzzle made, fitted and drawn."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Unpack

from wilywords.jobs.book_problems import ThemeReport, with_way_out
from wilywords.jobs.fit_to_page import check_kinds, checked_style, page_order, seed_for
from wilywords.jobs.load_themes import Manuscript
from wilywords.jobs.make import MakeKeywords, make_options
from wilywords.jobs.pool import Order, fill_all
from wilywords.letters import key_of
from wilywords.messages import InputError, OutputError, WilywordsError
from wilywords.printing.layout.book_pages import BookLayout, Frame, numbered_title
from wilywords.printing.layout.puzzle_page import check_grid, check_text
from wilywords.printing.layout.puzzle_text import DEFAULT_TITLE, tidy
from wilywords.printing.layout.trim_size import FEWEST_PAGES, GUTTERS, MOST_PAGES, Trim, parse_trim
from wilywords.printing.page import Page
from wilywords.printing.pdf.pdf_file import pdf_bytes
from wilywords.printing.style import CrampedError, Style
from wilywords.readers.book_themes import Theme
from wilywords.storage.book_json import Book, book_json
from wilywords.storage.document import Document
from wilywords.wordsearch.maker import check_fit
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.puzzle import Puzzle


@dataclass(frozen=True, kw_only=True)
class BookOptions:
    """Checked options; `book_options` builds them. The title in `making` is the book's."""

    trim: Trim
    author: str
    copyright: str
    style: Style
    making: MakeOptions


class Interior(NamedTuple):
    book: Book
    pdf: bytes
    pages: int
    notes: tuple[str, ...]

    @property
    def json(self) -> bytes:
        return book_json(self.book)

    @property
    def warning(self) -> str:
        if FEWEST_PAGES <= self.pages <= MOST_PAGES:
            return ""
        way_out = "add themes" if self.pages < FEWEST_PAGES else "split it into volumes"
        return (
            f"the book has {self.pages:,} pages, and print-on-demand services take {FEWEST_PAGES} "
            f"to {MOST_PAGES}; {way_out} before you send it to one."
        )


def book_options(
    *,
    trim: str = "8.5x11",
    author: str = "",
    copyright: str = "",
    large_print: bool = False,
    lowercase: bool = False,
    font: Path | Document | None = None,
    **options: Unpack[MakeKeywords],
) -> BookOptions:
    check_kinds(str, author=author, copyright=copyright)
    return BookOptions(
        trim=parse_trim(trim),
        author=tidy(author),
        copyright="\n".join(filter(None, map(tidy, copyright.splitlines()))),
        making=make_options("medium", **options),
        style=checked_style(large_print, lowercase, font),
    )


def make_interior(
    manuscript: Manuscript,
    options: BookOptions,
    progress: Progress | None = None,
    *,
    pool: bool = True,
    alert: Callable[[str], None] | None = None,
) -> Interior:
    """The book as bytes, or one `ThemesError` for all the themes that can't work.

    `alert` hears of each such theme as soon as it is known: of most, before any puzzle is made.
    `progress` counts each puzzle twice, once made and once drawn.
    """
    style, book = options.style, _front_of(manuscript, options)
    report = ThemeReport(manuscript, style, alert)
    count = len(manuscript.themes or book.puzzles)

    def advance(done: int, _: int = 0) -> None:
        if progress:
            progress(done, 2 * count)

    def drawn(layout: BookLayout) -> Iterator[Page]:
        for number, page in enumerate(layout.pages(book.title, book.author, book.copyright), 1):
            yield page
            advance(count + count * number // layout.page_count)

    outcomes: dict[int, Puzzle | WilywordsError] = dict(enumerate(book.puzzles))
    if manuscript.themes:
        orders = _orders(manuscript.themes, options)
        report.add(orders)
        sound = {index: order for index, order in orders.items() if isinstance(order, Order)}
        outcomes = dict(zip(sound, fill_all(list(sound.values()), advance, pool=pool), strict=True))
    made = {index: each for index, each in outcomes.items() if isinstance(each, Puzzle)}
    layout = BookLayout(list(made.values()), options.trim, style)
    report.add(outcomes | {index: layout.problems.get(n) for n, index in enumerate(made)})
    report.raise_if_any()
    try:
        pdf = pdf_bytes(
            drawn(layout), style.fonts, title=book.title, author=book.author, bound=True
        )
    except CrampedError as error:
        raise OutputError(f"{error}; shorten it, or give a larger --trim.", field="trim") from None
    notes = (*report.notes(made), *filter(None, [layout.advice]))
    return Interior(book._replace(puzzles=tuple(made.values())), pdf, layout.page_count, notes)


def _front_of(manuscript: Manuscript, options: BookOptions) -> Book:
    """The book without new puzzles. The options overrule what an earlier book's file says."""
    making = options.making
    known = manuscript.finished or Book((), seed=making.seed)
    book = known._replace(
        title=tidy(making.title or known.title) or DEFAULT_TITLE,
        author=options.author or tidy(known.author),
        copyright=options.copyright or known.copyright,
    )
    check_text(options.style, book.title, book.author, book.copyright)
    if not manuscript.finished:
        check_text(options.style, making.message)
        _check_size(options)
    return book


def _check_size(options: BookOptions) -> None:
    """A size that no theme could have is the option's fault, and is said only once."""
    if isinstance(options.making.size, tuple):
        widest = Frame(options.trim, GUTTERS[0][1], options.style).body(1)
        try:
            check_grid(options.making.size, options.style, widest)
        except CrampedError as error:
            raise OutputError(with_way_out(error, options.style), field="size") from None


def _orders(themes: Sequence[Theme], options: BookOptions) -> dict[int, Order | Exception]:
    """Each theme's order, or what is wrong with it if that takes no search to see."""
    # At the widest gutter and with a long number, so that no grid depends on the other themes.
    area = Frame(options.trim, GUTTERS[-1][1], options.style).body(1)
    orders: dict[int, Order | Exception] = {}
    seen: Counter[int] = Counter()
    for index, (words, _) in enumerate(themes):
        # A puzzle's seed comes from its own theme and not from its place in the book.
        seed = seed_for(options.making.seed, words.title, *(key_of(e.word) for e in words.entries))
        seen[seed] += 1
        making = replace(options.making, title="", seed=seed + seen[seed])
        try:
            if not words.entries:
                raise InputError(words.notes[0] if words.notes else "it has no words; add some.")
            check_fit(words, making)
            check_text(options.style, words.title)
            title = numbered_title(MOST_PAGES, words.title)
            orders[index] = page_order(words, making, title, options.style, area)
        except (WilywordsError, CrampedError) as error:
            orders[index] = error
    return orders
