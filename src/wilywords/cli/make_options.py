"""The flags that `make`, `worksheet` and `book` share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click

from wilywords.cli import options
from wilywords.cli.terminal import tell
from wilywords.messages import OptionError
from wilywords.wordsearch.maker.shapes import SHAPE_NAMES

if TYPE_CHECKING:
    from wilywords.jobs.make import MakeKeywords

Command = Callable[..., None]

_SIDE = click.IntRange(min=1)
_SIDE.name = "number"


def make_flags(default_level: str) -> Callable[[Command], Command]:
    """Adds make's flags to a command, which gets those that were given as one argument, `making`.

    `make_options(default_level, **making)` checks them; so does any job that takes them.
    """
    flags: dict[str, dict[str, Any]] = {
        "size": {"metavar": "N|RxC|smallest", "help": "Default: a comfortable square."},
        "rows": {"type": _SIDE, "metavar": "R", "help": "With --cols, the same as --size RxC."},
        "cols": {"type": _SIDE, "metavar": "C", "help": "The number of columns."},
        "level": {
            "metavar": "LEVEL",
            "help": "easy (E and S), medium (also SE and NE), hard (all eight directions) or "
            f"expert (also false starts). Default: {default_level}.",
        },
        "directions": {"metavar": "E,S,...", "help": "These directions, in place of a level."},
        "shape": {
            "metavar": "NAME|IMAGE",
            "help": f"A letter, a digit, a silhouette's image file, or: {', '.join(SHAPE_NAMES)}.",
        },
        "message": {"metavar": "TEXT", "help": "Hide this in the first unused cells."},
        "cover": {
            "is_flag": True,
            "help": "Choose words from the list until only the message's cells are left.",
        },
        "pick": {"type": int, "metavar": "N", "help": "Use only N of the words, drawn at random."},
        "language": {
            "metavar": "CODE",
            "help": "For the filler, the rude words and capitals. Default: told from the letters.",
        },
        "strip_accents": {"is_flag": True, "help": "Put É in the grid as E."},
        "effort": {"type": float, "metavar": "K", "help": "Search K times as long (default: 1)."},
        "title": {"metavar": "TEXT", "help": "Default: the list's own title, if it has one."},
        "seed": {"type": int, "metavar": "N", "help": "The same seed makes the same puzzle."},
    }

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(**arguments: Any) -> None:
            given = {name: arguments.pop(name) for name in (*flags, "max_cells")}
            command(making=_keywords(given), **arguments)

        decorated = options.max_cells(gathered)
        for name, settings in reversed(flags.items()):
            decorated = click.option(f"--{name.replace('_', '-')}", **settings)(decorated)
        return decorated

    return decorate


def report_seed(making: "MakeKeywords", seed: int | None) -> None:
    """Say which seed was drawn, unless the user chose it."""
    if "seed" not in making and seed is not None:
        tell(f"Seed: {seed} (--seed {seed} makes the same again)")


def _keywords(flags: dict[str, Any]) -> "MakeKeywords":
    """The flags as the library's keywords."""
    given = {
        name: value for name, value in flags.items() if value is not None and value is not False
    }
    sides = given.pop("rows", None), given.pop("cols", None)
    if any(sides):
        if "size" in given or not all(sides):
            raise OptionError("give --rows and --cols together, or --size alone.", field="size")
        given["size"] = sides
    shape = given.get("shape", "")
    if len(shape) > 1 and any(sign in shape for sign in "./\\"):
        given["shape"] = Path(shape)
    return cast("MakeKeywords", given)
