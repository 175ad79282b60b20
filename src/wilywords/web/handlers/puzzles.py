"""A finished puzzle as it comes in a request, and as it goes out in an answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from wilywords.messages import WilywordsError
from wilywords.storage.link import decode_link, encode_link
from wilywords.storage.puzzle_json import puzzle_from_dict, puzzle_to_dict
from wilywords.web.handlers.fields import Field
from wilywords.web.handlers.reply import Json
from wilywords.web.handlers.request import Handler, Request
from wilywords.wordsearch.puzzle import Puzzle

PUZZLE = Field(
    name="puzzle", kind=dict, required=True, help="A puzzle.json, as /api/make gives it."
)
_LINK = Field(name="link", kind=str, required=True, multiline=True, help="What follows /play#.")


def given_puzzle(request: Request) -> Puzzle:
    """The puzzle in the request's `puzzle` field."""
    with _errors_in("puzzle"):
        puzzle = puzzle_from_dict(request["puzzle"], "the puzzle")
    request.front_end.check_puzzle(puzzle, "puzzle")
    return puzzle


def preview_of(puzzle: Puzzle, request: Request) -> Json:
    request.front_end.note(*puzzle.notes)
    return {
        "puzzle": puzzle_to_dict(puzzle),
        "notes": request.notes,
        "notes_with_remedies": request.notes_with_remedies,
        "link": encode_link(puzzle),
    }


def _open(request: Request) -> Json:
    with _errors_in("link"):
        puzzle = decode_link(request["link"])
    request.front_end.check_puzzle(puzzle, "link")
    return puzzle_to_dict(puzzle)


@contextmanager
def _errors_in(field: str) -> Iterator[None]:
    """Name this field as the one at fault in any error."""
    try:
        yield
    except WilywordsError as error:
        error.field = field
        raise


OPEN = Handler(_open, "The puzzle in a link, as `puzzle.json` describes it.", [_LINK])
