"""A Tiled map as JSON."""

import msgspec

from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.formats.tile_rows import digit_rows, tile_count
from spanmaze.formats.tiled import IMAGE, IMAGE_SIZE, KINDS, TILESET, companions, tiled_map
from spanmaze.mazes.maze import Maze

__all__ = ["check", "companions", "render"]


def check(board: Board, style: Style) -> float:
    return 10 * tile_count(board)


def render(maze: Maze, style: Style) -> bytes:
    header, layer, tiles, groups = tiled_map(maze, style)
    shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    data = msgspec.Raw(b"[\n" + digit_rows(tiles, b",\n")[:-2] + b"\n]")
    layers = [{**layer, **shown, "type": "tilelayer", "data": data}]
    for fields, objects in groups:
        placed = [{**each, "rotation": 0, "visible": True} for each in objects]
        layers.append({**fields, **shown, "type": "objectgroup", "draworder": "topdown", "objects": placed})
    image = {"image": IMAGE, "imagewidth": IMAGE_SIZE[0], "imageheight": IMAGE_SIZE[1], "margin": 0, "spacing": 0}
    kinds = [
        {"id": number, "type": kind, "properties": [{"name": "solid", "type": "bool", "value": kind == "wall"}]}
        for number, kind in KINDS.items()
    ]
    tileset = {**TILESET, **image, "tiles": kinds}
    file = {"type": "map", **header, "infinite": False, "tilesets": [tileset], "layers": layers}
    return msgspec.json.encode(file) + b"\n"
