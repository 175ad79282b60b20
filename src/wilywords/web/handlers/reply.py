"""What a request gets back."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]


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
