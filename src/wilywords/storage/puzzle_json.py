"""`puzzle.json`: the lasting description of a puzzle. docs/puzzle-json.md has the format."""

import json
from typing import Any, TypeVar

from wilywords.letters import key_of, letters_of, plain_form
from wilywords.messages import InputError, Message, WilywordsError, message_of, quoted
from wilywords.storage.document import Document, bare_json
from wilywords.wordsearch.grid import HOLE, Direction, Grid, Match, parse_directions
from wilywords.wordsearch.puzzle import Answer, Puzzle
from wilywords.wordsearch.solution import match_to_dict

FORMAT = "wilywords-puzzle"
VERSION = 1

T = TypeVar("T")
_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


def puzzle_to_dict(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "title": puzzle.title,
        "seed": puzzle.seed,
        "language": puzzle.language,
        "directions": [str(direction) for direction in puzzle.directions],
        "message": puzzle.message,
        "rows": puzzle.grid.rows,
        "cols": puzzle.grid.cols,
        "grid": str(puzzle.grid).split("\n"),
        "words": list(puzzle.words),
        "clues": [answer.clue for answer in puzzle.answers],
        "answers": [{"word": a.word, **match_to_dict(a.match)} for a in puzzle.answers],
        **_pictures_of(puzzle),
    }


def _pictures_of(puzzle: Puzzle) -> dict[str, list[str]]:
    pictures = [puzzle.pictures.get(word, "") for word in puzzle.words]
    return {"pictures": pictures} if any(pictures) else {}


def json_bytes(data: object) -> bytes:
    """JSON as our files hold it: UTF-8, and indented so that a grid can be read in it."""
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode(errors="replace")


def parse_json(document: Document, text: str) -> Any:
    try:
        return json.loads(bare_json(text))
    except json.JSONDecodeError as error:
        raise document.error(
            f"this JSON is damaged ({error.msg.lower()}); restore it or save it again.",
            error.lineno,
        ) from None
    except (ValueError, RecursionError):
        raise document.error("this JSON is too deep or too large to be a puzzle.") from None


def check_format(data: Any, name: str, expected: str, newest: int) -> None:
    """Refuse JSON that isn't of the expected format, or is of a version yet to come."""
    if not isinstance(data, dict) or data.get("format") != expected:
        raise InputError(f'{name}: "format" is not "{expected}"; use a file made by wilywords.')
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f'{name}: its "version" is missing or damaged; restore the file.')
    if version > newest:
        raise InputError(
            f"{name}: this is version {version} of the format, and this release reads up to "
            f"{newest}; upgrade wilywords."
        )


def puzzle_from_dict(data: Any, name: str) -> Puzzle:
    """The puzzle that `data` describes. Every answer is checked against the grid."""
    check_format(data, name, FORMAT, VERSION)
    try:
        grid = Grid.from_rows(_texts(data, "grid"))
        words = _texts(data, "words")
        clues = _texts(data, "clues") if "clues" in data else [""] * len(words)
        places = _field(data, "answers", list)
        if not words or not len(words) == len(clues) == len(places):
            raise InputError('"words", "clues" and "answers" must have one item for each word')
        pictures = _texts(data, "pictures") if "pictures" in data else [""] * len(words)
        if len(pictures) != len(words):
            raise InputError('"pictures" must have one item for each word')
        return Puzzle(
            grid=grid,
            answers=tuple(
                Answer(word, _match(place, word, grid), clue)
                for word, place, clue in zip(words, places, clues, strict=True)
            ),
            pictures={word: each for word, each in zip(words, pictures, strict=True) if each},
            title=_field(data, "title", str, ""),
            directions=parse_directions(_field(data, "directions", list, list(Direction))),
            message=_field(data, "message", str, ""),
            language=_field(data, "language", str, ""),
            seed=None if data.get("seed") is None else _field(data, "seed", int),
        )
    except WilywordsError as error:
        # The error's own remedy is meant for typed input, so only its cause is kept.
        said = message_of(error)
        cause = said.cause if isinstance(said, Message) else said.rsplit("; ", 1)[0]
        raise InputError(
            Message(cause, "correct it", "make the puzzle again", place=name)
        ) from None


def _field(data: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    value = data.get(key, default)
    if type(value) is not kind:
        raise InputError(f'"{key}" must be {_KINDS[kind]}')
    if isinstance(value, str):
        _check_unicode(value, key)
    return value


def _texts(data: dict[str, Any], key: str) -> list[str]:
    items = _field(data, key, list)
    if not all(isinstance(item, str) for item in items):
        raise InputError(f'"{key}" must be a list of texts')
    for item in items:
        _check_unicode(item, key)
    return items


def _check_unicode(text: str, key: str) -> None:
    if not text.isascii() and any("\ud800" <= char <= "\udfff" for char in text):
        raise InputError(f'"{key}" holds half of a character')


def _match(place: Any, word: str, grid: Grid) -> Match:
    if not isinstance(place, dict):
        raise InputError('"answers" must be a list of objects')
    row, col, end_row, end_col = (
        _field(place, k, int) for k in ("row", "col", "end_row", "end_col")
    )
    direction = parse_directions([_field(place, "direction", str)])[0]
    match = Match(row, col, direction, max(abs(end_row - row), abs(end_col - col)) + 1)
    inside = min(row, end_row, col, end_col) >= 1 and (
        max(row, end_row) <= grid.rows and max(col, end_col) <= grid.cols
    )
    if inside and (match.end_row, match.end_col) == (end_row, end_col):
        spelled = [grid.letter(*cell) for cell in match.cells]
        if HOLE not in spelled and _unaccented("".join(spelled)) == _unaccented(word):
            return match
    raise InputError(f"the grid doesn't spell {quoted(word)} where its answer says")


def _unaccented(text: str) -> str:
    return key_of(text) if text.isascii() else "".join(map(plain_form, letters_of(text)))
