"""The daily evil hangman."""

from wilywords.chance import Chance
from wilywords.hangman.dictionary import Dictionary, built_in
from wilywords.jobs.hangman.new_game import Hangman

_LENGTHS = range(6, 10)
_GUESSES = 10
# With every word to choose from, the same letters would win on every day of the same length.
_WORDS = 500


def daily_game(seed: int) -> Hangman:
    """The game for a date's seed, such as 20260309: the greedy host, with that day's words."""
    chance = Chance(seed, "daily")
    length = chance.choice(_LENGTHS)
    words = list(built_in("common").index(length).words)
    chance.shuffle(words)
    dictionary = Dictionary(sorted(words[:_WORDS]), "the day's words")
    return Hangman(length=length, guesses=_GUESSES, dictionary=dictionary, seed=seed)
