"""A handler's reply, or an error of the server's own, as an HTTP response."""

from collections.abc import Mapping
from pathlib import PurePath
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from wilywords.messages import WilywordsError
from wilywords.web.handlers import Reply
from wilywords.web.handlers.refusals import plain_refusal

_HTTP_MESSAGES = {
    404: "there is nothing at this address; start again from the front page.",
    405: "this address doesn't take that method; /openapi.json lists the routes.",
}
# Proxies and clients refuse very long headers.
_NOTE_CHARACTERS = 600


def response_for(reply: Reply, headers: Mapping[str, str] | None = None) -> Response:
    if reply.file:
        headers = _download_headers(reply.file.name, " ".join(reply.notes))
    return Response(reply.content, reply.status, headers, reply.media_type)


def refusal_response(
    status: int, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    return response_for(plain_refusal(status, message), headers)


def answer_errors(app: FastAPI) -> None:
    """Give the errors that arise outside the handlers the same form as a handler's refusal."""

    @app.exception_handler(WilywordsError)
    async def job_stopped(request: Request, error: WilywordsError) -> Response:
        return refusal_response(422, str(error))

    @app.exception_handler(ClientDisconnect)
    async def upload_abandoned(request: Request, error: ClientDisconnect) -> Response:
        return refusal_response(400, "the request was cut short; send it again.")

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> Response:
        message = _HTTP_MESSAGES.get(error.status_code, error.detail)
        return refusal_response(error.status_code, message, error.headers)


def _download_headers(name: str, notes: str) -> dict[str, str]:
    plain = name if name.isascii() else f"word-search{PurePath(name).suffix}"
    if len(notes) > _NOTE_CHARACTERS:
        notes = notes[:_NOTE_CHARACTERS].rpartition(" ")[0] + "…"
    return {
        "Content-Disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}",
        "Wilywords-Notes": quote(notes, errors="replace"),
    }
