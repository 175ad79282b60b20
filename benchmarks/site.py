"""The static site in Chromium: what each page costs to open, and how fast its engine is."""

import gzip
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks.harness import Figure, duration, print_table
from scripts.build_site.downloads import node_modules
from tests.support import DATA
from tests.web.built_site import Host, build, hosted
from tests.web.chromium import chromium
from wilywords.web.handlers import handle
from wilywords.web.site import PAGES

ROUNDS = 3
ANIMALS = (DATA / "lists" / "animals.txt").read_text()
RUTHLESS_LENGTHS = (3, 4, 5, 6, 7, 8, 10)
LETTERS = "eaoiustrnlcdmp"

BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
new Worker("worker.js", { type: "module" }).onmessage = () => self.firstUse = performance.now();
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
# A page is of use once its engine is idle, or Play shows a grid or themes, and nothing is busy.
WATCH = """
let isIdle = false;
addEventListener("wilywords:idle", () => { isIdle = true; });
const timer = setInterval(() => {
  const hasBegun = isIdle || document.querySelector("#player [role=grid], #choices .theme-card");
  if (!hasBegun || document.querySelector("[aria-busy=true]")) return;
  self.firstUse = performance.now();
  clearInterval(timer);
}, 10);"""
TIMED_ASK = """async ([route, body]) => {
  const { ask } = await import("./static/common/api.js");
  const started = performance.now();
  return [await ask(route, body), (performance.now() - started) / 1000];
}"""


class Visit(NamedTuple):
    """Seconds until the page takes input and until its first result, and the bytes until then."""

    input_seconds: float
    use_seconds: float
    sent_bytes: int
    gzipped_bytes: int


def visit(page: Page, host: Host, address: str) -> Visit:
    page.goto("about:blank")
    before = len(host.requests())
    page.goto(host.url + address, wait_until="commit")
    page.wait_for_function("() => self.firstUse", polling=50)
    sent = [path.read_bytes() for path in host.sent(before)]
    ready, used = page.evaluate(
        "[performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd, self.firstUse]"
    )
    gzipped = sum(min(len(each), len(gzip.compress(each, 6))) for each in sent)
    return Visit(ready / 1000, used / 1000, sum(map(len, sent)), gzipped)


@contextmanager
def fresh_page(browser: Browser) -> Iterator[Page]:
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        context.add_init_script(WATCH)
        yield context.new_page()


def cold_and_warm(browser: Browser, host: Host, address: str) -> tuple[Visit, Visit]:
    with fresh_page(browser) as page:
        cold = visit(page, host, address)
        if not address.startswith("bare"):
            # Play starts no engine, and so stores only its own files.
            amount = "some" if address.startswith("play") else "essential"
            page.wait_for_selector(f"[data-stored={amount}]")
        return cold, visit(page, host, address)


def median_of(visits: Sequence[Visit]) -> Visit:
    return Visit(*map(statistics.median, zip(*visits, strict=True)))


def size(count: float) -> str:
    return f"{count / 1e6:.1f} MB" if count >= 1e6 else f"{count / 1e3:.0f} KB"


def described(cold: Visit, warm: Visit) -> str:
    return (
        f"cold {duration(cold.use_seconds)}, {size(cold.sent_bytes)} "
        f"({size(cold.gzipped_bytes)} gzipped); "
        f"warm {duration(warm.use_seconds)}, {size(warm.sent_bytes)}"
    )


def pages(browser: Browser, host: Host) -> Iterator[Figure]:
    link = handle("/api/preview", {"words": ANIMALS, "seed": 1}).json["link"]
    addresses = {"bare": "bare/index.html", "A pupil's link": f"play.html#{link}"}
    addresses |= {name.title(): f"{path[1:] or 'index'}.html" for path, name in PAGES.items()}
    # Only Make has a target in time. It takes turns with Pyodide, so a busy moment hits both alike.
    visits: dict[str, list[tuple[Visit, Visit]]] = {name: [] for name in addresses}
    for name in [*addresses, *["bare", "Make"] * (ROUNDS - 1)]:
        visits[name].append(cold_and_warm(browser, host, addresses[name]))
    medians = {
        name: [median_of(alike) for alike in zip(*pairs, strict=True)]
        for name, pairs in visits.items()
    }
    bare = medians.pop("bare")
    yield Figure("Pyodide as it comes, started in a worker", described(*bare))
    for name, (cold, warm) in medians.items():
        ratio = cold.use_seconds / bare[0].use_seconds
        figure = Figure(
            f"{name}, to first use",
            f"{described(cold, warm)}; takes input after {duration(cold.input_seconds)}",
            f"cold, {ratio:.2f} times Pyodide's start",
        )
        if name == "Make":
            met = cold.gzipped_bytes <= 8e6 and ratio <= 1.5
            figure = figure._replace(target="8 MB gzipped, 1.5 times", met=met)
        elif "#" in addresses[name]:
            figure = figure._replace(target="300 KB", met=cold.sent_bytes < 300_000)
        yield figure


def later_preview(page: Page) -> Figure:
    ours, native = [], []
    for seed in range(25):
        body = {"words": ANIMALS, "seed": seed}
        answer, seconds = page.evaluate(TIMED_ASK, ["preview", body])
        ours.append(seconds)
        started = time.perf_counter()
        reply = handle("/api/preview", body)
        native.append(time.perf_counter() - started)
        assert answer == reply.json
    ratio = statistics.median(ours) / statistics.median(native)
    return Figure(
        "A later preview of 20 words",
        f"{duration(statistics.median(ours))}, {ratio:.1f} times",
        f"natively {duration(statistics.median(native))}",
        "5 times",
        ratio <= 5,
    )


def ruthless_moves(page: Page, cpu_seconds: Callable[[], float]) -> Figure:
    seconds = []
    for length in RUTHLESS_LENGTHS:
        game = {"status": "playing", "patterns": []}
        for count in range(1, len(LETTERS) + 1):
            if game["status"] != "playing":
                break
            body = {"host": "ruthless", "length": length, "guesses": 14, "seed": 1}
            body |= {"moves": list(LETTERS[:count]), "patterns": game["patterns"]}
            before = cpu_seconds()
            game, _ = page.evaluate(TIMED_ASK, ["hangman", body])
            seconds.append(cpu_seconds() - before)
    return Figure(
        f"Slowest of {len(seconds)} ruthless moves, in CPU time of the tab's process",
        f"{duration(max(seconds))}; median {duration(statistics.median(seconds))}",
        target="2 s",
        met=max(seconds) <= 2,
    )


def add_bare_pyodide(folder: Path) -> None:
    shutil.copytree(node_modules() / "pyodide", folder)
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "worker.js").write_text(BARE_WORKER)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as top:
        add_bare_pyodide(build(Path(top)) / "bare")
        with hosted(Path(top)) as host, chromium() as browser:
            yield from pages(browser, host)
            tools = browser.new_browser_cdp_session()

            def cpu_seconds() -> float:
                processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
                return sum(each["cpuTime"] for each in processes if each["type"] == "renderer")

            with fresh_page(browser) as page:
                page.goto(f"{host.url}solve.html")
                page.wait_for_selector("[data-stored=essential]")
                yield later_preview(page)
                yield ruthless_moves(page, cpu_seconds)


if __name__ == "__main__":
    print_table(measure())
