"""Writes hangman/opening_book.json. Run it after changing a vocabulary or the search."""

import json
from pathlib import Path

from wilywords.hangman import opening_book
from wilywords.hangman.dictionary import built_in
from wilywords.hangman.word_index import WordIndex, numbers_in

# Longer words take almost no search.
LENGTHS = range(3, 12)


def indexes() -> list[WordIndex]:
    return [built_in(which).index(length) for which in ("common", "full") for length in LENGTHS]


def main() -> None:
    lines = []
    for index in indexes():
        numbers = json.dumps(numbers_in(opening_book.searched_core(index)), separators=(",", ":"))
        lines.append(f'"{opening_book.key_of(index)}": {numbers}')
    path = Path(opening_book.__file__).with_suffix(".json")
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
