"""What the readers take for a letter, which includes the digits if the user says so.

Nearly every guess about a file asks whether some text has letters. So the choice is made once,
around the whole reading, rather than handed to each of those guesses.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from wilywords import letters

_DIGITS = ContextVar("digits", default=False)


@contextmanager
def reading_digits(digits: bool) -> Iterator[None]:
    """Within this block, the readers count digits as letters if `digits` is true."""
    token = _DIGITS.set(digits)
    try:
        yield
    finally:
        _DIGITS.reset(token)


def digits_count() -> bool:
    return _DIGITS.get()


def is_letter(grapheme: str) -> bool:
    return letters.is_letter(grapheme, _DIGITS.get())


def key_of(text: str) -> str:
    return letters.key_of(text, _DIGITS.get())


def distinct_words(words: Sequence[str]) -> dict[str, str]:
    return letters.distinct_words(words, _DIGITS.get())
