import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the slow tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --all")
    config.addinivalue_line("markers", "everywhere: a main job; also runs on the site, and offline")


def is_slow(item):
    """A browser takes seconds a test, so an everyday run drives it through the main jobs only."""
    in_browser = "browser" in item.fixturenames and not item.get_closest_marker("everywhere")
    return in_browser or item.get_closest_marker("slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        slow = [item for item in items if is_slow(item)]
        items[:] = [item for item in items if not is_slow(item)]
        config.hook.pytest_deselected(items=slow)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """A server made in this process sets this for its workers, and later tests would inherit it."""
    os.environ.pop("PYTHONSAFEPATH", None)
