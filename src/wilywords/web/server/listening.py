"""Listening on a port, and stopping cleanly."""

import errno
import ipaddress
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from wilywords.messages import Message, OptionError, Phrase, Setting, WilywordsError, quoted
from wilywords.web.server.app import create_app
from wilywords.web.server.connection import Connection
from wilywords.web.server.guard import is_loopback

_OPEN_FILES = 8_192


class Server(uvicorn.Server):
    """Calls `ready` once it is listening, and stops the running jobs when it shuts down."""

    def __init__(self, app: FastAPI, ready: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                http=Connection,
                log_level="error",
                ws="none",
                server_header=False,
                timeout_graceful_shutdown=3,
            )
        )
        self._app = app
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.workers.stop()
        await super().shutdown(sockets)


def serve(host: str, port: int, ready: Callable[[str, str | None], None]) -> None:
    """Serve until interrupted. `ready` gets the address, and the one for others if there is one."""
    _allow_many_connections()
    with listen(host, port) as listener:
        address, shared_at = addresses(host, *listener.getsockname()[:2])
        app = create_app(host, shared_at=shared_at)
        Server(app, lambda: ready(address, shared_at)).run([listener])


def _allow_many_connections() -> None:
    """A browser opens six connections, and macOS starts a program with room for only 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 <= now < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def listen(host: str, port: int) -> socket.socket:
    """A socket that listens at this address, on IPv4 if the host has both kinds."""
    try:
        places = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, UnicodeError):
        raise _not_this_machine(host) from None
    family, kind, protocol, _, place = min(places, key=lambda each: each[0] != socket.AF_INET)
    listener = None
    try:
        # Only with the protocol named does asyncio send small answers without delay.
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":  # on Windows this would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(place)
        listener.listen()
    except OSError as error:
        if listener:
            listener.close()
        if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise _not_this_machine(host) from None
        in_use = error.errno == errno.EADDRINUSE
        cause = "is already in use" if in_use else f"can't be used ({error.strerror})"
        message = Message(
            f"port {port} {cause}",
            Phrase("choose another with {}", Setting("port")),
            Phrase("{} for any free one", Setting("port", 0)),
        )
        raise WilywordsError(message, field="port") from None
    return listener


def addresses(host: str, bound: str, port: int) -> tuple[str, str | None]:
    """Where this machine finds the server, and where others do, if they can."""

    def url(name: str) -> str:
        return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"

    if is_loopback(bound):
        return url(host), None
    if ipaddress.ip_address(bound).is_unspecified:
        return url("::1" if ":" in bound else "127.0.0.1"), url(_name_on_the_network())
    return url(host), url(host)


def _name_on_the_network() -> str:
    name = socket.gethostname()
    with suppress(OSError):
        return next((ip for ip in socket.gethostbyname_ex(name)[2] if not is_loopback(ip)), name)
    return name


def _not_this_machine(host: str) -> OptionError:
    message = Message(
        f"{quoted(host)} is not an address of this machine",
        Phrase("give {} for yourself", Setting("host", "127.0.0.1")),
        "0.0.0.0 for everyone on your network",
    )
    return OptionError(message, field="host")
