"""Raw pixels under a short header: PGM, PPM and PAM files with a byte for each sample.

A browser decodes a picture itself and sends it in this form, which needs no library to read.
"""

import re
from typing import NamedTuple

_GAP = rb"(?:\s|#[^\n]*\n)+"
_SIZE = rb"([1-9]\d{0,8})"
_PGM_OR_PPM = re.compile(rb"P([56])" + _GAP + _SIZE + _GAP + _SIZE + _GAP + rb"255\s")
_PAM = re.compile(
    rb"P7\nWIDTH %b\nHEIGHT %b\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n" % (_SIZE, _SIZE)
)
_LONGEST_HEADER = 1000


class RawPicture(NamedTuple):
    """Pixels in reading order. Each has 1 sample (grey), 3 (RGB) or 4 (RGB and opacity)."""

    width: int
    height: int
    depth: int
    samples: bytes | memoryview

    @property
    def is_whole(self) -> bool:
        return len(self.samples) == self.width * self.height * self.depth


def raw_picture(content: bytes) -> RawPicture | None:
    """The picture in such a file, which may be cut short. None for any other file."""
    if header := _PGM_OR_PPM.match(content, 0, _LONGEST_HEADER):
        width, height, depth = int(header[2]), int(header[3]), 1 if header[1] == b"5" else 3
    elif header := _PAM.match(content):
        width, height, depth = int(header[1]), int(header[2]), 4
    else:
        return None
    samples = memoryview(content)[header.end() :][: width * height * depth]
    return RawPicture(width, height, depth, samples)
