"""Putting off a request to stop, for the moment that it takes to leave files in order."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def stop_signals_held() -> Iterator[list[int]]:
    """Gives a list of the SIGTERM and SIGHUP that have come. They take effect after the block.

    A signal that the program ignores or handles itself, as under `nohup`, is left alone.
    """
    received: list[int] = []
    held = []
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:
            with suppress(ValueError, OSError):  # Only the main thread may set a handler.
                signal.signal(number, lambda came, frame: received.append(came))
                held.append(number)
    try:
        yield received
    finally:
        for number in held:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
