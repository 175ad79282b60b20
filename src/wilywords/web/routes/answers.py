"""The forms of the routes' answers, for /openapi.json. The tests hold the routes to them."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid")


def given_as(form: type[Answer]) -> dict[str, Any]:
    """Describes a route's answer, without checking a large one again on the event loop."""
    return {"response_model": None, "responses": {200: {"model": form}}}


class Match(Answer):
    row: int
    col: int
    direction: Literal["E", "W", "S", "N", "SE", "SW", "NW", "NE"]
    end_row: int
    end_col: int


class Placed(Match):
    word: str


class Puzzle(Answer):
    format: Literal["wilywords-puzzle"]
    version: int
    title: str
    seed: int | None
    language: str
    directions: list[str]
    message: str
    rows: int
    cols: int
    grid: list[str] = Field(description='Rows such as "C A T", with "." outside the shape.')
    words: list[str]
    clues: list[str]
    answers: list[Placed]


class Noted(Answer):
    notes: list[str] = Field(description="What a reader or the maker chose, fit to show.")


class Preview(Noted):
    puzzle: Puzzle
    link: str


class Found(Answer):
    word: str
    matches: list[Match]


class Solution(Answer):
    rows: int
    cols: int
    words: list[Found]
    leftover: str = ""


class SolvedGrid(Solution, Noted):
    grid: list[str]


class ReadWords(Noted):
    words: str
    title: str


class ReadGrid(Noted):
    grid: list[str]
    words: str
    doubtful: list[list[int]] | None = Field(
        description="A picture's unsure cells, as [row, column]. Null for other files."
    )


class ReadThemes(Noted):
    summary: str


class Family(Answer):
    pattern: str
    words: int


class Turn(Answer):
    guess: str
    hit: bool
    pattern: str
    words_left: int
    families: list[Family] = Field(description="The largest few, and the one that was kept.")
    more_families: int


class Slip(Answer):
    guess: str
    pattern: str
    before: int
    after: int
    examples: list[str]


class Game(Answer):
    pattern: str
    remaining: int
    status: Literal["playing", "won", "lost"]
    word: str | None
    length: int
    guesses: int
    host: str
    vocabulary: str
    seed: int
    moves: list[str]
    patterns: list[str]
    turns: list[Turn]
    confession: list[Slip] | None


class Hint(Answer):
    letter: str
    words_left: int
