"""Telling an emoji from text, without the `regex` package, which a browser lacks."""

from wilywords.lazy_pattern import lazy_pattern

# Unicode's blocks of pictographs, and the strays that it also counts as emoji.
PICTOGRAPH = (
    "[\u00a9\u00ae\u203c\u2049\u2122\u2194-\u21aa\u231a-\u23ff\u25aa-\u27bf\u2934\u2935"
    "\u2b05-\u2b55\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
)
# A pictograph may be followed by a request for colour, a skin tone, or the tags of a flag.
_PART = f"{PICTOGRAPH}[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_KEYCAP = "[0-9#*]\ufe0f?\u20e3"
EMOJI = lazy_pattern(f"{_FLAG}|{_KEYCAP}|{_PART}(?:\u200d{_PART})*")


def is_emoji(text: str) -> bool:
    """Whether the text is one emoji, however many code points it takes."""
    return not text.isascii() and bool(EMOJI.fullmatch(text.strip()))
