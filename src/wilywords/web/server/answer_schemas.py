"""The form of each route's JSON answer, for /openapi.json. The tests hold the handlers to them."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid")


class MatchSchema(Schema):
    row: int
    col: int
    direction: Literal["E", "W", "S", "N", "SE", "SW", "NW", "NE"]
    end_row: int
    end_col: int


class PlacedWordSchema(MatchSchema):
    word: str


class PuzzleSchema(Schema):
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
    answers: list[PlacedWordSchema]
    bonus: list[PlacedWordSchema] = Field([], description="Hidden words that are not listed.")
    level: str = Field("", description="Its level, if it is from a set of several.")
    pictures: list[str] = Field([], description="Each word's emoji, if any word has one.")


class NotesSchema(Schema):
    notes: list[str] = Field(description="What a reader or the maker chose, fit to show.")


class RemedySchema(Schema):
    text: str = Field(description="One way out, in the words that the message uses.")
    settings: dict[str, str | int | float | bool] = Field(
        description="The fields to change to take it. Empty if it needs more than that."
    )


class NoteSchema(Schema):
    text: str
    remedies: list[RemedySchema]


class PageSchema(Schema):
    label: str
    svg: str


class PagesSchema(Schema):
    pages: list[PageSchema]
    notes_with_remedies: list[NoteSchema]


class PreviewSchema(NotesSchema):
    notes_with_remedies: list[NoteSchema]
    puzzle: PuzzleSchema
    link: str


class FoundWordSchema(Schema):
    word: str
    matches: list[MatchSchema]


class SolutionSchema(Schema):
    rows: int
    cols: int
    words: list[FoundWordSchema]
    leftover: str = ""


class SolvedGridSchema(SolutionSchema, NotesSchema):
    grid: list[str]
    listed: int = Field(description="How many `words` are the list's. The rest were discovered.")


class EntrySchema(Schema):
    word: str
    clue: str
    picture: str = ""


class LeftOutSchema(Schema):
    text: str
    reason: str = Field(description='What it was taken for, such as "a title".')


class ReadListSchema(NotesSchema):
    entries: list[EntrySchema]
    left_out: list[LeftOutSchema]
    title: str
    text: str | None = Field(description="For a file: a text that reads as the same entries.")
    file_notes: list[str] = Field(description="The notes that this text would not get again.")
    notes_with_remedies: list[NoteSchema]
    covered_notes: list[str] = Field(
        description="The notes in which a job that makes a puzzle will say all this again."
    )


class ReadWordsSchema(NotesSchema):
    words: str
    title: str


class ScanSchema(Schema):
    centres: list[list[list[float]]] = Field(
        description="Each cell's [x, y] in the picture, whose width is 1."
    )
    pitch: float = Field(description="The distance between neighbouring cells.")
    odds: dict[str, dict[str, float]] = Field(
        description='For each doubtful "row,column", how likely each letter is there.'
    )
    recognised: bool = Field(description="False if the letters are a PDF's own text.")


class MendSchema(Schema):
    grid: list[str]


class ReadGridSchema(NotesSchema):
    scan: ScanSchema | None = Field(description="Null for a file that is no picture or PDF.")
    grid: list[str]
    words: str
    lines: list[int] | None = Field(description="The first and last line of the grid in the file.")
    doubtful: list[list[int]] | None = Field(
        description="A picture's unsure cells, as [row, column]. Null for other files."
    )


class ThemeSchema(Schema):
    title: str
    words: list[str]
    clues: list[str]


class BookThemeSchema(ThemeSchema):
    fact: str
    section: str
    message: str


class IntroductionSchema(Schema):
    text: str


class ReadThemesSchema(NotesSchema):
    summary: str
    themes: list[BookThemeSchema]
    details: dict[str, str] = Field(
        description="An earlier book's title, subtitle, author, copyright and introduction."
    )
    finished: bool = Field(description="Whether these are an earlier book's puzzles, with grids.")
    cover: dict[str, object] = Field(description="That book's settings for its cover, if any.")
    notes_with_remedies: list[NoteSchema]
    text: str = Field(description="The themes as text that can be edited and sent again.")
    by: Literal["rows", "columns"] = Field(description="How `text` is to be read.")


class ReadyThemeSchema(ThemeSchema):
    name: str
    language: str
    tags: list[str]
    from_age: int
    to_age: int | None
    emoji: str
    pictures: list[str]


class ReadyThemesSchema(Schema):
    themes: list[ReadyThemeSchema]


class ThemesTextSchema(NotesSchema):
    text: str
    by: Literal["rows", "columns"] = Field(description="How `text` is to be read.")


class BookPagesSchema(PagesSchema):
    summary: str = Field(description="How many puzzles and pages the whole book has.")


class FamilySchema(Schema):
    pattern: str
    words: int


class TurnSchema(Schema):
    guess: str
    hit: bool
    pattern: str
    words_left: int
    families: list[FamilySchema] = Field(description="The largest few, and the one that was kept.")
    more_families: int


class SlipSchema(Schema):
    guess: str
    pattern: str
    before: int
    after: int
    examples: list[str]


class RoundSchema(Schema):
    clue: str
    entry: str | None = Field(description="The word as the list spells it, once the round is over.")
    choices: int = Field(description="How many entries the host could choose among.")
    entries: int = Field(description="How many distinct entries the list has.")
    keys: list[str]


class GameSchema(Schema):
    pattern: str
    cells: list[str] = Field(description="The board's characters. A hidden letter is empty.")
    round: RoundSchema | None = Field(description="Null unless a list is played.")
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
    turns: list[TurnSchema]
    confession: list[SlipSchema] | None


class QrSchema(Schema):
    rows: list[str]


class HintSchema(Schema):
    letter: str
    words_left: int


class RefusalSchema(Schema):
    message: str = Field(description="A sentence fit to show: the cause, and the way out.")
    field: str | None = Field(description="The field at fault, if it is one field.")
    remedies: list[RemedySchema]
    size: str | None = Field(None, description='Where words don\'t fit: a size that does, "15x15".')
    problems: list[str] = Field([], description="For a book: a line for each theme at fault.")


# A route that is not here answers with a file.
ANSWER_SCHEMAS: dict[str, type[Schema]] = {
    "/api/make": PuzzleSchema,
    "/api/preview": PreviewSchema,
    "/api/preview/worksheet": PagesSchema,
    "/api/preview/class-set": PagesSchema,
    "/api/read/list": ReadListSchema,
    "/api/open": PuzzleSchema,
    "/api/qr": QrSchema,
    "/api/solve": SolutionSchema,
    "/api/solution": SolvedGridSchema,
    "/api/read/words": ReadWordsSchema,
    "/api/mend": MendSchema,
    "/api/read/grid": ReadGridSchema,
    "/api/read/puzzle": PreviewSchema,
    "/api/preview/book": BookPagesSchema,
    "/api/read/introduction": IntroductionSchema,
    "/api/read/themes": ReadThemesSchema,
    "/api/themes": ReadyThemesSchema,
    "/api/themes/draw": ThemeSchema,
    "/api/themes/add": ThemesTextSchema,
    "/api/hangman": GameSchema,
    "/api/hint": HintSchema,
}
