"""Text as glyphs: which font draws each character, how wide a line is, and where it breaks."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from math import fsum
from typing import NamedTuple

from wilywords.letters import graphemes, is_letter, script_of
from wilywords.messages import Message, OutputError, Phrase, Setting, quoted
from wilywords.printing.fonts.typeface import Glyph, Typeface, built_in, from_file
from wilywords.storage.document import Document

# A space at which `wrap` doesn't break a line. `tidy` removes these from users' text.
NO_BREAK_SPACE = "\xa0"


class Run(NamedTuple):
    """A stretch of text in one font and one script."""

    face: Typeface
    text: str
    glyphs: list[Glyph]


class ShapedLine(NamedTuple):
    """A line of shaped text, and its width in ems."""

    runs: list[Run]
    width: float


class Fonts:
    """A document's fonts: the user's, if any, with the built-in font as a fallback."""

    def __init__(self, font: Document | None = None) -> None:
        self._name = f"the font {font.name}" if font else "the built-in font"
        self.has_own = font is not None
        own = from_file(font) if font else ()
        self._faces = {bold: (*own[bold : bold + 1], built_in(bold)) for bold in (False, True)}
        self._shaped: dict[tuple[str, bool], ShapedLine] = {}

    def faces(self, bold: bool) -> tuple[Typeface, ...]:
        return self._faces[bold]

    def set(self, text: str, bold: bool = False) -> ShapedLine:
        """The text as glyphs. Raises `OutputError` if it can't be drawn correctly."""
        shaped = self._shaped.get((text, bold))
        if shaped is None:
            runs = list(self._runs(text.replace(NO_BREAK_SPACE, " "), self._faces[bold]))
            width = fsum(glyph.advance for run in runs for glyph in run.glyphs)
            shaped = self._shaped[text, bold] = ShapedLine(runs, width)
        return shaped

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self.set(text, bold).width * size

    def wrap(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        """The text in lines no wider than `width`, broken at spaces wherever possible."""
        if self.width(text, size, bold) <= width:
            return [text.replace(NO_BREAK_SPACE, " ")]
        lines = [""]
        for word in text.split(" "):
            fits_alone = self.width(word, size, bold) <= width
            for number, piece in enumerate([word] if fits_alone else graphemes(word)):
                longer = lines[-1] + " " * (number == 0) + piece if lines[-1] else piece
                if lines[-1] and self.width(longer, size, bold) > width:
                    lines.append(piece)
                else:
                    lines[-1] = longer
        return [line.replace(NO_BREAK_SPACE, " ").strip() for line in lines]

    def wrap_evenly(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        """Like `wrap`, but with lines of about equal length, which suits centred text."""
        lines = self.wrap(text, size, width, bold)
        while len(lines) > 1:
            width *= 0.95
            narrower = self.wrap(text, size, width, bold)
            if len(narrower) > len(lines) or " ".join(narrower) != " ".join(lines):
                break
            lines = narrower
        return lines

    def _runs(self, text: str, faces: tuple[Typeface, ...]) -> Iterator[Run]:
        """The text cut wherever its font or script changes, since each is shaped separately."""
        if not text:
            return
        if text.isascii():
            run = Run(faces[0], text, faces[0].shape(text))
            if all(glyph.number for glyph in run.glyphs):
                yield run
                return
        script = ""
        pieces = []
        for piece in graphemes(text):
            script = script_of(piece) if is_letter(piece) else script
            pieces.append((self._face_for(piece, text, faces), script, piece))
        for (face, _), group in groupby(pieces, key=lambda each: each[:2]):
            stretch = "".join(piece for *_, piece in group)
            yield Run(face, stretch, face.shape(stretch))

    def _face_for(self, piece: str, text: str, faces: tuple[Typeface, ...]) -> Typeface:
        """The first font that can draw `piece`, which is one character of `text`."""
        where = "" if piece == text else f" in {quoted(text)}"
        if unicodedata.bidirectional(piece[0]) in ("R", "AL"):
            cause = Phrase(
                "{} is written from right to left ({}), which no {} can print in the right "
                "order here",
                quoted(piece) + where,
                script_of(piece).title(),
                Setting("font"),
            )
            raise OutputError(Message(cause, "make an .html worksheet instead"), field="font")
        for face in faces:
            if face.has(piece):
                return face
        char = next((char for char in piece if not faces[0].has(char)), piece[0])
        name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".rstrip()
        missing = f"{self._name} has no {quoted(char)} ({name}){where and ', used' + where}"
        remedy = Phrase(
            "leave it out, or name a font that has it with {}",
            Setting("font"),
            otherwise="download the page that plays offline, which shows every alphabet",
        )
        raise OutputError(Message(missing, remedy), field="font")
