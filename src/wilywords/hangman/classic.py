"""The classic assignment's game. The command plays it, and `check` compares programs with it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from wilywords.hangman import classic_lines as lines
from wilywords.hangman.dictionary import Dictionary
from wilywords.hangman.game import Game, Turn

QUIT = "#"


class Console(Protocol):
    """Where the game's lines go, and where its guesses come from."""

    def say(self, line: str, **facts: object) -> None:
        """Show one of `classic_lines`, with its fields filled in."""

    def list_words(self, words: Sequence[str]) -> None:
        """Show the line `WORD` for each word. There may be many thousands."""

    def ask(self) -> str:
        """Show the prompt, and give the next character; `QUIT` at the end of the input."""


class Views(NamedTuple):
    """Which of the flags -s, -w, -l and -p are on."""

    stats: bool
    word_list: bool
    letter_list: bool
    pattern_list: bool


def refuse_arguments(console: Console, complaint: str) -> int:
    """Answer a bad argument with one of the `BAD_` lines, and give the exit status."""
    for line in (lines.WELCOME, complaint, lines.TERMINATING):
        console.say(line)
    return 2


def show_opening(
    console: Console, views: Views, dictionary: Dictionary, length: int, guesses: int
) -> int:
    """Show all that comes before the first board. Gives an exit status, 0 if a game can follow."""
    console.say(lines.WELCOME)
    console.say(lines.SETTINGS)
    console.say(lines.SIZE, number=length)
    console.say(lines.GUESSES, number=guesses)
    modes = lines.STATS_MODE, lines.WORDS_MODE, lines.LETTERS_MODE, lines.PATTERNS_MODE
    for line, wanted in zip(modes, views, strict=True):
        console.say(line, mode="ON" if wanted else "OFF")
    words = dictionary.index(length).words
    if views.stats:
        longest = max(dictionary.counts)
        console.say(lines.TOTAL, number=sum(dictionary.counts.values()))
        console.say(lines.LONGEST, word=dictionary.index(longest).words[0], number=longest)
        console.say(lines.OF_LENGTH, count=len(words), number=length)
        # The assignment's array of words starts with 4 slots, and doubles when it is full.
        console.say(lines.CAPACITY, number=max(4, 1 << (len(words) - 1).bit_length()))
    if views.word_list:
        console.say(lines.FIRST_WORDS, number=length)
        console.list_words(words)
    if words:
        return 0
    console.say(lines.NO_WORDS, number=length)
    console.say(lines.TERMINATING)
    return 1


def play_out(console: Console, views: Views, game: Game, alphabet: frozenset[str]) -> None:
    """Play from the first board until the game ends or the player leaves."""
    console.say(lines.BOARD, pattern=game.pattern)
    while game.status == "playing":
        guessed = sorted(turn.guess for turn in game.turns)
        console.say(lines.REMAINING, number=game.remaining)
        if views.letter_list:
            console.say(lines.GUESSED, letters="".join(f"{each} " for each in guessed))
        while (letter := console.ask()) != QUIT and (letter not in alphabet or letter in guessed):
            console.say(lines.REPEATED if letter in guessed else lines.INVALID)
        if letter == QUIT:
            console.say(lines.QUITTING)
            return
        _show_turn(console, views, game.guess(letter), game)
    console.say(lines.WON if game.status == "won" else lines.LOST)
    console.say(lines.ANSWER, word=game.word)
    console.say(lines.GAME_OVER)


def _show_turn(console: Console, views: Views, turn: Turn, game: Game) -> None:
    if views.pattern_list:
        console.say(lines.FAMILIES, letter=turn.guess)
        for pattern, count, changes in turn.families:
            console.say(lines.FAMILY, pattern=pattern, count=count, number=changes)
    console.say(lines.HIT if turn.hit else lines.MISS, letter=turn.guess)
    if views.stats:
        console.say(lines.COUNT_LEFT, number=turn.words_left)
    if views.word_list:
        console.say(lines.WORDS_LEFT)
        console.list_words(game.words)
    console.say(lines.BOARD, pattern=turn.pattern)
