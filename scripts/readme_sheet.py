"""Makes the README's picture of a worksheet and its key: python -m scripts.readme_sheet"""

import tempfile
from pathlib import Path

from PIL import Image, ImageOps

import wilywords

ROOT = Path(__file__).parent.parent
WIDTH, GAP, BACKDROP = 760, 24, 224


def main() -> None:
    title, *words = (ROOT / "examples" / "themes.csv").read_text().splitlines()[0].split(",")
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "sheet.png")
        printed = wilywords.worksheet(words, out, title=title, message="Mind the tide!", seed=4)
        pages = [ImageOps.contain(Image.open(file), (WIDTH, 2 * WIDTH)) for file in printed.files]
    picture = Image.new("L", (2 * WIDTH + 3 * GAP, pages[0].height + 2 * GAP), BACKDROP)
    for number, page in enumerate(pages):
        picture.paste(page, (GAP + number * (WIDTH + GAP), GAP))
    picture.save(ROOT / "docs" / "images" / "sheet.png", optimize=True)


if __name__ == "__main__":
    main()
