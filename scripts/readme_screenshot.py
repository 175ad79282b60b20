"""Makes the README's picture of the web app: python -m scripts.readme_screenshot"""

from tests.support import ROOT
from tests.web.chromium import chromium
from tests.web.pages import field, open_make, settle
from tests.web.serving import served


def main() -> None:
    with served() as server, chromium() as browser:
        page = browser.new_page(base_url=server.url, viewport={"width": 1360, "height": 860})
        open_make(page)
        field(page, "Show answers").check()
        settle(page)
        page.screenshot(path=ROOT / "docs" / "images" / "app.png", animations="disabled")


if __name__ == "__main__":
    main()
