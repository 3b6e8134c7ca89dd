"""Where a network's names, edges and weights go. The picture and the replay both draw from this."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.networks.drawing.stress import overlaps, place
from spanmaze.networks.network import Network

# In pixels.
NAME_SIZE, WEIGHT_SIZE = 13, 11
RADIUS = 13  # a node is a circle, drawn out sideways to hold a long name
CLEARANCE = 7  # round a node
BEND = 20  # between parallel edges
LOOP = 22  # from one self-loop's control points to the next
MARGIN = 12

LONGEST = 26  # characters of a name or a weight
FEW_EDGES = 150  # with more, only the tree's edges show weights and swerve round nodes

_DIGITS = Context(prec=24, Emax=MAX_EMAX, Emin=MIN_EMIN)
_STEPS = np.linspace(0, 1, 41)
# Times the four control points of a curve, this gives points along it.
BEZIER = np.column_stack([count * _STEPS**i * (1 - _STEPS) ** (3 - i) for i, count in enumerate((1, 3, 3, 1))])
_LABEL_STEPS = [20, 17, 23, 14, 26, 11, 29]  # the middle first


@dataclass(frozen=True)
class Node:
    name: str
    label: str  # the name, cut short
    x: float
    y: float
    width: float
    caption: list[float] | None  # the centre of the label, if there is room for it


@dataclass(frozen=True)
class Edge:
    path: str
    weight: str
    label: list[float] | None  # the centre and the width of the weight, if there is room for it


@dataclass(frozen=True)
class Diagram:
    width: int
    height: int
    nodes: list[Node]
    edges: list[Edge]
    radius: float = RADIUS


def lay_out(network: Network, in_tree: Flags) -> Diagram:
    if network.points:
        from spanmaze.networks.drawing.dots import lay_out_points

        return lay_out_points(network, network.points.on_paper(), in_tree)
    names = [visible(name) for name in network.names]
    labels = [shortened(name) for name in names]
    weights = [shortened(visible(network.weight_text(edge))) for edge in range(len(network.u))]
    ends = np.column_stack((network.u, network.v)).astype(np.int64)
    halves = np.array([(max(RADIUS, text_width(label, NAME_SIZE) / 2 + 5), RADIUS) for label in labels]).reshape(-1, 2)

    room = halves + CLEARANCE
    room[ends[ends[:, 0] == ends[:, 1], 0]] += LOOP
    prominent = in_tree | (len(ends) <= FEW_EDGES)
    plates = prominent * np.array([text_width(weight, WEIGHT_SIZE) for weight in weights])
    centres = place(ends, in_tree, room, plates)
    curves = edge_curves(ends, prominent, centres, halves)
    spots = weight_spots(curves, weights, in_tree, prominent, centres, halves)

    reach = np.vstack((centres - room, centres + room, *(BEZIER @ curves))) if names else np.zeros((1, 2))
    corner = reach.min(axis=0) - MARGIN
    width, height = np.ceil(reach.max(axis=0) + MARGIN - corner).astype(int).tolist()
    boxes = np.column_stack((centres - corner, 2 * halves[:, 0])).round(1).tolist()
    nodes = [
        Node(name, label, x, y, wide, [x, y]) for name, label, (x, y, wide) in zip(names, labels, boxes, strict=True)
    ]
    edges = [
        Edge(
            "M{:.1f} {:.1f}C{:.1f} {:.1f} {:.1f} {:.1f} {:.1f} {:.1f}".format(*(curve - corner).ravel()),
            weights[edge],
            (spots[edge] - (*corner, 0)).round(1).tolist() if edge in spots else None,
        )
        for edge, curve in enumerate(curves)
    ]
    return Diagram(width, height, nodes, edges)


def number_text(number: Decimal) -> str:
    """A sum of weights, with no needless digits. One too long to show whole is marked as rounded.

    >>> [number_text(Decimal(text)) for text in ("1200.0", "0.35", "1e-30", "-inf")]
    ['1200', '0.35', '1e-30', '-∞']
    """
    if number.is_nan():
        return "∞ - ∞"
    if number.is_infinite():
        return "∞" if number > 0 else "-∞"
    short = _DIGITS.normalize(number)
    return ("" if short == number else "≈") + format(short, "f" if -7 < short.adjusted() < _DIGITS.prec else "e")


def shortened(text: str) -> str:
    """The text, without its middle if it is long, since names often differ only at the end."""
    return text if len(text) <= LONGEST else f"{text[: LONGEST - 9]}…{text[-8:]}"


def visible(name: str) -> str:
    """Spell out the characters that XML forbids, that break a line or that reverse the text round them."""
    return "".join(
        ascii(character)[1:-1]
        if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or character in "\ufffe\uffff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
        else character
        for character in name
    )


def text_width(text: str, size: int) -> float:
    """The width in pixels. It is a generous guess, since the reader's machine picks the font."""

    def ems(character: str) -> float:
        if unicodedata.east_asian_width(character) in "WF" or character in "MWmw@%…":
            return 1
        return 0.34 if character in "fijlrtI .,-()'" else 0.74 if character.isupper() else 0.62

    return size * sum(ems(character) for character in text if not unicodedata.combining(character))


def edge_curves(ends: Indices, prominent: Flags, centres: Floats, halves: Floats) -> Floats:
    """The four control points of each edge. Edges between the same two nodes fan out."""
    bundles = defaultdict(list)
    for edge, pair in enumerate(np.sort(ends, axis=1).tolist()):
        bundles[tuple(pair)].append(edge)
    curves = np.empty((len(ends), 4, 2))
    for (a, b), edges in bundles.items():
        places = np.arange(len(edges)) * min(1, 5 / len(edges))  # a large bundle grows denser, not wider
        if a == b:
            sizes = 2 * RADIUS + LOOP * (1 + places)
            curves[edges] = centres[a] + sizes[:, None, None] * np.array([(0, 0), (-0.8, -1), (0.8, -1), (0, 0)])
            continue
        bends = BEND * (places - places.mean())
        if len(edges) == 1 and prominent[edges[0]]:
            bends += _swerve(a, b, centres, halves)
        curves[edges] = [_arc(centres[a], centres[b], bend) for bend in bends]
    return curves


def straight(starts: Floats, ends: Floats) -> Floats:
    """The four control points of each straight line."""
    return np.linspace(starts, ends, 4, axis=1)


def _arc(start: Floats, end: Floats, bend: float) -> Floats:
    """A curve whose middle lies `bend` to one side of the straight line."""
    along = end - start
    aside = np.array([-along[1], along[0]]) / np.hypot(*along) * bend * 4 / 3
    return np.array([start, start + along / 3 + aside, end - along / 3 + aside, end])


def _swerve(a: int, b: int, centres: Floats, halves: Floats) -> float:
    """The least bend that passes behind the fewest other nodes, where the edge would seem to end."""

    def hidden(bend: float) -> int:
        behind = overlaps(BEZIER @ _arc(centres[a], centres[b], bend), np.full(2, 4.0), centres, halves)
        return int(behind.any(axis=0).sum())

    return min((0, 12, -12, 24, -24, 36, -36), key=hidden)


def weight_spots(
    curves: Floats, weights: list[str], in_tree: Flags, prominent: Flags, centres: Floats, halves: Floats
) -> dict[int, Floats]:
    """A spot on each edge where its weight covers no name and no other weight. The tree's edges choose first."""
    spots = {}
    lines = BEZIER @ curves[prominent]
    for edge in sorted(np.flatnonzero(prominent).tolist(), key=lambda edge: not in_tree[edge]):
        half = np.array([text_width(weights[edge], WEIGHT_SIZE) / 2 + 2, WEIGHT_SIZE / 2 + 1])
        candidates = BEZIER[_LABEL_STEPS] @ curves[edge]
        free = candidates[~overlaps(candidates, half, centres, halves).any(axis=1)]
        if len(free):  # take the one on the fewest edges: on a crossing, nobody could tell whose weight it is
            is_under = overlaps(free, half, lines.reshape(-1, 2), np.zeros((1, 2)))
            crossed = is_under.reshape(len(free), len(lines), -1).any(axis=2).sum(axis=1)
            spot = free[crossed.argmin()]
            spots[edge] = np.append(spot, 2 * half[0])
            centres, halves = np.vstack((centres, spot)), np.vstack((halves, half))
    return spots
