"""Tell the shape in a picture from its background."""

import numpy as np
from PIL import Image

from spanmaze.base import images
from spanmaze.base.arrays import Bytes, Flags, box_round
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_length, read_limited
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
    if not images.is_raster(content):
        content = vector.render(name, content, WORKING_SIDE)
    ink = _ink(_pixels(name, content))
    if not ink.any():
        raise SpanmazeError(f"{name} is empty: it is all one colour. Use a shape on a plain background.")
    parts = patches(ink)
    areas = np.bincount(parts[ink])
    if areas.max() == 1:
        raise SpanmazeError(f"{name} holds no shape larger than one pixel, and one cell is no maze. Draw it larger.")
    return Silhouette.of(name, np.where(areas[parts] >= SPECK * areas.max(), parts, BLANK))


def _pixels(name: str, content: bytes) -> Bytes:
    """Rows of red, green, blue and opacity, the right way up."""
    image: Image.Image = images.opened(name, content)
    with images.decoding(name):
        image.draft(None, (WORKING_SIDE, WORKING_SIDE))
    image = images.decoded(name, image).convert("RGBA")
    image.thumbnail((WORKING_SIDE, WORKING_SIDE), Image.Resampling.BOX)
    return np.asarray(image)


def _ink(pixels: Bytes) -> Flags:
    """What is opaque, if the background is transparent; otherwise what differs from the background."""
    opaque: Flags = pixels[..., 3] > pixels[..., 3].max() // 2
    if opaque.mean() < 0.95:
        return opaque
    card = box_round(opaque)  # without any thin clear margin
    opaque, colors = opaque[card], pixels[card][..., :3].astype(np.int16)
    rim = np.ones_like(opaque)
    rim[1:-1, 1:-1] = False
    border = colors[rim & opaque]
    background = np.median(border, axis=0).astype(np.int16)
    if (np.abs(border - background).max(axis=1) < CLEAR).mean() < 0.8:  # the shape fills much of the border
        background = border[border.sum(axis=1).argmax()]
    difference = np.abs(colors - background).max(axis=2) * opaque
    return np.asarray(difference >= np.clip(difference.max() // 2, FAINT, CLEAR))
