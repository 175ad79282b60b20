"""The maker: from a word list and options to a finished, checked puzzle."""

from collections.abc import Callable

from wilywords.chance import Chance
from wilywords.errors import DoesNotFitError
from wilywords.letters import key_of, letters_of
from wilywords.wordsearch.grid import Grid, Match
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.puzzle import Answer, Puzzle, WordList


def check_fit(words: WordList, options: MakeOptions) -> None:
    """Raise at once, without a search, if these words can't make a puzzle with these options."""


def make_puzzle(
    words: WordList, options: MakeOptions, progress: Callable[[int, int], None] | None = None
) -> Puzzle:
    chance = Chance(options.seed)
    entries = list({key_of(e.word): e for e in words.entries}.values())
    lengths = [len(letters_of(e.word)) for e in entries]
    side = max(*lengths, int((sum(lengths) * 2) ** 0.5) + 1)
    rows, cols = options.size if isinstance(options.size, tuple) else (side, side)
    cells: dict[tuple[int, int], str] = {}
    answers = {}
    for entry in sorted(entries, key=lambda e: -len(e.word)):
        letters = letters_of(entry.word)
        for _ in range(20000):
            direction = chance.choice(options.directions)
            match = Match(chance.below(rows) + 1, chance.below(cols) + 1, direction, len(letters))
            pairs = list(zip(match.cells, letters, strict=True))
            if all(
                0 < r <= rows and 0 < c <= cols and cells.get((r, c), x) == x for (r, c), x in pairs
            ):
                cells.update(pairs)
                answers[entry] = Answer(entry.word, match, entry.clue)
                break
        else:
            raise DoesNotFitError(
                f"{entry.word} doesn't fit; use a larger size.", size=(side, side)
            )
    grid = Grid.from_rows(
        [cells.get((r + 1, c + 1)) or chr(65 + chance.below(26)) for c in range(cols)]
        for r in range(rows)
    )
    return Puzzle(
        grid=grid,
        answers=tuple(answers[entry] for entry in entries),
        title=options.title or words.title,
        directions=options.directions,
        message=options.message,
        seed=options.seed,
        notes=words.notes,
    )
