"""Making many puzzles on all cores.

Not `multiprocessing`, whose workers run the caller's script again unless it has a main guard,
print tracebacks if Ctrl-C meets them while they start, and outlive a parent that is killed.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from wilywords.messages import DoesNotFitError, WilywordsError
from wilywords.wordsearch.maker import make_puzzle
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.maker.options import MakeOptions, Size
from wilywords.wordsearch.puzzle import Puzzle, WordList

Outcome = Puzzle | WilywordsError

# Workers take a moment to start, so a job that ends sooner than this is better off without.
_WORTH_A_POOL_SECONDS = 0.6
_MOST_WORKERS = 16
_QUICK_TRY = 0.05  # of the effort, for a limit that is only a wish
_WORKER = "import sys; sys.path[:] = sys.argv[1:]; from wilywords.jobs.pool import serve; serve()"


class Order(NamedTuple):
    """A puzzle to make. A size that was left open keeps to the first of the `limits` it can."""

    words: WordList
    options: MakeOptions
    limits: tuple[Size, ...] = ()


def fill(order: Order, progress: Progress | None = None) -> Outcome:
    words, options, limits = order
    try:
        puzzle = make_puzzle(words, options, progress)
    except WilywordsError as error:
        return error
    rows, cols = puzzle.grid.rows, puzzle.grid.cols
    for limit in limits if options.size is None else ():
        if rows <= limit[0] and cols <= limit[1]:
            break
        size = min(rows, limit[0]), min(cols, limit[1])
        if options.shape:
            size = min(size), min(size)
        effort = options.effort * (1 if limit == limits[-1] else _QUICK_TRY)
        with suppress(DoesNotFitError):
            return make_puzzle(words, replace(options, size=size, effort=effort), progress)
    # If the words need more room than that, the layout will say that the page is too small.
    return puzzle


def fill_all(
    orders: Sequence[Order], progress: Progress | None = None, *, pool: bool = True
) -> list[Outcome]:
    """Each order's puzzle or error, in order. They are the same with a pool as without."""
    outcomes: dict[int, Outcome] = {}

    def record(index: int, outcome: Outcome) -> None:
        outcomes[index] = outcome
        if progress:
            progress(len(outcomes), len(orders))

    workers = min(_cores(), _MOST_WORKERS) if pool and _can_start_python() else 1
    started = time.monotonic()
    for index, order in enumerate(orders):
        spent, left = time.monotonic() - started, len(orders) - index
        if min(workers, left) > 1 and index and spent / index * left > _WORTH_A_POOL_SECONDS:
            _share(deque(list(enumerate(orders))[index:]), min(workers, left), record)
            workers = 1  # what a worker that died has left undone is done here
        if index not in outcomes:
            record(index, fill(order))
    return [outcomes[index] for index in range(len(orders))]


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _can_start_python() -> bool:
    """Not so in a frozen application, or in one that embeds Python."""
    name = Path(sys.executable or "").name.lower()
    return name.startswith(("python", "pypy")) and not getattr(sys, "frozen", False)


def _share(
    waiting: deque[tuple[int, Order]], workers: int, record: Callable[[int, Outcome], None]
) -> None:
    finished: SimpleQueue[tuple[int, Outcome] | None] = SimpleQueue()

    def feed(worker: subprocess.Popen[bytes]) -> None:
        assert worker.stdin and worker.stdout  # noqa: PT018
        try:
            # This ends when no order is left, or when the worker dies or talks nonsense.
            with suppress(Exception), worker.stdin:
                while True:
                    index, order = waiting.popleft()
                    worker.stdin.write(pickle.dumps(order))
                    worker.stdin.flush()
                    finished.put((index, pickle.load(worker.stdout)))
        finally:
            worker.stdout.close()
            finished.put(None)

    with ExitStack() as stack:
        running = 0
        with suppress(OSError):
            while running < workers:
                worker = subprocess.Popen(
                    [sys.executable, "-c", _WORKER, *map(str, sys.path)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                )
                stack.callback(worker.wait)
                stack.callback(worker.kill)
                threading.Thread(target=feed, args=(worker,), daemon=True).start()
                running += 1
        while running:
            try:
                result = finished.get(timeout=0.2)  # Windows can't interrupt an endless wait
            except Empty:
                continue
            if result is None:
                running -= 1
            else:
                record(*result)


def serve() -> None:
    """A worker: it fills orders from standard input, and ends the moment that closes."""
    # The pipes move off the standard streams. A stray print would garble the answers, and on
    # Windows a library that looks at standard input as it loads waits for ever behind a read.
    inlet, outlet = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    orders: SimpleQueue[Order] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                orders.put(pickle.load(inlet))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        outlet.write(pickle.dumps(fill(orders.get())))
        outlet.flush()
