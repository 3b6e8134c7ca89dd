"""A scene as smooth pixels. Each is an index into a palette, so a PNG has a third as many bytes to compress."""

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.drawing.coverage import FULL, inside, under_line, under_outline
from spanmaze.drawing.layers import Disc, Fill, Label, Stroke
from spanmaze.drawing.lettering import outline_of
from spanmaze.drawing.scene import Scene
from spanmaze.drawing.style import PAPER, Color

_BAND = 1 << 18  # pixels that are mixed at once, so that they stay in the processor's cache


def painted(scene: Scene) -> tuple[Indices, list[Color]]:
    """The picture as indices into a palette, and that palette. A fill's edge is not smoothed: walls hide it."""
    canvas = _Canvas(scene.width, scene.height)
    for layer in scene.layers:
        match layer:
            case Stroke():
                canvas.stroke(layer)
            case Fill():
                canvas.fill(layer)
            case Disc(x, y, radius, color):
                canvas.stroke(Stroke(np.array([(x, y, x, y, 0)]), color, 2 * radius, rounded=True))
            case Label():
                canvas.lay(*under_outline(outline_of(layer)), layer.color)
    return canvas.pixels, canvas.palette


class _Canvas:
    """Pixels, and a palette that gains each colour as it is first used."""

    def __init__(self, width: int, height: int) -> None:
        self.pixels: Indices = np.zeros((height, width), np.uint8)
        self.palette = [PAPER]
        self._places = {PAPER: 0}

    def fill(self, fill: Fill) -> None:
        place = self._place_of(fill.color)
        self.pixels.reshape(-1)[inside(fill.path, (len(self.pixels), self.pixels.shape[1]))] = place

    def stroke(self, stroke: Stroke) -> None:
        if len(stroke.path):
            self.lay(*under_line(stroke.path, stroke.width, stroke.rounded), stroke.color)

    def lay(self, cover: Bytes, left: int, top: int, color: Color) -> None:
        """Like `_mix`, for a box of any size, which may stick out of the picture."""
        cover, left, top = cover[max(0, -top) :, max(0, -left) :], max(0, left), max(0, top)
        cover = cover[: max(0, len(self.pixels) - top), : max(0, self.pixels.shape[1] - left)]
        step = max(1, _BAND // self.pixels.shape[1])
        for row in range(0, len(cover), step):
            self._mix(cover[row : row + step], left, top + row, color)

    def _mix(self, cover: Bytes, left: int, top: int, color: Color) -> None:
        """Lay `color` on a box of pixels, as thickly as `cover` says. Each mixture that occurs is made once."""
        box = np.s_[top : top + len(cover), left : left + cover.shape[1]]
        places, pixels = np.flatnonzero(cover != 0), self.pixels[box].flatten()
        mixtures = pixels.take(places).astype(np.intp) * (FULL + 1) + cover.take(places)
        table = np.bincount(mixtures)
        occurring = np.flatnonzero(table)
        under, share = np.divmod(occurring, FULL + 1)
        old = np.array([self.palette[place] for place in under.tolist()]).reshape(-1, 3)
        mixed = np.rint(old + (color - old) * share[:, None] / FULL).astype(np.uint8)
        table[occurring] = [self._place_of(each) for each in map(tuple, mixed.tolist())]
        pixels = pixels.astype(self.pixels.dtype, copy=False)
        pixels[places] = table.astype(pixels.dtype).take(mixtures)
        self.pixels[box] = pixels.reshape(cover.shape)

    def _place_of(self, color: Color) -> int:
        """The colour's place in the palette. The pixels get more bits if the palette outgrows them."""
        if color not in self._places:
            self.pixels = self.pixels.astype(np.min_scalar_type(len(self.palette)), copy=False)
            self._places[color] = len(self.palette)
            self.palette.append(color)
        return self._places[color]
