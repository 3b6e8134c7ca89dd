"""Open a PNG or a JPEG, judging its size from its header before any pixel is decoded."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from spanmaze.base.errors import SpanmazeError, TooLargeError

MAX_PIXELS = 50_000_000
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8\xff"


def is_raster(content: bytes) -> bool:
    return content.startswith((_PNG, _JPEG))


def opened(name: str, content: bytes) -> ImageFile:
    with decoding(name):
        image = (PngImageFile if content.startswith(_PNG) else JpegImageFile)(BytesIO(content))
    check_pixels(name, image.width * image.height)
    return image


def check_pixels(name: str, count: float) -> None:
    if count > MAX_PIXELS:
        raise TooLargeError(f"{name} has {count:,.0f} pixels, and the limit is {MAX_PIXELS:,}. Scale it down.")


@contextmanager
def decoding(name: str) -> Iterator[None]:
    """Turn Pillow's errors about a broken file into one of ours."""
    try:
        yield
    except (OSError, SyntaxError, ValueError) as error:
        raise SpanmazeError(f"{name} is a damaged picture ({error}). Save it again.") from error
