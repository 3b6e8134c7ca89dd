"""A network as SVG: its spanning forest in bold, on the faint graph."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import TooLargeError
from spanmaze.drawing.style import GOAL, INK, PAPER, css
from spanmaze.networks.drawing.diagram import FEW_EDGES, NAME_SIZE, WEIGHT_SIZE, Diagram, Node, lay_out
from spanmaze.networks.network import MAX_REPLAYED, Network

MAX_NODES, MAX_EDGES = MAX_REPLAYED, 4000
MAX_POINTS = 100_000  # in a still picture

_FAINT, _MUTED = "#9ea7b6", "#5b6474"


def is_drawable(network: Network) -> bool:
    return len(network.names) <= MAX_NODES and len(network.u) <= MAX_EDGES


def check_size(network: Network) -> None:
    """Refuse a graph whose picture nobody could read."""
    if not is_drawable(network):
        raise TooLargeError(
            f"a graph of {len(network.names):,} nodes and {len(network.u):,} edges is too large to draw. The limit is "
            f"{MAX_NODES:,} nodes and {MAX_EDGES:,} edges; spanmaze mst can still write its tree as CSV."
        )


def network_svg(network: Network, chosen: Indices | Sequence[int]) -> str:
    """The graph, with the edges whose indices are `chosen` in bold. Pointing at an edge shows its ends and weight."""
    if network.points:  # any two points may be joined, so only the tree is drawn
        if len(network.names) > MAX_POINTS:
            raise TooLargeError(f"a picture holds up to {MAX_POINTS:,} points. Write the tree as CSV.")
        network = replace(network, u=network.u[chosen], v=network.v[chosen], weights=network.weights[chosen])
        chosen = range(len(chosen))
    else:
        check_size(network)
    in_tree = np.isin(np.arange(len(network.u)), chosen)
    diagram = lay_out(network, in_tree)
    tree, rest = np.flatnonzero(in_tree), np.flatnonzero(~in_tree)
    size = f'width="{diagram.width}" height="{diagram.height}"'
    opacity = 0.8 if len(in_tree) <= FEW_EDGES else 0.35
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {diagram.width} {diagram.height}" role="img" '
        'font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        f"<title>A spanning forest: {len(tree):,} edges among {len(diagram.nodes):,} nodes</title>",
        f'<rect {size} fill="{css(PAPER)}"/>',
        f'<g id="graph" fill="none" stroke="{_FAINT}" stroke-opacity="{opacity}">',
        *(_edge(network, diagram, edge) for edge in rest.tolist()),
        f'</g>\n<g id="tree" fill="none" stroke="{css(GOAL)}" stroke-width="{min(3.5, diagram.radius / 2):g}">',
        *(_edge(network, diagram, edge) for edge in tree.tolist()),
        f'</g>\n<g id="weights" font-size="{WEIGHT_SIZE}">',
        *_weights(diagram, rest, f'fill="{_MUTED}"'),
        *_weights(diagram, tree, f'fill="{css(GOAL)}" font-weight="bold"'),
        f'</g>\n<g id="nodes" font-size="{NAME_SIZE}" fill="{css(INK)}">',
        *(_node(node, diagram.radius, INK if network.points else PAPER) for node in diagram.nodes),
        "</g>\n</svg>\n",
    ]
    return "\n".join(lines)


def _edge(network: Network, diagram: Diagram, edge: int) -> str:
    a, b, drawn = diagram.nodes[network.u[edge]], diagram.nodes[network.v[edge]], diagram.edges[edge]
    title = escape(f"{a.label} to {b.label}: {drawn.weight}")
    return f'<path d="{drawn.path}"><title>{title}</title></path>'


def _weights(diagram: Diagram, edges: Indices, look: str) -> list[str]:
    """Each on a patch of paper that hides its edge."""
    lines = []
    for edge in (diagram.edges[index] for index in edges):
        if edge.label:
            x, y, width = edge.label
            box = f'x="{x - width / 2:.1f}" y="{y - 6:.1f}" width="{width}" height="12" rx="4"'
            text = f'<text x="{x}" y="{y + 4:.1f}" {look}>{escape(edge.weight)}</text>'
            lines.append(f'<rect {box} fill="{css(PAPER)}"/>{text}')
    return lines


def _node(node: Node, radius: float, fill: tuple[int, int, int]) -> str:
    box = f'x="{node.x - node.width / 2:.1f}" y="{node.y - radius:.1f}" width="{node.width}" height="{2 * radius}"'
    shape = f'<rect {box} rx="{radius}" fill="{css(fill)}" stroke="{css(INK)}"/>'
    text = (
        f'<text x="{node.caption[0]}" y="{node.caption[1] + 4.5:.1f}">{escape(node.label)}</text>'
        if node.caption
        else ""
    )
    return f"<g><title>{escape(node.name)}</title>{shape}{text}</g>"
