"""The flags that `worksheet` and `book` share."""

import click

from wilywords.cli.options import FILE

large_print = click.option("--large-print", is_flag=True, help="Set all type at 16 pt or more.")
lowercase = click.option("--lowercase", is_flag=True, help="Print the grid in small letters.")
font = click.option(
    "--font",
    type=FILE,
    metavar="FILE",
    help="A .ttf, .otf or .ttc font. The built-in one has Latin, Greek and Cyrillic.",
)
