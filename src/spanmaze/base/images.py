"""Open a picture, judging its size from its header before any pixel is decoded."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from spanmaze.base.errors import SpanmazeError, TooLargeError

MAX_PIXELS = 50_000_000
MAX_MAZE_PIXELS = 80_000_000  # of a picture of a maze, which unlike a mask cannot be reduced
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8\xff"
_KINDS: dict[bytes, Callable[[BytesIO], ImageFile]] = {
    _PNG: PngImageFile,
    b"GIF8": GifImageFile,
    b"BM": BmpImageFile,
    b"RIFF": WebPImageFile,
}


def is_raster(content: bytes) -> bool:
    return content.startswith((_PNG, _JPEG))


def opened(name: str, content: bytes, limit: int = MAX_PIXELS) -> ImageFile:
    kind = next((kind for signature, kind in _KINDS.items() if content.startswith(signature)), JpegImageFile)
    with decoding(name):
        image = kind(BytesIO(content))
    check_pixels(name, image.width * image.height, limit)
    return image


def decoded(name: str, image: Image.Image) -> Image.Image:
    """The pixels, the right way up and at eight bits a channel."""
    with decoding(name):
        ImageOps.exif_transpose(image, in_place=True)
    if not image.mode.startswith("I"):
        return image
    grey = np.asarray(image)  # 16 bits, which Pillow would clip to 8 and not scale
    opacity = (grey != image.info.get("transparency", -1)) * np.uint8(255)
    return Image.fromarray(np.dstack(((grey >> 8).astype(np.uint8), opacity)))


def check_pixels(name: str, count: float, limit: int = MAX_PIXELS) -> None:
    if count > limit:
        raise TooLargeError(f"{name} has {count:,.0f} pixels, and the limit is {limit:,}. Scale it down.")


@contextmanager
def decoding(name: str) -> Iterator[None]:
    """Turn Pillow's errors about a broken file into one of ours."""
    try:
        yield
    except (OSError, EOFError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise SpanmazeError(f"{name} is a damaged picture ({error}). Save it again.") from error
