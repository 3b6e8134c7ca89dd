"""A scene as SVG."""

from html import escape

from spanmaze.drawing.paths import path_data
from spanmaze.drawing.scene import Disc, Fill, Layer, Scene, Stroke
from spanmaze.drawing.style import PAPER, css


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
            return f'<path fill="none" stroke="{css(color)}" stroke-width="{width:g}" {ends} d="{path_data(path)}"/>'
        case Fill(path, color, outlined=False):
            return f'<path fill="{css(color)}" d="{path_data(path)}"/>'
        case Fill(path, color):
            return f'<path fill="{css(color)}" stroke="{css(color)}" stroke-linejoin="round" d="{path_data(path)}"/>'
        case Disc(x, y, radius, color):
            return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="{css(color)}"/>'
