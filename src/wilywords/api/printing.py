"""Worksheets and class sets, as bytes and as files."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wilywords.api.making import MakeKeywords
from wilywords.api.pool import Order, Progress, fill, fill_all
from wilywords.chance import Chance
from wilywords.errors import (
    InputError,
    OptionError,
    OutputError,
    WilywordsError,
    counted,
    listed,
    quoted,
)
from wilywords.formats.document import Document, open_file
from wilywords.formats.output import check_outputs, write_files
from wilywords.sheets.fonts import Fonts
from wilywords.sheets.page import Box, Page
from wilywords.sheets.pdf import pdf_bytes
from wilywords.sheets.puzzle_page import check_text, largest_grid
from wilywords.sheets.render import PICTURE_SUFFIXES, page_bytes
from wilywords.sheets.style import CrampedError, Style
from wilywords.sheets.wording import DEFAULT_TITLE, tidy, title_of
from wilywords.sheets.worksheet import PAPERS, Worksheet, body_of
from wilywords.wordsearch.grid import Grid
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.puzzle import Entry, Puzzle, WordList

MOST_VERSIONS = 10_000
_SEEDS = 10**12
_USUAL_COVER = 40  # words


@dataclass(frozen=True, kw_only=True)
class Printed:
    """The files that `worksheet` or `book` wrote, the puzzles in them, and their page count."""

    files: tuple[Path, ...]
    puzzles: tuple[Puzzle, ...]
    pages: int
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SheetOptions:
    """Checked options; `sheet_options` builds them. `name` is the file's, and gives the format."""

    name: str
    paper: str
    key: bool
    style: Style

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()


def worksheet(
    puzzles: Puzzle | Iterable[Puzzle],
    out: Path,
    *,
    paper: str = "letter",
    key: bool = True,
    large_print: bool = False,
    lowercase: bool = False,
    font: Path | None = None,
    force: bool = False,
) -> Printed:
    """Write a puzzle and its answer key, or several puzzles as a numbered class set.

    `out` ends in .pdf (one file), .svg or .png (a file for each page) or .html (a page that plays
    offline). `paper` is "letter" or "a4". `font` is a font file for characters beyond Latin, Greek
    and Cyrillic. A file that exists is replaced only with `force`.
    """
    given = tuple(puzzles) if isinstance(puzzles, Iterable) else (puzzles,)
    if not given or not all(isinstance(puzzle, Puzzle) for puzzle in given):
        raise InputError(
            "a worksheet needs a puzzle, or a list of puzzles; get one from make().",
            field="puzzles",
        )
    check_kinds(Path, out=out)
    check_kinds(bool, force=force)
    options = sheet_options(
        out.name, paper=paper, key=key, large_print=large_print, lowercase=lowercase, font=font
    )
    paths = [out.with_name(name) for name in sheet_names(len(given), options)]
    check_outputs(paths, [font] if font else [], force)
    write_files(dict(zip(paths, sheet_files(given, options).values(), strict=True)))
    pages = sheet_count(len(given), options)
    return Printed(files=tuple(paths), puzzles=given, pages=pages, notes=sheet_notes(options))


def check_kinds(kind: type, **values: object) -> None:
    wanted = {bool: "True or False", str: "text", Path: "a pathlib.Path"}[kind]
    for name, value in values.items():
        if not isinstance(value, kind):
            raise OptionError(f"{name} must be {wanted}, not {quoted(str(value))}.", field=name)


def checked_style(large_print: bool, lowercase: bool, font: Path | Document | None) -> Style:
    check_kinds(bool, large_print=large_print, lowercase=lowercase)
    if font is not None and not isinstance(font, Document):
        check_kinds(Path, font=font)
        font = open_file(font)
    return Style(Fonts(font), large_print, lowercase)


def sheet_options(
    name: str,
    *,
    paper: str = "letter",
    key: bool = True,
    large_print: bool = False,
    lowercase: bool = False,
    font: Path | Document | None = None,
) -> SheetOptions:
    if Path(name).suffix.lower() not in (*PICTURE_SUFFIXES, ".html"):
        raise OptionError(
            f"can't tell a format from {quoted(name)}; end the name in .pdf, .svg, .png or .html.",
            field="out",
        )
    if str(paper).lower() not in PAPERS:
        raise OptionError(
            f"{quoted(str(paper))} is not a paper size; choose letter or a4.", field="paper"
        )
    check_kinds(bool, key=key)
    style = checked_style(large_print, lowercase, font)
    return SheetOptions(name=name, paper=paper.lower(), key=key, style=style)


def sheet_notes(options: SheetOptions) -> tuple[str, ...]:
    style = options.style
    if options.suffix == ".html" and (style.large_print or style.fonts.has_own or not options.key):
        return (
            "--large-print, --font and --no-key are for paper, and don't change an .html page.",
        )
    return ()


def unused_options(making: MakeKeywords) -> tuple[str, ...]:
    """A note about options for making puzzles, where the puzzles are made already."""
    given = (name for name, value in making.items() if value is not None and value is not False)
    flags = [f"--{name}".replace("_", "-") for name in given if name not in ("title", "max_cells")]
    return (f"finished puzzles are printed as they are, so {listed(flags)} had no effect.",) * bool(
        flags
    )


def other_inputs(font: Path | None, making: MakeKeywords) -> list[Path]:
    """The files that are read beside the words, and so must not be written over."""
    return [path for path in (font, making.get("shape")) if isinstance(path, Path)]


def sheet_count(puzzles: int, options: SheetOptions) -> int:
    return puzzles * (2 if options.key and options.suffix != ".html" else 1)


def sheet_names(puzzles: int, options: SheetOptions) -> list[str]:
    """The files' names, in the order of the pages: all the puzzles, and then their keys."""
    if options.suffix == ".pdf":
        return [options.name]
    name = Path(options.name)
    digits = max(2, len(str(puzzles)))
    numbers = [f"-{n:0{digits}}" for n in range(1, puzzles + 1)] if puzzles > 1 else [""]
    names = [f"{name.stem}{n}{kind}{name.suffix}" for kind in ("", "-key") for n in numbers]
    return names[: sheet_count(puzzles, options)]


def sheet_files(
    puzzles: Sequence[Puzzle], options: SheetOptions, progress: Progress | None = None
) -> dict[str, bytes]:
    """Each file's content, by name."""
    names = sheet_names(len(puzzles), options)
    fonts, suffix = options.style.fonts, options.suffix
    if suffix == ".html":
        from wilywords.sheets.player import playable_page

        contents = [playable_page(each, lowercase=options.style.lowercase) for each in puzzles]
    elif suffix == ".pdf":
        contents = [
            pdf_bytes(_pages(puzzles, options, progress), fonts, title=title_of(puzzles[0]))
        ]
    else:
        contents = [
            page_bytes(page, fonts, suffix, title=title_of(puzzles[number % len(puzzles)]))
            for number, page in enumerate(_pages(puzzles, options, progress))
        ]
    return dict(zip(names, contents, strict=True))


def _pages(
    puzzles: Sequence[Puzzle], options: SheetOptions, progress: Progress | None
) -> Iterator[Page]:
    style = options.style
    try:
        sheets = [
            Worksheet(puzzle, style, options.paper, number if len(puzzles) > 1 else None)
            for number, puzzle in enumerate(puzzles, 1)
        ]
        draw = [each.sheet for each in sheets] + [each.key for each in sheets if options.key]
        for done, page in enumerate(draw, 1):
            yield page()
            if progress:
                progress(done, len(draw))
    except CrampedError as error:
        way_out = "leave out --large-print" if style.large_print else "write .html, which scrolls"
        raise OutputError(
            f"{error}; use a smaller grid or fewer words, or {way_out}.", field="size"
        ) from None


def check_versions(versions: int) -> None:
    if not 1 <= versions <= MOST_VERSIONS:
        raise OptionError(f"--versions must be from 1 to {MOST_VERSIONS:,}.", field="versions")


def seed_for(*parts: int | str) -> int:
    return Chance(*parts).below(_SEEDS)


def page_order(words: WordList, making: MakeOptions, title: str, style: Style, area: Box) -> Order:
    """The order for a puzzle that is to fill `area`. Text that can't be drawn is refused here."""
    shown = words
    if making.cover or making.pick:  # which words will be listed is not known yet
        shown = WordList(words.entries[: making.pick or _USUAL_COVER])
    check_text(words if shown is words else WordList(()), title, making.message, style)
    if making.size is not None:
        return Order(words, making)
    return Order(words, making, largest_grid(shown, title, making.message, style, area))


def class_set(
    words: WordList,
    making: MakeOptions,
    versions: int,
    options: SheetOptions,
    progress: Progress | None = None,
    *,
    pool: bool = True,
) -> list[Puzzle]:
    """So many different grids of the same words, no larger than suits the page."""
    check_versions(versions)
    order = Order(words, making)
    if options.suffix != ".html":
        title = tidy(making.title or words.title) or DEFAULT_TITLE
        order = page_order(words, making, title, options.style, body_of(options.paper))
    first = fill(order, progress if versions == 1 else None)
    if isinstance(first, WilywordsError):
        raise first
    if options.suffix != ".html":
        next(_pages([first], options, None))  # a sheet that won't fit is refused before the rest
    if making.pick and not making.cover:
        picked = tuple(Entry(answer.word, answer.clue) for answer in first.answers)
        order = order._replace(words=replace(words, entries=picked))
        making = replace(making, pick=None)
    puzzles: dict[Grid, Puzzle] = {first.grid: first}
    tried = failed = 0
    while len(puzzles) < versions:
        numbers = range(tried, tried + versions - len(puzzles))
        tried = numbers.stop
        seeds = (seed_for(making.seed, "version", number) for number in numbers)
        orders = [order._replace(options=replace(making, seed=seed)) for seed in seeds]
        for outcome in fill_all(orders, progress, pool=pool):
            if isinstance(outcome, Puzzle):
                puzzles.setdefault(outcome.grid, outcome)
            else:
                failed += 1
        if len(puzzles) < versions and (failed > versions + 2 or tried > 8 * versions):
            raise OutputError(
                f"only {counted(len(puzzles), 'different grid')} of these words turned up, not "
                f"{versions:,}; give a larger --size, or fewer --versions.",
                field="versions",
            )
    return list(puzzles.values())
