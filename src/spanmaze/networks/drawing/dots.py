"""Where points go in a picture: each is a dot at its coordinates, with its name beside it if there is room."""

import numpy as np

from spanmaze.base.arrays import Flags, Floats
from spanmaze.networks.drawing.diagram import (
    MARGIN,
    NAME_SIZE,
    Diagram,
    Edge,
    Node,
    shortened,
    straight,
    text_width,
    visible,
    weight_spots,
)
from spanmaze.networks.drawing.stress import overlaps
from spanmaze.networks.network import MAX_REPLAYED, Network

SMALLEST, LARGEST = 480, 1600  # pixels along the longer side
FEW_POINTS = 10  # with more, only the tree's edges show weights
_SIDES = np.array([(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)])


def lay_out_points(network: Network, spots: Floats, in_tree: Flags) -> Diagram:
    """`spots` are the points' places on paper, at any scale."""
    count = len(spots)
    side = np.clip(110 * np.sqrt(count), SMALLEST, LARGEST)
    centres = (spots - spots.min(axis=0)) * side / (np.ptp(spots, axis=0).max() or 1)
    radius = round(float(np.clip(side / np.sqrt(count) / 12, 0.6, 6)), 1)
    curves = straight(centres[network.u], centres[network.v])
    names = [visible(name) for name in network.names]
    weights = [_brief(network, edge) for edge in range(len(curves))]
    boxes, halves = centres, np.full((count, 2), radius)
    captions, labels = {}, {}
    if count <= MAX_REPLAYED:
        lines = np.linspace(curves[in_tree, 0], curves[in_tree, 3], 30).reshape(-1, 2)
        for node, name in enumerate(names):  # on the side where it hides no dot or name, and least of the tree
            half = np.array([text_width(shortened(name), NAME_SIZE) / 2 + 1, NAME_SIZE / 2])
            places = centres[node] + _SIDES * (half + radius + 1)
            if len(free := places[~overlaps(places, half, boxes, halves).any(axis=1)]):
                captions[node] = free[overlaps(free, half + 2, lines, np.zeros_like(lines)).sum(axis=1).argmin()]
                boxes, halves = np.vstack((boxes, captions[node])), np.vstack((halves, half))
        labels = weight_spots(curves, weights, in_tree, in_tree | (count <= FEW_POINTS), boxes, halves + 3)

    margin = MARGIN + max((spot[2] / 2 for spot in labels.values()), default=0)
    corner = (boxes - halves).min(axis=0) - margin
    width, height = np.ceil((boxes + halves).max(axis=0) + margin - corner).astype(int).tolist()
    nodes = [
        Node(
            name,
            shortened(name),
            x,
            y,
            2 * radius,
            (captions[node] - corner).round(1).tolist() if node in captions else None,
        )
        for node, (name, (x, y)) in enumerate(zip(names, (centres - corner).round(1).tolist(), strict=True))
    ]
    edges = [
        Edge(
            "M{} {}L{} {}".format(*ends),
            weights[edge],
            (labels[edge] - (*corner, 0)).round(1).tolist() if edge in labels else None,
        )
        for edge, ends in enumerate((curves[:, ::3] - corner).round(1).reshape(-1, 4).tolist())
    ]
    return Diagram(width, height, nodes, edges, radius)


def _brief(network: Network, edge: int) -> str:
    """A distance to three digits, or to the unit if it has more."""
    if not network.has_distances:
        return network.weight_text(edge)
    weight = network.weights[edge]
    return f"{weight:.0f}" if 100 <= weight < 1e9 else f"{weight:.3g}"
