"""The maker's options: everything that decides a puzzle, apart from its words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

from wilywords.chance import fresh_seed
from wilywords.letters import key_of
from wilywords.lexicon.languages import language_code
from wilywords.messages import Message, OptionError, Phrase, Setting, quoted
from wilywords.options import Options, invalid, one_line, option
from wilywords.wordsearch.grid import (
    ALL_DIRECTIONS,
    MAX_CELLS,
    Direction,
    check_cells,
    parse_directions,
)
from wilywords.wordsearch.maker.shapes import SHAPE_NAMES, Shape

Size = tuple[int, int]

LEVELS = {
    "easy": (Direction.E, Direction.S),
    "medium": (Direction.E, Direction.S, Direction.SE, Direction.NE),
    "hard": ALL_DIRECTIONS,
    "expert": ALL_DIRECTIONS,
}

_SIZE = re.compile(r"([0-9]{1,18})(?:\s*[x×*]\s*([0-9]{1,18}))?")


def parse_size(size: object) -> Size | Literal["smallest"]:
    """15, (15, 20), "15", "15x20" or "smallest" as a size."""
    sides: tuple[object, ...] = ()
    if isinstance(size, str):
        text = size.strip().lower()
        if text == "smallest":
            return "smallest"
        if found := _SIZE.fullmatch(text):
            sides = int(found[1]), int(found[2] or found[1])
    else:
        sides = tuple(size) if isinstance(size, tuple | list) else (size, size)
    match sides:
        case (int(rows), int(cols)) if min(rows, cols) > 0 and bool not in map(type, sides):
            return rows, cols
    raise OptionError(
        f"{quoted(str(size))} is not a size; give a number above 0 such as 15, "
        'rows and columns such as 15x20, or "smallest".',
        field="size",
    )


def _parse_message(text: str) -> str:
    if text.strip() and not key_of(text):
        raise OptionError(
            f"the message {quoted(one_line(text))} has no letters; spell it out.", field="message"
        )
    return one_line(text)


def _parse_effort(effort: float) -> float:
    if effort <= 0:
        raise invalid("effort", "above 0", effort)
    return float(effort)


def _parse_seed(seed: int) -> int:
    if seed.bit_length() > 256:
        raise OptionError("the seed is too long; give one of at most 75 digits.", field="seed")
    return seed


@dataclass(frozen=True, kw_only=True)
class MakeOptions(Options):
    size: Size | Literal["smallest"] | None = option(
        None,
        int | str | tuple | list,
        'The rows and columns: 15, 15x20 or "smallest". Default: a comfortable square.',
        label="Size",
        metavar="N|RxC|smallest",
        parse=parse_size,
        parse_checks_kind=True,
    )
    level: str = option(
        "hard",
        str,
        "easy (E and S), medium (also SE and NE), hard (all eight directions) or expert (also "
        "false starts). Default: {default}.",
        label="Level",
        metavar="LEVEL",
        choices=tuple(LEVELS),
    )
    directions: tuple[Direction, ...] = option(
        None,
        str | Iterable,
        "These directions, in place of a level.",
        metavar="E,S,...",
        parse=parse_directions,
        parse_checks_kind=True,
    )
    # Reading a shape may mean reading a picture, so the job's options supply its `parse`.
    shape: Shape | None = option(
        None,
        str | Path,
        f"A letter, a digit, a silhouette's image file, or: {', '.join(SHAPE_NAMES)}.",
        label="Shape",
        metavar="NAME|IMAGE",
    )
    message: str = option(
        "",
        str,
        "Hide this in the first unused cells.",
        label="Hidden message",
        parse=_parse_message,
    )
    cover: bool = option(
        False,
        bool,
        "Choose words from the list until only the message's cells are left.",
        label="Use every cell",
    )
    pick: int | None = option(
        None, int, "Use only N of the words, drawn at random.", label="Words to draw", least=1
    )
    language: str = option(
        "",
        str,
        "For the filler, the rude words and capitals. Default: told from the letters.",
        label="Language code",
        metavar="CODE",
        parse=lambda code: code and language_code(code),
    )
    strip_accents: bool = option(False, bool, "Put É in the grid as E.", label="Drop accents")
    effort: float = option(
        1,
        float,
        "Search K times as long (default: {default}).",
        label="Search longer",
        metavar="K",
        most=1_000_000,
        parse=_parse_effort,
    )
    title: str = option(
        "", str, "Default: the list's own title, if it has one.", label="Title", parse=one_line
    )
    seed: int = option(
        None, int, "The same seed makes the same puzzle.", label="Seed", parse=_parse_seed
    )
    max_cells: int = option(
        MAX_CELLS, int, "Refuse a grid of more cells than this (default: 100 million).", least=1
    )

    @property
    def false_starts(self) -> bool:
        return self.level == "expert"

    def settled(self) -> Self:
        if "level" in self.given and "directions" in self.given:
            choose = Phrase(
                "give {} or {}, not both",
                Setting("level"),
                Setting("directions"),
                otherwise="give a level or the directions, not both",
            )
            raise OptionError(Message("a level sets the directions", choose), field="directions")
        if self.cover and self.size == "smallest":
            cause = Phrase("{} fills whatever grid it is given", Setting("cover"))
            raise OptionError(Message(cause, "give a size such as 15"), field="size")
        if isinstance(self.size, tuple):
            check_cells(*self.size, self.max_cells)
        return replace(
            super().settled(),
            directions=self.directions or LEVELS[self.level],
            seed=self.seed if "seed" in self.given else fresh_seed(),
        )
