"""`wilywords hangman`: the classic assignment's game, on standard input and output."""

from collections.abc import Sequence

from wilywords.cli.hangman.choose_dictionary import chosen_dictionary
from wilywords.cli.hangman.flags import Flags
from wilywords.cli.hangman.keyboard import Keyboard
from wilywords.cli.terminal import show_notes, tell
from wilywords.hangman.classic import Views, play_out, show_opening
from wilywords.hangman.classic_lines import BOARD, WORD
from wilywords.hangman.game import Game
from wilywords.hangman.rules import DEFAULT_GUESSES, DEFAULT_LENGTH
from wilywords.jobs.hangman.new_game import game_seed


class StandardConsole:
    """The classic game's `Console` for a player."""

    def __init__(self) -> None:
        self._keyboard = Keyboard()
        self._owes_tip = self._keyboard.on_terminal

    def say(self, line: str, **facts: object) -> None:
        print(end=line.format(**facts))
        if line == BOARD and self._owes_tip:
            self._owes_tip = False
            tell("For a real contest, with a gallows and hints, play: wilywords hangman --casual")

    def list_words(self, words: Sequence[str]) -> None:
        # One join is many times faster than a `format` for each word.
        before, after = WORD.split("{word}")
        if words:
            print(end=before + (after + before).join(words) + after)

    def ask(self) -> str:
        return self._keyboard.ask()


def play_classic(flags: Flags) -> int:
    dictionary = chosen_dictionary(flags.dictionary, flags.vocabulary, flags.encoding)
    show_notes(dictionary.notes)
    length, guesses = flags.length or DEFAULT_LENGTH, flags.guesses or DEFAULT_GUESSES
    console = StandardConsole()
    views = Views(flags.stats, flags.word_list, flags.letter_list, flags.pattern_list)
    if status := show_opening(console, views, dictionary, length, guesses):
        return status
    # Not `Hangman`, which would load the option checker only to check the flags a second time.
    host = flags.host or "greedy"
    game = Game(dictionary, length, guesses, host, game_seed(flags.seed, host, length))
    if host == "honest" and flags.seed is None:
        show_notes([f"--seed {game.seed} plays this word again."])
    play_out(console, views, game, dictionary.alphabet)
    return 0
