"""What a request gets back."""

import json
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

Json = dict[str, Any]

# Proxies and clients refuse very long headers.
_NOTE_CHARACTERS = 600


class Download(NamedTuple):
    """A file for the user to save."""

    name: str
    content: bytes
    media_type: str


@dataclass(frozen=True)
class Reply:
    """An HTTP status, with either `json` or a `file`, and the job's notes as a page shows them."""

    status: int
    json: Json | None = None
    file: Download | None = None
    notes: tuple[str, ...] = ()

    @property
    def content(self) -> bytes:
        if self.file:
            return self.file.content
        text = json.dumps(self.json, ensure_ascii=False, separators=(",", ":"))
        # JSON can bring in half a character, such as "\ud800", which UTF-8 can't hold.
        return text.encode(errors="replace")

    @property
    def media_type(self) -> str:
        return self.file.media_type if self.file else "application/json"

    @property
    def headers(self) -> dict[str, str]:
        """A file has no room for its name and its notes, so they travel in headers."""
        return _download_headers(self.file.name, " ".join(self.notes)) if self.file else {}


def _download_headers(name: str, notes: str) -> dict[str, str]:
    plain = name if name.isascii() else f"word-search{PurePath(name).suffix}"
    if len(notes) > _NOTE_CHARACTERS:
        notes = notes[:_NOTE_CHARACTERS].rpartition(" ")[0] + "…"
    return {
        "Content-Disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}",
        "Wilywords-Notes": quote(notes, errors="replace"),
    }
