"""Reading a user's file into what a page's fields hold."""

import csv
import io
from contextlib import suppress

from fastapi import APIRouter, Request
from pydantic import Field

from wilywords.jobs.load_puzzle import load
from wilywords.jobs.load_words import load_words
from wilywords.jobs.open_grid import words_for
from wilywords.jobs.scan import is_picture, mend
from wilywords.messages import InputError
from wilywords.web import limits
from wilywords.web.routes import answers
from wilywords.web.routes.bodies import Json, Text, Upload, limited, limited_words
from wilywords.web.routes.making import presented
from wilywords.web.routes.solving import limited_grid
from wilywords.web.wording import notes_for_page
from wilywords.web.workers import in_worker
from wilywords.wordsearch.puzzle import Entry

router = APIRouter(prefix="/read", tags=["reading files"])


class GridUpload(Upload):
    words: Text | None = Field(None, description="A list that may settle doubtful letters.")


@router.post("/words", **answers.given_as(answers.ReadWords))
async def read_words(body: Upload, request: Request) -> Json:
    """A list in any format as text: its `words`, `title` and `notes`."""
    return await in_worker(request, _words, body)


@router.post("/grid", **answers.given_as(answers.ReadGrid))
async def read_grid(body: GridUpload, request: Request) -> Json:
    """The `grid` in a file, a picture or a PDF, with the `words` that came with it."""
    return await in_worker(request, _grid, body, long=is_picture(body.document()))


@router.post("/puzzle", **answers.given_as(answers.Preview))
async def read_puzzle(body: Upload, request: Request) -> Json:
    """A `puzzle.json`, or a grid with its list below it, answered as by `/api/preview`."""
    return await in_worker(request, _puzzle, body, long=is_picture(body.document()))


def _words(upload: Upload) -> Json:
    words = limited_words(upload.document(), limits.POOL_WORDS)
    notes = notes_for_page(words.notes)
    return {"words": _as_text(words.entries), "title": words.title, "notes": notes}


def _grid(upload: GridUpload) -> Json:
    puzzle = limited_grid(upload.document())
    grid, notes, scan, own = puzzle.file.grid, puzzle.file.notes, puzzle.scan, ""
    if scan:
        if upload.words:
            scan = mend(scan, [entry.word for entry in limited_words(upload.words).entries])
        grid, notes = scan.grid, scan.notes
    with suppress(InputError):  # most grids come without a list
        own = _as_text(words_for(puzzle, None, None, None).entries)
    return {
        "grid": str(grid).split("\n"),
        "doubtful": scan.doubtful if scan else None,
        "words": own,
        "notes": notes_for_page(notes),
    }


def _puzzle(upload: Upload) -> Json:
    return presented(limited(load(limited_grid(upload.document())), "content"))


def _as_text(entries: tuple[Entry, ...]) -> str:
    """A list that can be edited, and that reads back as the same entries."""
    plain = "\n".join(entry.word for entry in entries)
    with suppress(InputError):
        if load_words(plain).entries == entries:
            return plain
    table = io.StringIO()
    csv.writer(table, delimiter="\t", lineterminator="\n").writerows([("Word", "Clue"), *entries])
    return table.getvalue().rstrip()
