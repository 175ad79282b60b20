import pytest
from playwright.sync_api import expect

from tests.web import rigged
from tests.web.chromium import chromium
from tests.web.serving import served
from tests.web.webdriver import OTHER_BROWSERS

# Only a failing test waits this long, so it can allow for the busiest machine.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture(scope="session")
def server():
    with served() as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with served(rigged.command(tmp_path_factory.mktemp("jobs"))) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module", params=OTHER_BROWSERS)
def other_browser(request):
    """Firefox, and then WebKit. A test that uses it is to be marked slow."""
    with OTHER_BROWSERS[request.param]() as driver:
        yield driver


@pytest.fixture
def console():
    """The errors that the pages have logged. A test that expects one takes it out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, server, console):
    contexts = []

    def only_loopback(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "blob:", "data:")):
            console.append(f"asked for {request.url}")

    def make(**options):
        context = browser.new_context(base_url=server.url, locale="en-US", **DESKTOP | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda said: said.type == "error" and console.append(said.text))
        context.on("weberror", lambda fault: console.append(str(fault.error)))
        context.on("request", only_loopback)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
