"""`wilywords worksheet`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wilywords.cli import options, print_options
from wilywords.cli.make_options import make_flags, report_seed
from wilywords.cli.terminal import overwrite_policy, progress_bar, show_notes, tell
from wilywords.messages import OptionError, counted, listed
from wilywords.storage.write_files import check_outputs, write_files

if TYPE_CHECKING:
    from wilywords.jobs.make import MakeKeywords


@click.command(
    "worksheet", epilog="Example: wilywords worksheet spelling.txt --versions 30 --out week.pdf"
)
@click.argument("words", type=options.FILE, required=False)
@click.option(
    "--out",
    type=options.FILE,
    required=True,
    metavar="FILE",
    help="A name that ends in .pdf, .svg, .png or .html (a page that plays offline).",
)
@click.option(
    "--puzzle", type=options.FILE, metavar="PUZZLE", help="Print this puzzle, and make none."
)
@click.option(
    "--versions", type=int, default=1, metavar="N", help="Make N different, numbered grids."
)
@click.option("--paper", default="letter", metavar="letter|a4", help="Default: letter.")
@click.option("--no-key", is_flag=True, help="Leave out the answer keys.")
@print_options.large_print
@print_options.lowercase
@print_options.font
@make_flags("medium")
@options.encoding
@options.clues
@options.force
def command(
    *,
    words: Path | None,
    out: Path,
    puzzle: Path | None,
    versions: int,
    paper: str,
    no_key: bool,
    large_print: bool,
    lowercase: bool,
    font: Path | None,
    making: "MakeKeywords",
    encoding: str | None,
    clues: bool | None,
    force: bool,
) -> None:
    """Print a worksheet and its key, or a class set."""
    from wilywords.jobs.class_set import check_versions, class_set
    from wilywords.jobs.fit_to_page import files_among, unused_options
    from wilywords.jobs.load_words import load_words
    from wilywords.jobs.make import make_options
    from wilywords.jobs.sheet_files import sheet_count, sheet_files, sheet_notes, sheet_options
    from wilywords.jobs.worksheet import notes_of, retitled, sheet_paths

    if words is None and puzzle is None:
        raise OptionError("there is nothing to print; name a word list, or a --puzzle.")
    if puzzle and versions != 1:
        raise OptionError("--puzzle prints one grid; for --versions, give a word list alone.")
    if str(puzzle) == str(words) == "-":
        raise OptionError("only one of --puzzle and WORDS can be standard input.")
    check_versions(versions)
    checked = make_options("medium", **making)
    sheet = sheet_options(
        out.name,
        paper=paper,
        key=not no_key,
        large_print=large_print,
        lowercase=lowercase,
        font=font,
    )
    paths = sheet_paths(out, versions, sheet)
    inputs = files_among(words, puzzle, font, making.get("shape"))
    check_outputs(paths, inputs, overwrite_policy(force))

    source = options.source(words) if words else None
    if puzzle:
        from wilywords.jobs.load_puzzle import load

        given = load(
            options.source(puzzle),
            source,
            encoding=encoding,
            clues=clues,
            max_cells=checked.max_cells,
        )
        puzzles = retitled([given], checked.title)
        show_notes(unused_options(making))
    else:
        word_list = load_words(source or "", encoding=encoding, clues=clues)
        # Now, since a misread list is the likeliest reason for a failure below.
        show_notes(word_list.notes)
        if words and words.suffix.lower() == ".json" and versions == 1:
            show_notes([f"{words}: its words get a new grid; --puzzle prints a finished one."])
        with progress_bar("Making puzzles") as report:
            puzzles = class_set(replace(word_list, notes=()), checked, versions, sheet, report)
    show_notes([*notes_of(puzzles), *sheet_notes(sheet)])
    with progress_bar("Drawing pages") as report:
        files = sheet_files(puzzles, sheet, report)
    write_files(dict(zip(paths, files.values(), strict=True)))
    report_seed(making, None if puzzle else checked.seed)
    first = puzzles[0]
    tell(
        f"Wrote {listed([str(path) for path in paths], 4)} "
        f"({counted(len(first.answers), 'word')} in {first.grid.rows}x{first.grid.cols}, "
        f"{counted(sheet_count(versions, sheet), 'page')})."
    )
