"""Making one puzzle."""

from wilywords.jobs.front_end import FrontEnd
from wilywords.jobs.load_words import Words, load_words
from wilywords.jobs.options.make_options import PuzzleOptions
from wilywords.lexicon.languages import capitals_in
from wilywords.storage.puzzle_json import json_bytes, puzzle_to_dict
from wilywords.wordsearch.maker import make_puzzle
from wilywords.wordsearch.puzzle import Puzzle, WordList

PUZZLE_FILES = ("puzzle.txt", "words.txt", "puzzle.json")


def make(words: Words, options: PuzzleOptions, front_end: FrontEnd) -> Puzzle:
    """A puzzle of these words."""
    puzzle = make_puzzle(words_to_hide(words, options, front_end), options, front_end.progress)
    check_limits(puzzle, front_end, "size")
    front_end.note(*puzzle.notes)
    return puzzle


def words_to_hide(words: Words, options: PuzzleOptions, front_end: FrontEnd) -> WordList:
    """The word list, once it and the size are known to be within the front end's limits."""
    if isinstance(options.size, tuple):
        front_end.check_size(*options.size, "size")
    word_list = load_words(
        words, encoding=options.encoding, clues=options.clues, keep_title=options.keep_title
    )
    is_pool = options.cover or options.pick is not None
    front_end.check_count(len(word_list.entries), "word", "words", pool=is_pool)
    return word_list


def check_limits(puzzle: Puzzle, front_end: FrontEnd, field: str) -> None:
    front_end.check_size(puzzle.grid.rows, puzzle.grid.cols, field)
    front_end.check_count(len(puzzle.answers), "word", field)


def puzzle_files(puzzle: Puzzle) -> dict[str, bytes]:
    """The contents of `puzzle.txt`, `words.txt` and `puzzle.json`, by name."""
    contents = (
        f"{puzzle.grid}\n".encode(),
        "".join(f"{capitals_in(word, '')}\n" for word in puzzle.words).encode(),
        json_bytes(puzzle_to_dict(puzzle)),
    )
    return dict(zip(PUZZLE_FILES, contents, strict=True))
