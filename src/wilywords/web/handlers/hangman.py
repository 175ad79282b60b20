"""Hangman. A request carries the whole game: its settings, its moves and the answers given."""

from wilywords.hangman.game import Turn
from wilywords.jobs.hangman import DEFAULT_LENGTH, Hangman
from wilywords.messages import InputError
from wilywords.web import limits
from wilywords.web.handlers.fields import Field
from wilywords.web.handlers.reply import Json
from wilywords.web.handlers.request import Handler, Request

_FAMILIES_SHOWN = 6

_FIELDS = (
    Field(
        name="length",
        kind=int,
        default=DEFAULT_LENGTH,
        label="Word length",
        help="If null, the seed picks one.",
    ),
    Field(
        name="guesses",
        kind=int,
        default=8,
        most=limits.MOVES,
        label="Misses",
        help="The number of misses that loses.",
    ),
    Field(
        name="host", kind=str, default="greedy", label="Host", help="greedy, ruthless or honest."
    ),
    Field(
        name="vocabulary", kind=str, default="common", label="Vocabulary", help="common or full."
    ),
    Field(name="seed", kind=int, help="Picks the honest host's word. Send it back."),
    Field(name="moves", kind=list, default=[], help="Letters or whole words.", example=["e", "a"]),
    Field(
        name="patterns", kind=list, default=[], help="The answers so far, checked and then kept."
    ),
)


def _state(request: Request) -> Json:
    game = _replayed(request)
    over = game.status != "playing"
    return {
        "pattern": game.pattern,
        "remaining": game.remaining,
        "status": game.status,
        "word": game.word,
        "length": game.length,
        "guesses": game.guesses,
        "host": game.host,
        "vocabulary": request["vocabulary"],
        "seed": game.seed,
        "moves": [turn.guess for turn in game.turns],
        "patterns": [turn.pattern for turn in game.turns],
        "turns": [_turn(turn) for turn in game.turns],
        "confession": [slip._asdict() for slip in game.confession()] if over else None,
    }


def _hint(request: Request) -> Json:
    game = _replayed(request)
    if game.status != "playing":
        raise InputError("this game is over; start a new one.", field="moves")
    advice = game.hint()
    return {"letter": advice.letter, "words_left": len(advice.words)}


def _replayed(request: Request) -> Hangman:
    game = Hangman(
        # Only in this field does null mean something other than the default.
        length=request.given.get("length", DEFAULT_LENGTH),
        guesses=request["guesses"],
        host=request["host"],
        vocabulary=request["vocabulary"],
        seed=request["seed"],
    )
    game.replay(request["moves"], request["patterns"])
    return game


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


HANGMAN = Handler(
    _state, "The game after its moves. `word` and `confession` are null until it is over.", _FIELDS
)
HINT = Handler(_hint, "The best `letter` to try next, and the number of `words_left`.", _FIELDS)
