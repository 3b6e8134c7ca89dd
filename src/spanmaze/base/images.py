"""Open a picture, judging its size from its header before any pixel is decoded."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BytesIO
from typing import TYPE_CHECKING

import numpy as np

from spanmaze.base.errors import SpanmazeError, TooLargeError

if TYPE_CHECKING:  # a browser has no Pillow, so it is imported only where it is used
    from PIL import Image
    from PIL.ImageFile import ImageFile

MAX_PIXELS = 50_000_000
MAX_MAZE_PIXELS = 80_000_000  # of a picture of a maze, which unlike a mask cannot be reduced
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8\xff"
_KINDS = {_PNG: "Png", b"GIF8": "Gif", b"BM": "Bmp", b"RIFF": "WebP"}


def is_raster(content: bytes) -> bool:
    return content.startswith((_PNG, _JPEG))


def opened(name: str, content: bytes, limit: int = MAX_PIXELS) -> "ImageFile":
    """The picture with only its header read. `Image.open` would judge its size first, by a limit that is not ours."""
    kind = next((kind for signature, kind in _KINDS.items() if content.startswith(signature)), "Jpeg")
    with decoding(name):
        image: ImageFile = getattr(import_module(f"PIL.{kind}ImagePlugin"), f"{kind}ImageFile")(BytesIO(content))
    check_pixels(name, image.width * image.height, limit)
    return image


def decoded(name: str, image: "Image.Image") -> "Image.Image":
    """The pixels, the right way up and at eight bits a channel."""
    from PIL import Image, ImageOps

    with decoding(name):
        ImageOps.exif_transpose(image, in_place=True)
    if not image.mode.startswith("I"):
        return image
    grey = np.asarray(image)  # 16 bits, which Pillow would clip to 8 and not scale
    opacity = (grey != image.info.get("transparency", -1)) * np.uint8(255)
    return Image.fromarray(np.dstack(((grey >> 8).astype(np.uint8), opacity)))


def check_pixels(name: str, count: float, limit: int = MAX_PIXELS) -> None:
    if count > limit:
        raise TooLargeError(
            "{name} has {count:,.0f} pixels, and the limit is {limit:,}. Scale it down.",
            code="picture.pixels",
            name=name,
            count=count,
            limit=limit,
        )


@contextmanager
def decoding(name: str) -> Iterator[None]:
    """Turn Pillow's errors about a broken file into one of ours."""
    from PIL import Image

    try:
        yield
    except (OSError, EOFError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise SpanmazeError(
            "{name} is a damaged picture ({error}). Save it again.", code="picture.damaged", name=name, error=error
        ) from error
