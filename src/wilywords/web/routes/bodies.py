"""What the bodies of several routes share, and how they become the jobs' own values."""

from typing import Annotated, Any

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, WithJsonSchema

from wilywords.jobs.load_words import load_words
from wilywords.jobs.make import MakeKeywords, make_options
from wilywords.messages import WilywordsError
from wilywords.storage.document import Document
from wilywords.storage.puzzle_json import puzzle_from_dict
from wilywords.web import limits
from wilywords.wordsearch.maker.options import MakeOptions, parse_size
from wilywords.wordsearch.puzzle import Puzzle, WordList

Json = dict[str, Any]
Text = Annotated[str, Field(max_length=limits.TEXT_CHARACTERS)]
Line = Annotated[str, Field(max_length=limits.LINE_CHARACTERS)]
Directions = Annotated[
    Line | Annotated[list[Line], Field(max_length=8)], Field(description='Such as "E,S,SE".')
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Upload(Body):
    content: Annotated[
        Base64Bytes,
        Field(strict=False),
        WithJsonSchema({"type": "string", "contentEncoding": "base64"}),
    ]
    name: Line = Field("the file", description="What messages call it. It is never opened.")

    def document(self) -> Document:
        return Document(self.content, self.name)


class MakeSettings(Body):
    size: int | Line | None = Field(None, description='15, "15x20" or "smallest".')
    level: Line | None = Field(None, description="easy, medium (the default), hard or expert.")
    directions: Directions | None = None
    shape: Line | None = Field(None, description="A shape's name, a letter or a digit.")
    message: Line | None = None
    cover: bool = False
    pick: int | None = Field(None, le=limits.WORDS)
    language: Line | None = None
    strip_accents: bool = False
    effort: float = Field(
        limits.USUAL_EFFORT,
        gt=0,
        le=limits.MOST_EFFORT,
        description="How long to search for a tight fit; the command's default is 1.",
    )
    title: Line | None = None
    seed: int | None = None

    def keywords(self) -> MakeKeywords:
        if isinstance(size := parse_size(self.size), tuple):
            limits.check_size(*size, "size")
        given: Any = self.model_dump(include=set(MakeSettings.model_fields))
        keywords: MakeKeywords = given | {"max_cells": limits.CELLS}
        return keywords

    def options(self) -> MakeOptions:
        return make_options("medium", **self.keywords())

    @property
    def most_words(self) -> int:
        return limits.POOL_WORDS if self.cover or self.pick else limits.WORDS


class MakeBody(MakeSettings):
    words: Text = Field(description="A word list, as text.", examples=["apple\npear\nNew York"])

    def word_list(self) -> WordList:
        return limited_words(self.words, self.most_words)


def limited_words(source: str | Document, most: int = limits.WORDS) -> WordList:
    words = load_words(source)
    limits.check_count(len(words.entries), most, "word", "words")
    return words


def limited(puzzle: Puzzle, field: str) -> Puzzle:
    limits.check_size(puzzle.grid.rows, puzzle.grid.cols, field)
    limits.check_count(len(puzzle.answers), limits.WORDS, "word", field)
    return puzzle


def given_puzzle(data: Json) -> Puzzle:
    try:
        return limited(puzzle_from_dict(data, "the puzzle"), "puzzle")
    except WilywordsError as error:
        error.field = "puzzle"
        raise
