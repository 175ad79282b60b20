"""The container of Office files before 2007 (.xls, .doc, .ppt), which holds named streams.

The layout is Microsoft's [MS-CFB]. A stream is a chain of sectors, and a table gives each sector's
successor. Short streams are chains of 64-byte pieces of the first stream, with their own table.
"""

import struct
from collections.abc import Sequence

_HEADER = struct.Struct("<30xH16xI8xI4xI4x109I")
_ENTRY = struct.Struct("<64s52xII4x")
_SHORT_STREAM, _SHORT_SECTOR = 4096, 64


class CompoundFile:
    """Raises ValueError if the content is damaged."""

    def __init__(self, content: bytes) -> None:
        if len(content) < _HEADER.size:
            raise ValueError("no header")
        shift, directory, short_table, more, *table_sectors = _HEADER.unpack_from(content)
        if shift not in (9, 12):
            raise ValueError("unknown sector size")
        self._sectors = _cut(content, 1 << shift)[1:]
        count = len(self._sectors)
        while more < count and len(table_sectors) < count + 109:
            *listed, more = _numbers(self._sectors[more])
            table_sectors += listed
        in_file = dict.fromkeys(at for at in table_sectors if at < count)
        self._table = _numbers(b"".join(self._sectors[at] for at in in_file))
        self._short_table = _numbers(_chain(self._sectors, self._table, short_table))
        entries = list(_ENTRY.iter_unpack(_chain(self._sectors, self._table, directory)))
        if not entries:
            raise ValueError("no directory")
        self._root = entries[0][1]
        # Of two streams with one name the first counts.
        self.streams: dict[str, tuple[int, int]] = {
            name.decode("utf-16-le", "replace").partition("\0")[0]: (start, size)
            for name, start, size in reversed(entries)
        }

    def read(self, name: str) -> bytes:
        start, size = self.streams[name]
        if size >= _SHORT_STREAM:
            return _chain(self._sectors, self._table, start)[:size]
        pieces = _cut(_chain(self._sectors, self._table, self._root), _SHORT_SECTOR)
        return _chain(pieces, self._short_table, start)[:size]


def _cut(content: bytes, size: int) -> list[bytes]:
    return [content[at : at + size].ljust(size, b"\0") for at in range(0, len(content), size)]


def _numbers(content: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(content) // 4}I", content)


def _chain(sectors: list[bytes], table: Sequence[int], at: int) -> bytes:
    chain: list[bytes] = []
    while at < min(len(sectors), len(table)):
        if len(chain) == len(sectors):
            raise ValueError("the chain is a loop")
        chain.append(sectors[at])
        at = table[at]
    return b"".join(chain)
