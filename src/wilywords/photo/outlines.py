"""Found words, outlined on the picture that they were found in."""

import cmath
import io
from collections.abc import Iterable
from itertools import cycle

from PIL import Image, ImageDraw

from wilywords.photo.scan_result import GridReading
from wilywords.wordsearch.grid import Match

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".pdf": "PDF"}
# From Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = ((213, 94, 0), (0, 114, 178), (0, 158, 115), (204, 121, 167), (230, 159, 0))
_TINT = 45
# In cells: the outline's distance from the letters' centres, and its thickness.
_RADIUS = 0.4
_STROKE = 0.06
_SMALLEST_PITCH = 20  # pixels; a smaller picture is enlarged to make room for the lines
_OVERSAMPLING = 3  # Pillow draws jagged edges, so an outline is drawn larger and scaled down
_PAGE_INCHES = 11


def outlined(
    picture: Image.Image, reading: GridReading, matches: Iterable[Match], suffix: str
) -> bytes:
    if reading.pitch * picture.width < _SMALLEST_PITCH:
        picture = picture.resize((picture.width * 2, picture.height * 2))
    pitch = reading.pitch * picture.width
    for match, colour in zip(matches, cycle(_COLOURS)):
        centres = [reading.centres[row - 1][col - 1] * picture.width for row, col in match.cells]
        _draw(picture, _around(centres, _RADIUS * pitch), colour, max(1.5, _STROKE * pitch))
    output = io.BytesIO()
    picture.info.clear()  # A photo's metadata may reveal where it was taken.
    dots = max(picture.size) / _PAGE_INCHES
    picture.save(output, FORMATS[suffix], quality=90, compress_level=3, resolution=dots)
    return output.getvalue()


def _around(centres: list[complex], radius: float) -> list[complex]:
    """A closed path at `radius` from a line of points, which may bend with the page."""
    step = centres[-1] - centres[0] or 1
    side = radius * 1j * step / abs(step)
    half_circle = [side * cmath.exp(-1j * cmath.pi * n / 16) for n in range(1, 16)]
    return [
        *(point + side for point in centres),
        *(centres[-1] + offset for offset in half_circle),
        *(point - side for point in reversed(centres)),
        *(centres[0] - offset for offset in half_circle),
    ]


def _draw(picture: Image.Image, path: list[complex], colour: tuple[int, ...], width: float) -> None:
    xs, ys = [point.real for point in path], [point.imag for point in path]
    left, top = int(min(xs) - width) - 1, int(min(ys) - width) - 1
    size = int(max(xs) + width) + 2 - left, int(max(ys) + width) + 2 - top
    points = [
        ((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in zip(xs, ys, strict=True)
    ]
    mask = Image.new("L", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    pen = ImageDraw.Draw(mask)
    pen.polygon(points, _TINT)
    pen.line(points + points[:2], 255, round(width * _OVERSAMPLING), "curve")
    picture.paste(colour, (left, top), mask.reduce(_OVERSAMPLING))
