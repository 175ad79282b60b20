"""`wilywords solve`."""

import gc
import json
import os
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from wilywords.cli import options
from wilywords.cli.grid_view import marked_grid
from wilywords.cli.terminal import overwrite_policy, show_notes, tell, wants_colour
from wilywords.jobs.open_grid import open_puzzle
from wilywords.jobs.solve import answer_file, check_answer_suffix, solve
from wilywords.storage.write_files import check_outputs, write_files
from wilywords.wordsearch.grid import parse_directions
from wilywords.wordsearch.solution import Solution, words_and_matches

_LINES_AT_ONCE = 10_000


@click.command("solve", epilog="Example: wilywords solve puzzle.txt words.txt --show")
@click.argument("puzzle", type=options.FILE, default="puzzle.txt")
@click.argument("words", type=options.FILE, required=False)
@click.option("--directions", metavar="E,S,...", help="Search only these of E,W,S,N,SE,SW,NW,NE.")
@click.option("--all", "every", is_flag=True, help="Report every occurrence of each word.")
@options.as_json
@click.option("--show", is_flag=True, help="Draw the grid with the words marked.")
@click.option("--leftover", is_flag=True, help="Print the letters that no word uses.")
@click.option("--discover", is_flag=True, help="Find common English words; needs no list.")
@click.option(
    "--min-length",
    type=click.IntRange(min=1),
    default=4,
    metavar="N",
    help="The shortest word that --discover reports (default: 4).",
)
@options.encoding
@options.clues
@options.max_cells
@click.option(
    "--out", type=options.FILE, metavar="PICTURE", help="Draw the answers: .png, .svg or .pdf."
)
@click.option("--font", type=options.FILE, metavar="FILE", help="A TrueType font for --out.")
@options.force
def command(
    puzzle: Path,
    words: Path | None,
    directions: str | None,
    every: bool,
    as_json: bool,
    show: bool,
    leftover: bool,
    discover: bool,
    min_length: int,
    encoding: str | None,
    clues: bool | None,
    max_cells: int,
    out: Path | None,
    font: Path | None,
    force: bool,
) -> None:
    """Find words in a grid of letters.

    PUZZLE (default: puzzle.txt) is text, a spreadsheet, JSON, a photo or a PDF. Without WORDS,
    the words are those in the puzzle's own file, else in words.txt beside it.
    """
    if show and as_json:
        raise click.UsageError("--show would spoil the JSON; use one of --show and --json.")
    if str(puzzle) == str(words) == "-":
        raise click.UsageError("only one of PUZZLE and WORDS can be standard input.")
    allowed = None if directions is None else parse_directions(directions)
    if out:
        check_answer_suffix(out)
        inputs = [path for path in (puzzle, words, font) if path]
        check_outputs([out], inputs, overwrite_policy(force))

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy starts faster without idle threads
    gc.disable()  # nothing here makes cycles, and looking for them slows a long list by a third
    opened = open_puzzle(options.source(puzzle), encoding=encoding, max_cells=max_cells)
    solution = solve(
        opened,
        options.source(words) if words else None,
        directions=allowed,
        all=every,
        discover=discover,
        min_length=min_length,
        encoding=encoding,
        clues=clues,
    )
    show_notes(solution.notes)
    if out:
        write_files({out: answer_file(opened, solution, out.suffix.lower(), font)})
        tell(f"Wrote {out}.")
    if as_json:
        print(json.dumps(solution.to_dict(leftover=leftover), ensure_ascii=False))
        return
    if show:
        print(*marked_grid(solution, colour=wants_colour()), "", sep="\n")
    lines = _classic_lines(solution)
    while batch := "".join(islice(lines, _LINES_AT_ONCE)):
        sys.stdout.write(batch)
    if leftover:
        print("Leftover letters:", solution.leftover)


def _classic_lines(solution: Solution) -> Iterator[str]:
    for word, matches in words_and_matches(solution):
        if not matches:
            yield f"Word {word} not found\n"
        for row, col, direction, _ in matches:
            yield f"Word {word} found at Row {row}, Column {col}, Orientation {direction}\n"
