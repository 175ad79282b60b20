"""Reads a word list as people save it."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile

from wilywords.letters import graphemes, key_of, normalised
from wilywords.messages import InputError, Message, Phrase, Setting, counted, quoted
from wilywords.readers.grid_file import is_json, read_grid, words_from_json
from wilywords.readers.list_columns import (
    Header,
    find_header,
    names_words,
    reads_as_clues,
    top_row_looks_like_header,
)
from wilywords.readers.list_entries import (
    BEFORE_CLUE,
    BETWEEN_ENTRIES,
    MARKER,
    numbers_among,
    skipped_numbers,
    split_entries,
    tidied,
)
from wilywords.readers.tables import Row, is_workbook, read_delimited, read_sheet
from wilywords.storage.document import Document, decode
from wilywords.wordsearch.puzzle import Entry, LeftOut, WordList, without_clues

_LIKE_A_TITLE = re.compile(r"(?i)\b(?:words|list|spellings?|vocabulary|puzzle|search)\b|\w \d|___")

_CLUES, _NO_CLUES = Setting("clues", True), Setting("clues", False)
_HOW_TO_GET_CLUES = 'for clues instead, head the columns "Word" and "Clue"'
_HOW_TO_GET_WORDS = "for more words instead, put each on a line of its own"

# Says whether a line of words with single spaces is known to be one phrase.
IsPhrase = Callable[[str], bool]


def read_list(
    document: Document,
    *,
    encoding: str | None = None,
    clues: bool | None = None,
    is_phrase: IsPhrase | None = None,
    keep_title: bool = False,
) -> WordList:
    """The words, and any clues, in a text, a table or JSON.

    `clues` says whether a second column holds clues or more words; without it, that is guessed.
    """
    notes: list[str] = []
    if is_workbook(document):
        rows = read_sheet(document, lambda cell: len(key_of(cell)) > 1, notes)
        delimiter, is_table = "", True
    else:
        text = decode(document, encoding, notes)
        if is_json(text):
            return _from_json(document, text, encoding)
        is_table = document.name.lower().endswith((".csv", ".tsv"))
        if (words := _plain_words(text)) and not (is_table and words[0].istitle()):
            return WordList(without_clues(words), notes=tuple(notes))
        if is_phrase and (words := _lines_as_phrases(normalised(text), is_phrase)):
            return WordList(without_clues(words), notes=tuple(notes))
        rows, delimiter = read_delimited(normalised(text))
        is_table |= delimiter == "|"
    if _holds_a_grid(rows):
        with suppress(InputError):
            below = read_grid(document, encoding=encoding).below
            rows = below.rows if below else []
            delimiter = below.delimiter if below else ""
        if not rows:
            raise document.error(
                "this is a grid, not a list of words; are the puzzle and the list swapped?"
            )
        notes.append(document.note("skipped the grid, and read the list below it."))
    reader = ListReader(document, clues, is_phrase, notes, keep_title)
    return reader.read(rows, delimiter, is_table=is_table)


def _plain_words(text: str) -> list[str]:
    """The words of a list that has one on each line and nothing else."""
    if not text.replace("\n", "").isalpha():
        return []
    words = normalised(text).split()
    return [] if any(map(names_words, words[:1])) or not key_of(min(words, key=len)) else words


def _lines_as_phrases(text: str, is_phrase: IsPhrase) -> list[str]:
    """Each line as one entry, if this is a list in capitals as `make` writes it; or else nothing.

    "WASHINGTON, D.C." would usually be split at its comma. It is kept whole if `is_phrase` knows
    it.
    """
    lines = text.removesuffix("\n").split("\n")
    if text != text.upper() or not all(map(key_of, lines)):
        return []
    split = [line for line in lines if BETWEEN_ENTRIES.search(line) or BEFORE_CLUE.search(line)]
    return lines if 0 < len(split) < len(lines) and all(map(is_phrase, split)) else []


def _from_json(document: Document, text: str, encoding: str | None) -> WordList:
    from wilywords.storage.puzzle_json import parse_json

    data = parse_json(document, text)
    ours = isinstance(data, dict) and "format" in data
    words = (
        read_grid(document, encoding=encoding).words if ours else words_from_json(document, data)
    )
    if not words or not words.entries:
        raise _no_words(document)
    return words


def _holds_a_grid(rows: list[Row]) -> bool:
    """Whether the first rows are spaced letters of one length, such as "C A T X" and "D O G Y"."""

    def is_row_of_letters(row: Row) -> bool:
        marks = " ".join(row.cells)[:80].split()[:-1]
        return len(marks) > 2 and all(len(graphemes(m)) == 1 or m.isdigit() for m in marks)

    widths = [len(key_of("".join(row.cells))) for row in rows[:12] if is_row_of_letters(row)]
    return len(widths) > 2 and 2 * widths.count(widths[1]) > len(widths) and widths[1] > 0


def _no_words(document: Document) -> InputError:
    return document.error("there are no words in it; list them, one on each line.")


class ListReader:
    """Turns rows of cells into entries, and notes each choice that it makes on the way."""

    def __init__(
        self,
        document: Document,
        clues: bool | None,
        is_phrase: IsPhrase | None,
        notes: list[str],
        keep_title: bool = False,
    ) -> None:
        self.document = document
        self.clues = clues
        self.is_phrase = is_phrase
        self.notes = notes
        self.keep_title = keep_title
        self.title = ""
        self.kept: list[Entry] = []
        self.left_out: list[LeftOut] = []

    def read(self, rows: list[Row], delimiter: str, *, is_table: bool = False) -> WordList:
        self._note_numbers([row for row in rows if not any(map(key_of, row.cells))])
        rows = [row for row in rows if any(map(key_of, row.cells))]
        comments = list(takewhile(lambda row: row.is_comment, rows))
        self._skip(comments, "a title")
        rows = rows[len(comments) :]
        if header := find_header(rows, is_table):
            self._skip(rows[: header.at], "a title")
            self._skip(rows[header.at : header.at + 1], "a header", is_title=False)
            names, rows = rows[header.at].cells, rows[header.at + 1 :]
        if header and header.words:
            entries = self._by_header(rows, header, names, delimiter)
        else:
            top, rows = rows[:1], self._without_headings(rows, is_table)
            if (
                not (header or comments)
                and rows[:1] == top
                and self._is_unnamed_header(rows, is_table)
            ):
                self._skip(rows[:1], "a header")
                rows = rows[1:]
            entries = self._with_clues(rows, delimiter) or self._without_clues(rows, is_table)
        entries = self.kept + entries
        if not entries:
            raise _no_words(self.document)
        return WordList(tuple(entries), self.title, tuple(self.notes), tuple(self.left_out))

    def _note(self, message: str, line: int | None = None) -> None:
        self.notes.append(self.document.note(message, line))

    def _note_numbers(self, rows: list[Row]) -> None:
        numbers = numbers_among(rows)
        self.notes += map(self.document.note, skipped_numbers(numbers))
        self.left_out += [LeftOut(number, "no letters") for number in numbers]

    def _skip(self, rows: list[Row], kind: str, *, is_title: bool = True) -> None:
        for row in rows:
            text = ", ".join(row.filled)
            may_be_word = is_title or (kind == "a header" and len(row.filled) == 1)
            if may_be_word and self.keep_title:
                self.kept += map(Entry, split_entries(text.strip("#*: ")))
                continue
            self._note(f"skipped {quoted(text)} as {kind}.", row.number)
            self.left_out.append(LeftOut(text, "a title" if may_be_word else kind))
            if is_title and not self.title and "__" not in text:
                self.title = text.strip("#*: ")

    def _by_header(
        self, rows: list[Row], header: Header, names: list[str], delimiter: str
    ) -> list[Entry]:
        """The entries in the columns that the header names."""
        for column, name in enumerate(names):
            if column == header.clue and self.clues is not False:
                remedy = Phrase("{} leaves them out", _NO_CLUES)
                self._note(Message(f"took the column {quoted(name)} as clues", remedy))
            elif key_of(name) and column not in header.words:
                self._note(f"left out the column {quoted(name)}.")
                self.left_out.append(LeftOut(name, "another column"))
        clue_at = header.clue
        if clue_at is None and self.clues:
            clue_at = header.words[0] + 1
        entries = []
        for row in rows:
            if row.cells == names:  # the header again, at the top of another page
                continue
            cells = row.cells + [""] * (len(names) + 1 - len(row.cells))
            clue = ""
            if clue_at is not None and self.clues is not False:
                # The clue in "owl,small, wise bird" was split at its comma, so join it again.
                end = None if clue_at >= len(names) - 1 and delimiter else clue_at + 1
                clue = f"{delimiter} ".join(filter(None, cells[clue_at:end]))
            words = [word for column in header.words if (word := tidied(cells[column]))]
            if not words:
                self._skip([row], "a row that has no word", is_title=False)
            entries += [Entry(word, " ".join(clue.split())) for word in words]
        return entries

    def _without_headings(self, rows: list[Row], is_table: bool) -> list[Row]:
        """The rows without headings such as "Mammals:", or a title such as "Week 3 list"."""
        headings = [row for row in rows if _is_heading(row)]
        if len(rows) > 2 and rows[0] not in headings and len(rows[0].filled) == 1:
            first = rows[0].filled[0]
            set_apart = rows[1].number - rows[0].number > rows[2].number - rows[1].number
            like_a_title = " " in first and (is_table or _LIKE_A_TITLE.search(first))
            under_heading = headings == [rows[1]] and not BETWEEN_ENTRIES.search(first)
            if (set_apart and like_a_title and not MARKER.match(first)) or under_heading:
                self._skip(rows[:1], "a title")
                rows = rows[1:]
        for row in headings:
            self._skip([row], "a heading", is_title=False)
        skipped = {row.number for row in headings}
        rows = [row for row in rows if row.number not in skipped]
        # A heading may share the first line with the words: "Words: cat, dog".
        if rows:
            label, colon, rest = rows[0].filled[0].partition(":")
            is_alone = len(rows) == 1 and rest.startswith(" ")
            if colon and (is_alone or names_words(label) or label.lower().startswith("find")):
                self._skip([Row(rows[0].number, [label + colon])], "a heading", is_title=False)
                rows[0] = Row(rows[0].number, [rest.strip(), *rows[0].filled[1:]])
        return rows

    def _is_unnamed_header(self, rows: list[Row], is_table: bool) -> bool:
        """Whether the first row looks like a header with a name we don't know, such as "Pets"."""
        if not top_row_looks_like_header(rows, is_table):
            return False
        cells = rows[0].filled
        is_one_each = all(split_entries(cell) == [cell] for cell in cells)
        return is_one_each and not (self.is_phrase and any(map(self.is_phrase, cells)))

    def _with_clues(self, rows: list[Row], delimiter: str) -> list[Entry]:
        """Each row as a word and its clue, or nothing if the rows aren't like that.

        A clue may follow a colon or a dash ("owl: hoots"), a delimiter ("owl, hoots at night") or
        several spaces. A colon or a dash on most rows is proof enough. Columns must also read like
        clues, because "owl, emu" is two words.
        """
        if self.clues is False or not rows:
            return []
        separator = f"{delimiter or ','} "
        cells = [[cell for cell in row.cells if key_of(cell)] or [""] for row in rows]
        lines = [
            MARKER.sub("", separator.join(each), count=1)
            if MARKER.match(each[0])
            else separator.join(each)
            for each in cells
        ]
        dashed = [BEFORE_CLUE.split(line, maxsplit=1) for line in lines]
        in_columns = [re.split(r"\s{2,}", line) for line in lines]
        rows_with_dash = [
            n for n, parts in enumerate(dashed) if len(parts) == 2 and separator not in parts[0]
        ]
        is_dashed = 2 * len(rows_with_dash) > len(rows) > 1 or bool(rows_with_dash and self.clues)
        if rows_with_dash and not is_dashed and all(len(each) == 1 for each in cells):
            remedy = Phrase("{} takes its end as a clue", _CLUES, otherwise=_HOW_TO_GET_CLUES)
            cause = f"read {quoted(lines[rows_with_dash[0]])} as one phrase"
            self._note(Message(cause, remedy), rows[rows_with_dash[0]].number)
        if is_dashed:
            table = dashed
        else:
            table = max(cells, in_columns, key=lambda option: sum(len(r) > 1 for r in option))
        pairs = [(tidied(first), " ".join(separator.join(rest).split())) for first, *rest in table]
        if not any(clue for _, clue in pairs):
            return []
        if not (self.clues or is_dashed):
            mostly_pairs = 3 * sum(len(row) > 2 for row in table) <= len(table)
            seconds = [(row[0], row[1] if len(row) > 1 else "") for row in table]
            if not (mostly_pairs and reads_as_clues(seconds)):
                return []
        if not self.clues:
            remedy = Phrase("{} reads it as more words", _NO_CLUES, otherwise=_HOW_TO_GET_WORDS)
            self._note(Message("took the second column as clues", remedy))
        return [Entry(word, clue) for word, clue in pairs if word]

    def _without_clues(self, rows: list[Row], is_table: bool) -> list[Entry]:
        """Every cell's words and phrases as entries."""
        self._note_numbers(rows)
        words = [word for row in rows for cell in row.filled for word in split_entries(cell)]
        # "1 cat", "2 dog": if every entry starts with a number, the list is numbered.
        if len(words) > 1 and all(re.match(r"\d+ ", word) for word in words):
            words = [word.split(" ", 1)[1] for word in words]
        # A list that is only "cat dog emu" is three words rather than one phrase.
        if (
            len(words) == 1
            and " " in words[0]
            and not (self.is_phrase and self.is_phrase(words[0]))
        ):
            words = [word for piece in words[0].split() if (word := tidied(piece))]
            if len(words) > 1:
                self._note(f"read its only line as {counted(len(words), 'word')}, not one phrase.")
        elif is_table and self.clues is None and len(rows) > 1 and len(rows[0].filled) == 2:
            remedy = Phrase("{} takes the second as clues", _CLUES, otherwise=_HOW_TO_GET_CLUES)
            self._note(Message("read both columns as words", remedy))
        return [Entry(word) for word in words]


def _is_heading(row: Row) -> bool:
    """Whether the row is like "# Mammals" or "Find these words:"."""
    filled = row.filled
    return row.is_comment or (
        filled[-1].rstrip("*_").endswith((":", "：")) and (len(filled) == 1 or " " in filled[-1])
    )
