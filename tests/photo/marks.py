"""Made-up screenshots of puzzle apps, and what pens do to a page."""

import cmath
import random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

PASTELS = ["#ffe066", "#a5d8ff", "#b2f2bb", "#ffc9c9", "#d0bfff"]
STRONG = ["#e03131", "#1971c2", "#2f9e44", "#9c36b5", "#e8590c"]


def random_words(chance, rows, cols, count):
    """The cells of so many straight lines, as (row, col) from 0."""
    words = []
    while len(words) < count:
        row, col = chance.randrange(rows), chance.randrange(cols)
        down, right = chance.choice([(0, 1), (1, 0), (1, 1), (1, -1)])
        cells = [(row + n * down, col + n * right) for n in range(chance.randint(4, 8))]
        if cells[-1][0] < rows and 0 <= cells[-1][1] < cols:
            words.append(cells)
    return words


def screenshot(rows, font, *, cell=44, ink="black", paper="white", tiles=(), rules=None, **found):
    """An app's grid, between a heading and a word list.

    `tiles` are the cells' colours, in turn. Found words get `bands`, `boxes` or `rings` in the
    colours given, and their letters are in the colour `letters`.
    """
    chance = random.Random("".join(rows))
    height, width = len(rows), len(rows[0])
    page = Image.new("RGB", ((width + 2) * cell, (height + 6) * cell), paper)
    pen, face = ImageDraw.Draw(page), ImageFont.truetype(font, 0.58 * cell)
    pen.rectangle((0, 0, page.width, 1.2 * cell), "#364fc7")
    pen.text((cell, 0.6 * cell), "Level 12     03:41", "white", face, "lm")
    for line, words in enumerate(["APPLE  BANANA  CHERRY", "GRAPE  LEMON  MANGO"]):
        pen.text((cell, (height + 3 + 0.9 * line) * cell), words, ink, face, "lm")

    def box(cells, margin):
        (top, left), (bottom, right) = cells[0], cells[-1]
        corners = left + 1 + margin, top + 2 + margin, right + 2 - margin, bottom + 3 - margin
        return [cell * each for each in corners]

    for place in np.ndindex(height, width):
        if tiles:
            pen.rounded_rectangle(box([place], 0.04), 0.12 * cell, tiles[sum(place) % len(tiles)])
        if rules:
            pen.rectangle(box([place], 0), None, rules)
    words = random_words(chance, height, width, (height + width) // 4 if found else 0)
    for number, cells in enumerate(words):
        centres = [complex(*box([place], 0.5)[:2]) for place in cells]
        ring = [(z.real, z.imag) for z in _loop(centres, 0.4 * cell)]
        if "bands" in found:
            pen.polygon(ring, found["bands"][number % len(found["bands"])])
        if "rings" in found:
            pen.line(ring, found["rings"][number % len(found["rings"])], max(2, cell // 16))
        for place in cells * ("boxes" in found):
            pen.rectangle(box([place], 0), found["boxes"][number % len(found["boxes"])])
    marked = {place for cells in words for place in cells}
    for row, col in np.ndindex(height, width):
        colour = found.get("letters", ink) if (row, col) in marked else ink
        if rows[row][col] != ".":
            pen.text(box([(row, col)], 0.5)[:2], rows[row][col], colour, face, "mm")
    return page


def penned(picture, centres, colour, count, *, style="ring"):
    """The picture with words marked by hand: a "ring", a "stroke" or a "highlight" for each.

    `centres` has each cell's place in pixels, as x + yj.
    """
    chance = random.Random(count)
    pitch = np.median(np.abs(np.diff(centres)))
    sheet = Image.new("RGB", picture.size, "white")
    for cells in random_words(chance, *np.shape(centres), count):
        spine = [centres[row][col] for row, col in cells]
        spine = [z + pitch * complex(chance.gauss(0, 0.04), chance.gauss(0, 0.04)) for z in spine]
        path = _loop(spine, chance.uniform(0.36, 0.48) * pitch) if style == "ring" else spine
        width = round(pitch * (0.7 if style == "highlight" else 0.05))
        ImageDraw.Draw(sheet).line([(z.real, z.imag) for z in path], colour, width, "curve")
    return ImageChops.multiply(picture.convert("RGB"), sheet)


def _loop(spine, radius):
    side = radius * 1j * cmath.exp(1j * cmath.phase(spine[-1] - spine[0]))
    turn = [side * cmath.exp(-1j * cmath.pi * n / 8) for n in range(9)]
    there = [*(z + side for z in spine), *(spine[-1] + offset for offset in turn)]
    return [*there, *(z - side for z in spine[::-1]), *(spine[0] - offset for offset in turn)]
