"""`wilywords hangman`: the classic assignment's game, exact to the byte."""

from wilywords.cli.hangman.choose_dictionary import chosen_dictionary
from wilywords.cli.hangman.flags import Flags
from wilywords.cli.hangman.keyboard import QUIT, Keyboard
from wilywords.cli.terminal import show_notes, tell
from wilywords.hangman.dictionary import Dictionary
from wilywords.hangman.game import Game, Turn
from wilywords.hangman.rules import DEFAULT_GUESSES, DEFAULT_LENGTH
from wilywords.jobs.hangman.new_game import game_seed

WELCOME = "Welcome to the (Evil) Word Guessing Game!\n"


def play_classic(flags: Flags) -> int:
    dictionary = chosen_dictionary(flags.dictionary, flags.vocabulary, flags.encoding)
    show_notes(dictionary.notes)
    length, guesses = flags.length or DEFAULT_LENGTH, flags.guesses or DEFAULT_GUESSES
    _show_opening(flags, dictionary, length, guesses)
    if not dictionary.index(length).words:
        print(f"Dictionary has no words of length {length}.\nTerminating program...")
        return 1
    # Not `Hangman`, which would load the option checker only to check the flags a second time.
    host = flags.host or "greedy"
    game = Game(dictionary, length, guesses, host, game_seed(flags.seed, host, length))
    if host == "honest" and flags.seed is None:
        show_notes([f"--seed {game.seed} plays this word again."])
    _play_out(game, flags, dictionary.alphabet)
    return 0


def _show_opening(flags: Flags, dictionary: Dictionary, length: int, guesses: int) -> None:
    print(f"{WELCOME}\nGame Settings:\n  Word Size = {length}\n  Number of Guesses = {guesses}")
    for view, wanted in (
        ("Stats", flags.stats),
        ("Word List", flags.word_list),
        ("Letter List", flags.letter_list),
        ("Pattern List", flags.pattern_list),
    ):
        print(f"  View {view} Mode = {'ON' if wanted else 'OFF'}")
    words = dictionary.index(length).words
    if flags.stats:
        longest = max(dictionary.counts)
        # The assignment's array of words starts with 4 slots, and doubles when it is full.
        capacity = max(4, 1 << (len(words) - 1).bit_length())
        print(f"The dictionary contains {sum(dictionary.counts.values())} words total.")
        print(f"The longest word {dictionary.index(longest).words[0]} has {longest} chars.")
        print(f"The dictionary contains {len(words)} words of length {length}.")
        print(f"Max size of the dynamic words array is {capacity}.")
    if flags.word_list:
        print("\n  ".join([f"Words of length {length}:", *words]))


def _play_out(game: Game, flags: Flags, alphabet: frozenset[str]) -> None:
    keyboard = Keyboard()
    print(f"The word pattern is: {game.pattern}\n")
    if keyboard.on_terminal:
        tell("For a real contest, with a gallows and hints, play: wilywords hangman --casual")
    while game.status == "playing":
        guessed = sorted(turn.guess for turn in game.turns)
        print(f"Number of guesses remaining: {game.remaining}")
        if flags.letter_list:
            print("Previously guessed letters: " + "".join(f"{each} " for each in guessed))
        while (letter := keyboard.ask()) != QUIT and (letter not in alphabet or letter in guessed):
            print("Letter previously guessed..." if letter in guessed else "Invalid letter...")
        if letter == QUIT:
            print("Terminating game...")
            return
        _show_turn(game.guess(letter), game, flags)
    if game.status == "won":
        print("You solved the word!")
    else:
        print("You ran out of guesses and did not solve the word.")
    print(f"The word is: {game.word}\nGame over.")


def _show_turn(turn: Turn, game: Game, flags: Flags) -> None:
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
