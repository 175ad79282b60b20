"""The options that decide how puzzles look on paper."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from wilywords.lexicon.languages import LANGUAGES
from wilywords.messages import listed
from wilywords.messages.catalogue import Catalogue, load_catalogue, wordings
from wilywords.options import Group, Options, invalid, option
from wilywords.printing.fonts.shaping import Fonts
from wilywords.printing.layout.puzzle_text import tidy
from wilywords.printing.layout.trim_size import Trim, parse_trim
from wilywords.printing.layout.worksheet_pages import PAPERS
from wilywords.printing.qr_code import play_address
from wilywords.printing.style import Style
from wilywords.readers.introduction import read_introduction
from wilywords.storage.document import Document, open_source

_LONGEST_INSTRUCTIONS = 1_000


def _wording(code: str) -> str:
    """The catalogue's code for a language tag: "pt-BR", "pt_BR.UTF-8" or "Portuguese"."""
    tag = code.strip().lower().replace("_", "-") or "en"
    named = (each for each, language in LANGUAGES.items() if language.name.lower() == tag)
    for each in (tag, tag.partition("-")[0], *named):
        if each in wordings():
            return each
    raise invalid("wording", listed(list(wordings()), len(wordings()), last="or"), code)


@dataclass(frozen=True, kw_only=True)
class StyleOptions(Options):
    """What worksheets and books share."""

    large_print: bool = option(
        False, bool, "Set all type at 16 pt or more.", group=Group.COMMON, label="Large print"
    )
    lowercase: bool = option(
        False, bool, "Print the grid in small letters.", group=Group.PAGE, label="Lower case"
    )
    font: Document | None = option(
        None,
        Path | Document,
        "A .ttf, .otf or .ttc font. The built-in and installed fonts fill in for what it lacks.",
        group=Group.PAGE,
        label="Font",
        parse=lambda font: open_source(font, "the font"),
    )
    wording: str = option(
        "en",
        str,
        f"The language of the fixed text, such as Name and Date: {', '.join(wordings())}. "
        "Default: {default}.",
        group=Group.PAGE,
        label="Wording",
        metavar="CODE",
        parse=_wording,
    )

    @property
    def catalogue(self) -> Catalogue:
        return load_catalogue(self.wording)

    @cached_property
    def style(self) -> Style:
        fonts = Fonts(self.font, beginners=self.lowercase)
        fonts.expect_language(self.catalogue.language)
        return Style(fonts, self.large_print, self.lowercase, self.catalogue)


def _instructions(text: str) -> str:
    if len(text := tidy(text)) > _LONGEST_INSTRUCTIONS:
        raise invalid("instructions", f"at most {_LONGEST_INSTRUCTIONS:,} characters", text)
    return text


@dataclass(frozen=True, kw_only=True)
class SheetOptions(StyleOptions):
    paper: str = option(
        "letter",
        str,
        "The paper's size. Default: {default}.",
        group=Group.COMMON,
        label="Paper",
        choices=tuple(PAPERS),
    )
    key: bool = option(
        True, bool, "Leave out the answer keys.", group=Group.PAGE, label="Answer key"
    )
    qr: str = option(
        "",
        str,
        "Print a QR code that opens the puzzle on the wilywords site at this address.",
        group=Group.PAGE,
        label="QR code",
        metavar="URL",
        parse=play_address,
    )
    instructions: str = option(
        "",
        str,
        "Your own words, in place of the line about directions.",
        group=Group.PAGE,
        label="Instructions",
        parse=_instructions,
    )
    list_as: str | None = option(
        None,
        str,
        "What stands under the grid. Default: any clues and pictures, or else the words.",
        group=Group.PAGE,
        label="List",
        choices=("words", "clues", "pictures", "first-letters", "none"),
    )
    answer_lines: bool = option(
        True,
        bool,
        "Leave out the line to write each clue's answer on.",
        group=Group.PAGE,
        label="Answer lines",
    )
    colour: bool = option(
        False,
        bool,
        "Print in colour, with a frame.",
        group=Group.PAGE,
        label="Colour",
        other_spelling="color",
    )

    @cached_property
    def style(self) -> Style:
        return replace(
            super().style,
            colour=self.colour,
            instructions=self.instructions,
            list_as=self.list_as,
            answer_lines=self.answer_lines,
            list_may_turn_page=self.large_print,
        )


def _solutions_per_page(count: int) -> int:
    if count not in (1, 2, 4, 6):
        raise invalid("solutions_per_page", "1, 2, 4 or 6", count)
    return count


def _paragraphs(text: str) -> str:
    return "\n".join(filter(None, map(tidy, text.splitlines())))


@dataclass(frozen=True, kw_only=True)
class BookLayoutOptions(StyleOptions):
    trim: Trim = option(
        "8.5x11",
        str,
        "The page's size: 6x9, a4, a5, any WxH in inches, or as 170x240mm. Default: {default}.",
        group=Group.COMMON,
        label="Trim size",
        metavar="SIZE",
        parse=parse_trim,
    )
    subtitle: str = option(
        "", str, "For the title page.", group=Group.FRONT_MATTER, label="Subtitle", parse=tidy
    )
    author: str = option(
        "",
        str,
        "For the title and copyright pages.",
        group=Group.FRONT_MATTER,
        label="Author",
        parse=tidy,
    )
    copyright: str = option(
        "",
        str,
        "Your own copyright notice (year, ISBN, ...), with a paragraph on each line.",
        group=Group.FRONT_MATTER,
        multiline=True,
        parse=_paragraphs,
    )
    introduction: str = option(
        "",
        str | Path | Document,
        "Plain text, set after the copyright page. A short first line is its heading.",
        group=Group.FRONT_MATTER,
        label="Introduction",
        metavar="FILE",
        multiline=True,
        parse=read_introduction,
    )
    solutions_per_page: int | None = option(
        None,
        int,
        "How many solutions share a page. Default: as many as stay legible.",
        group=Group.PAGE,
        label="Solutions per page",
        metavar="1|2|4|6",
        parse=_solutions_per_page,
    )
