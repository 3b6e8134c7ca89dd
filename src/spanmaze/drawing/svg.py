"""A scene as SVG."""

from html import escape

import numpy as np

from spanmaze.drawing.layers import Disc, Fill, Label, Layer, Stroke
from spanmaze.drawing.lettering import outline_of
from spanmaze.drawing.numerals import Field, spelled
from spanmaze.drawing.paths import Segments, continues
from spanmaze.drawing.scene import Scene
from spanmaze.drawing.style import PAPER, css

_UNSEEN = 0.005  # pixels; less than this is lost in rounding


def svg(scene: Scene) -> str:
    size = f'width="{scene.width}" height="{scene.height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {scene.width} {scene.height}" role="img">',
        f"<title>{escape(scene.title)}</title>",
        f'<rect {size} fill="{css(PAPER)}"/>',
        *map(_element, scene.layers),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _element(layer: Layer) -> str:
    match layer:
        case Stroke(path, color, width, rounded):
            ends = 'stroke-linecap="round" stroke-linejoin="round"' if rounded else 'stroke-linecap="square"'
            return f'<path fill="none" stroke="{css(color)}" stroke-width="{width:g}" {ends} d="{_path_data(path)}"/>'
        case Fill(path, color, outlined=False):
            return f'<path fill="{css(color)}" d="{_path_data(path)}"/>'
        case Fill(path, color):
            return f'<path fill="{css(color)}" stroke="{css(color)}" stroke-linejoin="round" d="{_path_data(path)}"/>'
        case Disc(x, y, radius, color):
            return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="{css(color)}"/>'
        case Label(text, color=color):  # as outlines, since the machine that shows it may lack our font
            return f'<path aria-label="{escape(text)}" fill="{css(color)}" d="{_path_data(outline_of(layer))}"/>'


def _path_data(segments: Segments) -> str:
    """The path in SVG's notation."""
    x0, y0, x1, y1, radius = segments.T
    jumps, bends = ~continues(segments), radius != 0
    across = ~bends & (abs(y1 - y0) < _UNSEEN)
    down = ~bends & ~across & (abs(x1 - x0) < _UNSEEN)
    slants = ~(bends | across | down)
    fields = [Field("M{}", 0, jumps), Field(" {}", 1, jumps), Field("H{}", 2, across), Field("V{}", 3, down)]
    if bends.any():
        segments = np.column_stack((segments[:, :4], abs(radius), radius > 0))
        fields += [Field("A{}", 4, bends), Field(" {} 0 0", 4, bends), Field(" {}", 5, bends), Field(" {}", 2, bends)]
    return spelled(segments, [*fields, Field("L{}", 2, slants), Field(" {}", 3, slants | bends)])
