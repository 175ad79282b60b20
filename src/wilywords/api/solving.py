"""Solving: read a grid, settle which words are meant, and find them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wilywords.api.inputs import Words, load_words
from wilywords.errors import InputError, OptionError, WilywordsError, listed, quoted
from wilywords.formats.document import Document, Source, open_source
from wilywords.formats.grids import GridFile, read_grid
from wilywords.formats.lists import ListReader
from wilywords.letters import capitals, key_of, keys_of
from wilywords.wordsearch.grid import ALL_DIRECTIONS, MAX_CELLS, Grid, parse_directions
from wilywords.wordsearch.puzzle import Answer, Entry, Puzzle, WordList
from wilywords.wordsearch.solution import Solution
from wilywords.wordsearch.solver import find_words

GridSource = Grid | Puzzle | Source | Iterable[str | Iterable[str]]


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
    """Find words in a grid.

    Without `words`, they are the puzzle's own, or those in `words.txt` beside its file.
    `all` keeps every occurrence. `discover` adds the common English words that are there,
    from `min_length` letters, and needs no list.
    """
    allowed = ALL_DIRECTIONS if directions is None else parse_directions(directions)
    if not isinstance(min_length, int) or min_length < 1:
        raise OptionError("the minimum length must be 1 or more.", field="min_length")
    puzzle, document = open_puzzle(grid, encoding, max_cells)
    if discover and words is None:
        word_list = WordList(())
    else:
        beside = grid.with_name("words.txt") if isinstance(grid, Path) else None
        word_list = words_for(puzzle, document, words, beside, encoding, clues)

    wanted = _distinct([entry.word for entry in word_list.entries])
    common = {}
    if discover:
        from wilywords.lexicon.vocabulary import all_words

        candidates = sorted(all_words("common"), key=lambda word: (-len(word), word))
        common = _distinct([word for word in candidates if len(word) >= min_length])
    found, unaccented = find_words(
        puzzle.grid, common | wanted if common else wanted, allowed, every=all
    )
    wanted |= {key: word for key, word in common.items() if key in found and key not in wanted}

    notes = [*puzzle.notes, *word_list.notes]
    if unaccented:
        names = listed([capitals(word) for word in unaccented])
        notes.append(f"matched {names} without the accents that the grid doesn't have.")
    return Solution(puzzle.grid, wanted, found, tuple(dict.fromkeys(notes)))


def load_puzzle(
    source: GridSource,
    words: Words | None = None,
    *,
    encoding: str | None = None,
    clues: bool | None = None,
    max_cells: int = MAX_CELLS,
) -> Puzzle:
    """A puzzle fit to print or play: a `puzzle.json` as it is, or any other grid, solved."""
    file, document = open_puzzle(source, encoding, max_cells)
    if file.puzzle and words is None:
        return file.puzzle
    beside = source.with_name("words.txt") if isinstance(source, Path) else None
    word_list = words_for(file, document, words, beside, encoding, clues)
    solution = solve(file.grid, word_list)
    answers: dict[str, Answer] = {}
    for word, clue in word_list.entries:
        if match := solution[word]:
            answers.setdefault(key_of(word), Answer(word, match, clue))
    if missing := [word for word, match in solution.items() if match is None]:
        raise InputError(
            f"{document.name}: the grid doesn't hold {listed(missing)}; correct the grid or the list.",
            field="words",
        )
    return Puzzle(
        grid=file.grid,
        answers=tuple(answers.values()),
        title=file.title or word_list.title,
        directions=parse_directions(answer.match.direction for answer in answers.values()),
        notes=file.notes + solution.notes,
    )


def _distinct(words: list[str]) -> dict[str, str]:
    """Each word by its key; of several spellings, the first."""
    keys = keys_of(words)
    distinct = dict(zip(keys, words, strict=True))
    if len(distinct) < len(words):
        distinct.update(zip(reversed(keys), reversed(words), strict=True))
    return distinct


def open_puzzle(
    source: GridSource, encoding: str | None, max_cells: int
) -> tuple[GridFile, Document]:
    """The grid with whatever came with it, and an empty document that bears its name."""
    unnamed = Document("", "the grid")
    if isinstance(source, Grid):
        return GridFile(source), unnamed
    if isinstance(source, Puzzle):
        words = WordList(tuple(Entry(answer.word, answer.clue) for answer in source.answers))
        return GridFile(source.grid, words=words, puzzle=source), unnamed
    try:
        if isinstance(source, str | Path | Document):
            document = open_source(source, unnamed.name)
            file = read_grid(document, encoding=encoding, max_cells=max_cells)
            return file, document._replace(content="")
        return GridFile(Grid.from_rows(source)), unnamed
    except WilywordsError as error:
        error.field = "encoding" if error.field == "encoding" else "grid"
        raise


def words_for(
    file: GridFile,
    document: Document,
    words: Words | None,
    beside: Path | None,
    encoding: str | None,
    clues: bool | None,
) -> WordList:
    """The words that were given, else those in the puzzle's own file, else those beside it."""

    def is_phrase(text: str) -> bool:
        return bool(find_words(file.grid, {key_of(text): text})[0])

    notes: tuple[str, ...] = ()
    if words is None and file.words and file.words.entries:
        return file.words
    if words is None and beside and beside.exists():
        words, is_fallback = beside, True
    else:
        is_fallback = words is None
    if below := file.below:
        if is_fallback:
            with suppress(InputError):
                own = ListReader(document, clues, is_phrase, []).read(below.rows, below.delimiter)
                if below.introduced or words is None or _mostly_there(file.grid, own):
                    return own
        text = quoted(", ".join(below.first.filled))
        notes = (document.note(f"skipped the footer, from {text} on.", below.first.number),)
    if words is None:
        place = f", and there is no {beside}" if beside else ""
        raise InputError(
            f"{document.name}: it has no word list{place}; name one, or try --discover.",
            field="words",
        )
    given = load_words(words, encoding=encoding, clues=clues, is_phrase=is_phrase)
    return WordList(given.entries, given.title, notes + given.notes)


def _mostly_there(grid: Grid, word_list: WordList) -> bool:
    """Tells a list from a footer, whose short words might be in any grid by chance."""
    words = _distinct([entry.word for entry in word_list.entries])
    found = [key for key in find_words(grid, words)[0] if len(key) > 2]
    return len(found) > 2 or 2 * len(found) >= len(words)
