"""Whatever stops a request becomes a 4xx answer: `{"message": ..., "field": ...}`."""

from collections.abc import Mapping, Sequence

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from wilywords.jobs.book_problems import ThemesError
from wilywords.messages import DoesNotFitError, WilywordsError, quoted
from wilywords.web import limits
from wilywords.web.wording import for_page, notes_for_page

_HTTP_MESSAGES = {
    400: "the request can't be read; send a JSON object in UTF-8.",
    404: "there is nothing at this address; start again from the front page.",
    405: "this address doesn't take that method; /openapi.json lists the routes.",
}


class Refusal(BaseModel):
    message: str = Field(description="A sentence fit to show: the cause, and the way out.")
    field: str | None = Field(description="The field at fault, if it is one field.")
    size: str | None = Field(None, description='Where words don\'t fit: a size that does, "15x15".')
    problems: list[str] = Field([], description="For a book: a line for each theme at fault.")


def refusal(
    status: int,
    message: str,
    field: str | None = None,
    *,
    size: str | None = None,
    problems: Sequence[str] = (),
    headers: Mapping[str, str] | None = None,
) -> JSONResponse:
    body = Refusal(
        message=for_page(message), field=field, size=size, problems=notes_for_page(problems)
    )
    return JSONResponse(body.model_dump(exclude_defaults=True), status, headers)


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(WilywordsError)
    async def unusable(request: Request, error: WilywordsError) -> JSONResponse:
        if isinstance(error, ThemesError):
            return refusal(422, error.summary, error.field, problems=error.problems)
        size = error.size if isinstance(error, DoesNotFitError) else None
        offer = f"{size[0]}x{size[1]}" if size and max(size) <= limits.SIDE else None
        return refusal(422, str(error), error.field, size=offer)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        name = fault["loc"][1] if len(fault["loc"]) > 1 else None
        if not isinstance(name, str):
            return refusal(422, "send a JSON object, with Content-Type: application/json.")
        field = name.encode(errors="replace").decode()
        causes = {
            "missing": "is missing; give it",
            "extra_forbidden": "is not a field of this route; /openapi.json lists them",
        }
        wanted = fault["msg"].removeprefix("Input ").removeprefix("String ").removeprefix("List ")
        cause = causes.get(fault["type"]) or (
            wanted if wanted.startswith("should") else f"can't be read: {wanted}"
        )
        return refusal(422, f"{quoted(field)} {cause.removesuffix('.')}.", field)

    @app.exception_handler(HTTPException)
    async def unanswerable(request: Request, error: HTTPException) -> JSONResponse:
        message = _HTTP_MESSAGES.get(error.status_code, error.detail)
        return refusal(error.status_code, message, headers=error.headers)
