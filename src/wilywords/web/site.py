"""The pages as HTML, and the folders of the files that they load. It needs no server."""

import html
import json
from pathlib import Path
from string import Template, ascii_uppercase, digits

from wilywords.lexicon.ready_themes import all_themes, theme_to_dict
from wilywords.messages.catalogue import LANGUAGES_FOLDER, is_complete, load_catalogue, wordings
from wilywords.player import PLAYER_FOLDER
from wilywords.web import limits
from wilywords.wordsearch.maker.shapes import SHAPE_NAMES

_HERE = Path(__file__).parent
# Each page's address, and the name of its template in pages/ and of its folder in static/.
PAGES = {"/": "make", "/book": "book", "/play": "play", "/solve": "solve", "/hangman": "hangman"}
THEMES_ADDRESS = "/static/themes.json"
# The content security policy: a page may load, and connect to, nothing but its own site.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'"
)


def static_folders() -> dict[str, Path]:
    """The folders that the pages load from, by address. An inner address comes before its outer."""
    return {
        "/static/player": PLAYER_FOLDER,
        "/static/languages": LANGUAGES_FOLDER,
        "/static": _HERE / "static",
    }


def themes_file() -> bytes:
    """Every ready-made theme in one file, so that a page can show them without the engine."""
    themes = [theme_to_dict(theme) for theme in all_themes()]
    return json.dumps(themes, ensure_ascii=False, separators=(",", ":")).encode()


def page_html(name: str, shared_at: str | None = None) -> str:
    """A whole page. `shared_at` is the app's address for others, if they can reach it."""
    values = {
        "shapes": "".join(
            f'<option value="{each}">{each.title()}</option>' for each in SHAPE_NAMES
        ),
        "character_shapes": "".join(
            f"<option>{each}</option>" for each in ascii_uppercase + digits
        ),
        "wordings": "".join(map(_wording_choice, wordings())),
        "most_versions": limits.VERSIONS,
        "longest_line": limits.LINE_CHARACTERS,
    }
    # What several pages share is in pages/parts/, where font.html stands for $font.
    parts = {
        path.stem: _template(f"parts/{path.stem}").substitute(values)
        for path in (_HERE / "pages" / "parts").glob("*.html")
    }
    content = _template(name).substitute(values | parts)
    links = (
        f'<a href=".{path}"{" aria-current=page" * (each == name)}>{each.title()}</a>'
        for path, each in PAGES.items()
    )
    return _template("frame").substitute(
        name=name,
        host="server",
        title=name.title(),
        links="".join(links),
        content=content,
        own_styles="\n".join(_own_styles(name)),
        wordings=" ".join(wordings()),
        incomplete_wordings=" ".join(code for code in wordings() if not is_complete(code)),
        shared_at=html.escape(shared_at or ""),
    )


def _own_styles(name: str) -> list[str]:
    """A link to each style sheet in a page's folder. page.css is first, for the rest to refine."""
    sheets = sorted(path.name for path in (_HERE / "static" / name).glob("*.css"))
    sheets.sort(key=lambda sheet: sheet != "page.css")
    return [f'<link rel="stylesheet" href="static/{name}/{sheet}">' for sheet in sheets]


def _wording_choice(code: str) -> str:
    name = html.escape(load_catalogue(code).own_name)
    return f'<option value="{code}" lang="{code}">{name}</option>'


def _template(name: str) -> Template:
    return Template((_HERE / "pages" / f"{name}.html").read_text(encoding="utf-8"))
