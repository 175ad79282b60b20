"""A puzzle's shape from a picture: whatever stands out from its background."""

import warnings
from collections import Counter
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from wilywords.letters import cell_letter, is_letter
from wilywords.messages import InputError, OptionError, quoted
from wilywords.storage.document import Document
from wilywords.wordsearch.maker.shapes import INK, PAPER, Shape

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM")
_LONGEST_SIDE = 600
_FAINTEST = 24  # of 255: less contrast than this is noise
_LIGHT = 200  # of 255
_LEAST_CUT_OUT = 0.03  # the transparent share of a cut-out; rounded corners come to less
_THIN = 0.25  # a figure that fills less of its bounding box may be a line drawing


def read_silhouette(picture: Document) -> Shape:
    """The opaque part of a cut-out image; of any other, the part that differs from its edge."""
    from PIL import Image, ImageOps

    content = picture.content
    assert isinstance(content, bytes)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = ImageOps.exif_transpose(Image.open(BytesIO(content), formats=_FORMATS))
            if image.mode.startswith("I"):  # 16 bits a pixel, which `convert` would clip
                image = image.convert("I").point(lambda value: value / 256).convert("L")
            image = image.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise InputError(
            f"{picture.name}: this can't be read as an image; save it as a PNG or a JPEG.",
            field="shape",
        ) from None
    image = image.reduce(-(-max(image.size) // _LONGEST_SIDE))
    opacity = image.getchannel("A")
    cut_out = sum(opacity.histogram()[:128]) > _LEAST_CUT_OUT * image.width * image.height
    shape = _cropped(
        f"shape of {Path(picture.name).name}", opacity if cut_out else _contrast(image)
    )
    if shape is None:
        raise InputError(
            f"{picture.name}: no silhouette stands out in this image; use a dark shape on a plain, "
            "light background.",
            field="shape",
        )
    return shape


def letter_silhouette(letter: str) -> Shape:
    """A letter beyond A to Z, as the bundled font draws it."""
    import font_source_sans_pro
    from PIL import Image, ImageDraw, ImageFont

    file = Path(font_source_sans_pro.__file__).with_name("files") / "SourceSansPro-Black.ttf"
    font = ImageFont.truetype(file, 400, layout_engine=ImageFont.Layout.BASIC)

    def drawn(text: str) -> "Image.Image":
        image = Image.new("L", (_LONGEST_SIDE, _LONGEST_SIDE))
        ImageDraw.Draw(image).text((80, 40), text, 255, font)
        return image

    image = drawn(cell_letter(letter))
    missing = image.tobytes() == drawn("\uffff").tobytes()
    shape = _cropped(f"shape {cell_letter(letter)}", image)
    if missing or shape is None or not is_letter(letter):
        raise OptionError(
            f"{quoted(letter)} is not a Latin, Greek or Cyrillic letter; give an image of it.",
            field="shape",
        )
    return shape


def _contrast(image: "Image") -> "Image":
    """How far each pixel is from the background's colour."""
    from PIL import Image, ImageChops

    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    right, bottom = image.width - 1, image.height - 1
    spots = [(x, y) for x in range(image.width) for y in (0, bottom)]
    spots += [(x, y) for x in (0, right) for y in range(image.height)]
    # The background is the edge's commonest colour. A dark figure may cover most of the edge, so
    # if even a tenth of it is light, only that part counts.
    greys = image.convert("L").tobytes()
    light = [(x, y) for x, y in spots if greys[y * image.width + x] > _LIGHT]
    edge = Counter(map(image.getpixel, light if 10 * len(light) > len(spots) else spots))
    background = Image.new("RGB", image.size, edge.most_common(1)[0][0])
    red, green, blue = ImageChops.difference(image, background).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _cropped(name: str, strength: "Image") -> Shape | None:
    """The shape made by the pixels whose `strength` is high, without margins. None if none is."""
    threshold = max(_FAINTEST, max(strength.tobytes()) // 3)
    ink = strength.point([INK if value > threshold else PAPER for value in range(256)])
    if (box := ink.getbbox()) is None:
        return None
    ink = ink.crop(box)
    if ink.histogram()[INK] < _THIN * ink.width * ink.height:
        ink = _coloured_in(ink)
    pixels = ink.tobytes()
    rows = tuple(pixels[at : at + ink.width] for at in range(0, len(pixels), ink.width))
    return Shape(name, rows, stretches=False)


def _coloured_in(ink: "Image") -> "Image":
    """A line drawing with everything inside its lines filled in."""
    from PIL import ImageDraw, ImageOps

    outside = 2
    framed = ImageOps.expand(ink, 1, PAPER)
    ImageDraw.floodfill(framed, (0, 0), outside)
    return ImageOps.crop(framed, 1).point([PAPER if v == outside else INK for v in range(256)])
