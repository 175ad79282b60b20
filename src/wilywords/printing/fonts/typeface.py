"""One font file: its glyphs, its measures, and the part of it that a document embeds."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb  # type: ignore[import-untyped]

from wilywords.messages import InputError
from wilywords.storage.document import Document

_REGULAR, _BOLD = 400, 700
# Ligatures are off so that "fi" is still two letters when it is copied from a PDF.
_FEATURES = {"liga": False}


class Glyph(NamedTuple):
    """A shaped glyph and the text that it stands for. Lengths are in ems, with y upwards."""

    number: int
    text: str
    advance: float
    dx: float
    dy: float


class Typeface:
    """A TrueType or OpenType font; of a variable one, its regular or its bold weight."""

    def __init__(self, data: bytes, *, bold: bool = False) -> None:
        self._face = hb.Face(data)
        self._font = hb.Font(self._face)
        self._weight = _BOLD if bold else _REGULAR
        self._em: int = self._face.upem
        self.tables = frozenset(self._face.table_tags)
        self.has_weights = any(axis.tag == "wght" for axis in self._face.axis_infos)
        if self.has_weights:
            self._font.set_variations({"wght": self._weight})
        name = self._face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        self.name = "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-")) or "Font"

    def shape(self, text: str) -> list[Glyph]:
        """The glyphs of text in one script, left to right. Glyph 0 marks a missing character."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.guess_segment_properties()
        buffer.direction = "ltr"
        buffer.language = "und"  # Otherwise the machine's locale would choose letter forms.
        hb.shape(self._font, buffer, _FEATURES)
        infos = buffer.glyph_infos
        starts = sorted({info.cluster for info in infos})
        clusters = {a: text[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)}
        return [
            Glyph(
                info.codepoint,
                self._spelling(info.codepoint, clusters[info.cluster]),
                place.x_advance / self._em,
                place.x_offset / self._em,
                place.y_offset / self._em,
            )
            for info, place in zip(infos, buffer.glyph_positions, strict=True)
        ]

    def _spelling(self, index: int, cluster: str) -> str:
        """The character that this glyph draws, or the whole cluster if it draws no single one."""
        own = (char for char in cluster if self._font.get_nominal_glyph(ord(char)) == index)
        return next(own, cluster)

    def has(self, text: str) -> bool:
        return all(glyph.number for glyph in self.shape(text))

    def width(self, index: int) -> float:
        return float(self._font.get_glyph_h_advance(index) / self._em)

    def bounds(self, index: int) -> tuple[float, float, float, float]:
        """A glyph's bounding box in ems: left, bottom, right, top."""
        left, top, width, height = self._font.get_glyph_extents(index) or (0, 0, 0, 0)
        em = self._em
        return left / em, (top + height) / em, (left + width) / em, top / em

    @property
    def may_be_embedded(self) -> bool:
        """Whether the font's licence flags (fsType) allow its outlines in a document."""
        # 0x0002 means "restricted licence", and 0x0200 means "embed bitmaps only".
        rights = int.from_bytes(self._face.reference_table("OS/2").data[8:10])
        return rights & 0x000F != 0x0002 and not rights & 0x0200

    def subset_of_glyphs(self, indices: Iterable[int]) -> bytes:
        """For a PDF: a TrueType file or a bare CFF table, in which glyphs keep their indices."""
        wanted = self._subset_input()
        wanted.glyph_set.update(hb.Set(indices))
        wanted.flags |= hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.CFF_IDENTITY_CHARSET
        for table in (b"GSUB", b"GPOS", b"GDEF", b"COLR", b"CPAL"):
            wanted.drop_table_tag_set.add(int.from_bytes(table))
        face = hb.subset(self._face, wanted)
        return bytes((face.blob if "glyf" in self.tables else face.reference_table("CFF ")).data)

    def subset_of_text(self, text: str) -> bytes:
        """For a browser: a font file that can shape this text."""
        wanted = self._subset_input()
        wanted.unicode_set.update(hb.Set(map(ord, text)))
        return bytes(hb.subset(self._face, wanted).blob.data)

    def _subset_input(self) -> hb.SubsetInput:
        wanted = hb.SubsetInput()
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DOWNGRADE_CFF2
        if self._face.has_var_data:
            wanted.pin_all_axes_to_default(self._face)
        if self.has_weights:
            wanted.pin_axis_location(self._face, int.from_bytes(b"wght"), self._weight)
        return wanted


@cache
def built_in(bold: bool) -> Typeface:
    """Source Sans Pro, which has Latin, Greek and Cyrillic."""
    from font_source_sans_pro import font_files_ttf

    name = "SourceSansProBold" if bold else "SourceSansPro"
    return Typeface(Path(font_files_ttf[name]).read_bytes())


def from_file(document: Document) -> tuple[Typeface, Typeface]:
    """A user's font as regular and bold, which are the same unless the font is variable."""
    data = document.content if isinstance(document.content, bytes) else b""
    regular = Typeface(data)
    if not regular.tables & {"glyf", "CFF ", "CFF2"} or not _is_whole(regular):
        problem = "this is not a whole font of outlines; give a .ttf, .otf or .ttc file."
    elif not regular.may_be_embedded:
        problem = "this font's licence forbids embedding it; choose another."
    else:
        return regular, Typeface(data, bold=True) if regular.has_weights else regular
    raise InputError(document.note(problem), field="font")


def _is_whole(face: Typeface) -> bool:
    """Whether the font can be embedded, which a damaged or cut-off file can't."""
    try:
        return {"cmap", "head", "hmtx"} <= face.tables and bool(face.subset_of_glyphs([1]))
    except RuntimeError:
        return False
