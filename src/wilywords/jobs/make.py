"""Making a puzzle: the one place where its options are checked."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import TypedDict, TypeVar, Unpack

from wilywords.chance import fresh_seed
from wilywords.jobs.load_words import Words, load_words
from wilywords.letters import key_of, normalised
from wilywords.lexicon.languages import capitals_in, language_code
from wilywords.messages import OptionError, quoted
from wilywords.readers.shape_picture import letter_silhouette, read_silhouette
from wilywords.storage.puzzle_json import json_bytes, puzzle_to_dict
from wilywords.wordsearch.grid import MAX_CELLS, Direction, check_cells, parse_directions
from wilywords.wordsearch.maker import make_puzzle
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.maker.options import LEVELS, MakeOptions, Size, parse_size
from wilywords.wordsearch.maker.shapes import Shape, named_shape
from wilywords.wordsearch.puzzle import Puzzle

T = TypeVar("T")

PUZZLE_FILES = ("puzzle.txt", "words.txt", "puzzle.json")
_MAX_EFFORT = 1_000_000
_KINDS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "True or False",
    Path: "a pathlib.Path",
}


class MakeKeywords(TypedDict, total=False):
    """The options of `make`, which `worksheet` and `book` take too. None means the default."""

    size: int | Size | str | None
    level: str | None
    directions: str | Iterable[str] | None
    shape: str | Path | None
    message: str | None
    cover: bool
    pick: int | None
    language: str | None
    strip_accents: bool
    effort: float | None
    title: str | None
    seed: int | None
    max_cells: int | None


def make(
    words: Words,
    *,
    encoding: str | None = None,
    clues: bool | None = None,
    progress: Progress | None = None,
    **options: Unpack[MakeKeywords],
) -> Puzzle:
    """A word search that holds every word exactly once, and no rude word.

    `words` is a list of words or of (word, clue) pairs, a list's text, or a `Path`. The options
    are the command's: `size` (12, (15, 20), "15x20" or "smallest"), `level` or `directions`,
    `shape` (a name, a letter, or the `Path` of an image), `message`, `cover`, `pick`, `language`,
    `strip_accents`, `effort`, `title`, `seed` and `max_cells`. A long search calls
    `progress(done, total)`. Raises `DoesNotFitError`, whose `size` works, rather than drop a word.
    """
    checked = make_options("hard", **options)
    check_progress(progress)
    return make_puzzle(load_words(words, encoding=encoding, clues=clues), checked, progress)


def make_options(default_level: str = "hard", /, **given: Unpack[MakeKeywords]) -> MakeOptions:
    """Check a user's options. Without a seed, one is drawn."""
    _check_names(given)
    values = {name: value for name, value in given.items() if value is not None}

    def option(name: str, kind: type[T], default: T) -> T:
        return of_kind(name, values.get(name, default), kind)

    level = option("level", str, default_level).lower()
    options = MakeOptions(
        size=parse_size(given.get("size")),
        directions=_directions(level, "level" in values, given.get("directions")),
        false_starts=level == "expert",
        shape=_shape(given.get("shape")),
        message=" ".join(option("message", str, "").split()),
        cover=option("cover", bool, False),
        pick=option("pick", int, 1) if "pick" in values else None,
        language=language_code(code) if (code := option("language", str, "")) else "",
        strip_accents=option("strip_accents", bool, False),
        effort=option("effort", float, 1.0),
        title=" ".join(option("title", str, "").split()),
        seed=option("seed", int, fresh_seed()),
        max_cells=option("max_cells", int, MAX_CELLS),
    )
    _check_values(options)
    return options


def puzzle_files(puzzle: Puzzle) -> dict[str, bytes]:
    """The contents of `puzzle.txt`, `words.txt` and `puzzle.json`, by name."""
    contents = (
        f"{puzzle.grid}\n".encode(),
        "".join(f"{capitals_in(word, '')}\n" for word in puzzle.words).encode(),
        json_bytes(puzzle_to_dict(puzzle)),
    )
    return dict(zip(PUZZLE_FILES, contents, strict=True))


def check_progress(progress: object) -> None:
    if progress is not None and not callable(progress):
        raise OptionError("progress must be a function of (done, total).", field="progress")


def _check_names(names: Iterable[str]) -> None:
    known = list(MakeKeywords.__annotations__)
    for name in names:
        if name not in known:
            likely = get_close_matches(name, known, 1) or known
            raise OptionError(f"{quoted(name)} is not an option; try {', '.join(likely)}.")


def of_kind(name: str, value: object, kind: type[T]) -> T:
    if kind is float and type(value) is int:
        value = float(min(max(value, 0), _MAX_EFFORT + 1))
    if isinstance(value, str):  # half a character, from a mis-decoded argument, can't be saved
        value = value.encode(errors="replace").decode()
    if not isinstance(value, kind) or isinstance(value, bool) != (kind is bool):
        raise OptionError(f"{name} must be {_KINDS[kind]}, not {quoted(str(value))}.", field=name)
    return value


def _directions(level: str, level_given: bool, names: object) -> tuple[Direction, ...]:
    if level not in LEVELS:
        raise OptionError(
            f"{quoted(level)} is not a level; choose from {', '.join(LEVELS)}.", field="level"
        )
    if names is None:
        return LEVELS[level]
    if level_given:
        raise OptionError(
            "a level sets the directions; give --level or --directions, not both.",
            field="directions",
        )
    return parse_directions(names if isinstance(names, Iterable) else str(names))


def _shape(shape: object) -> Shape | None:
    if shape is None or shape == "":
        return None
    if isinstance(shape, Path):
        return read_silhouette(shape)
    name = normalised(of_kind("shape", shape, str)).strip()
    return letter_silhouette(name) if len(name) == 1 and not name.isascii() else named_shape(name)


def _check_values(options: MakeOptions) -> None:
    def refuse(field: str, message: str) -> OptionError:
        return OptionError(message, field=field)

    if options.pick is not None and options.pick < 1:
        raise refuse("pick", "--pick needs a number of words; give 1 or more.")
    if not 0 < options.effort <= _MAX_EFFORT:
        raise refuse("effort", f"--effort must be above 0 and at most {_MAX_EFFORT:,}; try 5.")
    if options.max_cells < 1:
        raise refuse("max_cells", "--max-cells needs a number of cells; give 1 or more.")
    if options.seed.bit_length() > 256:
        raise refuse("seed", "the seed is too long; give one of at most 75 digits.")
    if options.message and not key_of(options.message):
        raise refuse(
            "message", f"the message {quoted(options.message)} has no letters; spell it out."
        )
    if options.cover and options.size == "smallest":
        raise refuse("size", "--cover fills whatever grid it is given; give a size such as 15.")
    if isinstance(options.size, tuple):
        check_cells(*options.size, options.max_cells)
