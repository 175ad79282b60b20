"""Telling pictures and PDFs from other files by their first bytes."""

import re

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
    start = content[:64]
    return next((kind for kind, mark in _SIGNATURES.items() if re.match(mark, start, re.S)), None)
