"""How the classic game reads its guesses."""

import codecs
import sys
from collections import deque

from wilywords.hangman.classic import QUIT
from wilywords.hangman.classic_lines import PROMPT
from wilywords.hangman.letter_case import without_final_forms
from wilywords.letters import graphemes


class Keyboard:
    """Standard input, one non-blank character at a time, without waiting for a line's end."""

    def __init__(self) -> None:
        self.on_terminal = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        self._typed: deque[str] = deque()
        encoding = sys.stdin.encoding if sys.stdin else "utf-8"
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")

    def ask(self) -> str:
        """Prompt for the next character. The end of the input counts as quitting."""
        # On a terminal the player's own Enter ends the line, unless the letter is typed already.
        awaits_enter = self.on_terminal and not self._typed
        print(end=PROMPT.removesuffix("\n") if awaits_enter else PROMPT, flush=True)
        while not self._typed:
            chunk = sys.stdin.buffer.read1() if sys.stdin else b""  # type: ignore[union-attr]
            if not chunk:
                print(end="\n" if awaits_enter else "")
                return QUIT
            self._typed += (
                each for each in graphemes(self._decoder.decode(chunk)) if not each.isspace()
            )
        return without_final_forms(self._typed.popleft())
