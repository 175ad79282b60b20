"""Telling pictures and PDFs from other files by their first bytes."""

import re

from wilywords.storage.netpbm import raw_picture

# The endings for a picture with its words outlined, and Pillow's name for each.
OUTLINE_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".pdf": "PDF"}

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n",
    "WebP": rb"RIFF....WEBP",
    "AVIF": rb"\0...ftyp(avi[fs]|mif1.{4,20}avif)",
    "HEIC": rb"\0...ftyp(hei[cxms]|hev[cx]|mif1|msf1)",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "PDF": rb"(\xef\xbb\xbf)?\s*%PDF-",
}


def kind_of(content: bytes | str) -> str | None:
    """Such as "JPEG" or "PDF"; None for anything that can't be scanned."""
    if isinstance(content, str):
        return None
    if raw := raw_picture(content):
        return {1: "PGM", 3: "PPM", 4: "PAM"}[raw.depth]
    start = content[:64]
    return next((kind for kind, mark in _SIGNATURES.items() if re.match(mark, start, re.S)), None)
