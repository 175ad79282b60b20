"""Reads a hangman dictionary, which has one word on each line."""

import re

from wilywords.hangman.dictionary import Dictionary
from wilywords.hangman.letter_case import lower_case_list
from wilywords.letters import graphemes, is_letter
from wilywords.messages import counted, quoted
from wilywords.storage.document import Document, decode


def read_dictionary(document: Document, *, encoding: str | None = None) -> Dictionary:
    """The words in the file's order, in lower case and once each. Other entries are skipped."""
    notes: list[str] = []
    text = lower_case_list(decode(document, encoding, notes), notes)
    lines = text.split("\n")
    # Checking each line of a large dictionary is slow, so first see whether all of it is letters.
    if text.isascii() and text.encode().replace(b"\n", b"").isalpha():
        words = list(filter(None, lines))
    else:
        words = _words_among(document, [line.strip() for line in lines], notes)
    return Dictionary(list(dict.fromkeys(words)), document.name, notes)


def _words_among(document: Document, lines: list[str], notes: list[str]) -> list[str]:
    entries = list(filter(None, lines))
    if not entries:
        raise document.error("there are no words in it; list some, one to a line.")
    if len(entries) == 1 and len(pieces := re.findall(r"[^\s,;]+", entries[0])) > 2:
        notes.append(document.note(f"its only line was read as {counted(len(pieces), 'word')}."))
        entries = pieces
    skipped = [entry for entry in entries if not _is_word(entry)]
    if not skipped:
        return entries
    if len(skipped) == len(entries):
        raise document.error(
            f"no entry is made of letters alone (the first is {quoted(skipped[0])}); "
            "list the words one to a line, with nothing beside them."
        )
    count = "1 entry" if len(skipped) == 1 else f"{len(skipped)} entries"
    notes.append(
        document.note(f"skipped {count} with more than letters, such as {quoted(skipped[0])}.")
    )
    unwanted = set(skipped)
    return [entry for entry in entries if entry not in unwanted]


def _is_word(entry: str) -> bool:
    if entry.isascii() or (entry.isalpha() and all(map(is_letter, entry))):
        return entry.isalpha()
    return all(map(is_letter, graphemes(entry)))
