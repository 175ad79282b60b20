"""Fuzzes one of our parsers: any input must give a value or one of our errors.

pip install atheris
python scripts/fuzz.py grid -max_total_time=180
"""

import base64
import sys
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wilywords"]):
    from wilywords import solve
    from wilywords.messages import WilywordsError
    from wilywords.readers.book_themes import read_themes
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
        atheris.Setup([sys.argv[0], corpus, "-max_len=2500", "-timeout=10", *sys.argv[2:]], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
