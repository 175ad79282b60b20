"""Made-up strips of text: random letters in open fonts, with the wear of print and photos."""

import random
from functools import cache

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from benchmarks.scanning_fonts import fonts_in
from scripts.train_letters.fonts import letter_fonts
from wilywords.photo.word_list.text_network import (
    BODY,
    BODY_PERCENTILE,
    DIGIT,
    FRAME,
    HEIGHT,
    ORNAMENT,
    SCRIPTS,
    SIGNS,
)

WIDTH = 128
# Text is drawn with capitals this tall, on a canvas with its baseline here, and then scaled.
CAPITAL, BASELINE, CANVAS = 26, 48, (72, 560)
# Worksheets often list their words in narrow or hand-drawn type.
PLAYFUL = {
    "fonts-averia-sans-gwf": "Regular|-Bold",
    "fonts-dejavu-extra": "Condensed",
    "fonts-dkg-handwriting": r"dkg(Bd)?\.",
    "fonts-humor-sans": "",
    "fonts-sjfonts": "",
    "fonts-yanone-kaffeesatz": "Regular|Bold",
}
# How many of each script's letters are its usual ones, and its commonest.
USUAL = dict(zip(SCRIPTS, (26, 24, 32), strict=True))
COMMON = dict(zip(SCRIPTS, ("AAEEIIIOULLLRRNNTTSC", "ΑΕΙΟ", "АЕИО"), strict=True))
GREEK_FORMS = {"α": "ά", "ε": "έ", "η": "ή", "ι": "ίϊ", "ο": "ό", "υ": "ύ", "ω": "ώ", "σ": "ς"}


class Font:
    def __init__(self, path):
        self.present = TTFont(path, fontNumber=0, lazy=True).getBestCmap()
        font = ImageFont.truetype(path, 100, layout_engine=ImageFont.Layout.BASIC)
        self.font = font.font_variant(size=100 * CAPITAL / -font.getbbox("H", anchor="ls")[1])
        self.glyph = cache(self._glyph)

    def has(self, text):
        return all(ord(sign) in self.present for sign in text)

    def _glyph(self, sign):
        """The sign's picture, its left and top from the pen's place, and the pen's advance."""
        mask, (left, top) = self.font.getmask2(sign, "L", anchor="ls")
        picture = np.array(mask, np.uint8).reshape(mask.size[::-1])
        return picture, left, top, self.font.getlength(sign)


class Strips:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.noise = np.random.default_rng(seed).normal(size=(999, WIDTH)).astype(np.float32)
        fonts = list(map(cache(Font), letter_fonts() + 2 * fonts_in(PLAYFUL)))
        self.fonts = {
            script: [font for font in fonts if font.has(script[:24] + script[:24].lower())]
            for script in SCRIPTS
        }
        self.ornaments = [self._ornament() for _ in range(600)]

    def batch(self, script, count):
        """Strips, the sign at each of their frames, and the signs in each, as output numbers."""
        strips, frames, texts = zip(*(self._strip(script) for _ in range(count)), strict=True)
        return np.array(strips), np.array(frames), texts

    def _strip(self, script):
        chance, between = self.random.random, self.random.uniform
        if chance() < 0.02:
            return self._grain(), np.zeros(WIDTH // FRAME, np.int64), []
        canvas, placed, boxes = self._drawn(script)
        tops, bottoms = (sorted(each) for each in zip(*boxes[:9], strict=True))
        skipped = round((len(tops) - 1) * BODY_PERCENTILE / 100)
        top, bottom = tops[skipped], bottoms[-1 - skipped]
        down = BODY / max(bottom - top, 14) * between(0.8, 1.13)
        across = down * (between(0.62, 1.3) if chance() < 0.5 else 1)
        slant = between(-0.05, 0.28) if chance() < 0.15 else between(-0.05, 0.05)
        tilt, middle = between(-0.015, 0.015), (top + bottom) / 2 + between(-2, 2)
        # The signs that fit are kept, and the rest rubbed out.
        fitting = [each for each in placed if each[2] * across < WIDTH - 2]
        canvas[:, round(fitting[-1][2]) + 1 :] = 0
        if chance() < 0.2:
            change = cv2.dilate if chance() < 0.7 else cv2.erode
            canvas = cv2.addWeighted(change(canvas, np.ones((2, 2))), 0.75, canvas, 0.25, 0)
        self._clutter(canvas, top, bottom)
        matrix = np.array(
            [
                [across, -slant * across, slant * across * middle],
                [tilt * across, down, (HEIGHT - 1) / 2 - down * middle - tilt * WIDTH / 2],
            ]
        )
        canvas = cv2.blur(canvas[:, : int(WIDTH / across) + 8], (2, 2))
        strip = self._worn(cv2.warpAffine(canvas, matrix, (WIDTH, HEIGHT)).astype(np.float32))
        frames = np.zeros(WIDTH // FRAME, np.int64)
        text = [(SIGNS + script).index(sign) for sign, _, _ in fitting]
        for output, (_, left, right) in zip(text, fitting, strict=True):
            centre, reach = (left + right) / 2 * across / FRAME, (right - left) * across / FRAME / 6
            frames[int(centre - min(reach, 0.6)) : int(centre + min(reach, 0.6)) + 1] = output
        return strip, frames, text

    def _drawn(self, script):
        """A canvas, each sign with its left and right, and each letter's top and bottom."""
        chance, between = self.random.random, self.random.uniform
        font = self.random.choice(self.fonts[script])
        tracking = between(-2, 1) if chance() < 0.75 else between(0, 6)
        canvas, placed, boxes = np.zeros(CANVAS, np.uint8), [], []
        x = between(5, 18)
        for printed, sign in self._text(script, font):
            if sign == " ":
                advance = max(font.glyph(" ")[3] * between(0.9, 1.5), 9) + 2 * max(tracking, 0)
            else:
                picture, left, top, advance = (
                    self.random.choice(self.ornaments) if sign == ORNAMENT else font.glyph(printed)
                )
                row, col = max(0, BASELINE + top), max(0, round(x + left))
                area = canvas[row : row + picture.shape[0], col : col + picture.shape[1]]
                np.maximum(area, picture[: area.shape[0], : area.shape[1]], out=area)
                if sign in script:
                    boxes.append((row, row + picture.shape[0]))
            placed.append((sign, x, x + advance))
            x += advance + tracking + (between(-3, 0) if chance() < 0.1 else 0)
            if x > 330 and boxes:
                break
        return canvas, placed, boxes or [(BASELINE - CAPITAL, BASELINE)]

    def _text(self, script, font):
        """Endless pairs of a printed character and the sign that it is read as."""
        chance, choice = self.random.random, self.random.choice
        capitals, titled = chance() < 0.45, chance() < 0.6
        usual, rare = script[: USUAL[script]] + COMMON[script], script[USUAL[script] :]
        while True:
            if (kind := chance()) < 0.13:
                yield from [(ORNAMENT, ORNAMENT), (" ", " ")][: choice([1, 2, 2])]
            elif kind < 0.23:
                yield from ((choice("01123456789"), DIGIT) for _ in range(choice([1, 2])))
                yield from ((sign, sign) for sign in choice([". ", ". ", ") ", " ", "."]))
            for at in range(self.random.randint(2, 9)):
                letter = choice(rare if rare and chance() < 0.05 else usual)
                printed = letter if capitals or (titled and not at) else letter.lower()[0]
                if printed in GREEK_FORMS and chance() < 0.3:
                    printed = choice(GREEK_FORMS[printed])
                if letter != "İ" or printed == letter:
                    yield from [(printed, letter)] if font.has(printed) else []
            ending = choice([", ", ", ", ". ", "-", "'", " (", ") ", ": ", "? ", " __ ", " & "])
            yield from ((sign, sign) for sign in (ending if chance() < 0.25 else " "))

    def _ornament(self):
        """A tick box, a circle, a bullet, a rule or a scrawl, in the form of a glyph."""
        if self.random.random() < 0.12:
            # A line ruled between two columns reaches above and below the text.
            rule = np.full((CANVAS[0], self.random.randint(1, 3)), self.random.randint(120, 255))
            return rule.astype(np.uint8), 1, -BASELINE, self.random.randint(6, 16)
        side = self.random.choice([8, 11, 14, 18, 22, 26, 30, 34, 38, 42])
        picture = Image.new("L", (3 * side, 3 * side))
        draw, box = ImageDraw.Draw(picture), (0, 0, 3 * side - 1, 3 * side - 1)
        ink = self.random.choice([255, 255, 170, 100])
        style = {"outline": ink, "width": self.random.randint(2, 7)}
        kind = self.random.choice(["box", "box", "circle", "solid", "scrawl"])
        if kind == "box" and side > 11:
            draw.rounded_rectangle(box, self.random.choice([0, 0, side // 2]), **style)
        elif kind == "circle" and side > 11:
            draw.ellipse(box, **style)
        elif kind == "scrawl" and side > 18:
            draw.polygon([self.random.uniform(0, 3 * side) for _ in range(16)], ink)
        else:
            self.random.choice([draw.ellipse, draw.rectangle])(box, ink)
        top = -(CAPITAL + side) // 2 + self.random.randint(-1, 4)
        return np.asarray(picture.reduce(3)), 1, top, side + self.random.randint(3, 8)

    def _clutter(self, canvas, top, bottom):
        """Add parts of the neighbouring lines, an underline, or a pen's stroke."""
        kind, whole = self.random.random(), self.random.randint
        if kind < 0.15:
            step = bottom - top + whole(5, 12)
            copy = np.roll(canvas, whole(20, 60), axis=1)
            np.maximum(canvas[step:], copy[:-step], out=canvas[step:])
            np.maximum(canvas[:-step], copy[step:], out=canvas[:-step])
        elif kind < 0.22:
            row = BASELINE + whole(2, 7)
            canvas[row : row + 2] = whole(100, 255)
        elif kind < 0.26:
            ends = [(x, (top + bottom) // 2 + whole(-6, 6)) for x in (0, 260)]
            cv2.line(canvas, *ends, whole(100, 255), whole(1, 2))

    def _grain(self):
        """A strip with no text, such as the grain of a desk."""
        row, between = self.random.randrange(len(self.noise) - HEIGHT), self.random.uniform
        noise = self.noise[row : row + HEIGHT]
        grain = cv2.GaussianBlur(noise, (0, 0), between(1, 6), sigmaY=between(1, 6))
        return np.clip(grain / np.abs(grain).max() + between(0, 0.5), 0, 1)

    def _worn(self, strip):
        chance, between = self.random.random, self.random.uniform
        if chance() < 0.5:
            scale = between(0.42, 0.9)
            small = cv2.resize(strip, None, None, scale, scale, cv2.INTER_AREA)
            strip = cv2.resize(small, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
        if chance() < 0.5:
            strip = cv2.GaussianBlur(strip, (0, 0), between(0.4, 1.2))
        row = self.random.randrange(len(self.noise) - HEIGHT)
        strip = strip / (strip.max() + 1) * between(0.85, 1.3) + between(-0.08, 0.08)
        return np.clip(strip + self.noise[row : row + HEIGHT] * 0.09 * chance() ** 2, 0, 1)
