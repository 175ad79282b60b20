"""The pages, and the files that they load."""

import html
import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path
from string import Template

import font_source_sans_pro
from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from wilywords.messages.catalogue import LANGUAGES_FOLDER
from wilywords.player import PLAYER_FOLDER
from wilywords.web import limits
from wilywords.wordsearch.maker.shapes import SHAPE_NAMES

_HERE = Path(__file__).parent
_PAGES = {"/": "make", "/play": "play", "/solve": "solve", "/hangman": "hangman"}


def add_site(app: FastAPI, shared_at: str | None) -> None:
    # Windows looks these up in its registry, where they are often wrong.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".ttf": "font/ttf"}.items():
        mimetypes.add_type(kind, suffix)
    for path, name in _PAGES.items():
        page = _answer_with(_page(name, shared_at))
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/static/player", StaticFiles(directory=PLAYER_FOLDER))
    app.mount("/static/languages", StaticFiles(directory=LANGUAGES_FOLDER))
    app.mount("/static/fonts", StaticFiles(directory=font_source_sans_pro.font_directory))
    app.mount("/static", StaticFiles(directory=_HERE / "static"))


def _answer_with(page: str) -> Callable[[], Awaitable[HTMLResponse]]:
    async def answer() -> HTMLResponse:
        return HTMLResponse(page)

    return answer


def _page(name: str, shared_at: str | None) -> str:
    content = _template(name).substitute(
        shapes="".join(f'<option value="{each}">{each.title()}</option>' for each in SHAPE_NAMES),
        most_versions=limits.VERSIONS,
        longest_line=limits.LINE_CHARACTERS,
    )
    links = (
        f'<a href="{path}"{" aria-current=page" * (each == name)}>{each.title()}</a>'
        for path, each in _PAGES.items()
    )
    return _template("frame").substitute(
        name=name,
        title=name.title(),
        links="".join(links),
        content=content,
        shared_at=html.escape(shared_at or ""),
    )


def _template(name: str) -> Template:
    return Template((_HERE / "pages" / f"{name}.html").read_text(encoding="utf-8"))
