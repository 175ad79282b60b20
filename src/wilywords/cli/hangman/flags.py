"""The command line of `hangman`, read without click: its errors are part of the classic output."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from wilywords.hangman.dictionary import LENGTHS
from wilywords.messages import OptionError

_VIEWS = {"-s": "stats", "-w": "word_list", "-l": "letter_list", "-p": "pattern_list"}
_LONG_OPTIONS = ("--dictionary", "--vocabulary", "--encoding", "--host", "--seed")


class ClassicUsageError(Exception):
    """A bad argument that the classic program has words of its own for."""


class Flags(NamedTuple):
    length: int | None = None
    guesses: int | None = None
    stats: bool = False
    word_list: bool = False
    letter_list: bool = False
    pattern_list: bool = False
    dictionary: Path | None = None
    vocabulary: str | None = None
    encoding: str | None = None
    host: str = "greedy"
    seed: int | None = None
    casual: bool = False


def parse(args: list[str]) -> Flags:
    """The flags in `args`. As in the classic program, only the first bad one is reported."""
    flags: dict[str, Any] = {}
    rest = iter(args)
    for arg in rest:
        if arg == "-n":
            flags["length"] = _integer(next(rest, ""))
            if flags["length"] not in LENGTHS:
                raise ClassicUsageError("Invalid word size.")
        elif arg == "-g":
            flags["guesses"] = _integer(next(rest, "")) or 0
            if flags["guesses"] < 1:
                raise ClassicUsageError("Invalid number of guesses.")
        elif arg in _VIEWS:
            flags[_VIEWS[arg]] = True
        elif arg == "-v":
            flags.update(dict.fromkeys(_VIEWS.values(), True))
        elif arg == "--casual":
            flags["casual"] = True
        elif (option := arg.partition("=")[0]) in _LONG_OPTIONS:
            flags[option[2:]] = _long_value(arg, rest)
        else:
            raise ClassicUsageError("Invalid command-line argument.")
    return Flags(**flags)


def _long_value(arg: str, rest: Iterator[str]) -> object:
    option, joined, value = arg.partition("=")
    value = value if joined else next(rest, "")
    if not value or (not joined and value.startswith("--")):
        raise OptionError(f"{option} needs a value; see 'wilywords hangman --help'.")
    name = option.removeprefix("--")
    if name == "dictionary":
        if value == "-":
            raise OptionError("the guesses come from standard input; give --dictionary a file.")
        return Path(value)
    from wilywords.hangman.options import HangmanOptions

    number = _integer(value) if name == "seed" else None
    return getattr(HangmanOptions.checked(**{name: value if number is None else number}), name)


def _integer(text: str) -> int | None:
    try:
        return int(text) if text.isascii() and "_" not in text else None
    except ValueError:
        return None
