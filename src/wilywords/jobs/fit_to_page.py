"""What the jobs for worksheets and for books share."""

from dataclasses import dataclass
from math import prod
from pathlib import Path

from wilywords.chance import Chance
from wilywords.jobs.make import MakeKeywords, of_kind
from wilywords.jobs.pool import Order
from wilywords.letters import key_of, letters_of
from wilywords.messages import counted, listed, quoted
from wilywords.printing.fonts.shaping import Fonts
from wilywords.printing.layout.puzzle_page import check_text, cramped, grid_limits
from wilywords.printing.page import Box
from wilywords.printing.style import Style
from wilywords.storage.document import Document, open_file
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.puzzle import Puzzle, WordList

_SEEDS = 10**12
_USUAL_COVER = 40  # words
_WORDS_THROUGH_A_CELL = 4  # at the very most: across, down and both diagonals


@dataclass(frozen=True, kw_only=True)
class Printed:
    """The files that `worksheet` or `book` wrote, the puzzles in them, and their page count.

    `seed` makes the same again; it is None where the puzzles were given ready-made.
    """

    files: tuple[Path, ...]
    puzzles: tuple[Puzzle, ...]
    pages: int
    seed: int | None = None
    notes: tuple[str, ...] = ()


def check_kinds(kind: type, **values: object) -> None:
    for name, value in values.items():
        of_kind(name, value, kind)


def checked_style(large_print: bool, lowercase: bool, font: Path | Document | None) -> Style:
    check_kinds(bool, large_print=large_print, lowercase=lowercase)
    if font is not None and not isinstance(font, Document):
        check_kinds(Path, font=font)
        font = open_file(font)
    return Style(Fonts(font), large_print, lowercase)


def unused_options(making: MakeKeywords) -> tuple[str, ...]:
    """A note about options for making puzzles, where the puzzles are made already."""
    given = (name for name, value in making.items() if value is not None and value is not False)
    flags = [f"--{name}".replace("_", "-") for name in given if name not in ("title", "max_cells")]
    if not flags:
        return ()
    return (f"finished puzzles are printed as they are, so {listed(flags)} had no effect.",)


def files_among(*arguments: object) -> list[Path]:
    """The arguments that name files to read, which must not be written over."""
    return [argument for argument in arguments if isinstance(argument, Path)]


def seed_for(*parts: int | str) -> int:
    return Chance(*parts).below(_SEEDS)


def page_order(words: WordList, making: MakeOptions, title: str, style: Style, area: Box) -> Order:
    """The order for a puzzle that is to fill `area`.

    Text that can't be drawn is refused here, and so is a list that no grid could make fit.
    """
    check_text(style, title, making.message, *(text for entry in words.entries for text in entry))
    if isinstance(making.size, tuple):
        return Order(words, making)
    # Which of a pool's words will be listed is not known yet, so its first ones stand in.
    count = making.pick or (_USUAL_COVER if making.cover else None)
    entries = list({key_of(entry.word): entry for entry in words.entries}.values())[:count]
    limits = grid_limits(entries, title, making, style, area)
    lengths = {entry.word: len(letters_of(entry.word)) for entry in entries}
    if not making.cover and sum(lengths.values()) > _WORDS_THROUGH_A_CELL * prod(limits[-1]):
        raise cramped(f"a grid with {counted(len(entries), 'word')}", style)
    for word, length in lengths.items() if count is None else ():
        if length > max(limits[-1]):
            raise cramped(f"a grid for the {length} letters of {quoted(word)}", style)
    return Order(words, making, limits)
