"""The maker: from a word list and options to a finished, checked puzzle."""

from wilywords.messages import DoesNotFitError
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.maker.capacity import Capacity
from wilywords.wordsearch.maker.grid_words import GridWords
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.maker.sizing import Sizer
from wilywords.wordsearch.puzzle import Puzzle, WordList


def make_puzzle(words: WordList, options: MakeOptions, progress: Progress | None = None) -> Puzzle:
    """A puzzle that keeps every guarantee, or a `DoesNotFitError` with a size that works."""
    sizer = Sizer(GridWords(words, options), options, progress)
    if options.size is None:
        return sizer.comfortable()
    return sizer.smallest() if options.size == "smallest" else sizer.exactly(options.size)


def check_fit(words: WordList, options: MakeOptions) -> None:
    """Raise at once if it takes no search to see that these words can't make this puzzle."""
    wording = GridWords(words, options)
    if isinstance(options.size, tuple) and (
        cause := Capacity(options.size, wording, options).obstacle()
    ):
        way_out = "add words, or use a smaller size" if options.cover else "use a larger size"
        raise DoesNotFitError(f"{cause}; {way_out}.")


def may_leave_words_out(words: WordList, options: MakeOptions) -> bool:
    if options.pick is None:
        return options.cover
    return options.cover or options.pick < len(GridWords(words, options).entries)
