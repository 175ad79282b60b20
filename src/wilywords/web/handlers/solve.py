"""Solving a grid."""

from wilywords.jobs.options.solve_options import SolveOptions
from wilywords.jobs.solve import solve
from wilywords.web.handlers.fields import Field
from wilywords.web.handlers.reply import Json
from wilywords.web.handlers.request import Handler, Request
from wilywords.wordsearch.solution import Solution

_FIELDS = (
    Field(
        name="grid",
        kind=str,
        required=True,
        multiline=True,
        label="Grid",
        help="A row of letters on each line.",
        example="C A T\nO X O\nW E T",
    ),
    Field(
        name="words",
        kind=str,
        multiline=True,
        label="Words",
        help="A word list, as text. Without it, the list below the grid is used.",
        example="cat\ncow",
    ),
    Field(name="leftover", kind=bool, default=False, help="Also give the unused letters."),
)


def _solve(request: Request) -> Json:
    return _solved(request).to_dict(leftover=request["leftover"])


def _solution(request: Request) -> Json:
    solution = _solved(request)
    reading = {"grid": str(solution.grid).split("\n"), "notes": request.notes}
    return solution.to_dict(leftover=request["leftover"]) | reading


def _solved(request: Request) -> Solution:
    # The page sends its Words box even when that is blank.
    words = request["words"] if (request["words"] or "").strip() else None
    return solve(request["grid"], words, request.options, request.front_end).solution


SOLVE = Handler(_solve, "The same JSON that the solve command prints.", _FIELDS, SolveOptions)
SOLUTION = Handler(
    _solution,
    "As /api/solve, with the `grid` as it was read and the `notes`.",
    _FIELDS,
    SolveOptions,
)
