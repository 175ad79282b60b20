"""The colours of a sheet, and the greys that stand in for them."""

from typing import NamedTuple

from wilywords.printing.page import Colour, rgb, tint


class Hue(NamedTuple):
    """One colour in three strengths."""

    dark: Colour  # for lines and headings
    bright: Colour  # for areas without letters
    pale: Colour  # under letters


def _hue(dark: str, bright: str, pale: str) -> Hue:
    return Hue(rgb(dark), rgb(bright), rgb(pale))


# Each hue, and the grey that stands in for its pale form. Hues that meet in a picture differ in it.
_HUES = {
    "red": (_hue("#c62f35", "#f0605d", "#ffd0cc"), 0.86),
    "orange": (_hue("#c2560a", "#fa9a32", "#ffd29b"), 0.87),
    "peach": (_hue("#c2560a", "#fdb768", "#ffe3bd"), 0.94),
    "yellow": (_hue("#a87400", "#ffcf33", "#fff0a6"), 0.97),
    "green": (_hue("#2b7d3b", "#62bd5e", "#cdeec0"), 0.92),
    "teal": (_hue("#0b7a80", "#3cc0bd", "#c6efec"), 0.95),
    "blue": (_hue("#1f66b8", "#5aa9f0", "#d3e9ff"), 0.93),
    "purple": (_hue("#7445b5", "#a987e6", "#e7dbfb"), 0.9),
    "pink": (_hue("#c4327c", "#f583b7", "#ffd9ea"), 0.86),
    "brown": (_hue("#7d4f27", "#b07d4c", "#e8d0b3"), 0.82),
    "slate": (_hue("#4a5568", "#8793a8", "#e3e7ef"), 0.9),
    "white": (_hue("#4a5568", "#ffffff", "#ffffff"), 1.0),
}
# Neighbours here are far apart on the colour wheel, so that words side by side look different.
RAINBOW = tuple(
    _HUES[name][0]
    for name in ("red", "blue", "yellow", "purple", "green", "pink", "teal", "orange")
)


def hue_named(name: str, *, in_colour: bool) -> Hue:
    hue, grey = _HUES[name]
    return hue if in_colour else Hue(0.4, tint(grey, 2.2), grey)
