"""Choose the board for a silhouette, and keep the cells that it covers. A scale is in corridor widths to a pixel."""

from bisect import bisect_left
from math import ceil

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.memory import require_memory
from spanmaze.boards.board import Board
from spanmaze.boards.masked import Masked
from spanmaze.boards.masks.bridges import bridged
from spanmaze.boards.masks.silhouette import BLANK, Silhouette
from spanmaze.boards.regions import islands
from spanmaze.boards.rows import Rows
from spanmaze.boards.shapes import SHAPES, whole_board

# In corridor widths: a silhouette's mean stroke and its longer side, first as we like them and then at their least.
GOOD_STROKE, GOOD_SIDE = 3.4, 36
LEAST_STROKE, LEAST_SIDE = 2.0, 6
ROUND_STROKE = 4.4  # rings cut across straight strokes, which takes more cells to hide
HANDY_SIZE = 150  # cells across; a default size is larger only if the outline could not be made out otherwise
LARGEST_DEFAULT = 1500

CRUMB = 2  # cells; a piece this small that broke off a larger one is dropped
BYTES_PER_CELL = 200  # of memory while a silhouette is laid on a board


def base_for(silhouette: Silhouette, shape: str, size: str | int | None) -> Board:
    """The board that the silhouette fills, no larger than `size` either way."""
    least = _size_for(silhouette, shape, LEAST_STROKE, LEAST_SIDE)
    if size is None:
        if least > LARGEST_DEFAULT:
            raise SpanmazeError(
                "the lines of {name} are too thin for a maze. Fill or thicken them.",
                code="outline.thin",
                name=silhouette.name,
            )
        is_round = look_up("shape", shape, SHAPES).is_round
        handy, stroke = (HANDY_SIZE // 2, ROUND_STROKE) if is_round else (HANDY_SIZE, GOOD_STROKE)
        size = max(least, min(handy, _size_for(silhouette, shape, stroke, GOOD_SIDE)))
    box = whole_board(shape, size)
    scale = _scale_on(silhouette, box)
    if scale < _scale_for(silhouette, LEAST_STROKE, LEAST_SIDE):
        raise SpanmazeError(
            "size {size} is too small to make out {name}. Use {least} or more, or leave the size out.",
            code="outline.small",
            size=size,
            name=silhouette.name,
            least=least,
        )
    return _trimmed(box, *(silhouette.extent * scale)) if isinstance(box, Rows) else box


def _scale_on(silhouette: Silhouette, board: Board) -> float:
    """The largest scale at which the silhouette fits on the board."""
    if board.is_round:
        return board.extent[0] / 2 / silhouette.radius
    return float(np.min(board.extent / silhouette.extent))


def _scale_for(silhouette: Silhouette, stroke: float, side: float) -> float:
    """The least scale that gives such a stroke and side."""
    return float(max(stroke / silhouette.stroke, side / silhouette.extent.max()))


def _size_for(silhouette: Silhouette, shape: str, stroke: float, side: float) -> int:
    """The least one-number size that gives such a stroke and side."""
    scale = _scale_for(silhouette, stroke, side)
    if look_up("shape", shape, SHAPES).is_round:
        return ceil(scale * silhouette.radius) - 1
    return bisect_left(range(10**6), scale, lo=2, key=lambda size: _scale_on(silhouette, whole_board(shape, size)))


def _trimmed(box: Rows, width: float, height: float) -> Rows:
    """`box` without the rows and columns that a drawing of this width and height does not need."""
    kind = type(box)
    rows = bisect_left(range(box.height), height - 1e-9, lo=1, key=lambda count: kind(box.width, count).extent[1])
    columns = bisect_left(range(box.width), width - 1e-9, lo=2, key=lambda count: kind(count, rows).extent[0])
    return kind(columns, rows)


def laid_on(base: Board, silhouette: Silhouette) -> Masked:
    """One connected board in the shape of the silhouette, which is centred and keeps its proportions."""
    require_memory(BYTES_PER_CELL * base.cell_count, f"laying a mask on {base:a}")
    scale = _scale_on(silhouette, base)
    x, y = ((base.centres[:, axis] - base.extent[axis] / 2) / scale + silhouette.extent[axis] / 2 for axis in (0, 1))
    part = silhouette.part_at(x, y)
    inked = np.flatnonzero(part != BLANK)
    part[inked[silhouette.cover(x[inked], y[inked], reach=0.35 / scale) < 0.5]] = BLANK
    if silhouette.lines:
        _restore_dots(part, x, y, silhouette)
        _keep_apart(part, base)
    mask = _without_crumbs(part, base)
    if mask.sum() < 2:
        raise SpanmazeError(
            "{name} covers fewer than two cells of {board:a}. Choose a larger size.",
            code="outline.fewCells",
            name=silhouette.name,
            board=base,
        )
    board = Masked(base, bridged(base, mask))
    board.least_size = _size_for(silhouette, base.shape, LEAST_STROKE, LEAST_SIDE)
    return board.read_as_text(silhouette.lines, silhouette.leftwards) if silhouette.lines else board


def _restore_dots(part: Indices, x: Floats, y: Floats, silhouette: Silhouette) -> None:
    """Give the nearest cell to each dot or accent that fell between the cells' centres."""
    for lost in np.flatnonzero(np.bincount(part[part != BLANK], minlength=silhouette.parts.max() + 1) == 0):
        row, column = np.argwhere(silhouette.parts == lost).mean(axis=0) + 0.5
        part[np.hypot(x - column, y - row).argmin()] = lost


def _keep_apart(part: Indices, base: Board) -> None:
    """Part two patches that touch, as a letter and its accent may, by clearing cells of the larger."""
    inked = part != BLANK
    a, b = np.flatnonzero(inked)[base.among(inked)[1]].T
    touching = part[a] != part[b]
    a, b, area = a[touching], b[touching], np.bincount(part[inked])
    part[np.where(area[part[a]] > area[part[b]], a, b)] = BLANK


def _without_crumbs(part: Indices, base: Board) -> Flags:
    """The inked cells without the crumbs. The largest piece of a patch always stays, since it may be a dot."""
    mask: Flags = part != BLANK
    island, patch = islands(base, mask), part[mask]
    area = np.bincount(island)[island]
    largest = np.zeros(part.max() + 1, int)
    np.maximum.at(largest, patch, area)
    mask[mask] = (area > CRUMB) | (area == largest[patch])
    return mask
