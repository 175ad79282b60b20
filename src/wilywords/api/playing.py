"""Hangman: playing a game, asking for a hint, and the value of perfect play."""

from collections.abc import Iterable
from pathlib import Path

from wilywords.chance import Chance, fresh_seed
from wilywords.errors import InputError, OptionError, listed, quoted
from wilywords.formats.dictionary import read_dictionary
from wilywords.formats.document import Document, Source, open_source
from wilywords.hangman.dictionary import LENGTHS, Dictionary, built_in
from wilywords.hangman.game import Game
from wilywords.hangman.hosts import HOSTS
from wilywords.lexicon.vocabulary import check_vocabulary

DEFAULT_LENGTH = 5
DEFAULT_GUESSES = 26
# Shorter words are hopeless against an evil host, and longer ones no contest.
_FAIR_LENGTHS = range(5, 11)

DictionarySource = Source | Iterable[str] | Dictionary


class Hangman(Game):
    """A game of hangman against a `host`: "greedy", "ruthless" or "honest".

    The words come from `dictionary` (a `Path`, its text, or a list of words), else from the
    built-in `vocabulary`, "common" or "full". `guesses` is the number of misses that loses.
    `seed` picks the honest host's word, and the length where that is None.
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
    ) -> None:
        check_host(host)
        check_number(guesses, "guesses", least=1)
        seed = fresh_seed() if seed is None else check_number(seed, "seed")
        words = load_dictionary(dictionary, vocabulary, encoding)
        if length is None:
            lengths = playable_lengths(words)
            fair = [each for each in lengths if each in _FAIR_LENGTHS]
            length = Chance(seed, "length").choice(fair or lengths)
        super().__init__(words, check_length(length, words), guesses, host, seed)


def load_dictionary(
    dictionary: DictionarySource | None, vocabulary: str = "full", encoding: str | None = None
) -> Dictionary:
    check_vocabulary(vocabulary)
    if encoding is not None and not isinstance(encoding, str):
        raise OptionError("the encoding is not a name; give one such as utf-8.", field="encoding")
    if dictionary is None:
        return built_in(vocabulary)
    if isinstance(dictionary, Dictionary):
        return dictionary
    try:
        source = dictionary if isinstance(dictionary, str | Path | Document) else _lines(dictionary)
        return read_dictionary(open_source(source, "the dictionary"), encoding=encoding)
    except InputError as error:
        error.field = "dictionary"
        raise


def _lines(words: Iterable[str]) -> str:
    try:
        return "\n".join(words)
    except TypeError:
        raise InputError("the dictionary is not text; give a Path, a string or strings.") from None


def playable_lengths(dictionary: Dictionary) -> list[int]:
    lengths = [length for length in dictionary.counts if length in LENGTHS]
    if not lengths:
        raise InputError(
            f"{dictionary.name} has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters; add some.",
            field="dictionary",
        )
    return lengths


def check_length(length: int, dictionary: Dictionary) -> int:
    check_number(length, "length", least=LENGTHS[0], most=LENGTHS[-1])
    if not dictionary.pool(length).words:
        nearest = sorted(playable_lengths(dictionary), key=lambda other: abs(other - length))[:3]
        raise InputError(
            f"{dictionary.name} has no words of {length} letters; "
            f"try {listed([str(each) for each in sorted(nearest)]).replace(' and ', ' or ')}.",
            field="length",
        )
    return length


def check_host(host: object) -> str:
    if not isinstance(host, str) or host not in HOSTS:
        raise OptionError(
            f"{quoted(str(host))} is not a host; choose greedy, ruthless or honest.", field="host"
        )
    return host


def check_number(
    number: object, field: str, *, least: int | None = None, most: int | None = None
) -> int:
    if (
        isinstance(number, int)
        and not isinstance(number, bool)
        and (least is None or number >= least)
        and (most is None or number <= most)
    ):
        return number
    limits = ("" if least is None else f" from {least}") + ("" if most is None else f" to {most}")
    raise OptionError(
        f"{field} can't be {quoted(str(number))}; give a whole number{limits}.", field=field
    )
