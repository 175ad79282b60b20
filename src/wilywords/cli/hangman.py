"""`wilywords hangman`: the classic assignment's game, exact to the byte."""

import codecs
import sys
from collections import deque

from wilywords.cli.hangman_flags import ClassicUsageError, Flags, chosen_dictionary, parse
from wilywords.cli.terminal import show_notes, tell
from wilywords.hangman.dictionary import Dictionary
from wilywords.hangman.game import Turn
from wilywords.jobs.hangman import DEFAULT_GUESSES, DEFAULT_LENGTH, Hangman
from wilywords.letters import graphemes

_WELCOME = "Welcome to the (Evil) Word Guessing Game!\n"
_PROMPT = "Guess a letter (# to end game): "
_QUIT = "#"


def play(args: list[str]) -> int:
    try:
        flags = parse(args)
    except ClassicUsageError as error:
        print(_WELCOME, error, "Terminating program...", sep="\n")
        return 2
    if flags.casual:
        from wilywords.cli.hangman_casual import play_casually

        return play_casually(flags)
    dictionary = chosen_dictionary(flags.dictionary, flags.vocabulary, flags.encoding)
    show_notes(dictionary.notes)
    length, guesses = flags.length or DEFAULT_LENGTH, flags.guesses or DEFAULT_GUESSES
    _show_opening(flags, dictionary, length, guesses)
    if not dictionary.pool(length).words:
        print(f"Dictionary has no words of length {length}.\nTerminating program...")
        return 1
    game = Hangman(
        length=length, guesses=guesses, host=flags.host, dictionary=dictionary, seed=flags.seed
    )
    if flags.host == "honest" and flags.seed is None:
        show_notes([f"--seed {game.seed} plays this word again."])
    _play_out(game, flags, dictionary.alphabet)
    return 0


def _show_opening(flags: Flags, dictionary: Dictionary, length: int, guesses: int) -> None:
    print(f"{_WELCOME}\nGame Settings:\n  Word Size = {length}\n  Number of Guesses = {guesses}")
    for view, wanted in (
        ("Stats", flags.stats),
        ("Word List", flags.word_list),
        ("Letter List", flags.letter_list),
        ("Pattern List", flags.pattern_list),
    ):
        print(f"  View {view} Mode = {'ON' if wanted else 'OFF'}")
    words = dictionary.pool(length).words
    if flags.stats:
        longest = max(dictionary.counts)
        capacity = max(4, 1 << (len(words) - 1).bit_length())
        print(f"The dictionary contains {sum(dictionary.counts.values())} words total.")
        print(f"The longest word {dictionary.pool(longest).words[0]} has {longest} chars.")
        print(f"The dictionary contains {len(words)} words of length {length}.")
        print(f"Max size of the dynamic words array is {capacity}.")
    if flags.word_list:
        print("\n  ".join([f"Words of length {length}:", *words]))


def _play_out(game: Hangman, flags: Flags, alphabet: frozenset[str]) -> None:
    keyboard = _Keyboard()
    print(f"The word pattern is: {game.pattern}\n")
    if keyboard.on_terminal:
        tell("For a real contest, with a gallows and hints, play: wilywords hangman --casual")
    while game.status == "playing":
        guessed = sorted(turn.guess for turn in game.turns)
        print(f"Number of guesses remaining: {game.remaining}")
        if flags.letter_list:
            print("Previously guessed letters: " + "".join(f"{each} " for each in guessed))
        while (letter := keyboard.ask()) != _QUIT and (letter not in alphabet or letter in guessed):
            print("Letter previously guessed..." if letter in guessed else "Invalid letter...")
        if letter == _QUIT:
            print("Terminating game...")
            return
        _show_turn(game.guess(letter), game, flags)
    if game.status == "won":
        print("You solved the word!")
    else:
        print("You ran out of guesses and did not solve the word.")
    print(f"The word is: {game.word}\nGame over.")


def _show_turn(turn: Turn, game: Hangman, flags: Flags) -> None:
    if flags.pattern_list:
        print(f"All patterns for letter {turn.guess}: ")
        for pattern, count, changes in turn.families:
            print(f"  {pattern} \tcount = {count} \tchanges = {changes}")
    if turn.hit:
        print(f"Good guess! The word has at least one {turn.guess}.")
    else:
        print(f"Oops, there are no {turn.guess}'s. You used a guess.")
    if flags.stats:
        print(f"Number of possible words remaining: {turn.words_left}")
    if flags.word_list:
        print("\n  ".join(["Possible words are now:", *game.words]))
    print(f"The word pattern is: {turn.pattern}\n")


class _Keyboard:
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
        print(_PROMPT, end="" if awaits_enter else "\n", flush=True)
        while not self._typed:
            chunk = sys.stdin.buffer.read1() if sys.stdin else b""  # type: ignore[union-attr]
            if not chunk:
                print(end="\n" if awaits_enter else "")
                return _QUIT
            self._typed += (
                each for each in graphemes(self._decoder.decode(chunk)) if not each.isspace()
            )
        return self._typed.popleft()


def __getattr__(name: str) -> object:
    """`command` serves only --help and shell completion, so a game never imports click."""
    if name != "command":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from wilywords.cli.hangman_help import command

    return command
