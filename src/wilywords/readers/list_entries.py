"""Cutting a line or a cell of a list into its words and phrases."""

import re

from wilywords.letters import key_of
from wilywords.messages import listed, quoted
from wilywords.readers.tables import Row

_BULLETS = "•◦▪▫■□☐☑✓✔●○‣⁃·➢➤►→\uf0b7\uf0a7"
# What may stand before an entry: a bullet, "- ", "[x]", "1.", "(a)" or a blank to fill in.
MARKER = re.compile(
    rf"(?:[{_BULLETS}]\s*|[-*+–—>]+\s+|[-*](?=\w)|\[[ xX]?\]\s*|_{{2,}}\s*"
    r"|[(#]?\d+(?:[.):]+|\s+[-–])(?!\d)\s*|#\d+\s+|\(?[a-zA-Z]\)\s+|[a-z]\.\s+)+"
)
# Punctuation, a bullet, two spaces, or the space before "2." in "1. cat 2. dog".
BETWEEN_ENTRIES = re.compile(
    rf"[,;\t\n|，、；،{_BULLETS.replace('·', '')}]|\s{{2,}}|\s·\s|\s(?=\d+[.)]\s)"
)
# The colon or dash in "owl: hoots at night" and "owl - hoots at night".
BEFORE_CLUE = re.compile(r"\s*:\s+|\s+[-–—=]\s+")


def split_entries(cell: str) -> list[str]:
    """The words and phrases in a cell or a line, without their numbers and bullets."""
    return [entry for piece in BETWEEN_ENTRIES.split(cell) if (entry := tidied(piece))]


def tidied(text: str) -> str:
    """An entry without its number, bullet or quotes: "1. **cat**" gives "cat"; "12" gives ""."""
    text = " ".join(text.split())
    if not text.isalpha():
        if marker := MARKER.match(text):
            text = text[marker.end() :]
        while len(text) > 2 and text[0] + text[-1] in ('""', "“”", "''", "**", "__", "``"):
            text = text[1:-1].strip()
    return text if key_of(text) else ""


def numbers_among(rows: list[Row]) -> list[str]:
    """The numbers listed as if they were words: 1984 in "cat, 1984", but not 1 in "1, cat"."""
    numbers: list[str] = []
    for row in rows:
        pieces = [piece.strip() for cell in row.filled for piece in BETWEEN_ENTRIES.split(cell)]
        is_numbered = len(rows) > 1 and any(map(key_of, pieces)) and pieces[0].isdigit()
        if not is_numbered:
            numbers += filter(str.isdigit, pieces)
    return numbers


def skipped_numbers(numbers: list[str]) -> tuple[str, ...]:
    """A note that these numbers were skipped, or no note if there are none."""
    names = listed(list(map(quoted, numbers)))
    return (f"skipped {names}; a grid holds only letters, so spell numbers out.",) * bool(numbers)
