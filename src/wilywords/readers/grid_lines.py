"""What each line of a puzzle file looks like on its own: its cells, and how they are spaced."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from wilywords.letters import graphemes, is_letter, normalised
from wilywords.readers.tables import DELIMITERS, Row, split_cells
from wilywords.wordsearch.grid import HOLE

# Two kinds of cell that only a table has: nothing, and something that is no letter.
EMPTY = " "
JUNK = "?"

# A line's spacing is the character between its letters, or one of these.
PACKED = "packed"
PROSE = "prose"
GAP = "gap"  # a blank line or a plain rule, which sets lines apart
FRAME = "frame"  # a table's border or its column numbers, which doesn't

_ROW_NUMBER = re.compile(r"\s*(?:(?i:row)\s*)?[(\[]?\d+[.):\]]?\s*(?:[|│]\s*(?=[^|│]*$))?")
_BARS = str.maketrans("│┃║¦", "||||")
_SAMPLE = 200
_LONGEST_GAP = 1000


class Line(NamedTuple):
    """`text` is the line as typed; of a long row of plain letters, only its start."""

    number: int
    spacing: str
    cells: Sequence[str]
    text: str

    @property
    def has_cells(self) -> bool:
        return self.spacing not in (GAP, FRAME)

    @property
    def is_table_row(self) -> bool:
        return self.spacing in DELIMITERS

    @property
    def is_spaced(self) -> bool:
        return len(self.spacing) == 1


def lines_of_text(text: str) -> Iterator[Line]:
    start, number = 0, 1
    while start < len(text):  # not `split`, which would hold a second copy of a huge file
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        yield read_line(number, text[start:end])
        start, number = end + 1, number + 1


def lines_of_sheet(rows: list[Row]) -> Iterator[Line]:
    for above, row in pairwise([rows[0], *rows]):
        for number in range(above.number + 1, row.number)[:_LONGEST_GAP]:
            yield Line(number, GAP, "", "\t")
        yield _table_line(row.number, row.cells, "\t", "\t".join(row.cells))


def read_line(number: int, text: str) -> Line:
    text = normalised(text)
    if plain := _plain_row(number, text):
        return plain
    bare = text.translate(_BARS).strip(" \xa0")
    if not any(map(is_letter, set(bare))) and HOLE not in bare:
        is_frame = any(char.isdigit() or char in "|+" or "┌" <= char <= "╬" for char in bare)
        is_table_gap = bare.strip(DELIMITERS + ' "') == "" and "|" not in bare
        return Line(number, FRAME if is_frame else GAP, "", "\t" if bare and is_table_gap else text)
    delimiter = max(DELIMITERS, key=bare.count)
    if delimiter in bare:
        cells = split_cells(bare, delimiter)
        # With as many spaces as delimiters, a tab or a bar is only an indent or a border.
        if bare.count(delimiter) >= sum(cell.count(" ") for cell in cells):
            return _table_line(number, cells, delimiter, text)
    return _free_line(number, bare, text)


def _plain_row(number: int, text: str) -> Line | None:
    """The usual row, recognised without a step for each letter."""
    row = text.rstrip(" ")
    spacing = row[1:2]
    if spacing and spacing in " \t,;" and len(row) % 2 and row[1::2] == spacing * (len(row) // 2):
        cells = row[::2]
    else:
        cells, spacing = row, PACKED if len(row) > 1 else " "
    if cells.isascii():
        letters = cells.encode().replace(b".", b"A").isalpha()
    else:
        distinct = "".join(set(cells) - {HOLE})
        letters = all(map(is_letter, distinct)) and len(graphemes(distinct)) == len(distinct)
    return Line(number, spacing, cells, text[:_SAMPLE]) if letters else None


def _table_line(number: int, cells: list[str], delimiter: str, text: str) -> Line:
    contents = {cell: _content(cell) for cell in set(cells)}
    words = [cell for cell in cells if contents[cell] not in (EMPTY, JUNK)]
    if not words:
        return Line(number, FRAME if any(cells) else GAP, "", text or "\t")
    singles = sum(len(graphemes(contents[cell])) == 1 for cell in words)
    if len(words) == 1 and not singles:  # a whole row, or a title, in one cell
        return _free_line(number, words[0], text)
    if 2 * singles <= len(words):
        return Line(number, PROSE, _letters(" ".join(words)), text)
    return Line(number, delimiter, [contents[cell] for cell in cells], text)


def _content(cell: str) -> str:
    if cell in ("", HOLE):
        return cell or EMPTY
    return "".join(_letters(cell)) or JUNK


def _letters(text: str) -> list[str]:
    return [each for each in graphemes(text) if is_letter(each)]


def _free_line(number: int, bare: str, text: str) -> Line:
    if label := _ROW_NUMBER.match(bare):
        bare = bare[label.end() :]
    bare = bare.strip()
    if plain := _plain_row(number, bare):
        return plain._replace(text=text[:_SAMPLE])
    marks = graphemes(bare)
    runs = [list(run) for inside, run in groupby(marks, _is_cell) if inside]
    words = [list(run) for letters, run in groupby(marks, is_letter) if letters]
    letters = sum(map(len, words))
    singles = sum(len(word) == 1 for word in words)
    if bare.endswith(":"):
        return Line(number, PROSE, _letters(bare), text)
    if len(runs) > 1 and (2 * singles > letters or not letters):
        # A dot that touches a letter is punctuation; one that stands alone is a hole.
        cells = [c for run in runs for c in ([m for m in run if m != HOLE] or run)]
        return Line(number, " ", cells, text)
    cells = [cell for run in runs for cell in run]
    if not cells:
        return Line(number, FRAME, "", text)
    if any(mark.isspace() for mark in bare.strip("|+* \t")) or "__" in bare:
        return Line(number, PROSE, _letters(bare), text)
    return Line(number, PACKED if len(cells) > 1 else " ", cells, text)


def _is_cell(mark: str) -> bool:
    return mark == HOLE or is_letter(mark)
