"""The maker: from a word list and options to a finished, checked puzzle."""

from wilywords.messages import DoesNotFitError, Message, Phrase, Setting
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.maker.capacity import Capacity
from wilywords.wordsearch.maker.grid_words import GridWords
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.maker.sizing import Sizer
from wilywords.wordsearch.puzzle import Puzzle, WordList


def make_puzzle(words: WordList, options: MakeOptions, progress: Progress | None = None) -> Puzzle:
    """A finished, checked puzzle. Raises `DoesNotFitError`, if possible with a size that works."""
    sizer = Sizer(GridWords(words, options), options, progress)
    if options.size is None:
        return sizer.comfortable()
    return sizer.smallest() if options.size == "smallest" else sizer.exactly(options.size)


def check_fit(words: WordList, options: MakeOptions) -> None:
    """Raise `DoesNotFitError` if the words plainly can't fit, as ELEPHANT can't in 5x5."""
    grid_words = GridWords(words, options)
    if isinstance(options.size, tuple) and (
        cause := Capacity(options.size, grid_words, options).obstacle()
    ):
        # These remedies read the same in every front end. The setting is there so that a front
        # end with no choice of size doesn't suggest one.
        size = Setting("size")
        if options.cover:
            raise DoesNotFitError(Message(cause, "add words", Phrase("use a smaller size", size)))
        larger = Phrase("use a larger size", size, otherwise="use fewer or shorter words")
        raise DoesNotFitError(Message(cause, larger))


def may_leave_words_out(words: WordList, options: MakeOptions) -> bool:
    """Whether the puzzle may hide only some of the list's words."""
    if options.pick is None:
        return options.cover
    grid_words = GridWords(words, options)
    return options.cover or options.pick < len(grid_words.entries) - len(grid_words.bonus)
