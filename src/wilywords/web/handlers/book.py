"""Downloading a book, and saying beforehand how its themes are read."""

from pathlib import PurePath

from wilywords.jobs.book import book, read_themes_for_book
from wilywords.jobs.options.book_options import BookOptions
from wilywords.options import declared
from wilywords.printing.writers import writer_for
from wilywords.storage.document import Document
from wilywords.web.handlers.download import zipped
from wilywords.web.handlers.fields import Field
from wilywords.web.handlers.reply import Download, Json
from wilywords.web.handlers.request import Handler, Request

_THEMES = Field(
    name="themes",
    kind=str | Document,
    required=True,
    multiline=True,
    label="Themes",
    help="A table's text, or a file.",
    example="Pets,cat,dog\nFruit,fig,plum",
)
_WITH_PUZZLES = Field(
    name="with_puzzles",
    kind=bool,
    default=False,
    label="Keep the grids",
    help="Add the JSON that prints these grids again.",
)


def _book(request: Request) -> Download:
    contents = book(request["themes"], request.options, request.front_end).contents
    name = next(name for name in contents if name.endswith(".pdf"))
    if request["with_puzzles"]:
        return zipped(contents, PurePath(name).stem)
    return Download(name, contents[name], writer_for(".pdf").media_type)


def _read_themes(request: Request) -> Json:
    manuscript = read_themes_for_book(request["themes"], request.options, request.front_end)
    return {"summary": request.sentence(manuscript.summary), "notes": request.notes}


BOOK = Handler(
    _book,
    "A book's interior as a PDF, or `with_puzzles` in a zip file.",
    [_THEMES, _WITH_PUZZLES],
    BookOptions,
)
READ_THEMES = Handler(
    _read_themes,
    "How a book's themes are read: a `summary`, and `notes`.",
    [_THEMES],
    BookOptions,
    without=declared(BookOptions).keys() - {"by"},
)
