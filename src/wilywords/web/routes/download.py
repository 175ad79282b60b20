"""Files as an answer: one as it is, several in a zip file, under a name that is safe anywhere."""

import io
import unicodedata
import zipfile
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import PurePath
from urllib.parse import quote

from fastapi import Response

from wilywords.web.wording import notes_for_page

MEDIA_TYPES = {
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".html": "text/html",
    ".zip": "application/zip",
}
_LONGEST_STEM = 60
_NOTE_CHARACTERS = 600


def file_stem(title: str) -> str:
    """A title's letters and digits, in any script: "Q&A: week 2" gives "q-a-week-2"."""
    runs = groupby(title.lower(), lambda char: unicodedata.category(char)[0] in "LMN")
    stem = "-".join("".join(run) for kept, run in runs if kept)
    return stem[:_LONGEST_STEM].strip("-") or "word-search"


def download(files: Mapping[str, bytes], stem: str, notes: Iterable[str] = ()) -> Response:
    name, content = next(iter(files.items())) if len(files) == 1 else (f"{stem}.zip", _zip(files))
    suffix = PurePath(name).suffix
    plain = name if name.isascii() else f"word-search{suffix}"
    said = " ".join(notes_for_page(notes))
    if len(said) > _NOTE_CHARACTERS:
        said = said[:_NOTE_CHARACTERS].rpartition(" ")[0] + "…"
    headers = {
        "Content-Disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}",
        "Wilywords-Notes": quote(said),
    }
    return Response(content, headers=headers, media_type=MEDIA_TYPES[suffix])


def _zip(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
