"""Places for a graph's nodes: near where few edges lie between them, and never on top of each other."""

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices

ROUNDS = 150
TANGLED = 0.06  # the mean stress past which a graph has no flat shape of its own
GAP = 30  # pixels between components
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


def place(ends: Indices, in_tree: Flags, halves: Floats, plates: Floats) -> Floats:
    """The centre of each node's box, in pixels.

    `halves` holds half of each box's width and height, and `plates` the width of the text on each edge.
    """
    if not len(halves):
        return np.empty((0, 2))
    hops, along_tree = _distances(len(halves), ends), _distances(len(halves), ends[in_tree])
    along_tree = np.where(np.isfinite(along_tree), along_tree, hops)
    lowest = np.isfinite(hops).argmax(axis=1)  # names each node's component
    components = sorted((np.flatnonzero(lowest == node) for node in np.unique(lowest)), key=len, reverse=True)
    centres = np.zeros((len(halves), 2))
    for nodes in components:
        among = np.ix_(nodes, nodes)
        points = _majorise(hops[among])
        if len(nodes) > 12 and _stress(points, hops[among]) > TANGLED:  # then the tree gives the shape
            points = _majorise(0.3 * hops[among] + 0.7 * along_tree[among])
        points *= _edge_length(points, halves[nodes], plates[np.isin(ends[:, 0], nodes)])
        degrees = (hops[among] == 1).sum(axis=1)
        centres[nodes] = separate(points, halves[nodes], np.argsort(-degrees, kind="stable"))
    return _pack(centres, halves, components)


def _distances(count: int, ends: Indices) -> Floats:
    """The fewest edges between each two nodes: Floyd and Warshall's method, which lets one more node lie between."""
    hops = np.full((count, count), np.inf, np.float32)
    hops[ends[:, 0], ends[:, 1]] = hops[ends[:, 1], ends[:, 0]] = 1
    np.fill_diagonal(hops, 0)
    for between in range(count):
        np.minimum(hops, hops[:, between, None] + hops[between], out=hops)
    return hops.astype(np.float64)


def _majorise(wanted: Floats) -> Floats:
    """Points whose distances are close to those `wanted`, by stress majorisation (Gansner, Koren and North).

    The stress is the sum of (distance / wanted - 1)^2, and no round can raise it.
    """
    count = len(wanted)
    if count == 1:
        return np.zeros((1, 2))
    pull = np.divide(1, wanted, out=np.zeros_like(wanted), where=wanted > 0)
    inverse = np.linalg.inv(np.diag((pull**2).sum(axis=1)) - pull**2 + 1 / count)
    centring = np.eye(count) - 1 / count
    values, vectors = np.linalg.eigh(-centring @ wanted**2 @ centring / 2)  # classical scaling gives the start
    points = vectors[:, -2:] * np.sqrt(np.abs(values[-2:]))
    points += _spiral(count) * 0.1 / np.sqrt(count)  # or nodes with the same neighbours would share a spot
    for _ in range(ROUNDS):
        spot = points[:, 0] + 1j * points[:, 1]
        push = pull / np.maximum(np.abs(spot[:, None] - spot), 1e-9)
        points = inverse @ (push.sum(axis=1)[:, None] * points - push @ points)
    points = points @ np.linalg.eigh(points.T @ points)[1][:, ::-1]  # the long way runs across
    return np.asarray(points * np.where(points[0] > 0, -1, 1))


def _stress(points: Floats, wanted: Floats) -> float:
    pairs = np.triu_indices(len(points), 1)
    distances = np.linalg.norm(points[pairs[0]] - points[pairs[1]], axis=1)
    return float(np.mean((distances / wanted[pairs] - 1) ** 2))


def _edge_length(points: Floats, halves: Floats, plates: Floats) -> float:
    """Long enough for a weight between two names, and for names and weights to cover little of the picture."""
    area = np.prod(np.ptp(points, axis=0) + 0.5)
    needed = 4 * np.prod(2 * halves, axis=1).sum() + 200 * plates.sum()  # a weight claims a tall strip, to stand clear
    typical = plates.sum() / max(1, np.count_nonzero(plates))
    return float(max(40 + typical + 2 * halves[:, 0].mean(), np.sqrt(needed / area)))


def _spiral(count: int) -> Floats:
    """Evenly spread points, ever farther from the origin, as a sunflower's seeds are."""
    steps = np.arange(count)
    radii, angles = np.sqrt(steps), steps * _GOLDEN_ANGLE
    return np.column_stack((radii * np.cos(angles), radii * np.sin(angles)))


def separate(points: Floats, halves: Floats, order: Indices) -> Floats:
    """Each box in turn takes the nearest spot that those before it have left free."""
    points, spiral = points.copy(), _spiral(300)
    for turn, node in enumerate(order):
        before, stride = order[:turn], 3
        while True:
            spots = points[node] + stride * spiral
            free = ~overlaps(spots, halves[node], points[before], halves[before]).any(axis=1)
            if free.any():
                break
            stride *= 2
        points[node] = spots[free.argmax()]
    return points


def overlaps(spots: Floats, half: Floats, centres: Floats, halves: Floats) -> Flags:
    """For each spot and each box, whether a box of the size `half` at that spot would meet it."""
    x, y = (np.abs(spots[:, None, axis] - centres[:, axis]) < half[axis] + halves[:, axis] for axis in (0, 1))
    return np.asarray(x & y)


def _pack(centres: Floats, halves: Floats, components: list[Indices]) -> Floats:
    """Put the components on shelves, in the order given."""
    corners = [(centres - halves)[nodes].min(axis=0) for nodes in components]
    sizes = np.array([(centres + halves)[nodes].max(axis=0) for nodes in components]) - corners + GAP
    width = max(sizes[:, 0].max(), 1.3 * np.sqrt(sizes.prod(axis=1).sum()))
    left = top = bottom = 0.0
    for nodes, corner, size in zip(components, corners, sizes, strict=True):
        if left + size[0] > width:
            left, top = 0, bottom
        centres[nodes] += (left, top) - corner
        left, bottom = left + size[0], max(bottom, top + size[1])
    return centres
