"""Solving: find the words in a grid, and draw the answers."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from wilywords.jobs.load_words import Words
from wilywords.jobs.open_grid import GridSource, OpenPuzzle, open_puzzle, words_for
from wilywords.jobs.scan import doubt_notes, mend, outline
from wilywords.letters import capitals, distinct_words
from wilywords.messages import OptionError, listed
from wilywords.wordsearch.grid import ALL_DIRECTIONS, MAX_CELLS, parse_directions
from wilywords.wordsearch.puzzle import WordList
from wilywords.wordsearch.solution import Solution
from wilywords.wordsearch.solver import find_words


def solve(
    grid: GridSource,
    words: Words | None = None,
    *,
    directions: str | Iterable[str] | None = None,
    all: bool = False,
    discover: bool = False,
    min_length: int = 4,
    encoding: str | None = None,
    clues: bool | None = None,
    max_cells: int = MAX_CELLS,
) -> Solution:
    """Find words in a grid: a `Grid`, a `Puzzle`, a list of rows, a text, or a file of any kind.

    Without `words`, they are the puzzle's own, or those in `words.txt` beside its file.
    `all` keeps every occurrence. `discover` adds the common English words that are there,
    from `min_length` letters, and needs no list.
    """
    allowed = ALL_DIRECTIONS if directions is None else parse_directions(directions)
    if not isinstance(min_length, int) or min_length < 1:
        raise OptionError("the minimum length must be 1 or more.", field="min_length")
    puzzle = open_puzzle(grid, encoding=encoding, max_cells=max_cells)
    needs_no_list = discover and words is None
    word_list = WordList(()) if needs_no_list else words_for(puzzle, words, encoding, clues)
    wanted = distinct_words([entry.word for entry in word_list.entries])
    letters, notes = puzzle.file.grid, puzzle.file.notes
    if puzzle.scan:
        mended = mend(puzzle.scan, list(wanted.values()))
        letters, notes = mended.grid, (*mended.notes, *doubt_notes(mended))

    common = _common_words(min_length) if discover else {}
    found, unaccented = find_words(
        letters, common | wanted if common else wanted, allowed, every=all
    )
    wanted |= {key: word for key, word in common.items() if key in found and key not in wanted}

    notes += word_list.notes
    if len(wanted) > 1 and not found and min(map(len, wanted)) > max(letters.rows, letters.cols):
        notes += ("every word is longer than the grid; are the puzzle and the list swapped?",)
    if unaccented:
        names = listed([capitals(word) for word in unaccented])
        notes += (f"matched {names} without the accents that the grid doesn't have.",)
    return Solution(letters, wanted, found, tuple(dict.fromkeys(notes)))


def _common_words(min_length: int) -> dict[str, str]:
    from wilywords.lexicon.vocabulary import all_words

    words = sorted(word for word in all_words("common") if len(word) >= min_length)
    return distinct_words(sorted(words, key=len, reverse=True))


def check_answer_suffix(path: Path) -> None:
    if path.suffix.lower() not in (".png", ".svg", ".pdf", ".jpg", ".jpeg"):
        raise OptionError(
            f"{path}: that is no kind of picture that can be drawn; end it in .png, .svg or .pdf.",
            field="out",
        )


def answer_file(puzzle: OpenPuzzle, solution: Solution, suffix: str, font: Path | None) -> bytes:
    """The words outlined: on the photo itself if the puzzle came from one, else on a clean grid."""
    if puzzle.scan and suffix != ".svg":
        return outline(puzzle.scan, chain.from_iterable(solution.matches.values()), suffix)
    from wilywords.printing.layout.answer_picture import answer_picture

    return answer_picture(solution.grid, solution.matches, suffix, font=font)
