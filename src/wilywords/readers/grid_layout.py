"""Which lines of a puzzle file are the grid's rows, and which stand above or below it."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby, pairwise

from wilywords.readers.grid_lines import EMPTY, GAP, JUNK, PACKED, PROSE, Line
from wilywords.wordsearch.grid import HOLE

Block = list[Line]


def find_rows(lines: list[Line], are_its_words: Callable[[Block, Block], bool]) -> list[Line]:
    """The grid's rows, ragged ones included.

    `are_its_words(rows, block)` settles the one case that looks can't: unspaced lines below
    an unspaced grid, all as long as its rows.
    """
    lines = _before_the_list(lines)
    filled = [line for line in lines if line.has_cells]
    if not any(_has_letters(line) for line in filled):
        return []
    core = _core(filled)
    blocks = _blocks(lines, core)
    numbers = {line.number for line in core}
    shares = [min(2, sum(line.number in numbers for line in block)) for block in blocks]
    at = shares.index(max(shares))
    first = last = at
    # A block of rows joins the grid, and so does whatever lies between the two.
    for n in range(at - 1, -1, -1):
        if _continues(blocks[n], core):
            first = n
        elif len(blocks[n]) > 1 or not _alike(blocks[n][0], core[0]):
            break
    for n in range(at + 1, len(blocks)):
        if _continues(blocks[n], core):
            if core[0].spacing == PACKED and are_its_words(_joined(blocks[first:n]), blocks[n]):
                break
            last = n
        elif len(blocks[n]) > 1 or not _alike(blocks[n][0], core[0]):
            break
    return _without_titles(_joined(blocks[first : last + 1]), core)


def introduces_list(line: Line) -> bool:
    return line.text.strip(" \t,;") == "-" or (
        line.spacing == PROSE and line.text.rstrip(' \t,;"*').endswith(":")
    )


def _before_the_list(lines: list[Line]) -> list[Line]:
    """The lines up to the first `-` or heading that follows two like rows."""
    previous, seen_rows = None, False
    for at, line in enumerate(lines):
        if introduces_list(line) and (seen_rows or (previous and line.spacing == GAP)):
            return lines[:at]
        if line.has_cells and line.spacing != PROSE:
            seen_rows |= previous is not None and _shape(previous) == _shape(line)
            previous = line
    return lines


def _has_letters(line: Line) -> bool:
    return any(cell not in (HOLE, EMPTY, JUNK) for cell in line.cells)


def _shape(line: Line) -> tuple[str, int]:
    return "spaced" if line.is_spaced else line.spacing, len(line.cells)


def _alike(line: Line, row: Line) -> bool:
    if line.spacing == PROSE:
        return row.spacing == PROSE and not introduces_list(line)
    return len(line.cells) == 1 or _shape(line)[0] == _shape(row)[0]


def _core(filled: list[Line]) -> list[Line]:
    """The run of like lines that is most surely part of the grid."""
    runs = [list(run) for _, run in groupby(filled, _shape)]
    runs = [run for run in runs if any(map(_has_letters, run))]

    def merit(run: list[Line]) -> tuple[bool, bool, bool, bool, int]:
        row, several = run[0], len(run) > 1
        wide_and_spaced = row.is_spaced and len(row.cells) > 2
        return (
            wide_and_spaced and several,
            wide_and_spaced and sum(_alike(line, row) for line in filled) > 1,
            several and (row.spacing != PROSE or len(run) > 2),
            row.spacing != PROSE,
            len(run) * len(row.cells),
        )

    best = max(runs, key=merit)
    if best[0].is_spaced and len(best[0].cells) > 1:
        return best
    # A long list can outweigh its grid, but the grid comes first and has room for the words.
    for run in runs[: runs.index(best)]:
        roomy = max(len(run), len(run[0].cells)) >= len(best[0].cells)
        if roomy and (run[0].is_spaced or (len(run) > 1 and run[0].spacing == PACKED)):
            return run if len(run) > 1 or len(best) < 3 or len(best[0].cells) < 5 else best
    return best


def _blocks(lines: list[Line], core: list[Line]) -> list[Block]:
    """The lines in groups, cut where the gap is wider than it usually is between rows."""
    spaced_out: list[tuple[int, Line]] = []
    gap = 0
    for line in lines:
        if line.has_cells:
            spaced_out.append((gap, line))
            gap = 0
        gap += line.spacing == GAP
    gaps = Counter(
        gap
        for (_, above), (gap, line) in pairwise(spaced_out)
        if _shape(above) == _shape(line) == _shape(core[0])
    )
    usual = min(gaps, key=lambda gap: (-gaps[gap], gap), default=0)
    blocks: list[Block] = []
    for gap, line in spaced_out:
        # Double spacing is between rows; it doesn't tie a list or a title to the grid.
        foreign = gap and blocks and not (_fits(line, core) or _fits(blocks[-1][-1], core))
        if gap > usual or not blocks or (foreign and len(blocks[-1]) == 1):
            blocks.append([])
        elif usual and not gap and len(blocks[-1]) > 1 and _starts_list(blocks[-1], core):
            blocks.append([blocks[-1].pop()])
        blocks[-1].append(line)
    return blocks


def _fits(line: Line, core: list[Line]) -> bool:
    return _shape(line) == _shape(core[0])


def _starts_list(block: Block, core: list[Line]) -> bool:
    """Whether a double-spaced block ends in the first line that is no row."""
    return _fits(block[-2], core) and not _fits(block[-1], core)


def _continues(block: Block, core: list[Line]) -> bool:
    """Whether a block that is set apart from the grid holds more of its rows."""
    fitting = sum(_fits(line, core) for line in block)
    alike = sum(_alike(line, core[0]) for line in block)
    if core[0].is_table_row and len({line.cells.count(EMPTY) for line in core[1:]}) > 1:
        return fitting > 0  # in a shape, an empty row is a row of holes
    return alike > 1 and (fitting > 0 if core[0].is_spaced else 2 * fitting > alike)


def _trimmed(line: Line) -> str:
    return "".join(line.cells).strip(EMPTY)


def _joined(blocks: list[Block]) -> Block:
    return [line for block in blocks for line in block]


def _without_titles(block: Block, core: list[Line]) -> Block:
    """The block from its first row to its last."""
    spacings = Counter(line.spacing for line in block[1:-1] if _alike(line, core[0]))
    # Where the inner rows agree on one separator, a line with another is spaced differently.
    strict = core[0].is_spaced and len(spacings) == 1 and spacings.total() > 1

    def is_row(line: Line) -> bool:
        if not _has_letters(line):
            return _fits(line, core)
        if line.is_table_row and len(_trimmed(line)) == 1:
            return _alike(line, core[0]) and core[0].is_spaced
        return _alike(line, core[0]) and (
            not strict or line.spacing in spacings or len(line.cells) == 1
        )

    rows = [at for at, line in enumerate(block) if is_row(line)]
    return block[rows[0] : rows[-1] + 1] if rows else core
