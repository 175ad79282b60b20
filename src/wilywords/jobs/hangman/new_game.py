"""Starting a game of hangman from a user's options."""

from typing import TYPE_CHECKING

from wilywords.chance import Chance, fresh_seed
from wilywords.hangman.game import Game
from wilywords.hangman.rules import DEFAULT_GUESSES, DEFAULT_LENGTH
from wilywords.jobs.hangman.dictionaries import (
    DictionarySource,
    load_dictionary,
    playable_lengths,
    require_length,
)
from wilywords.messages import Message, OptionError, Phrase, Setting

if TYPE_CHECKING:
    from wilywords.hangman.phrases import Phrases

# Shorter words are hopeless against an evil host, and longer ones no contest.
_FAIR_LENGTHS = range(5, 11)


class Hangman(Game):
    """A game of hangman against a `host`: "greedy", "ruthless" or "honest".

    The words come from `dictionary` (a `Path`, its text, or a list of words), else from the
    built-in `vocabulary`, "common" or "full". `guesses` is the number of misses that loses.
    A `length` of None picks one at random.

    With `secret`, such as "cell wall", the host is honest and has that word or phrase. Its spaces,
    digits and punctuation are shown from the start.

    `seed` repeats a game: it decides the honest host's word, a random length, and the ruthless
    host's choice among equally good answers. If you give none, a game with the honest host or a
    random length gets a fresh seed, and any other game uses 0.
    """

    def __init__(
        self,
        *,
        length: int | None = DEFAULT_LENGTH,
        guesses: int = DEFAULT_GUESSES,
        host: str = "greedy",
        vocabulary: str = "full",
        dictionary: DictionarySource | None = None,
        encoding: str | None = None,
        seed: int | None = None,
        secret: str | None = None,
    ) -> None:
        from wilywords.hangman.options import HangmanOptions

        options = HangmanOptions.checked(length=length, guesses=guesses, host=host, seed=seed)
        length, seed = None if length is None else options.length, options.seed
        if secret is not None:
            phrase = _secret_phrase(secret, length, dictionary)
            super().__init__(phrase, phrase.length, options.guesses, "honest", seed or 0)
            return
        seed = game_seed(seed, options.host, length)
        words = load_dictionary(dictionary, vocabulary, encoding)
        if length is None:
            lengths = playable_lengths(words)
            fair = [each for each in lengths if each in _FAIR_LENGTHS]
            length = Chance(seed, "length").choice(fair or lengths)
        require_length(length, words)
        super().__init__(words, length, options.guesses, options.host, seed)


def _secret_phrase(
    secret: str, length: int | None, dictionary: DictionarySource | None
) -> "Phrases":
    from wilywords.hangman.rounds import Rounds
    from wilywords.options import invalid

    if not isinstance(secret, str):
        raise invalid("secret", "a word or a phrase", secret)
    phrase = Rounds([(secret, "")], "secret").phrases()
    if dictionary is not None or length not in (None, DEFAULT_LENGTH, phrase.length):
        other = "length" if dictionary is None else "dictionary"
        cause = Phrase("{} and {} both choose the word", Setting("secret"), Setting(other))
        raise OptionError(Message(cause, "leave one out"), field=other)
    return phrase


def game_seed(seed: int | None, host: str, length: int | None) -> int:
    """The seed that was given; else a fresh one if the game needs luck; else 0."""
    if seed is not None:
        return seed
    return fresh_seed() if host == "honest" or length is None else 0
