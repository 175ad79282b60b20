"""Pages and fonts for the scanning tests."""

import random
from pathlib import Path

import reportlab
from PIL import Image, ImageDraw, ImageFont

from benchmarks.scanning_pages import LETTERS, random_rows
from wilywords.printing.fonts.bundled import SANS

SOURCE_SANS = SANS.file(bold=False)
VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


def some_rows(rows, cols, letters=LETTERS):
    return random_rows(random.Random(rows * 100 + cols), rows, cols, letters)


def rows_of(grid):
    return ["".join(row) for row in grid]


def typed(lines, *, size=24, advance=None, margin=60):
    """Lines of text; with `advance`, every character is that wide, as on a typewriter."""
    font = ImageFont.truetype(VERA, size)
    width = max(len(line) * advance if advance else font.getlength(line) for line in lines)
    lead = size * 1.4
    page = Image.new("L", (int(width) + 2 * margin, int(len(lines) * lead) + 2 * margin), 255)
    pen = ImageDraw.Draw(page)
    for row, line in enumerate(lines):
        y = margin + row * lead + size
        if advance:
            for col, char in enumerate(line):
                pen.text((margin + (col + 0.5) * advance, y), char, 0, font, "ms")
        else:
            pen.text((margin, y), line, 0, font, "ls")
    return page
