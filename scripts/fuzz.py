"""Fuzzes one of our parsers: any input must give a value or one of our errors.

pip install atheris
python scripts/fuzz.py grid -max_total_time=180
"""

import base64
import io
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wilywords"]):
    from wilywords import solve
    from wilywords.messages import WilywordsError
    from wilywords.readers.book_themes import read_themes
    from wilywords.readers.hangman_dictionary import read_dictionary
    from wilywords.readers.word_list import read_list
    from wilywords.storage.document import Document
    from wilywords.storage.link import decode_link

DATA = Path(__file__).parent.parent / "tests" / "data"


def grid(data: bytes) -> None:
    solution = solve(Document(data, "fuzz"), None if len(data) % 2 else ["cat", "é"])
    assert all(len(row) == solution.grid.cols for row in solution.grid)
    solution.to_dict(leftover=True)


def word_list(data: bytes) -> None:
    clues = (None, True, False)[len(data) % 3]
    assert read_list(Document(data, "fuzz.csv" if len(data) % 2 else "fuzz"), clues=clues).entries


def themes(data: bytes) -> None:
    read_themes(Document(data, "fuzz"), by="rows" if len(data) % 2 else "columns")


def dictionary(data: bytes) -> None:
    read_dictionary(Document(data, "fuzz"))


def any_reader(data: bytes) -> None:
    for parser in (grid, word_list, themes):
        with suppress(WilywordsError):
            parser(data)


def after(start: bytes) -> Callable[[bytes], None]:
    """Fuzz the kind of file that starts so."""
    return lambda data: any_reader(start + data)


def zipped_as(name: str) -> Callable[[bytes], None]:
    """Fuzz one member of an archive, since a changed archive only fails its checksum."""

    def parser(data: bytes) -> None:
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            archive.writestr(name, data)
        any_reader(packed.getvalue())

    return parser


def link(data: bytes) -> None:
    with suppress(WilywordsError):
        decode_link(data.decode("latin-1"))
    decode_link("1." + base64.urlsafe_b64encode(zlib.compress(data)).decode())


# Each parser, and the files that it starts from.
TARGETS = {
    "grid": (grid, "layouts/*/puzzle.*"),
    "list": (word_list, "layouts/*/words.*"),
    "themes": (themes, "**/*.csv"),
    "json": (grid, "**/*.json"),
    "dictionary": (dictionary, "layouts/*/words.*"),
    "html": (after(b"<html>"), "markup/*.html"),
    "rtf": (after(b"{\\rtf1"), "markup/*.rtf"),
    "code": (after(b"grid = [['"), "layouts/*/words.*"),
    "cards": (after(b"#html:true\n"), "markup/*.html"),
    "docx": (zipped_as("word/document.xml"), "markup/word.xml"),
    "xlsx": (zipped_as("xl/worksheets/sheet1.xml"), "markup/sheet.xml"),
    "ods": (zipped_as("content.xml"), "markup/sheet.xml"),
    "xls": (any_reader, "markup/*.xls"),
    "zip": (zipped_as("puzzle.json"), "**/*.json"),
    "link": (link, "**/*.json"),
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"usage: fuzz.py {{{','.join(TARGETS)}}} [libFuzzer's flags]")
    parser, samples = TARGETS[sys.argv[1]]

    def attempt(data: bytes) -> None:
        with suppress(WilywordsError):
            parser(data)

    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate(DATA.glob(samples)):
            Path(corpus, str(number)).write_bytes(sample.read_bytes())
        atheris.Setup([sys.argv[0], corpus, "-max_len=6000", "-timeout=10", *sys.argv[2:]], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
