"""What the static site's worker calls, in Pyodide, where the server would get a request."""

from collections.abc import Callable

from wilywords.web.handlers import handle


def answer(
    path: str, body: str, on_progress: Callable[[int, int], None]
) -> tuple[int, dict[str, str], bytes]:
    """The status, the headers and the content that the server would send."""
    reply = handle(path, body, on_progress)
    return reply.status, {"Content-Type": reply.media_type, **reply.headers}, reply.content
