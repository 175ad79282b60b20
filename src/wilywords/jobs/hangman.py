"""Hangman: playing a game, asking for a hint, and the value of perfect play."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from wilywords.chance import Chance, fresh_seed
from wilywords.hangman.dictionary import LENGTHS, Dictionary, built_in
from wilywords.hangman.game import Game
from wilywords.hangman.hosts import HOSTS
from wilywords.hangman.rules import BLANK, Position
from wilywords.letters import graphemes, is_letter
from wilywords.lexicon.vocabulary import check_vocabulary
from wilywords.messages import InputError, OptionError, listed, quoted
from wilywords.readers.hangman_dictionary import read_dictionary
from wilywords.storage.document import Document, Source, open_source

if TYPE_CHECKING:
    from wilywords.hangman.advice import Hint
    from wilywords.hangman.value import Value

DEFAULT_LENGTH = 5
DEFAULT_GUESSES = 26
# Shorter words are hopeless against an evil host, and longer ones no contest.
_FAIR_LENGTHS = range(5, 11)
_ANALYSIS_STEPS = 150_000
# Phones and word processors turn two hyphens into a dash, and three dots into an ellipsis.
_BLANKS = {"_": BLANK, ".": BLANK, "?": BLANK, "—": BLANK * 2, "…": BLANK * 3}

DictionarySource = Source | Iterable[str] | Dictionary


class Hangman(Game):
    """A game of hangman against a `host`: "greedy", "ruthless" or "honest".

    The words come from `dictionary` (a `Path`, its text, or a list of words), else from the
    built-in `vocabulary`, "common" or "full". `guesses` is the number of misses that loses.
    `seed` picks the honest host's word, the length where that is None, and the ruthless host's
    answer where several are as good. It is drawn only for the first two, and is 0 otherwise.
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
        if seed is None:
            seed = fresh_seed() if host == "honest" or length is None else 0
        check_number(seed, "seed")
        words = load_dictionary(dictionary, vocabulary, encoding)
        if length is None:
            lengths = playable_lengths(words)
            fair = [each for each in lengths if each in _FAIR_LENGTHS]
            length = Chance(seed, "length").choice(fair or lengths)
        super().__init__(words, check_length(length, words), guesses, host, seed)


def hint(
    pattern: str,
    *,
    missed: Iterable[str] = "",
    vocabulary: str = "full",
    dictionary: DictionarySource | None = None,
    encoding: str | None = None,
) -> "Hint":
    """The words that fit a board such as "-o-ed" after the `missed` letters, and the best letter
    to try next. A blank is any of _ . ? and -."""
    from wilywords.hangman.advice import advise, fitting

    board, misses = _read_board(pattern), _read_missed(missed)
    if both := sorted(misses.intersection(board)):
        raise OptionError(
            f"{listed(both)} can't be both on the board and missed; correct one of the two.",
            field="missed",
        )
    words = load_dictionary(dictionary, vocabulary, encoding)
    pool, shown = words.pool(len(board)), "".join(board)
    left = fitting(pool, shown, misses)
    if not left:
        without = f" without {listed(sorted(misses), 26)}" if misses else ""
        raise InputError(
            f"no word in {words.name} fits {quoted(shown)}{without}; "
            "check the letters, or try another dictionary.",
            field="pattern",
        )
    position = Position(pool, left, shown, misses.union(board), DEFAULT_GUESSES)
    return advise(position)._replace(notes=words.notes)


def analyse(
    length: int | None = None,
    *,
    effort: float = 1,
    vocabulary: str = "full",
    dictionary: DictionarySource | None = None,
    encoding: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> "list[Value]":
    """The misses that perfect play comes to, for one word length or for each.

    `effort` multiplies the search's steps; `progress(done, total)` is told of them as they go.
    """
    from wilywords.hangman.value import values_of

    if isinstance(effort, bool) or not isinstance(effort, int | float) or not 0 < effort < 1e100:
        raise OptionError(
            f"the effort can't be {quoted(str(effort))}; give a number above 0.", field="effort"
        )
    words = load_dictionary(dictionary, vocabulary, encoding)
    lengths = playable_lengths(words) if length is None else [check_length(length, words)]
    pools = [words.pool(each) for each in lengths]
    return values_of(pools, round(effort * _ANALYSIS_STEPS), progress)


def _read_board(pattern: str) -> list[str]:
    text = pattern if isinstance(pattern, str) else ""
    for typed, meant in _BLANKS.items():
        text = text.replace(typed, meant)
    board = graphemes("".join(text.lower().split()))
    if len(board) not in LENGTHS or not all(each == BLANK or is_letter(each) for each in board):
        raise OptionError(
            f"{quoted(str(pattern))} is not a pattern; "
            f"give {LENGTHS[0]} to {LENGTHS[-1]} letters and blanks, such as _o_ed.",
            field="pattern",
        )
    return board


def _read_missed(missed: Iterable[str]) -> frozenset[str]:
    text = "".join(map(str, missed)) if isinstance(missed, Iterable) else "?"
    letters = frozenset(graphemes("".join(text.lower().replace(",", " ").split())))
    if not all(map(is_letter, letters)):
        raise OptionError(
            f"{quoted(str(missed))} is not a list of letters; give the misses like this: aet.",
            field="missed",
        )
    return letters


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
