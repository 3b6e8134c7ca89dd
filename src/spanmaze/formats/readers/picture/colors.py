"""A picture's colours, and guesses at which of them is the walls'."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices

if TYPE_CHECKING:  # a browser has no Pillow, and reads our own pictures without this module
    from PIL import Image

SAMPLES = 40_000
ALIKE = 40  # out of 255: colours that differ by less are one
# How far a pixel may be from the walls' colour and still be wall, as a share of the way to the paper's colour.
# The least leaves out a dark route, and the most keeps hairlines.
REACHES = (0.25, 0.5, 0.72)


class Ink(NamedTuple):
    """The pixels that one guess takes for wall."""

    pixels: Flags
    color: Indices
    contrast: int  # the `difference` between the walls' colour and the paper's
    is_dark: bool  # whether the walls are the darker of the two


def difference(a: Indices, b: Indices) -> Indices:
    """The largest difference in any channel of two colours. The channels lie along the first axis."""
    return np.asarray(np.abs(np.subtract(a, b, dtype=np.int16)).max(axis=0))


class Colors:
    """The pixels as planes of bytes: red, green and blue, or one plane of places in a palette."""

    def __init__(self, image: "Image.Image") -> None:
        if image.has_transparency_data:
            image = _flattened(image.convert("RGBA"))
        image = image.convert({"1": "L", "L": "L", "P": "P"}.get(image.mode, "RGB"))
        self._palette = np.tile(np.arange(256, dtype=np.uint8), (3, 1))
        if listed := image.getpalette():
            self._palette[:, : len(listed) // 3] = np.reshape(listed, (-1, 3)).T
        self._planes = [np.asarray(plane) for plane in image.split()]
        self.are_two = image.getcolors(2) is not None  # whether the picture has two colours at most

    def at(self, ys: Indices, xs: Indices) -> Bytes:
        """The colours where rows `ys` cross columns `xs`, as (3, rows, columns)."""
        parts = [plane.take(ys, 0, mode="clip").take(xs, 1, mode="clip") for plane in self._planes]
        return np.array(parts) if len(parts) == 3 else self._palette[:, parts[0]]

    def guesses(self) -> list[tuple[Indices, Indices]]:
        """Pairs of a wall's colour and the paper's, the darkest walls first."""
        places = np.random.default_rng(0).integers(self._planes[0].size, size=SAMPLES)
        sample = np.array([plane.ravel()[places] for plane in self._planes])
        sample = (sample if len(sample) == 3 else self._palette[:, sample[0]]).astype(np.int16)
        common: list[Indices] = []
        rest = sample
        while len(common) < 4 and rest.shape[1] > SAMPLES / 200:
            bins = np.ravel_multi_index(tuple(rest // 16), (16, 16, 16))
            common.append(np.median(rest[:, bins == np.bincount(bins).argmax()], axis=1).astype(np.int16))
            rest = rest[:, difference(rest, common[-1][:, None]) >= ALIKE]
        # Thin blurred lines have no common colour, so the one most unlike the commonest is tried too.
        farthest = sample[:, np.abs(sample - common[0][:, None]).sum(axis=0).argsort()[-SAMPLES // 400]]
        is_new = all(difference(farthest, color) >= ALIKE / 2 for color in common)
        solid = [color for rank, color in enumerate(common) if not _is_blend(color, common[:rank])]
        pairs = []
        for wall in sorted([*solid, *[farthest] * is_new], key=np.sum):
            pairs += [(wall, paper) for paper in common if difference(wall, paper) >= ALIKE][:1]
        return pairs

    def inks(self, wall: Indices, paper: Indices) -> Iterator[Ink]:
        """The pixels that have the colour `wall`, judged ever more generously."""
        tables = np.abs(self._palette - wall[:, None]).astype(np.uint8)
        tables = tables if len(self._planes) == 3 else tables.max(axis=0, keepdims=True)
        away = reduce(np.maximum, map(_looked_up, self._planes, tables))
        contrast, before = int(difference(wall, paper)), 0
        for reach in REACHES:
            pixels = away < round(reach * contrast)
            if (count := int(np.count_nonzero(pixels))) > before:
                yield Ink(pixels, wall, contrast, bool(wall.sum() < paper.sum()))
            before = count


def _is_blend(color: Indices, commoner: list[Indices]) -> bool:
    """Whether it lies between two commoner colours, as on a blurred edge."""
    return any(np.all((color - a) * np.sign(color - b) < ALIKE / 2) for a, b in combinations(commoner, 2))


def _looked_up(plane: Bytes, table: Bytes) -> Bytes:
    """`table[plane]`, without the eight bytes of memory that NumPy would take for each index."""
    return np.frombuffer(plane.tobytes().translate(table.tobytes()), np.uint8).reshape(plane.shape)


def _flattened(image: "Image.Image") -> "Image.Image":
    """The picture laid on white, or on black if all that shows of it is light."""
    from PIL import Image, ImageStat

    opacity = image.getchannel("A")
    shades = ImageStat.Stat(image.convert("L"), opacity.point(lambda level: 255 * (level > 127))).h
    page = Image.new("RGB", image.size, "white" if sum(shades[:200]) > sum(shades) / 10 else "black")
    page.paste(image, mask=opacity)
    return page
