"""Reads a word list as people save it."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from wilywords.emoji import is_emoji
from wilywords.letters import graphemes
from wilywords.messages import InputError, Message, Phrase, Setting, counted, quoted
from wilywords.readers.files.unwrap import plain_text, unpacked
from wilywords.readers.flash_cards import read_flash_cards
from wilywords.readers.grid_file import is_json, read_grid
from wilywords.readers.json_words import words_from_json
from wilywords.readers.letters import digits_count, key_of
from wilywords.readers.list_columns import (
    Header,
    find_header,
    names_words,
    reads_as_clues,
    top_row_looks_like_header,
)
from wilywords.readers.list_doubts import IsPhrase, doubts, told_apart
from wilywords.readers.list_entries import (
    BEFORE_CLUE,
    BETWEEN_ENTRIES,
    TIGHTLY_BEFORE_CLUE,
    as_spelled,
    is_numbered,
    letterless_among,
    markers,
    skipped_letterless,
    skipped_pictures,
    split_entries,
    tidied,
    with_remarks_whole,
    without_lettering,
    without_numbering,
)
from wilywords.readers.list_labels import (
    find_labels,
    has_title_with_colon,
    is_heading,
    is_part_with_remark,
)
from wilywords.readers.tables import Row, is_workbook, read_delimited, read_sheet
from wilywords.storage.document import Document
from wilywords.wordsearch.asides import without_asides
from wilywords.wordsearch.puzzle import Entry, LeftOut, WordList, clues_dropped, without_clues

_LIKE_A_TITLE = re.compile(r"(?i)\b(?:words|list|spellings?|vocabulary|puzzle|search)\b|\w \d|___")
_NUMBER_WITH_CLUE = re.compile(r"\d+(?::| [-–]) ")

_CLUES, _NO_CLUES = Setting("clues", True), Setting("clues", False)
_HOW_TO_GET_CLUES = 'for clues instead, head the columns "Word" and "Clue"'
_HOW_TO_GET_WORDS = "for more words instead, put each on a line of its own"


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
    document = unpacked(document, notes)
    if is_workbook(document):
        rows = read_sheet(document, lambda cell: len(key_of(cell)) > 1, notes)
        delimiter, is_table = "", True
    else:
        text = plain_text(document, encoding, notes)
        if is_json(text):
            return _from_json(Document(text, document.name), clues, notes)
        if cards := read_flash_cards(as_spelled(text)):
            return ListReader(document, clues, is_phrase, notes).read_cards(cards)
        is_table = document.name.lower().endswith((".csv", ".tsv"))
        if (words := _plain_words(text)) and not (is_table and words[0].istitle()):
            return WordList(without_clues(words), notes=tuple(notes))
        if is_phrase and (words := _lines_as_phrases(as_spelled(text), is_phrase)):
            return WordList(without_clues(words), notes=tuple(notes))
        rows, delimiter = read_delimited(as_spelled(text))
        is_table |= delimiter == "|"
    if _holds_a_grid(rows):
        with suppress(InputError):
            file = read_grid(document, encoding=encoding)
            if file.words and file.words.entries:
                skipped = document.note("skipped the grid, and read the list below it.")
                return replace(file.words, notes=(*notes, skipped))
            below = file.below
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
    words = as_spelled(text).split()
    is_plain = not any(map(names_words, words[:1])) and key_of(min(words, key=len))
    return words if is_plain else []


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


def _from_json(document: Document, clues: bool | None, notes: list[str]) -> WordList:
    from wilywords.storage.puzzle_json import parse_json

    data = parse_json(document, str(document.content))
    if isinstance(data, dict) and "format" in data:
        words = read_grid(document).words
    else:
        words = words_from_json(document, data)
        if clues is False:
            words = replace(words, entries=clues_dropped(words.entries))
    if not words or not words.entries:
        raise _no_words(document)
    return replace(words, notes=(*notes, *map(document.note, words.notes)))


def _holds_a_grid(rows: list[Row]) -> bool:
    """Whether the first rows are spaced letters of one length, such as "C A T X" and "D O G Y"."""

    def is_row_of_letters(row: Row) -> bool:
        marks = " ".join(row.cells)[:80].split()[:-1]
        return len(marks) > 2 and all(
            len(graphemes(mark)) == 1 or (mark.isdigit() and not digits_count()) for mark in marks
        )

    widths = [len(key_of("".join(row.cells))) for row in rows[:12] if is_row_of_letters(row)]
    return len(widths) > 2 and 2 * widths.count(widths[1]) > len(widths) and widths[1] > 0


def _with_picture_apart(word: str, clue: str, separator: str) -> Entry:
    """The entry of a row like "hen | lays eggs | 🐔", whose last column is its picture."""
    before, _, last = clue.rpartition(separator)
    return Entry(word, before, last) if before and is_emoji(last) else Entry(word, clue)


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
        self.explained: set[str] = set()
        self.kept: list[Entry] = []
        self.left_out: list[LeftOut] = []

    def read(self, rows: list[Row], delimiter: str, *, is_table: bool = False) -> WordList:
        self._skip_letterless(letterless_among([r for r in rows if not any(map(key_of, r.cells))]))
        rows = [with_remarks_whole(row, delimiter) for row in rows if any(map(key_of, row.cells))]
        comments = list(takewhile(lambda row: row.is_comment, rows))
        self._skip(comments, "a title")
        rows = without_lettering(rows[len(comments) :])
        if header := find_header(rows, is_table):
            self._skip(rows[: header.at], "a title")
            self._skip(rows[header.at : header.at + 1], "a header", is_title=False)
            names, rows = rows[header.at].cells, rows[header.at + 1 :]
        if header and header.words:
            entries = self._by_header(rows, header, names, delimiter)
        else:
            rows = without_numbering(rows) if digits_count() else rows
            top, rows = rows[:1], self._without_headings(rows, is_table)
            if (
                not (header or comments)
                and rows[:1] == top
                and self._is_unnamed_header(rows, is_table)
            ):
                self._skip(rows[:1], "a header")
                rows = rows[1:]
            entries = self._with_clues(rows, delimiter) or self._without_clues(rows, is_table)
        return self._finished(self.kept + entries)

    def read_cards(self, cards: list[Row]) -> WordList:
        """Flash cards, whose fronts are the words and whose backs are the clues."""
        rows = [card for card in cards if card.filled]
        return self._finished(self._by_header(rows, Header(0, [0], 1), ["front", "back"], ""))

    def _finished(self, entries: list[Entry]) -> WordList:
        if not entries and any(each.text.isdigit() for each in self.left_out):
            remedy = Phrase("for a number search, use {}", Setting("digits", True))
            raise self.document.error(Message("there are no words in it", "list some", remedy))
        if not entries:
            raise _no_words(self.document)
        unexplained = [word for word, _, _ in entries if word not in self.explained]
        # A word that the grid holds is right, however odd it looks.
        if doubts(unexplained) and not self._are_in_the_grid(unexplained):
            self.notes += map(self.document.note, doubts(unexplained))
        return WordList(tuple(entries), self.title, tuple(self.notes), tuple(self.left_out))

    def _note(self, message: str, line: int | None = None) -> None:
        self.notes.append(self.document.note(message, line))

    def _are_in_the_grid(self, words: list[str]) -> bool:
        odd = [word for word in words if not word.isalpha()]
        return bool(self.is_phrase and 0 < len(odd) < 50 and all(map(self.is_phrase, odd)))

    def _skip_letterless(self, texts: list[str]) -> None:
        self.notes += map(self.document.note, skipped_letterless(texts))
        self.left_out += [LeftOut(text, "no letters") for text in texts]

    def _skip(self, rows: list[Row], kind: str, *, is_title: bool = True) -> None:
        for row in rows:
            text = ", ".join(row.filled)
            text = text.lstrip("# ") if row.is_comment else text
            may_be_word = is_title or (kind == "a header" and len(row.filled) == 1)
            if may_be_word and self.keep_title:
                self.kept += map(Entry, split_entries(text.strip("#*: ")))
                continue
            self._note(f"skipped {quoted(text)} as {kind}.", row.number)
            self.left_out.append(LeftOut(text, "a title" if may_be_word else kind))
            if is_title and not self.title and "__" not in text and not text.endswith("."):
                self.title = text.strip("#*: ")

    def _by_header(
        self, rows: list[Row], header: Header, names: list[str], delimiter: str
    ) -> list[Entry]:
        """The entries in the columns that the header names."""
        for column, name in enumerate(names):
            if column == header.clue and self.clues is not False:
                remedy = Phrase("{} leaves them out", _NO_CLUES)
                self._note(Message(f"took the column {quoted(name)} as clues", remedy))
            elif key_of(name) and column not in (*header.words, header.picture):
                self._note(f"left out the column {quoted(name)}.")
                self.left_out.append(LeftOut(name, "another column"))
        clue_at = header.clue
        if clue_at is None and self.clues:
            clue_at = header.words[0] + 1
            clue_at += clue_at == header.picture
        entries, not_pictures = [], []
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
            if clue_at is not None and len(row.filled) == len(words) == 1:
                # "fog: a low cloud", typed under rows that were pasted from a table
                word, *typed = BEFORE_CLUE.split(words[0], maxsplit=1)
                if typed and key_of(word):
                    words, clue = [word], "" if self.clues is False else typed[0]
            if words:
                listed = [Row(row.number, [cells[column]]) for column in header.words]
                self._skip_letterless(
                    letterless_among([r for r in listed if not key_of(r.cells[0])])
                )
            else:
                self._skip([row], "a row that has no word", is_title=False)
            picture = "" if header.picture is None else cells[header.picture].strip()
            if picture and not is_emoji(picture):
                not_pictures.append(picture)
                picture = ""
            entries += [Entry(word, " ".join(clue.split()), picture) for word in words]
        self.notes += map(self.document.note, skipped_pictures(not_pictures))
        return entries

    def _without_headings(self, rows: list[Row], is_table: bool) -> list[Row]:
        """The rows without headings such as "Mammals:", or a title such as "Week 3 list"."""
        headings = [row for row in rows if is_heading(row, is_first=row is rows[0])]
        found = {row.number for row in headings}
        is_titled = len(rows) > 1 and rows[0] not in headings
        if is_titled and (is_part_with_remark(rows[0]) or has_title_with_colon(rows)):
            self._skip(rows[:1], "a title")
            rows = rows[1:]
        elif len(rows) > 2 and rows[0] not in headings and len(rows[0].filled) == 1:
            first = rows[0].filled[0]
            set_apart = rows[1].number - rows[0].number > rows[2].number - rows[1].number
            like_a_title = " " in first and (is_table or _LIKE_A_TITLE.search(first))
            under_heading = headings == [rows[1]] and not BETWEEN_ENTRIES.search(first)
            if (set_apart and like_a_title and not markers().match(first)) or under_heading:
                self._skip(rows[:1], "a title")
                rows = rows[1:]
        headings = [row for row in rows if row.number in found or is_part_with_remark(row)]
        for row in headings:
            self._skip([row], "a heading", is_title=False)
        skipped = {row.number for row in headings}
        rows = [row for row in rows if row.number not in skipped]
        for at, (label, rest) in find_labels(rows, self.clues).items():
            self._skip([Row(rest.number, [label])], "a heading", is_title=False)
            rows[at] = rest
        return [row for row in rows if row.filled]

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
        # The number in "1, owl, hoots" is dropped. The one in "1984, a novel" is named below.
        numbered = is_numbered(rows)
        cells = [
            [
                cell
                for n, cell in enumerate(row.filled)
                if key_of(cell)
                or (n and is_emoji(cell))
                or (not numbered and (n or letterless_among([Row(0, [cell])])))
            ]
            or [""]
            for row in rows
        ]
        lines = [
            markers().sub("", separator.join(each), count=1)
            if markers().match(each[0]) and (numbered or not _NUMBER_WITH_CLUE.match(each[0]))
            else separator.join(each)
            for each in cells
        ]
        dashed = [BEFORE_CLUE.split(line, maxsplit=1) for line in lines]
        tight = [
            parts if len(parts) == 2 else TIGHTLY_BEFORE_CLUE.split(parts[0], maxsplit=1)
            for parts in dashed
        ]
        if self.clues or 2 * sum(len(parts) == 2 for parts in tight) > len(rows) > 1:
            dashed = tight
        in_columns = [re.split(r"\s{2,}|\t", line) for line in lines]
        rows_with_dash = [
            n for n, parts in enumerate(dashed) if len(parts) == 2 and separator not in parts[0]
        ]
        is_dashed = 2 * len(rows_with_dash) > len(rows) > 1 or bool(rows_with_dash and self.clues)
        table = max(cells, in_columns, key=lambda option: sum(len(r) > 1 for r in option))
        in_one_column = all(len(each) == 1 for each in table)
        if rows_with_dash and not is_dashed and in_one_column:
            remedy = Phrase("{} takes its end as a clue", _CLUES, otherwise=_HOW_TO_GET_CLUES)
            cause = f"read {quoted(lines[rows_with_dash[0]])} as one phrase"
            self._note(Message(cause, remedy), rows[rows_with_dash[0]].number)
            self.explained.add(tidied(lines[rows_with_dash[0]]))
        if is_dashed or not in_one_column:
            # Pasted and typed lines may be mixed, so each is cut at whichever mark it has first.
            table = list(table)
            for n in rows_with_dash:
                table[n] = min(dashed[n], table[n], key=lambda parts: len(parts[0]))
        pairs = [(tidied(first), " ".join(separator.join(rest).split())) for first, *rest in table]
        if not any(clue for _, clue in pairs):
            return []
        is_pictured = 2 * sum(len(row) == 3 and is_emoji(row[2]) for row in table) >= len(table)
        if not (self.clues or is_dashed or is_pictured):
            mostly_pairs = 3 * sum(len(row) > 2 for row in table) <= len(table)
            seconds = [(row[0], row[1] if len(row) > 1 else "") for row in table]
            if not (mostly_pairs and reads_as_clues(seconds)):
                return []
        if not self.clues:
            remedy = Phrase("{} reads it as more words", _NO_CLUES, otherwise=_HOW_TO_GET_WORDS)
            self._note(Message("took the second column as clues", remedy))
        wordless = [row for row, (word, _) in zip(rows, pairs, strict=True) if not word]
        self._skip(wordless, "a row that has no word", is_title=False)
        return [_with_picture_apart(word, clue, separator) for word, clue in pairs if word]

    def _without_clues(self, rows: list[Row], is_table: bool) -> list[Entry]:
        """Every cell's words and phrases as entries."""
        self._skip_letterless(letterless_among(rows))
        words = [word for row in rows for cell in row.filled for word in split_entries(cell)]
        # "1 cat", "2 dog": if every entry starts with a number, the list is numbered.
        if len(words) > 1 and not digits_count() and all(re.match(r"\d+ ", w) for w in words):
            words = [word.split(" ", 1)[1] for word in words]
        # A list that is only "cat dog emu" is three words rather than one phrase.
        if (
            len(words) == 1
            and " " in words[0]
            and without_asides(words[0]) == words[0]
            and not (self.is_phrase and self.is_phrase(words[0]))
        ):
            self._skip_letterless(letterless_among([Row(0, words[0].split())]))
            words = [word for piece in words[0].split() if (word := tidied(piece))]
            if len(words) > 1:
                self._note(f"read its only line as {counted(len(words), 'word')}, not one phrase.")
        elif self.is_phrase and (apart := told_apart(words, self.is_phrase)) != words:
            words = apart
            self._note("read its lines as several words each, since the grid has them apart.")
        elif self.clues is None and len(rows) > 1 and self._may_be_pairs(rows, is_table):
            remedy = Phrase("{} takes the second as clues", _CLUES, otherwise=_HOW_TO_GET_CLUES)
            self._note(Message("read both columns as words", remedy))
        return [Entry(word) for word in words]

    def _may_be_pairs(self, rows: list[Row], is_table: bool) -> bool:
        if is_table:
            return len(rows[0].filled) == 2
        widths = [sum(len(split_entries(cell)) for cell in row.filled) for row in rows]
        return not self.is_phrase and max(widths) == 2 and 2 * widths.count(2) > len(rows)
