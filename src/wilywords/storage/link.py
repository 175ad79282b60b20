"""A whole puzzle as text that fits in a link: `1.` and then its `puzzle.json`, deflated."""

import base64
import json
import re
import zlib

from wilywords.messages import InputError
from wilywords.storage.document import Document
from wilywords.storage.puzzle_json import parse_json, puzzle_from_dict, puzzle_to_dict
from wilywords.wordsearch.puzzle import Puzzle

VERSION = 1
# Several times what the web app's largest puzzle takes, and harmless to unpack.
MAX_UNPACKED_BYTES = 4_000_000

_NAME = "the link"
_FORM = re.compile(r"([1-9][0-9]{0,5})\.(.*)", re.DOTALL)


def encode_link(puzzle: Puzzle) -> str:
    """What follows the `#` in a link to this puzzle."""
    text = json.dumps(puzzle_to_dict(puzzle), ensure_ascii=False, separators=(",", ":"))
    content = text.encode(errors="replace")
    if len(content) > MAX_UNPACKED_BYTES:
        raise _too_large()
    packed = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    return f"{VERSION}.{packed}"


def decode_link(link: str) -> Puzzle:
    """The puzzle in a link, given whole or from its `#` on."""
    form = _FORM.fullmatch(link.rpartition("#")[2].strip())
    if not form:
        raise _damaged()
    if int(form[1]) > VERSION:
        raise InputError(
            f"{_NAME} was made by a later release; upgrade wilywords to open it.", field="link"
        )
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(form[2] + "==")
        content = unpacker.decompress(packed, MAX_UNPACKED_BYTES + 1)
        if len(content) > MAX_UNPACKED_BYTES:
            raise _too_large()
        text = content.decode()
    except (ValueError, zlib.error):
        raise _damaged() from None
    if not unpacker.eof:
        raise _damaged()
    return puzzle_from_dict(parse_json(Document(text, _NAME), text), _NAME)


def _damaged() -> InputError:
    return InputError(f"{_NAME} is damaged or cut short; copy the whole of it again.", field="link")


def _too_large() -> InputError:
    return InputError(
        "this puzzle is too large for a link; share it as a file instead.", field="link"
    )
