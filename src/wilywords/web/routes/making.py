"""Making a puzzle, and opening one from a link."""

from fastapi import APIRouter, Request

from wilywords.messages import WilywordsError
from wilywords.storage.link import decode_link, encode_link
from wilywords.storage.puzzle_json import puzzle_to_dict
from wilywords.web.routes import answers
from wilywords.web.routes.bodies import Body, Json, MakeBody, Text, limited
from wilywords.web.wording import notes_for_page
from wilywords.web.workers import in_worker
from wilywords.wordsearch.maker import make_puzzle
from wilywords.wordsearch.puzzle import Puzzle

router = APIRouter(tags=["making"])


class LinkBody(Body):
    link: Text


@router.post("/make", **answers.given_as(answers.Puzzle))
async def make(body: MakeBody, request: Request) -> Json:
    """A puzzle, as `puzzle.json` describes it."""
    return puzzle_to_dict(await in_worker(request, _made, body))


@router.post("/preview", **answers.given_as(answers.Preview))
async def preview(body: MakeBody, request: Request) -> Json:
    """The same `puzzle`, with the maker's `notes` and what follows `/play#` in its `link`."""
    return await in_worker(request, _previewed, body)


@router.post("/open", **answers.given_as(answers.Puzzle))
async def open_link(body: LinkBody, request: Request) -> Json:
    """The puzzle in a link, as `puzzle.json` describes it."""
    return await in_worker(request, _opened, body.link)


def presented(puzzle: Puzzle) -> Json:
    return {
        "puzzle": puzzle_to_dict(puzzle),
        "notes": notes_for_page(puzzle.notes),
        "link": encode_link(puzzle),
    }


def _made(body: MakeBody) -> Puzzle:
    options = body.options()
    return limited(make_puzzle(body.word_list(), options), "size")


def _previewed(body: MakeBody) -> Json:
    return presented(_made(body))


def _opened(link: str) -> Json:
    try:
        return puzzle_to_dict(limited(decode_link(link), "link"))
    except WilywordsError as error:
        error.field = "link"
        raise
