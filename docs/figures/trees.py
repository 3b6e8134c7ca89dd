"""The tutorial's two kinds of tree: the maze's own, and those of union-find."""

import numpy as np
from PIL import Image

from figures.layout import captioned, drawn, side_by_side
from spanmaze import Square, generate
from spanmaze.base.arrays import Floats
from spanmaze.drawing.layers import Disc, Label, Layer, Stroke
from spanmaze.drawing.scene import standing_walls
from spanmaze.drawing.style import GOAL, INK, PAPER, ROUTE, Scale
from spanmaze.graphs.union_find import find, singletons, union

PALE = (190, 196, 208)


def maze_as_tree() -> Image.Image:
    """A board's graph, a spanning tree of it, and the maze of that tree."""
    maze, scale = generate(Square(5, 4), seed=4, closed=True), Scale(56, 4, 20)
    centres = maze.board.centres * scale.cell + scale.inset
    edges, walls = centres[maze.board.graph.ends], scale.placed(standing_walls(maze))
    graph, tree = _lines(edges, PALE, 3), _lines(edges[maze.passages], GOAL, 6)
    nodes = [Disc(x, y, 9, GOAL) for x, y in centres]
    panels: dict[str, list[Layer]] = {
        "20 cells, 31 inner walls": [graph, *nodes],
        "a spanning tree: 19 edges": [graph, tree, *nodes],
        "the maze: 19 walls removed": [tree, *nodes, Stroke(walls, INK, scale.wall, True)],
    }
    size = scale.picture_size(maze.board)
    return side_by_side([captioned(drawn(*size, layers), words) for words, layers in panels.items()])


def union_find() -> Image.Image:
    """Eight cells joined in the same order: with no care, by rank, and after one more find."""
    careless, sets = list(range(8)), singletons(8)
    for a, b in (2, 3), (0, 1), (0, 2), (4, 0), (5, 6), (5, 7), (5, 4):
        root_a, root_b = (_way_up(careless, cell)[-1] for cell in (a, b))
        careless[root_b] = root_a
        union(sets, a, b, None)
    by_rank = sets.parent.tolist()
    find(sets, 3, None)
    panels = {"plain": careless, "by rank": by_rank, "compressed": sets.parent.tolist()}
    return side_by_side([_pointers(parent, 3, words) for words, parent in panels.items()])


def _pointers(parent: list[int], cell: int, words: str) -> Image.Image:
    """A tree of parent pointers, with the way from `cell` to the root in red."""
    ways = [_way_up(parent, each) for each in range(len(parent))]
    leaves = sorted(way[::-1] for way in ways if way[0] not in parent)
    # A cell stands above the middle of the leaves that hang from it.
    columns = [np.mean([place for place, leaf in enumerate(leaves) if way[0] in leaf]) for way in ways]
    spots = np.column_stack((160 + 50 * (np.array(columns) - (len(leaves) - 1) / 2), [58 * len(w) - 28 for w in ways]))
    pointers = np.stack((spots, spots[parent]), axis=1)
    layers: list[Layer] = [_lines(pointers, PALE, 3), _lines(pointers[ways[cell]], ROUTE, 5)]
    for number, (x, y) in enumerate(spots):
        layers += [Disc(x, y, 16, ROUTE if number in ways[cell] else INK), Label(str(number), x, y, 17, PAPER)]
    steps = len(ways[cell]) - 1
    return captioned(drawn(320, 298, layers), f"{words}: {steps} step{'s' * (steps > 1)} from {cell} to the root")


def _way_up(parent: list[int], cell: int) -> list[int]:
    return [cell] if parent[cell] == cell else [cell, *_way_up(parent, parent[cell])]


def _lines(pairs: Floats, color: tuple[int, int, int], width: float) -> Stroke:
    """A straight line between each pair of points."""
    return Stroke(np.pad(pairs.reshape(-1, 4), ((0, 0), (0, 1))), color, width, True)
