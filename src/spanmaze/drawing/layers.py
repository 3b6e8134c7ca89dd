"""What a picture is made of: lines, filled outlines, discs and lines of text."""

from typing import NamedTuple, TypeAlias

from spanmaze.base.png import Color
from spanmaze.drawing.paths import Segments, shifted


class Stroke(NamedTuple):
    path: Segments
    color: Color
    width: float
    rounded: bool


class Fill(NamedTuple):
    path: Segments
    color: Color
    outlined: bool = True  # by a thin line, which hides the hairline that smoothing leaves between two fills


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    color: Color


class Label(NamedTuple):
    """A line of text in our font, with its middle at `x`, `y`."""

    text: str
    x: float
    y: float
    size: float
    color: Color
    part_of: str = ""  # a longer text, in whose direction this line runs


Layer: TypeAlias = Stroke | Fill | Disc | Label


def moved(layer: Layer, x: float, y: float, zoom: float = 1) -> Layer:
    """The layer, enlarged by `zoom` and then shifted."""
    match layer:
        case Stroke():
            return layer._replace(path=shifted(layer.path * zoom, x, y), width=layer.width * zoom)
        case Fill():
            return layer._replace(path=shifted(layer.path * zoom, x, y))
        case Disc():
            return Disc(x + layer.x * zoom, y + layer.y * zoom, layer.radius * zoom, layer.color)
        case Label():
            return layer._replace(x=x + layer.x * zoom, y=y + layer.y * zoom, size=layer.size * zoom)
