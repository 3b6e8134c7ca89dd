"""The jobs with pixels that the playground needs in a browser too, where Pillow and resvg-py have no build.

There, pypng reads PNGs, and the worker lends a module, `browser`. It has resvg as WebAssembly, so a word
covers the same pixels and gives the same maze, and it has the browser's own decoder of pictures.
"""

import sys
from importlib import import_module
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.base.png import Color, encoded

if TYPE_CHECKING:
    from PIL import Image

IN_BROWSER = sys.platform == "emscripten"
QUICK_FROM = 16_000_000  # pixels; a maze is noise, so harder compression gains little and takes long
_NOTE = "spanmaze"  # the key of our text in a PNG


class Paletted(NamedTuple):
    """A picture whose pixels are places in a palette, with a note of ours."""

    pixels: Bytes
    palette: list[Color]
    note: str

    @classmethod
    def of(cls, image: "Image.Image") -> "Paletted | None":
        """A picture that Pillow has opened, if it is of this kind."""
        if image.mode != "P" or _NOTE not in image.info:
            return None
        listed = image.getpalette() or []
        return cls(
            np.asarray(image), list(zip(listed[::3], listed[1::3], listed[2::3], strict=True)), image.info[_NOTE]
        )

    @classmethod
    def in_browser(cls, content: bytes) -> "Paletted | None":
        """Like `of`, from the bytes of a file."""
        import png

        try:
            texts = dict(text.split(b"\0", 1) for kind, text in png.Reader(bytes=content).chunks() if kind == b"tEXt")
            note, (_, _, rows, facts) = texts[_NOTE.encode()], png.Reader(bytes=content).read()
            return cls(np.array(list(rows), np.uint8), facts["palette"], note.decode("latin-1"))
        except (png.Error, KeyError, ValueError):
            return None

    def to_png(self) -> bytes:
        return encoded(self.pixels, self.palette, {_NOTE: self.note})


def png_of(picture: "Image.Image", **options: Any) -> bytes:
    file, level = BytesIO(), 1 if picture.width * picture.height >= QUICK_FROM else 6
    picture.save(file, "png", **{"compress_level": level} | options)
    return file.getvalue()


def svg_as_pixels(svg: str) -> Bytes:
    """An SVG of our own, which holds no text, as rows of red, green, blue and opacity."""
    if IN_BROWSER:
        return lent_pixels("svgAsPixels", svg)
    import resvg_py
    from PIL import Image

    drawn = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    return np.asarray(Image.open(BytesIO(bytes(drawn))).convert("RGBA"))


def lent_pixels(function: str, *arguments: object) -> Bytes:
    """What a function of `playground/web/python/pictures.js` draws. There are no rows if it cannot."""
    drawn = getattr(import_module("browser"), function)(*arguments)
    return np.frombuffer(drawn.data.to_bytes(), np.uint8).reshape(drawn.height, drawn.width, 4)
