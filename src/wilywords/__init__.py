"""Evil hangman, and a word search solver and maker.

The names in `__all__` are the whole public interface; every submodule is private.
"""

from importlib import import_module

__version__ = "1.0.0"

# Not typing.TYPE_CHECKING: importing `typing` would slow every command's start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from wilywords.api.making import make
    from wilywords.api.playing import Hangman, hint
    from wilywords.api.scanning import Scan, scan
    from wilywords.api.solving import solve
    from wilywords.errors import (
        DoesNotFitError,
        InputError,
        OptionError,
        OutputError,
        WilywordsError,
    )
    from wilywords.wordsearch.grid import Direction, Grid, Match
    from wilywords.wordsearch.puzzle import Puzzle
    from wilywords.wordsearch.solution import Solution

__all__ = [
    "Direction",
    "DoesNotFitError",
    "Grid",
    "Hangman",
    "InputError",
    "Match",
    "OptionError",
    "OutputError",
    "Puzzle",
    "Scan",
    "Solution",
    "WilywordsError",
    "hint",
    "make",
    "scan",
    "solve",
]

# Each name is imported on first use, so that a command pays only for what it needs.
_HOMES = {
    "api.making": "make",
    "api.playing": "Hangman hint",
    "api.scanning": "Scan scan",
    "api.solving": "solve",
    "wordsearch.solution": "Solution",
    "errors": "DoesNotFitError InputError OptionError OutputError WilywordsError",
    "wordsearch.grid": "Direction Grid Match",
    "wordsearch.puzzle": "Puzzle",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"wilywords.{home}"), name)
        raise AttributeError(f"module 'wilywords' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
