"""`wilywords book`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from wilywords.cli import options, print_options
from wilywords.cli.make_options import make_flags, report_seed
from wilywords.cli.terminal import overwrite_policy, progress_bar, show_notes, tell
from wilywords.messages import InputError, counted, listed
from wilywords.storage.write_files import check_outputs

if TYPE_CHECKING:
    from wilywords.jobs.make import MakeKeywords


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
    "--copyright",
    "notice",
    multiple=True,
    metavar="TEXT",
    help="Your own copyright notice (year, ISBN, ...). Repeat it for each paragraph.",
)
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
    notice: tuple[str, ...],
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
    from wilywords.jobs.book import book_paths, check_book_name, reading_notes, write_book
    from wilywords.jobs.book_interior import book_options, make_interior
    from wilywords.jobs.book_problems import ThemesError
    from wilywords.jobs.fit_to_page import files_among
    from wilywords.jobs.load_themes import read_manuscript

    checked = book_options(
        trim=trim,
        author=author,
        copyright="\n".join(notice),
        large_print=large_print,
        lowercase=lowercase,
        font=font,
        **making,
    )
    check_book_name(out)
    manuscript = read_manuscript(options.source(themes), by=by, encoding=encoding, clues=clues)
    paths = book_paths(out, manuscript)
    inputs = files_among(*manuscript.files, font, making.get("shape"))
    check_outputs(paths, inputs, overwrite_policy(force))
    show_notes(reading_notes(manuscript, making))
    tell(manuscript.summary)
    if by == "rows" and manuscript.may_be_sideways:
        show_notes(["each row was read as a puzzle; if each column is one, add --by columns."])
    try:
        with progress_bar("Making the book") as report:
            interior = make_interior(
                manuscript, checked, report, alert=lambda problem: tell(f"  {problem}")
            )
    except ThemesError as error:
        raise InputError(error.summary) from None
    write_book(interior, paths)
    show_notes(interior.notes)
    if not (checked.making.title or manuscript.finished):
        show_notes([f'the title page says "{interior.book.title}"; give your own with --title.'])
    if interior.warning:
        tell(f"Warning: {interior.warning}")
    report_seed(making, None if manuscript.finished else checked.making.seed)
    sizes = f"{counted(len(interior.book.puzzles), 'puzzle')}, {counted(interior.pages, 'page')}"
    tell(f"Wrote {listed([str(path) for path in paths])} ({sizes}, trim {trim}).")
