"""How a puzzle or a solution shows itself: as text for `print`, and as HTML in a notebook."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import cycle

from wilywords.wordsearch.grid import HOLE, Grid, Match

# A notebook stores its output and is slow to show a lot of it, so the rest is cut off.
_MOST_SIDE = 50
_MOST_WORDS = 200
_MOST_HIGHLIGHTS = 1000

_CELL = 26  # pixels
# These are translucent when drawn, so the letters stay readable in light and dark themes.
_COLOURS = ("#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#d55e00", "#8c6ff0", "#b5bd00")

# A word as it is listed, and where it occurs.
Listing = tuple[str, Sequence[Match]]


def as_text(grid: Grid, lines: Iterable[str], title: str = "") -> str:
    """The title, the grid and the lines, with an empty line between the three."""
    return "\n\n".join(filter(None, [title, str(grid), "\n".join(lines)]))


def described(word: str, matches: Sequence[Match]) -> str:
    """A word and where it is, such as "CAT: row 1, column 2, SE"."""
    places = [f"row {match.row}, column {match.col}, {match.direction}" for match in matches]
    return f"{word}: {'; '.join(places) or 'not found'}"


def as_html(grid: Grid, words: Sequence[Listing], title: str = "") -> str:
    """The grid with its words highlighted, beside the list. It needs no style sheet or script."""
    rows, cols = min(grid.rows, _MOST_SIDE), min(grid.cols, _MOST_SIDE)
    coloured = list(zip(words, cycle(_COLOURS), strict=False))
    highlights = [
        (match, colour)
        for (_, matches), colour in coloured
        for match in matches
        if min(match.row, match.end_row) <= rows and min(match.col, match.end_col) <= cols
    ]
    remarks = []
    if (rows, cols) != (grid.rows, grid.cols):
        remarks.append(f"Showing the top left {rows}x{cols} of {grid.rows}x{grid.cols}.")
    if len(highlights) > _MOST_HIGHLIGHTS:
        remarks.append(f"Highlighting {_MOST_HIGHLIGHTS:,} of {len(highlights):,} matches.")
    if len(words) > _MOST_WORDS:
        remarks.append(f"Listing {_MOST_WORDS} of {len(words):,} words.")
    items = "".join(_list_item(*listing, colour) for listing, colour in coloured[:_MOST_WORDS])
    # The two classes stop Jupyter from typesetting text between dollar signs as mathematics.
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="font-family:sans-serif">'
        + (f'<p dir="auto"><strong>{escape(title)}</strong></p>' if title else "")
        + '<div style="display:flex;flex-wrap:wrap;gap:1em 2em;align-items:flex-start">'
        + _drawing(grid, rows, cols, highlights[:_MOST_HIGHLIGHTS])
        + '<ul style="flex:1 1 12em;columns:12em;list-style:none;margin:0;padding:0">'
        + f"{items}</ul></div>"
        + (f"<p>{' '.join(remarks)}</p>" if remarks else "")
        + "</div>"
    )


def _drawing(grid: Grid, rows: int, cols: int, highlights: list[tuple[Match, str]]) -> str:
    """The grid's top left corner as SVG, in which a cell's centre is at (col, row) * _CELL."""
    strokes = "".join(
        f'<line x1="{match.col * _CELL}" y1="{match.row * _CELL}" '
        f'x2="{match.end_col * _CELL}" y2="{match.end_row * _CELL}" stroke="{colour}"/>'
        for match, colour in highlights
    )
    letters = "".join(
        f'<text x="{col * _CELL}" y="{row * _CELL}" dy=".35em">{escape(letter)}</text>'
        for row in range(1, rows + 1)
        for col in range(1, cols + 1)
        if (letter := grid.letter(row, col)) != HOLE
    )
    width, height, edge = cols * _CELL, rows * _CELL, _CELL // 2
    return (
        f'<svg role="img" aria-label="A word search of {grid.rows} by {grid.cols}" '
        f'width="{width}" height="{height}" viewBox="{edge} {edge} {width} {height}" '
        'style="max-width:100%;height:auto">'
        f'<g stroke-width="20" stroke-linecap="round" stroke-opacity=".4">{strokes}</g>'
        f'<g fill="currentColor" font-size="15" text-anchor="middle">{letters}</g></svg>'
    )


def _list_item(word: str, matches: Sequence[Match], colour: str) -> str:
    name = f"<bdi>{escape(word)}</bdi>"
    if matches:
        style = f"background:{colour}66;border-radius:.7em;padding:.1em .5em"
        name = f'<span style="{style}">{name}</span>'
    else:
        name = f'<span style="padding:.1em .5em">{name} <em>(not found)</em></span>'
    return f'<li style="line-height:1.8;break-inside:avoid">{name}</li>'
