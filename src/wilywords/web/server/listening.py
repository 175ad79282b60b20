"""Listening on a port, and stopping cleanly."""

import errno
import ipaddress
import os
import socket
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

import uvicorn
from fastapi import FastAPI

from wilywords.messages import Message, OptionError, Phrase, Setting, WilywordsError, quoted
from wilywords.web.server.app import create_app
from wilywords.web.server.connection import Connection
from wilywords.web.server.guard import is_loopback

_OPEN_FILES = 8_192
# From netdevice(7): the request for an interface's IPv4 address, and the form of its answer.
_SIOCGIFADDR = 0x8915
_INTERFACE = struct.Struct("16s4x4s16x")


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


def serve(host: str, port: int, ready: Callable[[str, list[str]], None]) -> None:
    """Serve until interrupted. `ready` gets the address, and those at which others reach it."""
    _allow_many_connections()
    with listen(host, port) as listener:
        address, shared = addresses(host, *listener.getsockname()[:2])
        app = create_app(host, shared_at=shared[0] if shared else None)
        Server(app, lambda: ready(address, shared)).run([listener])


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


def addresses(host: str, bound: str, port: int) -> tuple[str, list[str]]:
    """Where this machine finds the server, and where others do, if they can.

    An IP address comes first, since phones and guests often can't look up a machine's name.
    """

    def url(name: str) -> str:
        return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"

    if is_loopback(bound):
        return url(host), []
    if not ipaddress.ip_address(bound).is_unspecified:
        return url(host), [url(each) for each in dict.fromkeys([bound, host])]
    name = socket.gethostname()
    numbers = (each for each in _own_numbers(name) if not is_loopback(each))
    shared = [*islice(numbers, 1), name]
    return url("::1" if ":" in bound else "127.0.0.1"), [url(each) for each in shared]


def _own_numbers(name: str) -> Iterator[str]:
    """This machine's IPv4 addresses, the likeliest first."""
    with suppress(OSError, UnicodeError):
        yield from socket.gethostbyname_ex(name)[2]
    # Debian and Ubuntu give the machine's name only a loopback address.
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, interface in socket.if_nameindex():
                with suppress(OSError):  # An interface that is unplugged has no address.
                    asked = _INTERFACE.pack(os.fsencode(interface), b"")
                    answer = fcntl.ioctl(handle, _SIOCGIFADDR, asked)
                    yield socket.inet_ntoa(_INTERFACE.unpack(answer)[1])


def _not_this_machine(host: str) -> OptionError:
    message = Message(
        f"{quoted(host)} is not an address of this machine",
        Phrase("give {} for yourself", Setting("host", "127.0.0.1")),
        "0.0.0.0 for everyone on your network",
    )
    return OptionError(message, field="host")
