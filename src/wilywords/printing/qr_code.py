"""A link as a QR code, and the address that a sheet's code leads to."""

import re
from urllib.parse import quote, urlsplit, urlunsplit

from wilywords.messages import OptionError, quoted

# What a code of version 32 holds. That has 145 squares a side, which a sheet prints 6 cm wide.
# Filling half of a phone's 1080p viewfinder, each is under four pixels, and finer ones would blur.
MOST_CHARACTERS = 1952
_LONGEST_ADDRESS = 300
_HOST = re.compile(r"(?:[a-z0-9_-]+(?:\.[a-z0-9_-]+)*\.?|\[[0-9a-f:.]+\])(?::\d+)?")


def qr_rows(link: str) -> list[str] | None:
    """The code's rows, with "1" for a dark square and "0" for a light one. None if too long."""
    import segno

    content = link.encode(errors="replace")
    if len(content) > MOST_CHARACTERS:
        return None
    # A mask breaks up patterns in the data. Compressed data has none, so trying all eight masks
    # would only take several times as long.
    code = segno.make_qr(content, error="L", mode="byte", mask=0)
    return ["".join(map(str, row)) for row in code.matrix]


def too_long(link: str) -> str:
    """Why a link gets no code."""
    return (
        f"this puzzle's link has {len(link):,} characters, and a QR code that a phone can read "
        f"off paper holds {MOST_CHARACTERS:,}"
    )


def play_address(site: str) -> str:
    """The Play page of a site, given the address of the site or of any of its pages.

    "example.org/games" and "https://example.org/games/solve.html" both give
    "https://example.org/games/play.html".
    """
    text = site.strip()
    if not text:
        return ""
    has_scheme = "://" in text
    try:
        parts = urlsplit(text if has_scheme else f"https://{text}")
        host = parts.netloc.encode("idna").decode().lower()
        path = quote(parts.path, safe="/%~:@!$&'()*+,;=")
        is_address = parts.port != 0 and _HOST.fullmatch(host) and (has_scheme or "." in host)
    except ValueError:
        is_address = False
    if not is_address or parts.scheme not in ("http", "https") or len(text) > _LONGEST_ADDRESS:
        raise OptionError(
            f"{quoted(site)} is not a site's address; give the one at which others open "
            "wilywords, such as https://example.org/wilywords/.",
            field="qr",
        )
    if not re.search(r"/play(\.html)?$", path):
        path = re.sub(r"/[^/]*\.html?$", "", path).rstrip("/") + "/play.html"
    return urlunsplit((parts.scheme, host, path, "", ""))


def is_local(address: str) -> bool:
    """Whether an address means "this device" to whoever opens it."""
    host = urlsplit(address).hostname or ""
    return bool(re.fullmatch(r"localhost|127(\.\d+){3}|0\.0\.0\.0|::1?", host))
