"""A Tiled map as XML."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.formats.tile_rows import digit_rows, tile_count
from spanmaze.formats.tiled import IMAGE, IMAGE_SIZE, KINDS, TILESET, Fields, companions, tiled_map
from spanmaze.mazes.maze import Maze

__all__ = ["check", "companions", "render"]


def check(board: Board, style: Style) -> float:
    return 12 * tile_count(board)


def render(maze: Maze, style: Style) -> bytes:
    header, layer, tiles, groups = tiled_map(maze, style)
    root = Element("map", _as_text(header), infinite="0")
    tileset = SubElement(root, "tileset", _as_text(TILESET))
    SubElement(tileset, "image", source=IMAGE, width=str(IMAGE_SIZE[0]), height=str(IMAGE_SIZE[1]))
    for number, kind in KINDS.items():
        tile = SubElement(tileset, "tile", id=str(number), type=kind)
        solid = str(kind == "wall").lower()
        SubElement(SubElement(tile, "properties"), "property", name="solid", type="bool", value=solid)
    data = SubElement(SubElement(root, "layer", _as_text(layer)), "data", encoding="csv")
    data.text = "\n" + digit_rows(tiles, b",\n")[:-2].decode() + "\n"
    for fields, objects in groups:
        group = SubElement(root, "objectgroup", _as_text(fields))
        for each in objects:
            points = " ".join("{x},{y}".format(**point) for point in each.pop("polyline", ()))
            element = SubElement(group, "object", _as_text(each))
            if points:
                SubElement(element, "polyline", points=points)
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def _as_text(fields: Fields) -> dict[str, str]:
    return {name: str(value) for name, value in fields.items()}
