"""Flags: those made from a job's declared options, and a few that only the commands have."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from wilywords.messages import OptionError
from wilywords.options import Option, Options, declared
from wilywords.readers.options import ReadOptions
from wilywords.storage.document import Document, open_standard_input

Command = Callable[..., None]

# click checks nothing about a path, since the readers explain its faults better.
FILE = click.Path(readable=False, allow_dash=True, path_type=Path)

_SIDE = click.IntRange(min=1)
_SIDE.name = "number"
_ROWS_AND_COLS = [
    click.option("--rows", type=_SIDE, metavar="R", help="With --cols, the same as --size RxC."),
    click.option("--cols", type=_SIDE, metavar="C", help="The number of columns."),
]


def flags_for(options: type[Options]) -> Callable[[Command], Command]:
    """Gives a command a flag for each declared option. It gets them, checked, as `chosen`."""
    known = declared(options)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_checked_options(**arguments: Any) -> None:
            given = {name: _value(each, arguments.pop(name)) for name, each in known.items()}
            if "size" in known:
                given["size"] = _size(given["size"], arguments.pop("rows"), arguments.pop("cols"))
            command(chosen=options.checked(**given), **arguments)

        flags = []
        for each in known.values():
            flags += [flag(each), *(_ROWS_AND_COLS if each.name == "size" else [])]
        decorated: Command = with_checked_options
        for add_flag in reversed(flags):
            decorated = add_flag(decorated)
        return decorated

    return decorate


def flag(option: Option) -> Callable[[Command], Command]:
    """The flag for an option. Its value is None unless it is given, so no default stands here."""
    name = option.name.replace("_", "-")
    if option.kind is bool and option.default is None:
        return click.option(f"--{name}/--no-{name}", default=None, help=option.description)
    if option.kind is bool:
        return click.option(
            f"--no-{name}" if option.default else f"--{name}",
            *([f"--{option.other_spelling}"] if option.other_spelling else []),
            option.name,
            is_flag=True,
            callback=lambda context, parameter, given: not option.default if given else None,
            help=option.description,
        )
    if _is_file(option):
        return click.option(
            f"--{name}", type=FILE, metavar=option.metavar or "FILE", help=option.description
        )
    kind: Any = str
    metavar = "|".join(option.choices) or "TEXT"
    if option.kind in (int, float):
        kind, metavar = option.kind, "N"
    return click.option(
        f"--{name}",
        type=kind,
        metavar=option.metavar or metavar,
        multiple=option.multiline,
        help=option.description + " Repeat the flag for each." * option.multiline,
        shell_complete=_completer(option.choices) if option.choices else None,
    )


def _is_file(option: Option) -> bool:
    """Whether the flag names a file. A long text is a string only in the library and on a page."""
    return Path in option.kinds and (option.multiline or str not in option.kinds)


def _completer(choices: tuple[str, ...]) -> Callable[[object, object, str], list[str]]:
    return lambda context, parameter, start: [each for each in choices if each.startswith(start)]


def _value(option: Option, typed: Any) -> object:
    """What was typed after a flag, as the library would be given it."""
    if _is_file(option):
        return typed
    if option.multiline:
        return "\n".join(typed) or None
    # Where a name or a file will do, "heart" and "A" are names, and "logo.png" is a file.
    may_be_file = Path in option.kinds and isinstance(typed, str) and len(typed) > 1
    return Path(typed) if may_be_file and any(sign in typed for sign in "./\\") else typed


def _size(size: object, rows: int | None, cols: int | None) -> object:
    if not (rows or cols):
        return size
    if size is not None or not (rows and cols):
        raise OptionError("give --rows and --cols together, or --size alone.", field="size")
    return rows, cols


def source(path: Path) -> Path | Document:
    """A file argument as the jobs take it: `-` is standard input."""
    return open_standard_input() if str(path) == "-" else path


encoding: Callable[[Any], Any] = flag(declared(ReadOptions)["encoding"])
force = click.option("--force", is_flag=True, help="Replace files that exist (never an input).")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
