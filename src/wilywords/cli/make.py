"""`wilywords make`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wilywords.cli import options
from wilywords.cli.make_options import make_flags, report_seed
from wilywords.cli.terminal import overwrite_policy, progress_bar, show_notes
from wilywords.messages import OutputError
from wilywords.storage.write_files import check_outputs, same_file, write_files

if TYPE_CHECKING:
    from wilywords.jobs.make import MakeKeywords


@click.command("make", epilog="Example: wilywords make animals.txt --size 15 --out puzzles")
@click.argument("words", type=options.FILE, required=False)
@make_flags("hard")
@click.option(
    "--out",
    type=click.Path(readable=False, path_type=Path),
    default=Path(),
    metavar="DIR",
    help="The folder for the three files (default: here).",
)
@options.force
@options.encoding
@options.clues
def command(
    words: Path | None,
    making: "MakeKeywords",
    out: Path,
    force: bool,
    encoding: str | None,
    clues: bool | None,
) -> None:
    """Make a word search: puzzle.txt, words.txt and puzzle.json.

    WORDS is a list (text, CSV or a spreadsheet). Without it, the size and the words are asked for.
    """
    from wilywords.cli.make_prompts import ask_for_puzzle
    from wilywords.jobs.load_words import load_words
    from wilywords.jobs.make import PUZZLE_FILES, make_options, puzzle_files
    from wilywords.wordsearch.maker import make_puzzle, may_leave_words_out

    chosen = make_options("hard", **making)
    paths = {name: out / name for name in PUZZLE_FILES}
    inputs = [path for path in (words, making.get("shape")) if isinstance(path, Path)]
    list_stays = words is not None and same_file(words, paths["words.txt"])
    if list_stays:
        del paths["words.txt"]

    word_list = None
    if words is not None:
        word_list = load_words(options.source(words), encoding=encoding, clues=clues)
        if list_stays and may_leave_words_out(word_list, chosen):
            raise OutputError(
                f"{words}: this is an input, and it can't be replaced by a list of only the words "
                "that are used; choose another folder with --out."
            )
    check_outputs(paths.values(), inputs, overwrite_policy(force))
    if word_list is None:
        word_list, chosen = ask_for_puzzle(chosen)

    with progress_bar("Fitting the words") as progress:
        puzzle = make_puzzle(word_list, chosen, progress)
    files = puzzle_files(puzzle)
    write_files({path: files[name] for name, path in paths.items()})
    show_notes(puzzle.notes)
    report_seed(making, puzzle.seed)
    sys.stdout.write(files["puzzle.txt"].decode())
