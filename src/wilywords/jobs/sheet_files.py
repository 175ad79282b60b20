"""Puzzles as the files of a worksheet: their format, their names and their bytes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from wilywords.jobs.fit_to_page import check_kinds, checked_style
from wilywords.messages import OptionError, OutputError, quoted
from wilywords.printing.layout.puzzle_text import title_of
from wilywords.printing.layout.worksheet_pages import PAPERS, Worksheet
from wilywords.printing.page import Page
from wilywords.printing.pdf.pdf_file import pdf_bytes
from wilywords.printing.style import CrampedError, Style
from wilywords.printing.writers.png import PICTURE_SUFFIXES, page_bytes
from wilywords.storage.document import Document
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.puzzle import Puzzle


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
        from wilywords.player import playable_page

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
    with fitting_the_page(options.style):
        sheets = [
            Worksheet(puzzle, options.style, options.paper, number if len(puzzles) > 1 else None)
            for number, puzzle in enumerate(puzzles, 1)
        ]
        draw = [each.sheet for each in sheets] + [each.key for each in sheets if options.key]
        for done, page in enumerate(draw, 1):
            yield page()
            if progress:
                progress(done, len(draw))


@contextmanager
def fitting_the_page(style: Style) -> Iterator[None]:
    """Adds a worksheet's way out to the reason why something doesn't fit."""
    try:
        yield
    except CrampedError as error:
        way_out = "leave out --large-print" if style.large_print else "write .html, which scrolls"
        raise OutputError(
            f"{error}; use a smaller --size, fewer or shorter words, or {way_out}.", field="size"
        ) from None
