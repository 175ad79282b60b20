"""Downloads: a sheet, a class set, a book, and a puzzle's own files."""

from collections.abc import Sequence
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from wilywords.jobs.book_interior import book_options, make_interior
from wilywords.jobs.class_set import class_set
from wilywords.jobs.load_themes import Manuscript, read_manuscript
from wilywords.jobs.make import puzzle_files
from wilywords.jobs.sheet_files import SheetOptions, sheet_files, sheet_options
from wilywords.messages import WilywordsError
from wilywords.web import limits
from wilywords.web.routes import answers
from wilywords.web.routes.bodies import (
    Body,
    Json,
    Line,
    MakeBody,
    MakeSettings,
    Text,
    Upload,
    given_puzzle,
    limited,
)
from wilywords.web.routes.download import MEDIA_TYPES, download, file_stem
from wilywords.web.wording import notes_for_page
from wilywords.web.workers import in_worker
from wilywords.wordsearch.puzzle import Puzzle

router = APIRouter(tags=["printing"])

_ANSWERS_WITH_A_FILE: dict[str, Any] = {
    "response_class": Response,
    "responses": {
        200: {
            "description": "A file. The header Wilywords-Notes has any notes, percent-encoded.",
            "content": {kind: {} for kind in MEDIA_TYPES.values()},
        }
    },
}


class Lettering(Body):
    large_print: bool = False
    lowercase: bool = False


class SheetSettings(Lettering):
    paper: Line = Field("letter", description="letter or a4.")
    key: bool = True

    def sheet(self, name: str) -> SheetOptions:
        return sheet_options(name, **self.model_dump(include=set(SheetSettings.model_fields)))


class PuzzleBody(Body):
    puzzle: Json = Field(description="A puzzle.json, as /api/make gives it.")


class WorksheetBody(PuzzleBody, SheetSettings):
    format: Literal["pdf", "png", "svg", "html"] = "pdf"


class ClassSetBody(MakeBody, SheetSettings):
    versions: int = Field(30, ge=1, le=limits.VERSIONS, examples=[2])


class ThemesBody(Body):
    themes: Text | Upload = Field(
        description="A table's text, or a file.", examples=["Pets,cat,dog\nFruit,fig,plum"]
    )
    by: Line = Field("rows", description="Whether a puzzle is in each of the rows or columns.")


class BookBody(ThemesBody, MakeSettings, Lettering):
    trim: Line = "8.5x11"
    author: Line = ""
    copyright: Text = Field("", description="A notice of your own, a paragraph on each line.")
    with_puzzles: bool = Field(False, description="Add the JSON that prints these grids again.")


@router.post("/worksheet", **_ANSWERS_WITH_A_FILE)
async def worksheet(body: WorksheetBody, request: Request) -> Response:
    """A finished puzzle as a sheet with its key, or as a page that plays offline."""
    return await in_worker(request, _worksheet, body)


@router.post("/class-set", **_ANSWERS_WITH_A_FILE)
async def versions(body: ClassSetBody, request: Request) -> Response:
    """Different grids of the same words, in one PDF."""
    return await in_worker(request, _class_set, body, long=True)


@router.post("/book", **_ANSWERS_WITH_A_FILE)
async def book(body: BookBody, request: Request) -> Response:
    """A book's interior as a PDF, or `with_puzzles` in a zip file."""
    return await in_worker(request, _book, body, long=True)


@router.post("/files", **_ANSWERS_WITH_A_FILE)
async def files(body: PuzzleBody, request: Request) -> Response:
    """`puzzle.txt`, `words.txt` and `puzzle.json`, in a zip file."""
    return await in_worker(request, _files, body)


@router.post("/read/themes", **answers.given_as(answers.ReadThemes))
async def read_themes(body: ThemesBody, request: Request) -> Json:
    """How a book's themes are read: a `summary`, and `notes`."""
    return await in_worker(request, _themes, body)


def _worksheet(body: WorksheetBody) -> Response:
    puzzle = given_puzzle(body.puzzle)
    stem = file_stem(puzzle.title)
    return download(sheet_files([puzzle], body.sheet(f"{stem}.{body.format}")), stem)


def _class_set(body: ClassSetBody) -> Response:
    making, words = body.options(), body.word_list()
    stem = f"{file_stem(making.title or words.title)}-class-set"
    sheet = body.sheet(f"{stem}.pdf")
    puzzles = class_set(words, making, body.versions, sheet, pool=False)
    return download(sheet_files(puzzles, sheet), stem, puzzles[0].notes)


def _book(body: BookBody) -> Response:
    options = book_options(
        trim=body.trim,
        author=body.author,
        copyright=body.copyright,
        large_print=body.large_print,
        lowercase=body.lowercase,
        **body.keywords(),
    )
    manuscript = _manuscript(body)
    interior = make_interior(manuscript, options, pool=False)
    stem = f"{file_stem(interior.book.title)}-book"
    notes = filter(None, [interior.warning, *manuscript.notes, *interior.notes])
    kept = {f"{stem}.json": interior.json} if body.with_puzzles else {}
    return download({f"{stem}.pdf": interior.pdf, **kept}, stem, notes)


def _files(body: PuzzleBody) -> Response:
    puzzle = given_puzzle(body.puzzle)
    return download(puzzle_files(puzzle), file_stem(puzzle.title))


def _themes(body: ThemesBody) -> Json:
    manuscript = _manuscript(body)
    summary, *notes = notes_for_page([manuscript.summary, *manuscript.notes])
    return {"summary": summary, "notes": notes}


def _manuscript(body: ThemesBody) -> Manuscript:
    source = body.themes if isinstance(body.themes, str) else body.themes.document()
    try:
        manuscript = read_manuscript(source, by=body.by)
    except WilywordsError as error:
        error.field = error.field or "themes"
        raise
    finished: Sequence[Puzzle] = manuscript.finished.puzzles if manuscript.finished else ()
    count = len(finished or manuscript.themes)
    limits.check_count(count, limits.BOOK_PUZZLES, "puzzle", "themes")
    for puzzle in finished:
        limited(puzzle, "themes")
    for theme in manuscript.themes:
        limits.check_count(len(theme.words.entries), limits.WORDS, "word", "themes")
    return manuscript
