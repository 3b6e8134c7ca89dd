"""Tell the shape in a picture from its background."""

from functools import reduce

import numpy as np

from spanmaze.base import images
from spanmaze.base.arrays import Bytes, Flags, box_round
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_length, read_limited
from spanmaze.base.fonts import DEFAULT_FONT
from spanmaze.base.raster import IN_BROWSER, lent_pixels
from spanmaze.boards.masks import vector
from spanmaze.boards.masks.silhouette import BLANK, Silhouette, patches

MAX_BYTES = 20_000_000
WORKING_SIDE = 1600  # pixels; a larger picture is reduced to this
SPECK = 1 / 200  # of the largest patch
FAINT, CLEAR = 16, 64  # differences of colour, out of 255: the least that is no noise, and one that is surely ink


def picture_silhouette(source: FilePath | bytes) -> Silhouette:
    """The shape in a PNG, JPEG or SVG, given as a path or as the file's bytes."""
    name = "the mask" if isinstance(source, bytes) else str(source)
    content = source if isinstance(source, bytes) else read_limited(source, MAX_BYTES)
    check_length(name, len(content), MAX_BYTES)
    ink = _ink(_browser_pixels(name, content) if IN_BROWSER else _pixels(name, content))
    if not ink.any():
        raise SpanmazeError(
            "{name} is empty: it is all one colour. Use a shape on a plain background.", code="picture.blank", name=name
        )
    parts = patches(ink)
    areas = np.bincount(parts[ink])
    if areas.max() == 1:
        raise SpanmazeError(
            "{name} holds no shape larger than one pixel, and one cell is no maze. Draw it larger.",
            code="picture.speck",
            name=name,
        )
    if (is_speck := areas < SPECK * areas.max()).any():
        parts[is_speck[parts]] = BLANK
    return Silhouette.of(name, parts)


def _pixels(name: str, content: bytes) -> Bytes:
    """Rows of red, green, blue and opacity, the right way up."""
    from PIL import Image

    if not images.is_raster(content):
        content = vector.render(name, content, WORKING_SIDE)
    image: Image.Image = images.opened(name, content)
    with images.decoding(name):
        image.draft(None, (WORKING_SIDE, WORKING_SIDE))
    image = images.decoded(name, image).convert("RGBA")
    image.thumbnail((WORKING_SIDE, WORKING_SIDE), Image.Resampling.BOX)
    return np.asarray(image)


def _browser_pixels(name: str, content: bytes) -> Bytes:
    """Like `_pixels`. The worker has decoded a PNG or a JPEG already, which it cannot do while Python waits."""
    if images.is_raster(content):
        pixels = lent_pixels("sentPicture", WORKING_SIDE)
    else:
        pixels = lent_pixels("svgAsPixels", vector.vetted(name, content).decode(), WORKING_SIDE, str(DEFAULT_FONT))
    if not pixels.size:
        raise SpanmazeError("{name} is a damaged picture. Save it again.", code="picture.damaged", name=name)
    return pixels


def _ink(pixels: Bytes) -> Flags:
    """What is opaque, if the background is transparent; otherwise what differs from the background."""
    opaque: Flags = pixels[..., 3] > pixels[..., 3].max() // 2
    if opaque.mean() < 0.95:
        return opaque
    card = box_round(opaque)  # without any thin clear margin
    opaque, colors = opaque[card], pixels[card][..., :3]
    rim = np.ones_like(opaque)
    rim[1:-1, 1:-1] = False
    border = colors[np.divmod(np.flatnonzero(rim & opaque), rim.shape[1])].astype(np.int16)
    background = np.median(border, axis=0).astype(np.int16)
    if (np.abs(border - background).max(axis=1) < CLEAR).mean() < 0.8:  # the shape fills much of the border
        background = border[border.sum(axis=1).argmax()]
    channels = (np.abs(colors[..., channel] - background[channel]) for channel in range(3))
    difference = reduce(np.maximum, channels) * opaque
    return np.asarray(difference >= np.clip(difference.max() // 2, FAINT, CLEAR))
