"""A class plays hangman on one server, while it is idle and while it makes a book."""

import http.client
import json
import random
import statistics
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from benchmarks.harness import Figure, duration, print_table
from tests.support import DATA
from tests.web.serving import Served, served

PLAYERS = 30
SECONDS = 20
# Far quicker than people play.
MEAN_PAUSE = 0.5


def play(port: int, seed: int, stop: threading.Event) -> list[float]:
    """Game after game as the page plays them. Gives each move's wait."""
    chance, waits = random.Random(seed), []
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        game = {"status": "lost"}
        while not stop.wait(chance.uniform(0, 2 * MEAN_PAUSE)):
            if game["status"] != "playing":
                game = {"length": chance.randint(5, 10), "moves": [], "patterns": []}
            letter = next(
                each for each in "eaoitnsrlcudpmhgbfywkvxzjq" if each not in game["moves"]
            )
            body = {key: game[key] for key in ("length", "patterns")}
            body |= {"host": "greedy", "moves": [*game["moves"], letter]}
            started = time.perf_counter()
            headers = {"Content-Type": "application/json"}
            connection.request("POST", "/api/hangman", json.dumps(body), headers)
            game = json.load(connection.getresponse())
            waits.append(time.perf_counter() - started)
    return waits


def make_books(server: Served, stop: threading.Event) -> None:
    themes = (DATA / "lists" / "book100.csv").read_text()
    while not stop.is_set():
        assert server.post("book", themes=themes).content.startswith(b"%PDF")


def class_waits(server: Served, *, with_books: bool) -> list[float]:
    stop, port = threading.Event(), server.client.base_url.port
    with ThreadPoolExecutor(PLAYERS + 1) as threads:
        books = [threads.submit(make_books, server, stop)] if with_books else []
        players = [threads.submit(play, port, seed, stop) for seed in range(PLAYERS)]
        time.sleep(SECONDS)
        stop.set()
        for job in books:
            job.result()
        return [wait for player in players for wait in player.result()]


def measure() -> Iterator[Figure]:
    with served() as server:
        busy, idle = (class_waits(server, with_books=books) for books in (True, False))
    slow, slow_when_idle = (statistics.quantiles(waits, n=20)[-1] for waits in (busy, idle))
    yield Figure(
        f"95th percentile of {len(busy):,} greedy moves by {PLAYERS} players, while books are made",
        duration(slow),
        f"with no book, {duration(slow_when_idle)}",
        "100 ms",
        slow < 0.1,
    )


if __name__ == "__main__":
    print_table(measure())
