"""A book's finished puzzles, kept for printing again. docs/books.md has the format."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from wilywords.messages import Message, Phrase, Setting
from wilywords.storage import puzzle_json
from wilywords.storage.document import Document, decode
from wilywords.storage.puzzle_json import (
    check_format,
    json_bytes,
    parse_json,
    puzzle_from_dict,
    puzzle_to_dict,
)
from wilywords.wordsearch.puzzle import Puzzle

FORMAT = "wilywords-book"
VERSION = 1

_OPENING = re.compile(r'\s*\{\s*"')


class Book(NamedTuple):
    puzzles: tuple[Puzzle, ...]
    title: str = ""
    author: str = ""
    seed: int | None = None
    copyright: str = ""
    subtitle: str = ""
    # The cover's settings that are not the defaults, by their options' names.
    cover: Mapping[str, object] = {}


def book_json(book: Book) -> bytes:
    return json_bytes(
        {
            "format": FORMAT,
            "version": VERSION,
            "title": book.title,
            "author": book.author,
            "copyright": book.copyright,
            **({"subtitle": book.subtitle} if book.subtitle else {}),
            **({"cover": dict(book.cover)} if book.cover else {}),
            "seed": book.seed,
            "puzzles": [puzzle_to_dict(puzzle) for puzzle in book.puzzles],
        }
    )


def is_book_json(document: Document) -> bool:
    """Whether the file's name or its start says that it is JSON, and not a table of themes."""
    start = document.content[:200]
    text = start if isinstance(start, str) else start.replace(b"\0", b"").decode(errors="ignore")
    return document.name.lower().endswith(".json") or bool(_OPENING.match(text.lstrip("\ufeff")))


def read_book(document: Document, encoding: str | None = None) -> Book:
    """The book that a file describes. Every answer is checked against its grid."""
    data = parse_json(document, decode(document, encoding, []))
    if isinstance(data, dict) and data.get("format") == puzzle_json.FORMAT:
        remedy = Phrase(
            "print it with worksheet, using {}",
            Setting("puzzle"),
            otherwise="open it on the Play page",
        )
        raise document.error(Message("this is one puzzle, not a book", remedy))
    check_format(data, document.name, FORMAT, VERSION)
    texts = {name: data.get(name, "") for name in ("title", "author", "copyright", "subtitle")}
    for name, text in texts.items():
        if not isinstance(text, str):
            raise document.error(f'"{name}" must be text; correct it.')
    seed = data.get("seed")
    if seed is not None and type(seed) is not int:
        raise document.error('"seed" must be a whole number or null; correct it.')
    cover = data.get("cover", {})
    if not isinstance(cover, dict):
        raise document.error('"cover" must be an object; correct it, or take it out.')
    puzzles = data.get("puzzles")
    if not isinstance(puzzles, list) or not puzzles:
        raise document.error('"puzzles" must be a list of at least one puzzle; restore the file.')
    return Book(
        tuple(
            puzzle_from_dict(puzzle, f"{document.name}, puzzle {number}")
            for number, puzzle in enumerate(puzzles, 1)
        ),
        seed=seed,
        cover=cover,
        **texts,
    )
