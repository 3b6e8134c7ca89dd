"""Lay a silhouette on a board, and keep the cells that it covers."""

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.memory import require_memory
from spanmaze.boards.board import PLAN_BYTES_PER_CELL, Board
from spanmaze.boards.masked import Masked
from spanmaze.boards.masks.bridges import bridged, islands
from spanmaze.boards.masks.silhouette import BLANK, Silhouette
from spanmaze.boards.masks.sizing import scale_on
from spanmaze.graphs.graph import Graph

CRUMB = 2  # cells


def laid_on(base: Board, silhouette: Silhouette) -> Masked:
    """One connected board in the shape of the silhouette, which is centred and keeps its proportions."""
    require_memory(PLAN_BYTES_PER_CELL * base.cell_count, f"laying a mask on a {base}")
    scale = scale_on(silhouette, base)
    points = (base.centres - np.divide(base.extent, 2)) / scale + silhouette.extent / 2
    part = silhouette.part_at(points)
    part[silhouette.cover(points, reach=0.35 / scale) < 0.5] = BLANK
    if silhouette.is_word:
        _restore_dots(part, points, silhouette)
        _keep_apart(part, base.graph)
    mask = _without_crumbs(part, base.graph)
    if mask.sum() < 2:
        raise SpanmazeError(f"{silhouette.name} covers fewer than two cells of a {base}. Choose a larger size.")
    return Masked(base, bridged(base, mask))


def _restore_dots(part: Indices, points: Floats, silhouette: Silhouette) -> None:
    """Give the nearest cell to each dot or accent that fell between the cells' centres."""
    for lost in np.setdiff1d(silhouette.parts[silhouette.ink], part):
        middle = np.argwhere(silhouette.parts == lost).mean(axis=0)[::-1] + 0.5
        part[np.hypot(*(points - middle).T).argmin()] = lost


def _keep_apart(part: Indices, graph: Graph) -> None:
    """Part two patches that touch, as a letter and its accent may, by clearing cells of the larger."""
    a, b = graph.ends.T
    touching = (part[a] != part[b]) & (part[a] != BLANK) & (part[b] != BLANK)
    a, b, area = a[touching], b[touching], np.bincount(part[part != BLANK])
    part[np.where(area[part[a]] > area[part[b]], a, b)] = BLANK


def _without_crumbs(part: Indices, graph: Graph) -> Flags:
    """The inked cells, but for the odd cell that broke off a larger piece of its patch."""
    mask: Flags = part != BLANK
    island = islands(graph, mask)
    area = np.bincount(island)[island]
    largest = np.zeros(part.max() + 1, int)
    np.maximum.at(largest, part[mask], area[mask])
    mask[mask] = (area[mask] > CRUMB) | (area[mask] == largest[part[mask]])
    return mask
