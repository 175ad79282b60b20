"""The files that a command line names."""

from contextlib import suppress
from os.path import lexists
from pathlib import Path

import click

from wilywords.messages import InputError, OptionError
from wilywords.storage.document import Document, open_standard_input
from wilywords.storage.write_files import with_home


class _File(click.Path):
    """click checks nothing about a path, since the readers explain its faults better."""

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> Path:
        # A shell leaves the ~ alone in --out=~/a.pdf, and in quotes.
        return with_home(Path(str(value)))


FILE = _File()


def source(path: Path) -> Path | Document:
    """A file argument as the jobs take it: `-` is standard input."""
    if str(path) == "-":
        return open_standard_input()
    if not lexists(path) and (meant := _same_but_for_the_ending(path)):
        raise InputError(f"{path}: there is no such file; try {meant}.")
    return path


def list_source(path: Path | None, *, or_theme: bool = False) -> Path | Document | None:
    """Like `source`, for a word list, in whose place people type the words or a theme's name."""
    found = source(path) if path else None
    if isinstance(found, Path) and not found.suffix and not lexists(found):
        theme = ", or choose ready-made ones with --theme" * or_theme
        raise InputError(f"{path}: there is no such file; name a file that holds the words{theme}.")
    return found


def refuse_two_from_standard_input(grid: Path | None, words: Path | None, grid_name: str) -> None:
    if str(grid) == str(words) == "-":
        raise OptionError(f"only one of {grid_name} and WORDS can be standard input.")


def _same_but_for_the_ending(path: Path) -> Path | None:
    """Words.txt for "words", and words.txt.txt for "words.txt", since desktops hide endings."""
    with suppress(OSError):
        for each in sorted(path.parent.iterdir()):
            if path.name.lower() in (each.name.lower(), each.stem.lower()):
                return each
    return None
