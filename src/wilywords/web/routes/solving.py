"""Solving a grid."""

from collections import defaultdict

from fastapi import APIRouter, Request
from pydantic import Field

from wilywords.jobs.open_grid import OpenPuzzle, open_puzzle, words_for
from wilywords.jobs.solve import solve
from wilywords.storage.document import Document
from wilywords.web import limits
from wilywords.web.routes import answers
from wilywords.web.routes.bodies import Body, Directions, Json, Text
from wilywords.web.wording import notes_for_page
from wilywords.web.workers import in_worker
from wilywords.wordsearch.solution import Solution

router = APIRouter(tags=["solving"])


class SolveBody(Body):
    grid: Text = Field(examples=["C A T\nO X O\nW E T"])
    words: Text | None = Field(
        None, description="Without it, the list below the grid.", examples=["cat\ncow"]
    )
    directions: Directions | None = None
    all: bool = False
    leftover: bool = False
    discover: bool = False
    min_length: int = 4


@router.post("/solve", **answers.given_as(answers.Solution))
async def solve_grid(body: SolveBody, request: Request) -> Json:
    """What `wilywords solve --json` prints."""
    return (await in_worker(request, _solved, body))[0]


@router.post("/solution", **answers.given_as(answers.SolvedGrid))
async def solution(body: SolveBody, request: Request) -> Json:
    """The same, with the `grid` as it was read and the readers' `notes`."""
    answer, reading = await in_worker(request, _solved, body)
    return answer | reading


def limited_grid(source: str | Document) -> OpenPuzzle:
    puzzle = open_puzzle(source)
    limits.check_size(puzzle.file.grid.rows, puzzle.file.grid.cols, "grid")
    return puzzle


def _solved(body: SolveBody) -> tuple[Json, Json]:
    puzzle = limited_grid(body.grid)
    given = body.words if body.words and body.words.strip() else None
    words = None
    if given or not body.discover:
        words = words_for(puzzle, given, None, None)
        limits.check_count(len(words.entries), limits.WORDS, "word", "words")
    options = body.model_dump(include={"directions", "discover", "min_length"})
    found = solve(puzzle, words, **options)
    if body.all:
        _check_occurrences(found, body)
        found = solve(puzzle, words, all=True, **options)
    reading = {"grid": str(found.grid).split("\n"), "notes": notes_for_page(found.notes)}
    return found.to_dict(leftover=body.leftover), reading


def _check_occurrences(first_found: Solution, body: SolveBody) -> None:
    """Counts one word length at a time: that has at most eight occurrences for each cell, where
    all lengths together, in a grid of one letter, can have many millions."""
    by_length = defaultdict(list)
    for word, match in first_found.items():
        if match:
            by_length[match.length].append(word)
    count = 0
    for words in by_length.values():
        found = solve(first_found.grid, words, directions=body.directions, all=True)
        count += sum(map(len, found.matches.values()))
        if count > limits.MATCHES:
            raise limits.over_limit(
                f"these words occur {count:,} times or more", f"{limits.MATCHES:,}", "all"
            )
