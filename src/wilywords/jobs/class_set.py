"""A class set: different grids of the same words, each of a size that suits the page."""

from dataclasses import replace

from wilywords.jobs.fit_to_page import page_order, seed_for
from wilywords.jobs.pool import Order, fill, fill_all
from wilywords.jobs.sheet_files import SheetOptions, fitting_the_page
from wilywords.messages import OptionError, OutputError, WilywordsError, counted
from wilywords.printing.layout.puzzle_page import check_grid
from wilywords.printing.layout.puzzle_text import DEFAULT_TITLE, tidy
from wilywords.printing.layout.worksheet_pages import Worksheet, body_of
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.puzzle import Entry, Puzzle, WordList

MOST_VERSIONS = 10_000
_TRIES_A_VERSION = 8


def check_versions(versions: object) -> None:
    if type(versions) is not int or not 1 <= versions <= MOST_VERSIONS:
        raise OptionError(f"--versions must be from 1 to {MOST_VERSIONS:,}.", field="versions")


def class_set(
    words: WordList,
    making: MakeOptions,
    versions: int,
    options: SheetOptions,
    progress: Progress | None = None,
    *,
    pool: bool = True,
) -> list[Puzzle]:
    check_versions(versions)
    if options.suffix == ".html":
        order = Order(words, making)
        return _versions_of(_made(order, versions, progress), order, versions, progress, pool)
    style, area = options.style, body_of(options.paper)
    # Whatever won't fit the page is refused as early as it can be known.
    with fitting_the_page(style):
        if isinstance(making.size, tuple):
            check_grid(making.size, style, area)
        title = tidy(making.title or words.title) or DEFAULT_TITLE
        order = page_order(words, making, title, style, area)
        first = _made(order, versions, progress)
        Worksheet(first, style, options.paper, None)
    return _versions_of(first, order, versions, progress, pool)


def _made(order: Order, versions: int, progress: Progress | None) -> Puzzle:
    outcome = fill(order, progress if versions == 1 else None)
    if isinstance(outcome, WilywordsError):
        raise outcome
    return outcome


def _versions_of(
    first: Puzzle, order: Order, versions: int, progress: Progress | None, pool: bool
) -> list[Puzzle]:
    words, making = order.words, order.options
    if making.pick and not making.cover:
        picked = tuple(Entry(answer.word, answer.clue) for answer in first.answers)
        words, making = replace(words, entries=picked, notes=()), replace(making, pick=None)
    puzzles = {first.grid: first}
    # The first's size is fair to the class, and saves looking for one again. Only what fails at
    # that size is made up for as the options have it.
    alike = replace(making, size=(first.grid.rows, first.grid.cols))
    tried = failed = 0
    while len(puzzles) < versions:
        if failed > 2 * versions or tried > _TRIES_A_VERSION * versions:
            raise OutputError(
                f"only {counted(len(puzzles), 'different grid')} of these words turned up, not "
                f"{versions:,}; give a larger --size, or fewer --versions.",
                field="versions",
            )
        numbers = range(tried, tried + versions - len(puzzles))
        tried = numbers.stop
        seeds = (seed_for(making.seed, "version", number) for number in numbers)
        chosen = making if failed else alike
        orders = [Order(words, replace(chosen, seed=seed), order.limits) for seed in seeds]
        for outcome in fill_all(orders, progress, pool=pool):
            if isinstance(outcome, Puzzle):
                puzzles.setdefault(outcome.grid, outcome)
            else:
                failed += 1
    return list(puzzles.values())
