"""Putting panels together into one picture."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont, ImageOps

from spanmaze.drawing.diagrams import as_png
from spanmaze.drawing.layers import Layer
from spanmaze.drawing.scene import Scene
from spanmaze.drawing.style import INK
from spanmaze.drawing.svg import svg

CAPTION = 36  # pixels


def opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def drawn(width: int, height: int, layers: list[Layer]) -> Image.Image:
    return opened(as_png(svg(Scene(width, height, "", layers)))).reduce(2)


def captioned(picture: Image.Image, words: str) -> Image.Image:
    """The picture with a line of text below it."""
    taller = ImageOps.expand(picture, (0, 0, 0, CAPTION), "white")
    ImageDraw.Draw(taller).text((picture.width / 2, picture.height + 2), words, INK, ImageFont.load_default(17), "ma")
    return taller


def side_by_side(pictures: Sequence[Image.Image]) -> Image.Image:
    sheet = Image.new("RGB", (sum(each.width for each in pictures), max(each.height for each in pictures)), "white")
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width
    return sheet
