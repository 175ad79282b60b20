"""`wilywords hangman --casual`: the game for fun, with a gallows, hints and a confession."""

import sys
import textwrap
import unicodedata
from itertools import count, zip_longest

import click

from wilywords.chance import fresh_seed
from wilywords.cli.hangman.choose_dictionary import chosen_dictionary
from wilywords.cli.hangman.flags import Flags
from wilywords.cli.hangman.hint_sentence import hint_sentence
from wilywords.cli.terminal import show_notes, wants_colour
from wilywords.hangman.dictionary import Dictionary
from wilywords.hangman.game import Slip, Turn
from wilywords.hangman.rules import BLANK
from wilywords.jobs.hangman import Hangman
from wilywords.letters import graphemes
from wilywords.messages import InputError, counted

_GUESSES = 8
_WIDTH = 79
_LETTERS_IN_A_ROW = 13
_MOST_LETTERS = 8 * _LETTERS_IN_A_ROW
# Digit N marks where the Nth character of _PARTS is drawn.
_GALLOWS = """\
  +-----+
  |     1
  |     2
  |    536
  |     4
  |    7 8
 ==========="""
_PARTS = "|O||/\\/\\"


def play_casually(flags: Flags) -> int:
    words = chosen_dictionary(flags.dictionary, flags.vocabulary or "common", flags.encoding)
    show_notes(words.notes)
    for seed in count(fresh_seed() if flags.seed is None else flags.seed):
        game = Hangman(
            length=flags.length,
            guesses=flags.guesses or _GUESSES,
            host=flags.host,
            dictionary=words,
            seed=seed,
        )
        if flags.length is None or flags.host == "honest":
            show_notes([f"--seed {seed} plays this game again."])
        if not (_play_out(game, flags, _letter_board(words, game.length)) and _wants_another()):
            break
    _say("Goodbye.")
    return 0


def _letter_board(words: Dictionary, length: int) -> list[str]:
    """The letters to show, with é after e and ß after s. Thousands, as in Chinese, are no help."""
    letters = words.letters if len(words.letters) <= _MOST_LETTERS else words.index(length).alphabet
    if len(letters) > _MOST_LETTERS:
        return []
    return sorted(letters, key=lambda each: (unicodedata.normalize("NFD", each.upper()), each))


def _play_out(game: Hangman, flags: Flags, alphabet: list[str]) -> bool:
    """Play one game. Returns False if the player leaves before the end."""
    _say(f"\nI am thinking of a word of {game.length} letters.")
    _say("Type a letter or the whole word, ? for a hint, or # to leave.")
    _draw(game, alphabet)
    while game.status == "playing":
        typed = _ask("Your guess: ")
        if typed is None or typed == "#":
            return False
        if typed == "?":
            hint = game.hint()
            _say(click.style(f"{_fitting(len(hint.words))} {hint_sentence(hint)}", fg="cyan"))
        elif typed:
            try:
                turn = game.guess(typed)
            except InputError as error:
                _say(click.style(str(error), fg="yellow"))
            else:
                _tell_of(turn, game, flags)
                _draw(game, alphabet)
    word = click.style(game.word, bold=True)
    _say(f"You win! The word is {word}." if game.status == "won" else f"You lose. It was {word}.")
    _confess(game)
    return True


def _tell_of(turn: Turn, game: Hangman, flags: Flags) -> None:
    if len(graphemes(turn.guess)) > 1:
        answer = f"Yes, it is {turn.guess}." if turn.hit else f"No, it is not {turn.guess}."
    else:
        answer = f"Yes, it has {turn.guess}." if turn.hit else f"No, it has no {turn.guess}."
    _say(click.style(answer, fg="green" if turn.hit else "red"))
    if flags.pattern_list:
        for family in turn.families:
            _say(f"  {family.pattern}  {counted(family.words, 'word')}")
    if flags.stats:
        _say(_fitting(turn.words_left))
    if flags.word_list:
        _say(textwrap.fill(" ".join(game.words), _WIDTH))


def _fitting(words: int) -> str:
    return f"{counted(words, 'word')} still {'fits' if words == 1 else 'fit'}."


def _draw(game: Hangman, alphabet: list[str]) -> None:
    hits = {turn.guess: turn.hit for turn in game.turns}
    keys = [_key(letter, hits.get(letter)) for letter in alphabet]
    starts = range(0, len(keys), _LETTERS_IN_A_ROW)
    missed = " ".join(guess for guess, hit in hits.items() if not hit)
    left = f"{game.remaining} miss{'' if game.remaining == 1 else 'es'} left"
    beside = [
        "",
        click.style(" ".join(graphemes(game.pattern)).replace(BLANK, "_"), bold=True),
        "",
        *(" ".join(keys[start : start + _LETTERS_IN_A_ROW]) for start in starts),
        "",
        f"{left}; missed: {missed}" if missed else left,
    ]
    colour = "red" if game.status == "lost" else None
    rows = zip_longest(_gallows(game.guesses - game.remaining, game.guesses), beside, fillvalue="")
    lines = (f"{click.style(row.ljust(16), fg=colour)}{text}" for row, text in rows)
    _say("\n".join(["", *lines, ""]))


def _gallows(misses: int, guesses: int) -> list[str]:
    """However many misses are allowed, the first starts the figure and the last ends it."""
    drawn = max(min(misses, 1), misses * len(_PARTS) // guesses)
    parts = _PARTS[:drawn].ljust(len(_PARTS))
    return _GALLOWS.translate(str.maketrans("12345678", parts)).splitlines()


def _key(letter: str, hit: bool | None) -> str:
    if hit is None:
        return letter
    if not wants_colour():
        return "/"
    return click.style(letter, fg="green" if hit else "red", strikethrough=True)


def _confess(game: Hangman) -> None:
    slips = game.confession()
    if game.host == "honest":
        _say("\nIt was my word all along. This is how you closed in on it:\n")
        last_heading = "Ruled out"
    else:
        _say(f"\nI confess: I never chose a word. I began with {slips[0].before:,}.\n")
        last_heading = "I slipped away from"
    rows = [("Guess", "Board", "Words left", last_heading)]
    rows += [(slip.guess, slip.pattern, f"{slip.after:,}", _dropped(slip)) for slip in slips]
    guess_width, board_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    for guess, board, left, dropped in rows:
        _say(f"  {guess:{guess_width}}  {board:{board_width}}  {left:>10}  {dropped}".rstrip())
    if game.host != "honest" and slips[-1].after > 1:
        _say(f"\nEven at the end I had {slips[-1].after:,} words to choose from.")
    _say("")


def _dropped(slip: Slip) -> str:
    """The words that a move ruled out: as many examples as fit on a line, and a count."""
    shown = slip.examples[: max(1, 32 // (len(slip.pattern) + 2))]
    more = slip.before - slip.after - len(shown)
    return ", ".join(shown) + (f" and {more:,} more" if more else "")


def _wants_another() -> bool:
    while True:
        answer = (_ask("Play again? [y/N] ") or "n").lower()
        if answer in ("y", "yes", "n", "no", "#"):
            return answer.startswith("y")
        _say("Please answer y or n.")


def _ask(prompt: str) -> str | None:
    """A line of input, or None at its end."""
    on_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    print(prompt, end="" if on_terminal else "\n", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if on_terminal and not line.endswith("\n"):
        print()
    return line.strip() if line else None


def _say(text: str) -> None:
    click.echo(text, color=wants_colour())
