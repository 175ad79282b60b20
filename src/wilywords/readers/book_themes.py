"""Reads the themes of a book: a table with a puzzle in each row or column, or a folder of lists."""

import re
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from wilywords.letters import key_of, normalised
from wilywords.messages import InputError, OptionError, listed, message_of, quoted
from wilywords.readers.list_columns import column_name, names_other_column, names_words
from wilywords.readers.list_entries import split_entries
from wilywords.readers.tables import Row, is_workbook, read_delimited, read_sheet
from wilywords.readers.word_list import read_list
from wilywords.storage.document import Document, Source, decode, open_file, open_source
from wilywords.wordsearch.puzzle import Entry, WordList

_LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".xls", ".ods", "")
_TITLE_NAMES = re.compile(r"(?:puzzle )?(?:titles?|themes?|topics?|category|names?|puzzles?)")
_HEADER_DEPTH = 5


class Theme(NamedTuple):
    """One puzzle's title and words, and where they came from: "row 7", "column B", "pets.txt"."""

    words: WordList
    place: str


class Themes(NamedTuple):
    themes: tuple[Theme, ...]
    notes: tuple[str, ...]
    files: tuple[Path, ...]


def read_themes(
    source: Source,
    *,
    by: str = "rows",
    encoding: str | None = None,
    clues: bool | None = None,
    keep_title: bool = False,
) -> Themes:
    if by not in ("rows", "columns"):
        raise OptionError(f"themes go by rows or columns, not by {quoted(str(by))}.", field="by")
    if isinstance(source, Path) and source.is_dir():
        return _from_folder(source, encoding, clues, keep_title)
    document = open_source(source, "the themes")
    notes: list[str] = []
    if is_workbook(document):
        rows = read_sheet(document, lambda cell: bool(key_of(cell)), notes)
    else:
        rows = read_delimited(normalised(decode(document, encoding, notes)))[0]
    for row in rows:
        if row.is_comment and len(row.filled) == 1:
            notes.append(document.note(f"skipped {quoted(row.filled[0])} as a remark.", row.number))
    rows = [row for row in rows if len(row.filled) > row.is_comment]
    if by == "columns":
        rows = _transposed(_below_title(document, rows, notes))
    themes = _from_table(document, rows, by, clues, notes)
    if not any(theme.words.entries for theme in themes):
        raise document.error(
            f"there are no puzzles in it; give each {by[:-1]} a title and then its words."
        )
    return Themes(tuple(themes), tuple(notes), (source,) if isinstance(source, Path) else ())


def _from_folder(
    folder: Path, encoding: str | None, clues: bool | None, keep_title: bool
) -> Themes:
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    except OSError as error:
        raise InputError(f"{folder}: can't be read ({error.strerror}); check it.") from None
    visible.sort(key=_natural_order)
    files = [path for path in visible if path.is_file() and path.suffix.lower() in _LIST_SUFFIXES]
    if not files:
        raise InputError(
            f"{folder}: there are no word lists in it; add a .txt file for each puzzle."
        )
    notes, themes = [], []
    if others := [path.name for path in visible if path not in files]:
        notes.append(f"{folder}: skipped {listed(others)}; only word lists are read.")
    for path in files:
        try:
            words = read_list(
                open_file(path), encoding=encoding, clues=clues, keep_title=keep_title
            )
        except InputError as error:
            # The theme is left empty, so that all the faulty lists are reported together later.
            words = WordList((), notes=(message_of(error),))
        notes += words.notes
        title = words.title or _title_from_name(path)
        themes.append(Theme(replace(words, title=title, notes=()), path.name))
    return Themes(tuple(themes), tuple(notes), tuple(files))


def _natural_order(path: Path) -> tuple[list[str], str]:
    """A sort key that puts "week 2" before "week 10"."""
    return [
        p.zfill(20) if p.isdigit() else p for p in re.split(r"(\d+)", path.name.lower())
    ], path.name


def _title_from_name(path: Path) -> str:
    """A title from a file's name: "03-farm_animals.txt" gives "Farm animals"."""
    name = normalised(path.stem.encode(errors="replace").decode())
    name = re.sub(r"^\d+\s*[-_.]\s*(?=\D)", "", name).replace("_", " ")
    name = name if " " in name else name.replace("-", " ")
    return name[:1].upper() + name[1:]


def _below_title(document: Document, rows: list[Row], notes: list[str]) -> list[Row]:
    """The rows without any title on top, which is a row of one cell above wider rows."""
    wide = next((at for at, row in enumerate(rows[:_HEADER_DEPTH]) if len(row.filled) > 1), 0)
    for row in rows[:wide]:
        notes.append(document.note(f"skipped {quoted(row.filled[0])} as a title.", row.number))
    return rows[wide:]


def _transposed(rows: list[Row]) -> list[Row]:
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    return [Row(n, list(cells)) for n, cells in enumerate(columns, 1) if any(map(key_of, cells))]


def _from_table(
    document: Document, rows: list[Row], by: str, clues: bool | None, notes: list[str]
) -> list[Theme]:
    """A table's themes, in either of two layouts.

    Usually a row is a whole puzzle: "Pets, cat, dog, fish". If the titles repeat and no row has
    more than three cells, a row is one word and perhaps its clue: "Pets, cat, purrs".
    """

    def place(row: Row) -> str:
        return f"row {row.number}" if by == "rows" else f"column {_column_letters(row.number)}"

    header = next((at for at, row in enumerate(rows[:_HEADER_DEPTH]) if _is_header(row)), None)
    if header is not None and all(len(row.filled) < 3 for row in rows[:header]):
        for row in rows[: header + 1]:
            text = quoted(", ".join(row.filled))
            notes.append(document.note(f"skipped {text} in {place(row)} as a header."))
        names, rows = rows[header].cells, rows[header + 1 :]
        rows = [row for row in rows if row.cells != names]
        left = next(n for n, name in enumerate(names) if _TITLE_NAMES.fullmatch(column_name(name)))
        other_columns = [
            n
            for n, name in enumerate(names)
            if n > left and key_of(name) and names_other_column(name)
        ]
        notes += [document.note(f"left out {quoted(names[n])}.") for n in other_columns]
        rows = [
            Row(n, [c for at, c in enumerate(cells) if at not in other_columns])
            for n, cells in rows
        ]
    else:
        if len(rows) > 2 and len(rows[0].filled) == 1 and rows[1].number > rows[0].number + 1:
            rows = _below_title(document, rows, notes)
        left = _title_column(rows)
    table = [(row, [*row.cells[left:], "", ""]) for row in rows]

    titles = [cells[0] for _, cells in table]
    if 2 * len(set(titles)) <= len(titles) and not any(any(cells[3:]) for _, cells in table):
        notes.append(document.note(f"read each {by[:-1]} as a title, one word and perhaps a clue."))
        groups: dict[str, tuple[Row, list[Entry]]] = {}
        title = ""
        for row, cells in table:
            title = cells[0] or title
            clue = "" if clues is False else cells[2]
            groups.setdefault(title, (row, []))[1].extend(
                Entry(word, clue) for word in split_entries(cells[1])
            )
        return [Theme(WordList(tuple(e), title), place(row)) for title, (row, e) in groups.items()]
    return [
        Theme(
            WordList(
                tuple(Entry(word) for cell in cells[1:] for word in split_entries(cell)),
                " ".join(cells[0].split()),
            ),
            place(row),
        )
        for row, cells in table
    ]


def _is_header(row: Row) -> bool:
    """Whether the row is like "Title, Word 1, Word 2" or "No, Theme, Words"."""
    names = [name for cell in row.filled if (name := column_name(cell)) not in ("", "no", "id")]
    return (
        len(row.filled) > 1
        and bool(names)
        and bool(_TITLE_NAMES.fullmatch(names[0]))
        and (len(names) == 1 or names_words(names[1]))
    )


def _title_column(rows: list[Row]) -> int:
    """The first column that isn't empty, or the next if that one only counts 1, 2, 3."""
    left = min((next(n for n, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    numbering = [row.cells[left].rstrip(".") for row in rows]
    return left + (len(rows) > 1 and numbering == [str(n + 1) for n in range(len(rows))])


def _column_letters(number: int) -> str:
    """A spreadsheet's name for a column: 1 is "A", and 27 is "AA"."""
    rest, last = divmod(number - 1, 26)
    return (_column_letters(rest) if rest else "") + chr(ord("A") + last)
