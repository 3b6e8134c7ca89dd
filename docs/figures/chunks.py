"""The stages of the chunk method, as the code in `spanmaze.fast` computes them, on chunks small enough to see."""

import numpy as np
from PIL import Image

from figures.layout import captioned, drawn, side_by_side
from spanmaze import Square, generate
from spanmaze.base.arrays import Flags
from spanmaze.drawing.layers import Fill, Layer, Stroke
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.style import GOAL, ROUTE, Scale
from spanmaze.fast.area import Area, cells_of, split, wall_halves
from spanmaze.fast.chunk import settle_chunk
from spanmaze.fast.peeling import flag_edges, peel
from spanmaze.fast.stitch import last_walls
from spanmaze.kernels.randomness import key_of, weights

SEED, CHUNK, SIDE = 1, 12, 24
BOARD, SCALE = Square(SIDE, SIDE), Scale(16, 0, 12)
TINT, WAITING = (228, 234, 242), (240, 170, 60)


def stages() -> Image.Image:
    """The edges of the tree that are known after peeling, after each chunk is settled, and after stitching."""
    whole, key = Area(0, 0, SIDE, SIDE), key_of(SEED)
    grades = _as_grids((weights(key, BOARD.wall_count) >> 24).astype(np.uint8))
    peeled, settled = np.zeros((2, 2, SIDE, SIDE), np.bool_)
    deferred = []
    for chunk in split(whole, CHUNK):
        below, right = cells_of(grades, chunk).reshape(2, -1)
        hung = np.zeros((2, CHUNK * CHUNK), np.bool_)
        flag_edges(peel(below, right, CHUNK), CHUNK, *hung)
        cells_of(peeled, chunk)[:] = hung.reshape(2, CHUNK, CHUNK)
        cells_of(settled, chunk)[:], rows = settle_chunk(whole, chunk, key)
        deferred.append(rows)
    walls, known = np.arange(BOARD.wall_count), _as_walls(settled)
    waiting = np.isin(walls, np.concatenate(deferred)[:, 0])
    stitched = np.isin(walls, last_walls(whole, CHUNK, deferred, key))
    assert np.array_equal(known | stitched, generate(BOARD, seed=SEED).passages)
    return side_by_side(
        [
            _panel("1. peeled", _edges(_as_walls(peeled), GOAL)),
            _panel("2. settled; the yellow edges wait", _edges(waiting, WAITING, 2), _edges(known, GOAL)),
            _panel("3. stitched by the red edges", _edges(stitched, ROUTE), _edges(known, GOAL)),
        ]
    )


def _as_grids(by_wall: np.ndarray) -> np.ndarray:
    """From a value for each wall to two for each cell: that of the wall below it, and that of the wall to its right."""
    below, right = wall_halves(by_wall, SIDE, SIDE)
    return np.array([np.pad(below, ((0, 1), (0, 0))), np.pad(right, ((0, 0), (0, 1)))])


def _as_walls(grids: Flags) -> Flags:
    return np.concatenate((grids[0, :-1].ravel(), grids[1, :, :-1].ravel()))


def _edges(chosen: Flags, color: tuple[int, int, int], width: float = 4) -> Stroke:
    pairs = BOARD.centres[BOARD.graph.ends[chosen]].reshape(-1, 4)
    return Stroke(SCALE.placed(np.pad(pairs, ((0, 0), (0, 1)))), color, width, True)


def _panel(words: str, *edges: Layer) -> Image.Image:
    """The edges, over a tinted square for each chunk."""
    square = 0.25 + (CHUNK - 0.5) * np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
    corners = [np.array([left, top]) for top in range(0, SIDE, CHUNK) for left in range(0, SIDE, CHUNK)]
    tints = [Fill(SCALE.placed(polyline(square + corner)), TINT) for corner in corners]
    return captioned(drawn(*SCALE.picture_size(BOARD), [*tints, *edges]), words)
