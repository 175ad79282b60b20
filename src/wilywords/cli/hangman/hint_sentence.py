"""A hint in words, for the casual game and for `wilywords hint`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wilywords.hangman.advice import Hint


def hint_sentence(hint: "Hint") -> str:
    if hint.letter is None:
        return "No letter is hidden."
    if hint.at_least < hint.at_most:
        return f"Try {hint.letter}. A perfect host can force at least {_more(hint.at_least)}."
    if hint.at_most == 0:
        return f"Try {hint.letter}. With perfect play you need not miss again."
    return f"Try {hint.letter}. No letter is better: perfect play comes to {_more(hint.at_most)}."


def _more(misses: int) -> str:
    return f"{misses} more miss{'' if misses == 1 else 'es'}"
