"""Writing a PNG. It is done here because a browser's Python has no Pillow."""

import struct
import zlib
from collections.abc import Iterable

_INCHES_PER_METRE = 1 / 0.0254
_GREY, _RGB = 0, 2
# Each row starts with a byte that says how its samples are stored.
_AS_THEY_ARE, _LESS_THE_ROW_ABOVE = b"\0", b"\2"


def png_bytes(
    rows: Iterable[bytes],
    size: tuple[int, int],
    *,
    colour: bool = False,
    differences: bool = False,
    dots_per_inch: float | None = None,
) -> bytes:
    """A PNG of this width and height, from rows of grey or RGB bytes.

    With `differences`, each row has had the row above subtracted, which packs a photo far better.
    """
    packer = zlib.compressobj(3)
    start = _LESS_THE_ROW_ABOVE if differences else _AS_THEY_ARE
    pixels = b"".join(packer.compress(start + row) for row in rows) + packer.flush()
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", *size, 8, _RGB if colour else _GREY, 0, 0, 0))]
    if dots_per_inch:
        per_metre = round(dots_per_inch * _INCHES_PER_METRE)
        chunks.append((b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)))
    chunks += [(b"IDAT", pixels), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks
    )
