"""A failing case as a picture: the cells at fault tinted, the walk in blue, and the wall at fault in red."""

from base64 import b64encode
from html import escape
from pathlib import Path

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_writable, write_whole
from spanmaze.base.fonts import DEFAULT_FONT
from spanmaze.classroom.sketch import side_between
from spanmaze.classroom.verdict import Case
from spanmaze.drawing.layers import Disc, Fill, Layer, Stroke
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.scene import Scene, ends, standing_walls
from spanmaze.drawing.style import INK, ROUTE, Scale, css
from spanmaze.drawing.svg import svg

TINT, WALK = (255, 205, 190), (165, 205, 245)
CELL, SMALLEST_NAMED, WIDEST = 64, 30, 900  # pixels


def as_svg(case: Case, title: str) -> str:
    maze, board = case.maze, case.maze.board
    cell = min(CELL, int(WIDEST / max(board.extent)))
    scale = Scale(cell, max(2, cell // 16), 12)
    centres = board.centres * cell + scale.inset
    layers: list[Layer] = []
    if case.cells:
        sides = np.isin(board.plan.cell, [board.number_of(*each) for each in case.cells])
        layers.append(Fill(scale.placed(board.plan.segments[sides]), TINT))
    if len(case.walk) > 1:
        layers.append(Stroke(polyline(centres[[board.number_of(*each) for each in case.walk]]), WALK, cell / 4, True))
    layers.append(Stroke(scale.placed(standing_walls(maze)), INK, scale.wall, rounded=True))
    if case.wall:
        layers.append(Stroke(scale.placed(side_between(case)[None]), ROUTE, 2 * scale.wall, rounded=True))
    names = {each: f"{each[0]},{each[1]}" for each in board.cells if cell >= SMALLEST_NAMED}
    letters = {each: "S" * (each == maze.start) + "G" * (each in maze.goals) for each, _ in ends(maze)}
    texts = [_text(x, y, name, cell / 5, css(INK)) for (x, y), name in zip(centres, names.values(), strict=False)]
    for each, color in dict(ends(maze)).items():
        x, y = centres[board.number_of(*each)] - (0, 0.27 * cell * bool(names))
        radius = cell * (0.15 if names else 0.4)
        layers.append(Disc(x, y, radius, color))
        texts.append(_text(x, y, letters[each], radius * (1.3 if len(letters[each]) == 1 else 1), "white"))
    drawing = svg(Scene(*scale.picture_size(board), title, layers))
    return drawing.replace("</svg>", "\n".join([*texts, "</svg>"]))


def _text(x: float, y: float, words: str, size: float, color: str) -> str:
    font = f'font-family="sans-serif" font-size="{size:.1f}" text-anchor="middle"'
    return f'<text x="{x:.1f}" y="{y + 0.36 * size:.1f}" {font} fill="{color}">{words}</text>'


def as_html(case: Case, title: str) -> str:
    source = "data:image/svg+xml;base64," + b64encode(as_svg(case, title).encode()).decode()
    return f'<p>{case.heading}</p><img src="{source}" alt="{escape(title)}">'


def check_picture(path: FilePath) -> None:
    """Refuse a path that `save` could not write."""
    if Path(path).suffix.lower() not in (".svg", ".png"):
        raise SpanmazeError(f"cannot write {path}: a failing case is SVG or PNG. End the name in .svg or .png.")
    check_writable(path)


def save(case: Case, title: str, path: FilePath) -> None:
    check_picture(path)
    drawing = as_svg(case, "".join(filter(str.isprintable, title)))
    if Path(path).suffix.lower() == ".svg":
        write_whole(path, drawing.encode())
        return
    import resvg_py

    fonts = [str(DEFAULT_FONT)]
    png = resvg_py.svg_to_bytes(
        drawing, zoom=2, skip_system_fonts=True, font_files=fonts, sans_serif_family="DejaVu Sans"
    )
    write_whole(path, bytes(png))
