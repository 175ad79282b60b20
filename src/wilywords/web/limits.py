"""How much one request may ask for. docs/web.md lists these."""

from wilywords.messages import InputError, counted

REQUEST_BYTES = 10 * 1024 * 1024
SIDE = 200
CELLS = SIDE * SIDE
WORDS = 2_000
# A list that only some words are drawn from.
POOL_WORDS = 20_000
MATCHES = 100_000
TEXT_CHARACTERS = 1_000_000
LINE_CHARACTERS = 500
VERSIONS = 100
BOOK_PUZZLES = 600
MOVES = 100
# Of the command's search. Whatever a shorter search finds, a longer one finds too.
USUAL_EFFORT = 0.1
MOST_EFFORT = 1

QUICK_SECONDS = 30
LONG_SECONDS = 180
WAITING_JOBS = 64
WORKER_BYTES = 4 * 1024**3


def over_limit(what: str, limit: str, field: str) -> InputError:
    return InputError(
        f"{what}, and the web app takes up to {limit}; the wilywords command has no such limit.",
        field=field,
    )


def check_size(rows: int, cols: int, field: str) -> None:
    if max(rows, cols) > SIDE:
        raise over_limit(f"this grid is {rows}x{cols}", f"{SIDE}x{SIDE}", field)


def check_count(count: int, most: int, noun: str, field: str) -> None:
    if count > most:
        raise over_limit(f"there are {counted(count, noun)}", f"{most:,}", field)
