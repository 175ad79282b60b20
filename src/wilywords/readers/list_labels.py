"""Headings in a list: on a line of their own, or as a label in front of some of the words."""

import re

from wilywords.readers.list_columns import names_words
from wilywords.readers.list_entries import markers, split_entries
from wilywords.readers.tables import Row

_PART = r"(?:week|unit|lesson|chapter|list|set|group|level|part|day|grade|year) \w?\d+\w?"
_NAMES_A_PART = re.compile(rf"(?i){_PART}")
_LABEL = re.compile(
    rf"(?i)find\b.*|.*\b(?:words?|spellings|vocab|vocabulary|list)|{_PART}"
    r"|bonus|challenge|extras?|review|revision|also|tricky|optional"
)
_PART_WITH_REMARK = re.compile(rf"(?i)(?:\w+ ){{0,3}}(?:{_PART}|(?<= )words|spellings) *\(.*\)")
_KIND_OF_WORDS = re.compile(
    r"(?i)(?:challenge|bonus|sight|tricky|review|spelling|extra|high.frequency|vocabulary) words"
)
_BLANK_TO_FILL_IN = re.compile(r"(?i)(?:name|date|class)\b[: ]*[_.]{3}")
_LABELLED = re.compile(r"([^:：(]+)[:：](.*)", re.DOTALL)


def is_heading(row: Row, *, is_first: bool = False) -> bool:
    """Whether the row is like "# Mammals", "Find these words:" or "Name: ______".

    "Bonus words" is a heading too, unless it `is_first` and so may be the title.
    """
    filled = row.filled
    return (
        row.is_comment
        or (len(filled) == 1 and not is_first and bool(_KIND_OF_WORDS.fullmatch(filled[0])))
        or bool(_BLANK_TO_FILL_IN.match(filled[0]))
        or (
            filled[-1].rstrip("*_").endswith((":", "："))
            and (len(filled) == 1 or " " in filled[-1])
        )
    )


def is_part_with_remark(row: Row) -> bool:
    """Whether the row is like "Week 9 (long a: ai, ay)"."""
    return len(row.filled) == 1 and bool(_PART_WITH_REMARK.fullmatch(row.filled[0]))


def has_title_with_colon(rows: list[Row]) -> bool:
    """Whether a line like "Week 9: long a" or "Spelling: week 9" is on top of plain words."""
    found = _LABELLED.fullmatch(rows[0].filled[0]) if len(rows) > 2 else None
    return bool(
        found
        and any(_NAMES_A_PART.fullmatch(side.strip()) for side in found.groups())
        and len(rows[0].filled) < 3
        and not any(len(row.filled) > 1 or ":" in row.filled[0] for row in rows[1:])
    )


def find_labels(rows: list[Row], clues: bool | None) -> dict[int, tuple[str, Row]]:
    """By index, each row like "Sight words: they, said", cut into its label and the rest.

    A label is known by its name. Any other must have a list of words after it, and be on only a few
    lines, since "happy: glad, merry" on most lines is a word and its clue.
    """
    cut = {}
    for at, row in enumerate(rows):
        if found := _LABELLED.fullmatch(row.filled[0]):
            cut[at] = found[1], Row(row.number, [found[2].strip(), *row.filled[1:]])
    named = {at for at, (label, _) in cut.items() if _names_a_list(label)}
    # In "review: look again" the label may as well be a word with a clue.
    surely = {at for at in named if " " in cut[at][0] or _lists_words(cut[at][1])}
    if len(rows) == 1:
        chosen = named | {at for at in cut if ": " in rows[at].filled[0]}
    elif clues or (clues is None and 2 * len(cut) > len(rows) and 2 * len(surely) < len(cut)):
        chosen = {at for at in named if at == 0 and " " in cut[at][0]}
        chosen |= {at for at in named if _lists_words(cut[at][1])}
    else:
        chosen = named | {at for at, (_, rest) in cut.items() if _lists_words(rest)}
    return {at: (f"{cut[at][0]}:", cut[at][1]) for at in sorted(chosen)}


def _names_a_list(label: str) -> bool:
    label = label.strip("*_ ")
    if marker := markers().match(label):
        label = label[marker.end() :]
    return names_words(label) or bool(_LABEL.fullmatch(label))


def _lists_words(row: Row) -> bool:
    entries = [entry for cell in row.filled for entry in split_entries(cell)]
    return 2 * sum(" " not in entry for entry in entries) > len(entries) > 1
