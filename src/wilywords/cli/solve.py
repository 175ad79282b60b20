"""`wilywords solve`."""

from pathlib import Path

import click

from wilywords.api.solving import solve
from wilywords.cli import options
from wilywords.cli.terminal import show_notes


@click.command("solve")
@click.argument("puzzle", type=options.FILE, default="puzzle.txt")
@click.argument("words", type=options.FILE, required=False)
@click.option("--all", "every", is_flag=True)
def command(puzzle: Path, words: Path | None, every: bool) -> None:
    solution = solve(options.source(puzzle), words and options.source(words), all=every)
    show_notes(solution.notes)
    for word, matches in solution.matches.items():
        for m in matches:
            print(f"Word {word} found at Row {m.row}, Column {m.col}, Orientation {m.direction}")
        if not matches:
            print(f"Word {word} not found")
