"""Books: from themes, or from a book's own JSON, to an interior that is ready to print."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Unpack

from wilywords.api.inputs import Words, load_words
from wilywords.api.making import MakeKeywords, make_options
from wilywords.api.pool import Order, Progress, fill_all
from wilywords.api.printing import (
    Printed,
    check_kinds,
    checked_style,
    other_inputs,
    page_order,
    seed_for,
    unused_options,
)
from wilywords.errors import (
    InputError,
    OptionError,
    OutputError,
    WilywordsError,
    counted,
    listed,
    quoted,
)
from wilywords.formats.book_json import Book, book_json, is_book_json, read_book
from wilywords.formats.document import Document, Source, open_source
from wilywords.formats.output import check_outputs, same_file, write_files
from wilywords.formats.themes import Theme, read_themes
from wilywords.letters import key_of
from wilywords.sheets.book import BookLayout, Frame, numbered_title
from wilywords.sheets.pdf import pdf_bytes
from wilywords.sheets.puzzle_page import check_text
from wilywords.sheets.style import CrampedError, Style
from wilywords.sheets.trim import FEWEST_PAGES, GUTTERS, MOST_PAGES, Trim, parse_trim
from wilywords.sheets.wording import DEFAULT_TITLE, tidy
from wilywords.wordsearch.maker import check_fit
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.puzzle import Puzzle, WordList

# A file or its text, a folder of lists, each theme's words by its title, or finished puzzles.
BookSource = Source | Mapping[str, Words] | Iterable[Puzzle]


class ThemesError(InputError):
    """Some themes can't work. The message has them all; `problems` has a line for each."""

    def __init__(self, summary: str, problems: Sequence[str] = ()) -> None:
        super().__init__(" ".join([summary, *problems]), field="themes")
        self.summary, self.problems = summary, problems


@dataclass(frozen=True, kw_only=True)
class BookOptions:
    """Checked options; `book_options` builds them. The title in `making` is the book's."""

    trim: Trim
    author: str
    style: Style
    making: MakeOptions


class Manuscript(NamedTuple):
    """What was read: themes to make, or else a `finished` book."""

    name: str
    themes: tuple[Theme, ...] = ()
    finished: Book | None = None
    notes: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()

    @property
    def summary(self) -> str:
        if self.finished:
            first, count = self.finished.puzzles[0], len(self.finished.puzzles)
            title, words = first.title, list(first.words)
        else:
            theme, count = self.themes[0].words, len(self.themes)
            title, words = theme.title, [entry.word for entry in theme.entries]
        return (
            f"{self.name}: {counted(count, 'finished puzzle' if self.finished else 'puzzle')}. "
            f"The first is {quoted(title, 60) if title else 'untitled'}, with "
            f"{counted(len(words), 'word')}{': ' * bool(words)}{listed(words, 30)}."
        )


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


def book(
    themes: BookSource,
    out: Path,
    *,
    trim: str = "8.5x11",
    author: str = "",
    by: str = "rows",
    large_print: bool = False,
    lowercase: bool = False,
    font: Path | None = None,
    encoding: str | None = None,
    clues: bool | None = None,
    force: bool = False,
    progress: Progress | None = None,
    **options: Unpack[MakeKeywords],
) -> Printed:
    """Write a book's interior to the PDF `out`, and its puzzles to a .json file beside it.

    `themes` is a dict of each title's words, a list of finished puzzles, a table's text, or the
    `Path` of a table, a folder of lists or a book's .json file. `trim` is "6x9", "a5", "170x240mm"
    or the like. The other options are `make`'s, with `title` for the whole book and "medium" as
    the default level. Files that exist are replaced only with `force`.
    """
    check_kinds(Path, out=out)
    check_kinds(bool, force=force)
    check_book_name(out)
    if progress is not None and not callable(progress):
        raise OptionError("progress must be a function of (done, total).", field="progress")
    checked = book_options(
        trim=trim, author=author, large_print=large_print, lowercase=lowercase, font=font, **options
    )
    manuscript = read_manuscript(themes, by=by, encoding=encoding, clues=clues)
    paths = book_paths(out, manuscript)
    check_outputs(paths, [*manuscript.files, *other_inputs(font, options)], force)
    interior = make_interior(manuscript, checked, progress)
    write_files(dict(zip(paths, (interior.pdf, interior.json), strict=False)))
    return Printed(
        files=tuple(paths),
        puzzles=interior.book.puzzles,
        pages=interior.pages,
        notes=(
            *manuscript.notes,
            *reprint_notes(manuscript, options),
            *interior.notes,
            *filter(None, [interior.warning]),
        ),
    )


def book_options(
    *,
    trim: str = "8.5x11",
    author: str = "",
    large_print: bool = False,
    lowercase: bool = False,
    font: Path | Document | None = None,
    **options: Unpack[MakeKeywords],
) -> BookOptions:
    check_kinds(str, author=author)
    return BookOptions(
        trim=parse_trim(trim),
        author=tidy(author),
        making=make_options("medium", **options),
        style=checked_style(large_print, lowercase, font),
    )


def read_manuscript(
    source: BookSource, *, by: str = "rows", encoding: str | None = None, clues: bool | None = None
) -> Manuscript:
    if isinstance(source, str | Path | Document):
        files = (source,) if isinstance(source, Path) else ()
        if not (isinstance(source, Path) and source.is_dir()):
            source = open_source(source, "the themes")
            if is_book_json(source):
                return Manuscript(source.name, finished=read_book(source, encoding), files=files)
        read = read_themes(source, by=by, encoding=encoding, clues=clues)
        name = source.name if isinstance(source, Document) else str(source)
        return Manuscript(name, read.themes, None, read.notes, (*files, *read.files))
    if isinstance(source, Mapping) and source and all(isinstance(key, str) for key in source):
        themes = (
            Theme(_titled(words, title, encoding, clues), f"theme {number}")
            for number, (title, words) in enumerate(source.items(), 1)
        )
        files = tuple(words for words in source.values() if isinstance(words, Path))
        return Manuscript("the themes", tuple(themes), files=files)
    items: tuple[object, ...] = tuple(source) if isinstance(source, Iterable) else ()
    puzzles = tuple(item for item in items if isinstance(item, Puzzle))
    if not puzzles or len(puzzles) < len(items):
        raise InputError(
            "a book needs themes; give a dict of each title's words, a list of puzzles, or a Path.",
            field="themes",
        )
    return Manuscript("the puzzles", finished=Book(puzzles))


def _titled(words: Words, title: str, encoding: str | None, clues: bool | None) -> WordList:
    try:
        return replace(load_words(words, encoding=encoding, clues=clues), title=tidy(title))
    except InputError as error:  # left empty, so that it is reported with all the others
        return WordList((), tidy(title), (str(error),))


def check_book_name(out: Path) -> None:
    if out.suffix.lower() != ".pdf":
        raise OptionError(f"{out}: a book is a PDF; end its name in .pdf.", field="out")


def book_paths(out: Path, manuscript: Manuscript) -> list[Path]:
    """The PDF and the JSON; only the PDF, if that JSON is what is being printed."""
    kept = out.with_suffix(".json")
    is_source = manuscript.finished and any(same_file(kept, file) for file in manuscript.files)
    return [out] if is_source else [out, kept]


def reprint_notes(manuscript: Manuscript, options: MakeKeywords) -> tuple[str, ...]:
    return unused_options(options) if manuscript.finished else ()


def make_interior(
    manuscript: Manuscript,
    options: BookOptions,
    progress: Progress | None = None,
    *,
    pool: bool = True,
) -> Interior:
    """The book as bytes. All the themes that can't work are reported together."""
    style, making, known = options.style, options.making, manuscript.finished or Book(())
    title = tidy(making.title or known.title) or DEFAULT_TITLE
    author = options.author or tidy(known.author)
    check_text(WordList(()), f"{title} {author}", making.message * (not known.puzzles), style)
    outcomes: Sequence[Puzzle | Exception] = known.puzzles or _make(
        manuscript.themes, options, progress, pool
    )
    places = [_place(each.place, each.words.title) for each in manuscript.themes] or [
        _place(f"puzzle {number}", each.title) for number, each in enumerate(known.puzzles, 1)
    ]
    made = {index: each for index, each in enumerate(outcomes) if isinstance(each, Puzzle)}
    problems = {index: each for index, each in enumerate(outcomes) if isinstance(each, Exception)}
    layout = BookLayout(list(made.values()), options.trim, style)
    problems |= {index: layout.problems[n] for n, index in enumerate(made) if n in layout.problems}
    if problems:
        raise ThemesError(
            f"{manuscript.name}: {len(problems):,} of {counted(len(places), 'theme')} can't work "
            f"({listed([places[index].split(' (')[0] for index in sorted(problems)], 12)}); "
            f"mend or remove {'it' if len(problems) == 1 else 'them'}.",
            [
                f"{places[index]}: {_explained(problems[index], style)}"
                for index in sorted(problems)
            ],
        )
    try:
        pages = layout.pages(title, author)
        pdf = pdf_bytes(pages, style.fonts, title=title, author=author, bound=True)
    except CrampedError as error:
        raise OutputError(f"{error}; shorten it, or give a larger --trim.", field="trim") from None
    book = Book(tuple(made.values()), title, author, known.seed if known.puzzles else making.seed)
    notes = [f"{places[index]}: {note}" for index, each in made.items() for note in each.notes]
    return Interior(book, pdf, layout.page_count, tuple(notes))


def _make(
    themes: Sequence[Theme], options: BookOptions, progress: Progress | None, pool: bool
) -> list[Puzzle | Exception]:
    # At the widest gutter and with a long number, so that no grid depends on the other themes.
    area = Frame(options.trim, GUTTERS[-1][1], options.style).body(1)
    orders: dict[int, Order] = {}
    outcomes: dict[int, Puzzle | Exception] = {}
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
            title = numbered_title(MOST_PAGES, words.title)
            orders[index] = page_order(words, making, title, options.style, area)
        except WilywordsError as error:
            outcomes[index] = error
    outcomes.update(zip(orders, fill_all(list(orders.values()), progress, pool=pool), strict=True))
    return [outcomes[index] for index in range(len(themes))]


def _place(place: str, title: str) -> str:
    return f"{place} ({quoted(title)})" if title else place


def _explained(error: Exception, style: Style) -> str:
    if not isinstance(error, CrampedError):
        return str(error)
    way_out = ", or leave out --large-print" * style.large_print
    return f"{error}; give a larger --trim, a smaller grid or fewer words{way_out}."
