"""The web app, put together."""

from fastapi import FastAPI

from wilywords import __version__
from wilywords.web.guard import Guard
from wilywords.web.refusals import Refusal, answer_errors
from wilywords.web.routes import hangman, making, printing, solving, uploads
from wilywords.web.site import add_site
from wilywords.web.workers import Workers


def create_app(host: str = "127.0.0.1", *, shared_at: str | None = None) -> FastAPI:
    """The app as served on `host`. `shared_at` is its address for others, if they can reach it."""
    app = FastAPI(
        title="wilywords",
        version=__version__,
        summary="Make, print and solve word searches, and play evil hangman. No state is kept.",
        # FastAPI's own pages would load their scripts from the network.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Refusal, "description": "The request can't be carried out."}},
    )
    app.state.workers = Workers()
    app.add_middleware(Guard, own_name=None if shared_at else host)
    answer_errors(app)
    for routes in (making, printing, solving, uploads, hangman):
        app.include_router(routes.router, prefix="/api")
    add_site(app, shared_at)
    return app
