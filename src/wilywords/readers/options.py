"""The options that overrule what a reader would guess."""

from dataclasses import dataclass

from wilywords.options import Group, option
from wilywords.wordsearch.options import LetterOptions


@dataclass(frozen=True, kw_only=True)
class ReadOptions(LetterOptions):
    encoding: str | None = option(
        None,
        str,
        "The input's text encoding, if it is guessed wrongly.",
        group=Group.READING,
        metavar="NAME",
    )
    clues: bool | None = option(
        None,
        bool,
        "Whether the list's second column holds clues.",
        group=Group.READING,
        label="Second column is clues",
    )
    keep_title: bool = option(
        False,
        bool,
        "Take a line that looks like the list's title as a word.",
        group=Group.READING,
        label="First line is a word",
    )
