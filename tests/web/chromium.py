"""Finding and starting Chromium. Run as a module, its exit status says whether one starts."""

import os
import shutil
import sys
from contextlib import contextmanager

from playwright.sync_api import Error, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
# Parts of the browser's window that start processes for each new page, and that no test sees.
WINDOW_FEATURES = [
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
]
# Our list replaces Playwright's, so it repeats the features that use the network or delay input.
PLAYWRIGHT_FEATURES = [
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]
FLAGS = [
    "--disable-features=" + ",".join(WINDOW_FEATURES + PLAYWRIGHT_FEATURES),
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# Users have the back/forward cache on, and a page that comes back from it is a stale copy.
UNWANTED_DEFAULTS = ["--disable-back-forward-cache"]


def candidates():
    """The one that is named; else the system's, and then Playwright's own, given as None."""
    if named := os.environ.get("WILYWORDS_CHROMIUM"):
        return [named]
    return [*filter(None, map(shutil.which, NAMES)), None]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        for path in candidates():
            try:
                browser = playwright.chromium.launch(
                    executable_path=path, args=FLAGS, ignore_default_args=UNWANTED_DEFAULTS
                )
            except Error as error:  # Ubuntu's, for one, may be only a pointer to a snap
                failure = error
            else:
                with browser:
                    yield browser
                return
        raise RuntimeError("no Chromium starts; scripts/check-web installs one") from failure


if __name__ == "__main__":
    try:
        with chromium():
            pass
    except RuntimeError:
        sys.exit(1)
