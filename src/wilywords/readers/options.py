"""The options that overrule what a reader would guess."""

from dataclasses import dataclass

from wilywords.options import option
from wilywords.wordsearch.options import LetterOptions


@dataclass(frozen=True, kw_only=True)
class ReadOptions(LetterOptions):
    encoding: str | None = option(
        None, str, "The input's text encoding, if it is guessed wrongly.", metavar="NAME"
    )
    clues: bool | None = option(
        None, bool, "Whether the list's second column holds clues.", label="Second column is clues"
    )
    keep_title: bool = option(
        False,
        bool,
        "Take a line that looks like the list's title as a word.",
        label="First line is a word",
    )
