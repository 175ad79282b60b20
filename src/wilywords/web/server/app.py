"""The FastAPI app: it passes each request to `handle`, and serves the pages."""

import mimetypes
from collections.abc import Awaitable, Callable

from anyio import to_thread
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from wilywords import __version__
from wilywords.web.handlers import ROUTES, handle
from wilywords.web.handlers.refusals import NOT_A_JSON_OBJECT
from wilywords.web.server.guard import Guard
from wilywords.web.server.job_length import job_length
from wilywords.web.server.nesting import is_too_deep
from wilywords.web.server.responses import answer_errors, refusal_response, response_for
from wilywords.web.server.workers import Workers, in_worker
from wilywords.web.site import PAGES, THEMES_ADDRESS, page_html, static_folders, themes_file


class App(FastAPI):
    def openapi(self) -> dict[str, object]:
        """What /openapi.json gives. It is built on first use, since it imports every handler."""
        from wilywords.web.server.openapi import describe_routes

        return describe_routes(self.title, self.version, self.summary)


def create_app(host: str = "127.0.0.1", *, shared_at: str | None = None) -> FastAPI:
    """The app as served on `host`. `shared_at` is its address for others, if they can reach it."""
    app = App(
        title="wilywords",
        version=__version__,
        summary="Make, print and solve word searches, and play evil hangman. No state is kept.",
        # FastAPI's own pages would load their scripts from the network.
        docs_url=None,
        redoc_url=None,
    )
    app.state.workers = Workers()
    app.add_middleware(Guard, own_name=None if shared_at else host)
    answer_errors(app)
    for path in ROUTES:
        app.add_route(path, _route_endpoint(path), methods=["POST"])
    for path, name in PAGES.items():
        endpoint = _page_endpoint(page_html(name, shared_at))
        app.add_route(path, endpoint, methods=["GET", "HEAD"])
        if name == "play":  # A sheet's QR code calls this page by the static site's name for it.
            app.add_route("/play.html", endpoint, methods=["GET", "HEAD"])
    app.add_route(THEMES_ADDRESS, _themes_endpoint, methods=["GET", "HEAD"])
    # Windows looks these up in its registry, where they are often wrong.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".woff2": "font/woff2",
    }.items():
        mimetypes.add_type(kind, suffix)
    for path, folder in static_folders().items():
        app.mount(path, StaticFiles(directory=folder))
    return app


def _route_endpoint(path: str) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        body = await request.body()
        # Another website can post plain text or a form here without asking, but not JSON.
        if not _is_json(request.headers.get("content-type", "")):
            return refusal_response(422, NOT_A_JSON_OBJECT)
        if await to_thread.run_sync(is_too_deep, body):
            return refusal_response(400, "this JSON is nested too deeply; see /openapi.json.")
        length = await to_thread.run_sync(job_length, path, body)
        if length == "instant":
            return response_for(await to_thread.run_sync(handle, path, body))
        return response_for(await in_worker(request, handle, path, body, long=length == "long"))

    return endpoint


def _page_endpoint(page: str) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        return HTMLResponse(page)

    return endpoint


def _themes_endpoint(request: Request) -> Response:
    return Response(themes_file(), media_type="application/json")


def _is_json(content_type: str) -> bool:
    kind, _, subtype = content_type.partition(";")[0].strip().lower().partition("/")
    return kind == "application" and (subtype == "json" or subtype.endswith("+json"))
