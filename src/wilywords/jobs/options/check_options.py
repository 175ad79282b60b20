"""The options of `check`."""

from dataclasses import dataclass
from pathlib import Path

from wilywords.options import Options, option


@dataclass(frozen=True, kw_only=True)
class CheckOptions(Options):
    part: str | None = option(
        None,
        str,
        "For solve, A (east only), B (eight directions) or D (any rectangle). "
        "For make, C (up to 40x40) or D. The default is D.",
        metavar="A|B|C|D",
    )
    dictionary: Path | None = option(None, Path, "For hangman, also play games on these words.")
    timeout: float = option(
        5, float, "The time limit of each run (default: {default}).", metavar="SECONDS"
    )
    each: Path | None = option(
        None, Path, "Check the program in every subfolder.", metavar="FOLDER"
    )
    build: str | None = option(
        None, str, "A shell command to run first, in each program's folder.", metavar="COMMAND"
    )
    out: Path | None = option(
        None, Path, "Write a row of scores for each program.", metavar="FILE.csv"
    )
    gradescope: Path | None = option(None, Path, "Write Gradescope's results.json.")
