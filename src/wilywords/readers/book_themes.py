"""Reads the themes of a book: a table with a puzzle in each row or column, or a folder of lists."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from wilywords.emoji import is_emoji
from wilywords.letters import normalised
from wilywords.messages import InputError, OptionError, listed, message_of, quoted
from wilywords.readers.files.sheet_extent import column_letters
from wilywords.readers.files.unwrap import plain_text, unpacked
from wilywords.readers.grid_file import is_json
from wilywords.readers.json_words import themes_from_json
from wilywords.readers.letters import key_of
from wilywords.readers.list_columns import (
    column_name,
    names_clues,
    names_other_column,
    names_pictures,
    names_words,
)
from wilywords.readers.list_doubts import doubts
from wilywords.readers.list_entries import (
    as_spelled,
    letterless_among,
    skipped_letterless,
    skipped_pictures,
    split_entries,
    without_letters_in_brackets,
)
from wilywords.readers.page_columns import PageCells, merged, page_cells, page_column_kind
from wilywords.readers.tables import Row, is_workbook, read_delimited, read_sheet
from wilywords.readers.word_list import read_list
from wilywords.storage.document import Document, Source, open_file, open_source
from wilywords.storage.puzzle_json import parse_json
from wilywords.wordsearch.puzzle import Entry, LeftOut, WordList

_LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".xls", ".ods", ".docx", ".rtf", "")
_TITLE_NAMES = re.compile(r"(?:puzzle )?(?:titles?|themes?|topics?|category|names?|puzzles?)")
_NUMBERING = ("", "no", "id")
_HEADER_DEPTH = 5


class Theme(NamedTuple):
    """One puzzle's title and words, and where they came from: "row 7", "column B", "pets.txt"."""

    words: WordList
    place: str
    page: PageCells = PageCells()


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
    notes: list[str] = []
    document = unpacked(open_source(source, "the themes"), notes, as_book=True)
    if is_workbook(document):
        rows = read_sheet(document, lambda cell: bool(key_of(cell)), notes)
        themes = _from_rows(document, rows, by, clues, notes)
    elif is_json(text := plain_text(document, encoding, notes)):
        themes = [
            Theme(replace(words, title=title, notes=()), f"theme {number}")
            for number, (title, words) in enumerate(
                themes_from_json(document, parse_json(document, text)), 1
            )
        ]
    else:
        themes = _from_rows(document, read_delimited(as_spelled(text))[0], by, clues, notes)
    if not any(theme.words.entries for theme in themes):
        raise document.error(
            f"there are no puzzles in it; give each {by[:-1]} a title and then its words."
        )
    for words, place, _ in themes:
        remarks = [
            *skipped_letterless([each.text for each in words.left_out]),
            *doubts([entry.word for entry in words.entries]),
        ]
        notes += [f"{document.name}, {place}: {remark}" for remark in remarks]
    return Themes(tuple(themes), tuple(notes), (source,) if isinstance(source, Path) else ())


def _from_rows(
    document: Document, rows: list[Row], by: str, clues: bool | None, notes: list[str]
) -> list[Theme]:
    for row in rows:
        if row.is_comment and len(row.filled) == 1:
            notes.append(document.note(f"skipped {quoted(row.filled[0])} as a remark.", row.number))
    rows = [row for row in rows if len(row.filled) > row.is_comment]
    if by == "columns":
        rows = _transposed(_below_title(document, rows, notes))
    elif _has_titles_with_colons(rows):
        notes.append(document.note("took what stands before each colon as the title."))
        rows = [Row(row.number, [*row.filled[0].split(":", 1), *row.filled[1:]]) for row in rows]
    return _by_section(document, _from_table(document, rows, by, clues, notes), notes)


def _by_section(document: Document, themes: list[Theme], notes: list[str]) -> list[Theme]:
    """The themes with each section's together, in the order in which the sections first come."""
    order = {name: n for n, name in enumerate(dict.fromkeys(t.page.section for t in themes))}
    grouped = sorted(themes, key=lambda theme: order[theme.page.section])
    if grouped != themes:
        notes.append(document.note("put the puzzles of each section together."))
    return grouped


def _has_titles_with_colons(rows: list[Row]) -> bool:
    """Whether all rows are like "Fruit: apple, pear", and not like "Week 1: Fruit, apple, pear"."""
    titles = [row.filled[0].partition(": ")[0] for row in rows if ": " in row.filled[0]]
    return 0 < len(set(titles)) == len(rows) and not any(title[-1:].isdigit() for title in titles)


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
        return f"row {row.number}" if by == "rows" else f"column {column_letters(row.number)}"

    tests = (_is_header, _names_page_columns) if by == "rows" else (_is_header,)
    top = range(len(rows[:_HEADER_DEPTH]))
    header = next((at for at in top if any(test(rows, at) for test in tests)), None)
    pages: defaultdict[int, PageCells] = defaultdict(PageCells)
    if header is not None and all(len(row.filled) < 3 for row in rows[:header]):
        for row in rows[: header + 1]:
            text = quoted(", ".join(row.filled))
            notes.append(document.note(f"skipped {text} in {place(row)} as a header."))
        names, rows = rows[header].cells, rows[header + 1 :]
        rows = [row for row in rows if row.cells != names]
        if by == "rows":
            names, rows = _take_page_columns(names, rows, pages)
        if not any(_TITLE_NAMES.fullmatch(column_name(name)) for name in names):
            return [
                Theme(words, place(row), pages[row.number]) for row, words in _untitled(names, rows)
            ]
        rows, left = _named_columns(document, names, rows, notes), 0
    else:
        if len(rows) > 2 and len(rows[0].filled) == 1 and rows[1].number > rows[0].number + 1:
            rows = _below_title(document, rows, notes)
        left = _title_column(rows)
    table = [(row, [*row.cells[left:], "", "", ""]) for row in rows]

    titles = [(pages[row.number].section, cells[0]) for row, cells in table]
    if 2 * len(set(titles)) <= len(titles) and all(_is_one_entry(cells) for _, cells in table):
        notes.append(document.note(f"read each {by[:-1]} as a title, one word and perhaps a clue."))
        groups: dict[tuple[str, str], tuple[list[Row], list[Entry]]] = {}
        title = ""
        for row, cells in table:
            title = cells[0] or title
            clue = "" if clues is False else cells[2]
            own, entries = groups.setdefault((pages[row.number].section, title), ([], []))
            own.append(row)
            entries.append(Entry(cells[1], clue, cells[3]))
        themes = []
        for (_, title), (own, entries) in groups.items():
            page, remarks = merged(title, [pages[row.number] for row in own])
            notes += map(document.note, remarks)
            themes.append(Theme(_words(title, entries), place(own[0]), page))
        return themes
    return [
        Theme(_words(cells[0], list(map(Entry, cells[1:]))), place(row), pages[row.number])
        for row, cells in table
    ]


def _take_page_columns(
    names: list[str], rows: list[Row], pages: dict[int, PageCells]
) -> tuple[list[str], list[Row]]:
    """The header and rows without the columns for the page, whose cells go into `pages`."""
    kinds = {n: kind for n, name in enumerate(names) if (kind := page_column_kind(name))}
    if not kinds:
        return names, rows
    rows = [Row(row.number, row.cells + [""] * (len(names) - len(row.cells))) for row in rows]
    kinds = {
        n: kind for n, kind in kinds.items() if kind != "fact" or not _are_clues(names, rows, n)
    }
    pages.update(page_cells(rows, kinds))

    def without(cells: list[str]) -> list[str]:
        return [cell for n, cell in enumerate(cells) if n not in kinds]

    # A row with nothing but a section's name is a heading, and no puzzle.
    rows = [row for row in rows if any(without(row.cells)) or pages[row.number].fact]
    return without(names), [Row(row.number, without(row.cells)) for row in rows]


def _untitled(names: list[str], rows: list[Row]) -> Iterator[tuple[Row, WordList]]:
    """A puzzle from each row of a table whose header names the words, but no titles."""
    first = next(n for n, name in enumerate(names) if names_words(name))
    others = {
        n for n, name in enumerate(names) if n < first or (key_of(name) and not names_words(name))
    }
    for row in rows:
        yield row, _words("", [Entry(cell) for n, cell in enumerate(row.cells) if n not in others])


def _are_clues(names: list[str], rows: list[Row], facts: int) -> bool:
    """Whether a table with a row for each word has a fact for each word, and no other clues."""
    title = [n for n, name in enumerate(names) if _TITLE_NAMES.fullmatch(column_name(name))][:1]
    words = [n for n, name in enumerate(names) if names_words(name)]
    titles = {row.cells[n] for row in rows for n in title}
    return (
        len(words) == len(title) == 1
        and not any(names_clues(name) and not page_column_kind(name) for name in names)
        and all(len(split_entries(row.cells[words[0]])) < 2 for row in rows)
        and 2 * len(titles) <= len(rows)
        and 2 * len({row.cells[facts] for row in rows} - {""}) > max(len(rows), 2 * len(titles))
    )


def _is_one_entry(cells: list[str]) -> bool:
    """Whether the cells are no more than a title, a word, a clue and a picture."""
    return not any(cells[4:]) and (not cells[3] or is_emoji(cells[3]))


def _words(title: str, cells: list[Entry]) -> WordList:
    """The entries in these cells, each of which may hold several."""
    [row] = without_letters_in_brackets([Row(0, [cell.word for cell in cells])])
    entries = (
        Entry(word, " ".join(clue.split()), picture)
        for text, (_, clue, picture) in zip(row.cells, cells, strict=True)
        for word in split_entries(text)
    )
    letterless = letterless_among([row])
    left_out = tuple(LeftOut(text, "no letters") for text in letterless)
    return WordList(tuple(entries), " ".join(title.split()), left_out=left_out)


def _named_columns(
    document: Document, names: list[str], rows: list[Row], notes: list[str]
) -> list[Row]:
    """The rows with only their title, their words, and a clue if each row has one word."""
    title = next(n for n, name in enumerate(names) if _TITLE_NAMES.fullmatch(column_name(name)))
    words = [n for n, name in enumerate(names) if names_words(name)]
    width = max([len(names), *(len(row.cells) for row in rows)])
    table = [row.cells + [""] * (width - len(row.cells)) for row in rows]
    unnamed = [n for n in range(title + 1, width) if n >= len(names) or not key_of(names[n])]
    kept = [title, *sorted(words + unnamed)]
    if len(words) == 1 and 2 * len({cells[title] for cells in table}) <= len(table):
        others = [
            n for n, name in enumerate(names) if n not in kept and not names_other_column(name)
        ]
        pictures = [n for n in others if names_pictures(names[n])][:1]
        others = [n for n in others if n not in pictures]
        clues = sorted(others, key=lambda n: not names_clues(names[n]))[:1]
        if pictures:
            notes += map(document.note, _drop_all_but_emoji(table, pictures[0]))
            table = [[*cells, ""] for cells in table]
            clues = clues or [width]  # an empty column, which keeps the pictures in their place
        kept[2:2] = clues + pictures
    notes += [
        document.note(f"left out {quoted(name)}.")
        for n, name in enumerate(names)
        if n not in kept and column_name(name) not in _NUMBERING
    ]
    return [
        Row(row.number, [cells[n] for n in kept]) for row, cells in zip(rows, table, strict=True)
    ]


def _drop_all_but_emoji(table: list[list[str]], column: int) -> tuple[str, ...]:
    """Empty the cells of this column that are no pictures, and give a note that names them."""
    dropped = []
    for cells in table:
        if cells[column] and not is_emoji(cells[column]):
            dropped.append(cells[column])
            cells[column] = ""
    return skipped_pictures(dropped)


def _is_header(rows: list[Row], at: int) -> bool:
    """Whether the row is like "Title, Word 1, Word 2" or "No, Theme, Fact, Words"."""
    cells = rows[at].filled
    names = [name for cell in cells if (name := column_name(cell)) not in _NUMBERING]
    if len(cells) < 2 or not any(map(_TITLE_NAMES.fullmatch, names)):
        return False
    if _TITLE_NAMES.fullmatch(names[0]) and (len(names) == 1 or names_words(names[1])):
        return True
    # "Puzzles, grid, clue, word" may be a theme, so more evidence is needed.
    words = [n for n, cell in enumerate(rows[at].cells) if names_words(cell)]
    below = [row.cells[n] for row in rows[at + 1 : at + 2] for n in words if n < len(row.cells)]
    known = (_TITLE_NAMES.fullmatch, names_words, names_clues, names_pictures, names_other_column)
    return bool(words) and (
        len(words) > 2
        or any(len(split_entries(cell)) > 1 for cell in below)
        or all(any(test(name) for test in known) for name in names)
    )


def _names_page_columns(rows: list[Row], at: int) -> bool:
    """Whether the row is like "Section, Title, Fact" or "Quote, Words"."""
    cells = rows[at].filled
    names = [column_name(cell) for cell in cells if not page_column_kind(cell)]
    words = sum(map(names_words, names))
    known = (_TITLE_NAMES.fullmatch, names_words, names_clues, names_pictures, names_other_column)
    return (
        len(names) < len(cells)
        and bool(words or any(map(_TITLE_NAMES.fullmatch, names)))
        and (words > 2 or all(any(test(name) for test in known) for name in names))
    )


def _title_column(rows: list[Row]) -> int:
    """The first column that isn't empty, or the next if that one only counts 1, 2, 3."""
    left = min((next(n for n, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    numbering = [row.cells[left].rstrip(".") for row in rows]
    return left + (len(rows) > 1 and numbering == [str(n + 1) for n in range(len(rows))])
