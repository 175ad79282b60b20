"""The fonts that come with the package, which scripts/build_fonts.py cuts to these ranges.

The ranges say which file is worth opening for a character: a browser fetches each one it opens.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wilywords.printing.fonts.typeface import Typeface

FOLDER = Path(__file__).with_name("files")


class Family(NamedTuple):
    """A font's name, and its ranges of code points, such as "590-5FF 25CC"."""

    name: str
    ranges: str
    has_bold: bool = True

    def covers(self, char: str) -> bool:
        return any(ord(char) in span for span in spans(self.ranges))

    def file(self, bold: bool) -> Path:
        return FOLDER / f"{self.name}-{'Bold' if bold and self.has_bold else 'Regular'}.ttf"

    def face(self, bold: bool) -> Typeface:
        return _opened(self.file(bold))


SANS = Family("WilySans", "20-52F 1D00-27FF 2C60-2C7F 2E00-2E7F A720-A7FF FB00-FB06")
BEGINNERS = Family("WilyBeginners", "20-36F 400-52F 1E00-1EFF 2010-203A 20AC")
ARABIC = Family("NotoSansArabic", "600-6FF 750-77F 8A0-8FF FD3E-FD3F FDF2 FDFC FE70-FEFC")
HEBREW = Family("NotoSansHebrew", "590-5FF 20AA FB1D-FB4F")
DEVANAGARI = Family("NotoSansDevanagari", "900-97F")
THAI = Family("NotoSansThai", "E00-E7F")
EMOJI = Family("NotoEmoji", "203C-2BFF 3030 303D 3297 3299 1F000-1FAFF", has_bold=False)
SYMBOLS = Family("NotoSansSymbols", "2190-21FF 2460-24FF 2600-27BF", has_bold=False)
MORE_SYMBOLS = Family("NotoSansSymbols2", "2190-23FF 25A0-27BF 2B00-2B5F", has_bold=False)
MATH = Family("NotoSansMath", "2100-214F 2190-22FF 27F5-27FF", has_bold=False)
_FALLBACKS = (SANS, BEGINNERS, ARABIC, HEBREW, DEVANAGARI, THAI, EMOJI, MORE_SYMBOLS, SYMBOLS, MATH)
# These ask for the character before them as a picture, as in ❤️ and 1️⃣.
_EMOJI_SIGNS = frozenset("\ufe0f\u20e3")


def families_for(piece: str, *, beginners: bool) -> Iterator[Family]:
    """The families that may have one character with its marks, best first."""
    if not _EMOJI_SIGNS.isdisjoint(piece):
        yield EMOJI
    for family in (BEGINNERS, *_FALLBACKS) if beginners else _FALLBACKS:
        if family.covers(piece[0]):
            yield family


@cache
def spans(ranges: str) -> list[range]:
    ends = (each.split("-") for each in ranges.split())
    return [range(int(pair[0], 16), int(pair[-1], 16) + 1) for pair in ends]


@cache
def _opened(file: Path) -> Typeface:
    return Typeface(file.read_bytes())
