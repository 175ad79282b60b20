"""Made-up puzzle pages, and what a phone would make of them. The tests use these too."""

import io
import random
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

# Roughly as often as in English, with every letter present.
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 2 + "EEEEETTTAAAOOOIIINNNSSSRRHLDCU"
WIDTH, HEIGHT = 1700, 2200


@dataclass(frozen=True)
class Design:
    font: Path
    lines: str = "frame"  # or "ruled", or "none"
    words: str = "below"  # or "beside", "above", "none"
    type_size: float = 0.62  # of a cell's shorter side
    cell_shape: float = 1.0  # width over height
    ink: int | tuple = 20
    paper: int = 255


def random_rows(chance, rows, cols, letters=LETTERS):
    return ["".join(chance.choices(letters, k=cols)) for _ in range(rows)]


def draw_grid(pen, rows, design, corner, cell):
    """The grid, with its top left at `corner`. `cell` is a cell's width and height."""
    (left, top), (wide, high) = corner, cell
    right, bottom = left + wide * len(rows[0]), top + high * len(rows)
    size = design.type_size * min(wide, high)
    font = ImageFont.truetype(design.font, size)
    drop = size * (0.27 if rows[0].islower() else 0.35)
    for row, letters in enumerate(rows):
        for col, letter in enumerate(letters):
            x, y = left + col * wide, top + row * high
            if letter != ".":
                pen.text((x + wide / 2, y + high / 2 + drop), letter, design.ink, font, "ms")
                if design.lines == "ruled":
                    pen.rectangle((x - 1, y - 1, x + wide, y + high), None, design.ink, 2)
    if design.lines == "frame":
        pen.rectangle((left - 8, top - 8, right + 8, bottom + 8), None, design.ink, 4)


def printed(rows, design):
    """A whole page: title, name line, grid, nonsense words and page number. "." is left empty."""
    chance = random.Random("".join(rows))
    page = Image.new("L", (WIDTH, HEIGHT), design.paper)
    pen = ImageDraw.Draw(page)

    def write(x, y, text, size, anchor="ls"):
        pen.text((x, y), text, design.ink, ImageFont.truetype(design.font, size), anchor)

    room = 1130 if design.words == "beside" else 1440
    high = min(1400 / len(rows), room / len(rows[0]) / design.cell_shape, 125)
    wide = high * design.cell_shape
    left = 120 + (room - wide * len(rows[0])) / 2
    top = 680 if design.words == "above" else 300
    right, bottom = left + wide * len(rows[0]), top + high * len(rows)
    write(WIDTH / 2, 150, "Word Search of the Week", 72, "ms")
    write(130, 235, "Name: ______________   Find all the words.", 34)
    write(WIDTH / 2, HEIGHT - 60, str(chance.randint(1, 99)), 32, "ms")

    draw_grid(pen, rows, design, (left, top), (wide, high))

    letters = "".join(rows).replace(".", "")
    for number in range(0 if design.words == "none" else 20):
        word = "".join(chance.choices(letters, k=chance.randint(3, 9)))
        if design.words == "beside":
            write(right + 55, top + 40 + 56 * number, word, 36)
        else:
            first = 370 if design.words == "above" else bottom + 90
            write(150 + 370 * (number % 4), first + 58 * (number // 4), word, 38)
    return page


def photographed(page, seed, *, side=2400, tilt=10, blur=1.5, quarters=0):
    """The page on a table: bent, in perspective, under a shadow, out of focus and grainy."""
    chance, noise = random.Random(seed), np.random.default_rng(seed)
    uniform = chance.uniform
    width, height = side * 3 // 4, side
    corners = np.float32([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    angle = np.radians(uniform(-tilt, tilt))
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    seen = (corners + noise.uniform(-0.09, 0.09, (4, 2))) * page.size / page.height @ turn
    seen *= uniform(0.95, 1.05) * min((width, height) / np.abs(seen).max(axis=0)) / 2
    to_page = cv2.getPerspectiveTransform(
        np.float32(seen + np.array([width, height]) / 2), np.float32((corners + 1) / 2 * page.size)
    )
    pixels = np.indices((width, height), np.float32).T
    x, y = cv2.split(cv2.perspectiveTransform(np.ascontiguousarray(pixels), to_page))
    # The paper rises towards a book's spine.
    y += uniform(-60, 60) * (1 - np.clip(x / page.width, 0, 1)) ** 3
    sharp = cv2.GaussianBlur(np.asarray(page), (0, 0), max(0.3, 0.4 * page.height / side))
    photo = cv2.remap(sharp, x, y, cv2.INTER_LINEAR, borderValue=[chance.randint(40, 160)] * 3)

    towards = uniform(0, 2 * np.pi)
    along = (pixels - np.float32([width, height]) / 2) @ np.float32(
        [np.cos(towards) / side, np.sin(towards) / side]
    )
    edge = np.tanh((along - uniform(-0.2, 0.2)) / uniform(0.005, 0.1))
    light = uniform(0.75, 0.95) * (1 - uniform(0.1, 0.27) * (1 + edge)) * (1 - 0.2 * along)
    light = light[..., None] if photo.ndim == 3 else light
    photo = cv2.GaussianBlur(photo * light + 8, (0, 0), uniform(0.4, 1) * blur * side / 2400)
    photo += noise.standard_normal(photo.shape, np.float32) * uniform(1, 4)
    return Image.fromarray(np.rot90(photo.clip(0, 255).astype(np.uint8), quarters))


def saved(picture, kind="JPEG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **{"quality": 80, "compress_level": 1, **options})
    return file.getvalue()
