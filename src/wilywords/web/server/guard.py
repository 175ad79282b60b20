"""What every request passes first: who may ask, how much they may send, and safe headers."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wilywords.web import limits
from wilywords.web.server.responses import refusal_response
from wilywords.web.site import POLICY

_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # The browser must check each cached file, or it could mix the scripts of two releases.
    "Cache-Control": "no-cache",
}
_TOO_LARGE = f"this is more than {limits.REQUEST_BYTES // 1024**2} MB; send something smaller."


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower().removesuffix(".") == "localhost"


class Guard:
    """Refuses requests that are too large or name another host, and adds the security headers.

    If `own_name` is given, the `Host` header must be that name or a loopback address. This stops
    another website from reaching a private server by pointing its own name at 127.0.0.1.
    """

    def __init__(self, app: ASGIApp, own_name: str | None) -> None:
        self.app = app
        self.own_name = own_name

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        received = 0

        async def counted_receive() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limits.REQUEST_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._refusal_for(Headers(scope=scope)) or self.app
        await answer(scope, counted_receive, send_with_headers)

    def _refusal_for(self, headers: Headers) -> Response | None:
        if self.own_name is not None:
            name = _name_in(headers.get("host", ""))
            if not is_loopback(name) and name != self.own_name.lower():
                return refusal_response(
                    400, "this server has another name; use the address it printed."
                )
        if int(headers.get("content-length", 0)) > limits.REQUEST_BYTES:
            return refusal_response(413, _TOO_LARGE)
        return None


def _name_in(host_header: str) -> str:
    try:
        return "" if "@" in host_header else urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return ""
