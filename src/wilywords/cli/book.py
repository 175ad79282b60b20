"""`wilywords book`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from wilywords.cli import options, print_options
from wilywords.cli.make_options import make_flags, report_seed
from wilywords.cli.terminal import overwrite_policy, progress_bar, show_notes, tell
from wilywords.errors import InputError, counted, listed
from wilywords.formats.output import check_outputs, write_files

if TYPE_CHECKING:
    from wilywords.api.making import MakeKeywords


@click.command(
    "book", epilog='Example: wilywords book themes.csv --trim 6x9 --title "Days Out" --out days.pdf'
)
@click.argument("themes", type=options.FILE)
@click.option(
    "--out",
    type=options.FILE,
    required=True,
    metavar="FILE.pdf",
    help="The interior. Its puzzles are kept in FILE.json.",
)
@click.option(
    "--trim",
    default="8.5x11",
    metavar="SIZE",
    help="6x9, 8.5x11 (the default), a4, a5, or any WxH in inches, or as 170x240mm.",
)
@click.option("--author", default="", metavar="TEXT", help="For the title and copyright pages.")
@click.option(
    "--by",
    type=click.Choice(["rows", "columns"]),
    default="rows",
    help="Whether each row of THEMES is a puzzle (the default), or each column.",
)
@print_options.large_print
@print_options.lowercase
@print_options.font
@make_flags("medium")
@options.encoding
@options.clues
@options.force
def command(
    *,
    themes: Path,
    out: Path,
    trim: str,
    author: str,
    by: str,
    large_print: bool,
    lowercase: bool,
    font: Path | None,
    making: "MakeKeywords",
    encoding: str | None,
    clues: bool | None,
    force: bool,
) -> None:
    """Make a puzzle book for print on demand.

    THEMES is a CSV file or spreadsheet with a title and then its words in each row, a folder of
    word lists, or the .json file of an earlier book. --title names the whole book.
    """
    from wilywords.api import books, printing

    checked = books.book_options(
        trim=trim, author=author, large_print=large_print, lowercase=lowercase, font=font, **making
    )
    books.check_book_name(out)
    manuscript = books.read_manuscript(
        options.source(themes), by=by, encoding=encoding, clues=clues
    )
    paths = books.book_paths(out, manuscript)
    inputs = [*manuscript.files, *printing.other_inputs(font, making)]
    check_outputs(paths, inputs, overwrite_policy(force))
    show_notes([*manuscript.notes, *books.reprint_notes(manuscript, making)])
    tell(manuscript.summary)
    try:
        with progress_bar("Making puzzles") as report:
            interior = books.make_interior(manuscript, checked, report)
    except books.ThemesError as error:
        for problem in error.problems:
            tell(f"  {problem}")
        raise InputError(error.summary) from None
    write_files(dict(zip(paths, (interior.pdf, interior.json), strict=False)))
    show_notes(interior.notes)
    if interior.warning:
        tell(f"Warning: {interior.warning}")
    report_seed(making, None if manuscript.finished else checked.making.seed)
    sizes = f"{counted(len(interior.book.puzzles), 'puzzle')}, {counted(interior.pages, 'page')}"
    tell(f"Wrote {listed([str(path) for path in paths])} ({sizes}).")
