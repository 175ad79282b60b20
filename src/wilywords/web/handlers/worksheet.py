"""Downloading a worksheet or a class set."""

from pathlib import PurePath

from wilywords.jobs.options.make_options import PuzzleOptions
from wilywords.jobs.options.worksheet_options import WorksheetOptions
from wilywords.jobs.worksheet import SheetSource, worksheet
from wilywords.options import declared
from wilywords.printing.writers import suffixes, writer_for
from wilywords.web.handlers.download import zipped
from wilywords.web.handlers.fields import Field
from wilywords.web.handlers.make import WORDS
from wilywords.web.handlers.puzzles import PUZZLE, given_puzzle
from wilywords.web.handlers.reply import Download
from wilywords.web.handlers.request import Handler, Request

_FORMAT = Field(
    name="format",
    kind=str,
    default="pdf",
    choices=tuple(suffix.removeprefix(".") for suffix in suffixes()),
    label="Format",
    help="The type of file. Several files come in a zip file.",
)


def _worksheet(request: Request) -> Download:
    return _printed(given_puzzle(request), f".{request['format']}", request)


def _class_set(request: Request) -> Download:
    return _printed(request["words"], ".pdf", request)


def _printed(source: SheetSource, suffix: str, request: Request) -> Download:
    contents = worksheet(source, request.options, request.front_end, suffix=suffix).contents
    name = next(iter(contents))
    if len(contents) > 1:
        return zipped(contents, PurePath(name).stem)
    return Download(name, contents[name], writer_for(suffix).media_type)


WORKSHEET = Handler(
    _worksheet,
    "A finished puzzle as a sheet with its key, or as a page that plays offline.",
    [PUZZLE, _FORMAT],
    WorksheetOptions,
    without=[*declared(PuzzleOptions), "versions"],
)
CLASS_SET = Handler(
    _class_set, "Different grids of the same words, in one PDF.", [WORDS], WorksheetOptions
)
