"""Closing connections whose client has gone quiet. uvicorn does that only between requests."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

from wilywords.web import limits

_CHECKS = 16


class Connection(H11Protocol):
    """Waits only so long for a request, or for the rest of one.

    Waiting uses up the allowance and each byte earns a little back. So a large upload on a slow
    line goes through, but a request that comes a byte at a time does not.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._seconds_left: float = limits.SILENT_SECONDS
        self._check_later()

    def data_received(self, data: bytes) -> None:
        earned = len(data) / limits.SLOWEST_BYTES_PER_SECOND
        self._seconds_left = min(self._seconds_left + earned, limits.SILENT_SECONDS)
        super().data_received(data)

    def on_response_complete(self) -> None:
        self._seconds_left = limits.SILENT_SECONDS
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def _check_later(self) -> None:
        self._next_check = self.loop.call_later(limits.SILENT_SECONDS / _CHECKS, self._check)

    def _check(self) -> None:
        request = self.cycle
        if request is None or request.more_body or request.response_complete:
            self._seconds_left -= limits.SILENT_SECONDS / _CHECKS
        if self._seconds_left > 0:
            self._check_later()
        else:
            self.transport.close()
