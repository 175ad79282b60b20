"""`wilywords hangman --casual`: the game for fun, with a gallows, hints and a confession."""

from itertools import count

from wilywords.chance import fresh_seed
from wilywords.cli.hangman.choose_dictionary import chosen_dictionary
from wilywords.cli.hangman.flags import Flags
from wilywords.cli.hangman.one_game import GUESSES, MOST_LETTERS, ask, play_out, say
from wilywords.cli.terminal import show_notes
from wilywords.hangman.game import Slip
from wilywords.jobs.hangman import Hangman


def play_casually(flags: Flags) -> int:
    words = chosen_dictionary(flags.dictionary, flags.vocabulary or "common", flags.encoding)
    show_notes(words.notes)
    for seed in count(fresh_seed() if flags.seed is None else flags.seed):
        game = Hangman(
            length=flags.length,
            guesses=flags.guesses or GUESSES,
            host=flags.host or "greedy",
            dictionary=words,
            seed=seed,
        )
        if flags.length is None or flags.host == "honest":
            show_notes([f"--seed {seed} plays this game again."])
        few = len(words.letters) <= MOST_LETTERS
        say(f"\nI am thinking of a word of {game.length} letters.")
        if not play_out(game, flags, words.letters if few else words.index(game.length).alphabet):
            break
        _confess(game)
        if not _wants_another():
            break
    say("Goodbye.")
    return 0


def _confess(game: Hangman) -> None:
    slips = game.confession()
    if game.host == "honest":
        say("\nIt was my word all along. This is how you closed in on it:\n")
        last_heading = "Ruled out"
    else:
        say(f"\nI confess: I never chose a word. I began with {slips[0].before:,}.\n")
        last_heading = "I slipped away from"
    rows = [("Guess", "Board", "Words left", last_heading)]
    rows += [(slip.guess, slip.pattern, f"{slip.after:,}", _dropped(slip)) for slip in slips]
    guess_width, board_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    for guess, board, left, dropped in rows:
        say(f"  {guess:{guess_width}}  {board:{board_width}}  {left:>10}  {dropped}".rstrip())
    if game.host != "honest" and slips[-1].after > 1:
        say(f"\nEven at the end I had {slips[-1].after:,} words to choose from.")
    say("")


def _dropped(slip: Slip) -> str:
    """The words that a move ruled out: as many examples as fit on a line, and a count."""
    shown = slip.examples[: max(1, 32 // (len(slip.pattern) + 2))]
    more = slip.before - slip.after - len(shown)
    return ", ".join(shown) + (f" and {more:,} more" if more else "")


def _wants_another() -> bool:
    while True:
        answer = (ask("Play again? [y/N] ") or "n").lower()
        if answer in ("y", "yes", "n", "no", "#"):
            return answer.startswith("y")
        say("Please answer y or n.")
