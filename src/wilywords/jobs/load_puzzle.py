"""Keeping a finished puzzle, and opening one."""

from wilywords.jobs.load_words import Words
from wilywords.jobs.open_grid import GridSource, open_puzzle, words_for
from wilywords.jobs.solve import solve
from wilywords.letters import key_of
from wilywords.messages import InputError, listed
from wilywords.storage.puzzle_json import json_bytes, puzzle_to_dict
from wilywords.wordsearch.grid import MAX_CELLS, parse_directions
from wilywords.wordsearch.puzzle import Answer, Puzzle


def dumps(puzzle: Puzzle) -> str:
    """The text of `puzzle.json`, which `load` opens in this release and every later one."""
    if not isinstance(puzzle, Puzzle):
        raise InputError("this is not a puzzle; give what make or load returns.", field="puzzle")
    return json_bytes(puzzle_to_dict(puzzle)).decode()


def load(
    grid: GridSource,
    words: Words | None = None,
    *,
    encoding: str | None = None,
    clues: bool | None = None,
    max_cells: int = MAX_CELLS,
) -> Puzzle:
    """A puzzle fit to print or play: a `puzzle.json` as it is, or any other grid, solved.

    It takes a grid and words as `solve` does, but every word must be there.
    """
    opened = open_puzzle(grid, encoding=encoding, max_cells=max_cells)
    if opened.file.puzzle and words is None:
        return opened.file.puzzle
    word_list = words_for(opened, words, encoding, clues)
    solution = solve(opened, word_list)
    if missing := [word for word, match in solution.items() if match is None]:
        raise InputError(
            f"{opened.name}: the grid doesn't hold {listed(missing)}; correct it, or the list.",
            field="words",
        )
    answers: dict[str, Answer] = {}
    for word, clue in word_list.entries:
        if match := solution[word]:
            answers.setdefault(key_of(word), Answer(word, match, clue))
    return Puzzle(
        grid=solution.grid,
        answers=tuple(answers.values()),
        title=opened.file.title or word_list.title,
        directions=parse_directions(answer.match.direction for answer in answers.values()),
        notes=solution.notes,
    )
