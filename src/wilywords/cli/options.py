"""Arguments and options that several commands share."""

from pathlib import Path

import click

from wilywords.storage.document import Document, open_standard_input
from wilywords.wordsearch.grid import MAX_CELLS

# click checks nothing about a path, since the readers explain its faults better.
FILE = click.Path(readable=False, allow_dash=True, path_type=Path)

encoding = click.option(
    "--encoding", metavar="NAME", help="The input's text encoding, if it is guessed wrongly."
)
clues = click.option(
    "--clues/--no-clues", default=None, help="Whether the list's second column holds clues."
)
force = click.option("--force", is_flag=True, help="Replace files that exist (never an input).")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
max_cells = click.option(
    "--max-cells",
    type=click.IntRange(min=1),
    default=MAX_CELLS,
    metavar="N",
    help="Refuse a grid of more cells than this (default: 100 million).",
)


def source(path: Path) -> Path | Document:
    """A file argument as the jobs take it: `-` is standard input."""
    return open_standard_input() if str(path) == "-" else path
