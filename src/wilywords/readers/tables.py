"""Spreadsheets and CSV text as rows of cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from wilywords.messages import quoted
from wilywords.storage.document import Document

DELIMITERS = "\t;|,"
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_COMMENT = re.compile(r"#+ +\S")
_COVER_SHEET = re.compile(r"(?i)(?:read ?me|about|cover|info|instructions|notes)$")
_LARGEST_UNPACKED = 500_000_000


class Row(NamedTuple):
    """The trimmed cells of a line of text or a sheet's row. `number` counts from 1."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_comment(self) -> bool:
        """Whether the row is like "# Pets". A "#" alone is the header of a column of numbers."""
        return any(_COMMENT.match(cell) for cell in self.filled[:1])


def is_workbook(document: Document) -> bool:
    return isinstance(document.content, bytes) and document.content.startswith(_WORKBOOK_SIGNATURES)


def read_sheet(document: Document, wanted: Callable[[str], bool], notes: list[str]) -> list[Row]:
    """The filled rows of the sheet that holds the content.

    That is the first sheet with at least half as many `wanted` cells as the best one has. A sheet
    with a name such as "Read me" counts as having none.
    """
    sheets = {name: rows for name, rows in _sheets(document).items() if rows}
    if not sheets:
        raise document.error("the spreadsheet is empty; check that it is the right file.")
    scores = {
        name: sum(wanted(cell) for row in rows for cell in row.filled)
        * (not _COVER_SHEET.match(name))
        for name, rows in sheets.items()
    }
    chosen = next(name for name, score in scores.items() if 2 * score >= max(scores.values()))
    if len(sheets) > 1:
        notes.append(document.note(f"of {len(sheets)} sheets, read only {quoted(chosen)}."))
    return sheets[chosen]


def _sheets(document: Document) -> dict[str, list[Row]]:
    import python_calamine as calamine

    assert isinstance(document.content, bytes)
    _check_size(document, document.content)
    sheets = {}
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(document.content))
        for about in workbook.sheets_metadata:
            visible = about.visible == calamine.SheetVisibleEnum.Visible
            if visible and about.typ == calamine.SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(about.name)
                top, left = sheet.start or (0, 0)
                sheets[about.name] = [
                    Row(number, [""] * left + [_cell_text(value) for value in values])
                    for number, values in enumerate(sheet.to_python(), top + 1)
                    if values.count("") < len(values)
                ]
    except (KeyboardInterrupt, MemoryError):
        raise
    except BaseException:  # calamine's Rust panics don't derive from Exception.
        raise document.error(
            "this is no spreadsheet that can be read (it may be damaged, locked by a password, "
            "too large, or a Word file); copy its content to a new sheet, or to plain text."
        ) from None
    return sheets


def _check_size(document: Document, content: bytes) -> None:
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return  # an xls, or damage that the reader will report
    if unpacked > _LARGEST_UNPACKED:
        raise document.error("the spreadsheet unpacks to more than 500 MB; save it as CSV.")


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # what a spreadsheet makes of the words "true" and "false"
        return str(value).upper()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()


def split_cells(line: str, delimiter: str) -> list[str]:
    """One line's cells, with their quotes taken off."""
    if '"' in line and line.count('"') % 2 == 0:
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            return [cell.strip() for cell in cells]
        except csv.Error:
            pass
    return [cell.strip() for cell in line.split(delimiter)]


def read_delimited(text: str, first_line: int = 1) -> tuple[list[Row], str]:
    """Text as a table, and the delimiter that most of its lines have ("" for none)."""
    lines = ["" if line.startswith("```") else line for line in text.split("\n")]
    if lines[0].lower().startswith("sep=") and len(lines[0].rstrip(" ")) == 5:  # Excel's hint
        delimiter, lines[0] = lines[0][4], ""
    else:
        delimiter = _likeliest_delimiter(lines)
    rows, at = [], 0
    while at < len(lines):
        span = _lines_in_record(lines, at, delimiter)
        record = " ".join(lines[at : at + span])
        rows.append(Row(first_line + at, split_cells(record, delimiter or "\t")))
        at += span
    return rows, delimiter


def _likeliest_delimiter(lines: list[str]) -> str:
    """The delimiter that the most lines have outside quotes."""
    votes: Counter[str] = Counter()
    for line in lines:
        unquoted = "".join(line.strip(" ").split('"')[::2] if line.count('"') % 2 == 0 else line)
        votes.update(mark for mark in DELIMITERS if mark in unquoted)
    return max(DELIMITERS, key=votes.__getitem__) if votes else ""


def _lines_in_record(lines: list[str], at: int, delimiter: str) -> int:
    """How many lines the record that starts at line `at` takes up.

    It is more than one if a quoted cell holds line breaks. The quote must open at the start of a
    cell and close at its end within five lines, so that a stray one, as in `12" ruler`, swallows
    nothing.
    """
    before = lines[at].rpartition('"')[0]
    if delimiter and lines[at].count('"') % 2 and (not before or before.endswith(delimiter)):
        for span, line in enumerate(lines[at + 1 : at + 6], 2):
            if line.count('"') % 2:
                after = line.replace('""', "").partition('"')[2]
                return span if not after.strip() or after.startswith(delimiter) else 1
    return 1
