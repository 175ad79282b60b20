"""The computer's own fonts, for the scripts that the bundled ones lack. A browser has none."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from wilywords.letters import script_of
from wilywords.printing.fonts.typeface import Typeface, faces_in_file

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# Parts of the names of the files that Linux, macOS and Windows have for each language, best first.
_FAVOURITES = {
    "zh-Hans": "notosanscjk notosanssc sourcehansans pingfang hiraginosansgb msyh simsun wqy",
    "zh-Hant": "notosanscjk notosanstc sourcehansans pingfang stheiti msjh mingliu wqy",
    "ja": "notosanscjk notosansjp sourcehansans ヒラキ ヒラギ yugoth meiryo msgothic ipag",
    "ko": "notosanscjk notosanskr sourcehansans applesdgothic malgun nanumgothic",
}
_UNUSUAL = re.compile("italic|oblique|thin|light|black|heavy|medium|semi|demi|extra|cond|mono")
_BOLD = re.compile("bold|bd$")
# These have a placeholder, or nothing, for every character.
_PLACEHOLDERS = re.compile("lastresort|adobeblank|notdef|unifontsample")


def font_folders() -> tuple[Path, ...]:
    if sys.platform == "win32":
        folders = ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
        folders = [f"{each}/fonts" for each in (own, *shared.split(":"))] + ["~/.fonts"]
    # Unlike Path.expanduser, this doesn't raise for a user without a home.
    return tuple(Path(os.path.expandvars(os.path.expanduser(each))) for each in folders)  # noqa: PTH111


def system_face(piece: str, bold: bool, language: str) -> Typeface | None:
    """An installed font that has this character and may be embedded. `language` is for CJK."""
    for file in _likely_first(font_folders(), script_of(piece).lower(), bold, language):
        for face in faces_in_file(file, piece, bold=bold, language=language):
            if face.has(piece) and face.may_be_embedded and face.is_whole():
                return face
    return None


@cache
def _likely_first(folders: tuple[Path, ...], script: str, bold: bool, language: str) -> list[Path]:
    """The font files, sorted by their names alone so that the first one opened usually serves."""
    favourites = [*_FAVOURITES.get(language, "").split(), f"sans{script}", script, "sans", ""]

    def rank(file: Path) -> tuple[int, bool, bool, int, Path]:
        name = _plain_name(file)
        place = next(place for place, part in enumerate(favourites) if part in name)
        return place, bool(_UNUSUAL.search(name)), bool(_BOLD.search(name)) != bold, len(name), file

    return sorted(_font_files(folders), key=rank)


def _font_files(folders: tuple[Path, ...]) -> Iterator[Path]:
    for folder in folders:
        for parent, _, names in os.walk(folder):
            for file in (Path(parent, name) for name in names):
                if file.suffix.lower() in _SUFFIXES and not _PLACEHOLDERS.search(_plain_name(file)):
                    yield file


def _plain_name(file: Path) -> str:
    return re.sub("[ _-]", "", file.stem.lower())
