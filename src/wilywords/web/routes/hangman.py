"""Hangman. A request carries the whole game: its settings, its moves and the answers given."""

from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Request
from pydantic import Field

from wilywords.hangman.game import Turn
from wilywords.jobs.hangman import DEFAULT_LENGTH, Hangman
from wilywords.messages import InputError
from wilywords.web import limits
from wilywords.web.routes import answers
from wilywords.web.routes.bodies import Body, Json, Line
from wilywords.web.workers import in_worker

router = APIRouter(tags=["hangman"])

_FAMILIES_SHOWN = 6

Moves = Annotated[list[Line], Field(max_length=limits.MOVES)]


class GameBody(Body):
    length: int | None = Field(DEFAULT_LENGTH, description="If null, the seed picks one.")
    guesses: int = Field(8, le=limits.MOVES, description="The number of misses that loses.")
    host: Line = Field("greedy", description="greedy, ruthless or honest.")
    vocabulary: Line = Field("common", description="common or full.")
    seed: int | None = Field(None, description="Picks the honest host's word. Send it back.")
    moves: Moves = Field([], description="Letters or whole words.", examples=[["e", "a"]])
    patterns: Moves = Field([], description="The answers so far: checked, and taken as given.")


@router.post("/hangman", **answers.given_as(answers.Game))
async def hangman(body: GameBody, request: Request) -> Json:
    """The game after its moves. `word` and `confession` are null until it is over."""
    if body.host == "ruthless" and len(body.patterns) < len(body.moves):
        return await in_worker(request, _state, body)
    return await to_thread.run_sync(_state, body)


@router.post("/hint", **answers.given_as(answers.Hint))
async def hint(body: GameBody, request: Request) -> Json:
    """The best `letter` to try next in a game, and the number of `words_left`."""
    return await in_worker(request, _hint, body)


def _replayed(body: GameBody) -> Hangman:
    game = Hangman(
        length=body.length,
        guesses=body.guesses,
        host=body.host,
        vocabulary=body.vocabulary,
        seed=body.seed,
    )
    game.replay(body.moves, body.patterns)
    return game


def _state(body: GameBody) -> Json:
    game = _replayed(body)
    over = game.status != "playing"
    return {
        "pattern": game.pattern,
        "remaining": game.remaining,
        "status": game.status,
        "word": game.word,
        "length": game.length,
        "guesses": game.guesses,
        "host": game.host,
        "vocabulary": body.vocabulary,
        "seed": game.seed,
        "moves": [turn.guess for turn in game.turns],
        "patterns": [turn.pattern for turn in game.turns],
        "turns": [_turn(turn) for turn in game.turns],
        "confession": [slip._asdict() for slip in game.confession()] if over else None,
    }


def _turn(turn: Turn) -> Json:
    """A guess can split the words into hundreds of families: give the largest and the one kept."""
    by_size = sorted(turn.families, key=lambda family: -family.words)
    shown = [
        {"pattern": family.pattern, "words": family.words}
        for rank, family in enumerate(by_size)
        if rank < _FAMILIES_SHOWN or family.pattern == turn.pattern
    ]
    return {
        "guess": turn.guess,
        "hit": turn.hit,
        "pattern": turn.pattern,
        "words_left": turn.words_left,
        "families": shown,
        "more_families": len(by_size) - len(shown),
    }


def _hint(body: GameBody) -> Json:
    game = _replayed(body)
    if game.status != "playing":
        raise InputError("this game is over; start a new one.", field="moves")
    advice = game.hint()
    return {"letter": advice.letter, "words_left": len(advice.words)}
