"""A failing case as a picture: the cells at fault tinted, the walk in blue, and the wall at fault in red."""

import re
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from textwrap import wrap

import numpy as np

from spanmaze.base.files import FilePath
from spanmaze.classroom.sketch import side_between
from spanmaze.classroom.verdict import Case
from spanmaze.drawing import diagrams
from spanmaze.drawing.layers import Disc, Fill, Layer, Stroke
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.scene import Scene, ends, standing_walls
from spanmaze.drawing.style import INK, ROUTE, Scale, css
from spanmaze.drawing.svg import svg

TINT, WALK = (255, 205, 190), (165, 205, 245)
CELL, SMALLEST_NAMED, WIDEST = 64, 30, 900  # pixels
CAPTION_WIDTH, CAPTION_LETTERS, LINE = 380, 58, 18  # pixels, the letters that fit in them, and pixels


def as_svg(case: Case, title: str, caption: Sequence[str] = ()) -> str:
    """The case, with the lines of `caption` to its right."""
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
    width, height = scale.picture_size(board)
    texts += [diagrams.text(width + 6, 24 + LINE * row, line, css(INK), 12) for row, line in enumerate(caption)]
    drawing = svg(Scene(width + CAPTION_WIDTH * bool(caption), max(height, 20 + LINE * len(caption)), title, layers))
    return drawing.replace("</svg>", "\n".join([*texts, "</svg>"]))


def _text(x: float, y: float, words: str, size: float, color: str) -> str:
    return diagrams.text(x, y + 0.36 * size, words, color, round(size, 1), "middle")


def as_html(case: Case, title: str) -> str:
    source = "data:image/svg+xml;base64," + b64encode(as_svg(case, title).encode()).decode()
    return f'<p>{case.heading}. {_key(case)}</p><img src="{source}" alt="{escape(title)}">'


def check_picture(path: FilePath) -> None:
    """Refuse a path that `save` could not write."""
    diagrams.check_paths([path], "a failing case")


def save(case: Case, sentence: str, path: FilePath) -> None:
    """Write the case with the verdict beside it, so that the file can be understood alone."""
    check_picture(path)
    sentence = "".join(filter(str.isprintable, sentence))
    unbroken = re.sub(r"(?<=\d,) (?=\d)", "\N{NO-BREAK SPACE}", sentence)  # so that a cell stays on one line
    said = wrap(unbroken, CAPTION_LETTERS, max_lines=8)
    caption = [*said, "", *wrap(f"{case.heading}.", CAPTION_LETTERS), *wrap(_key(case), CAPTION_LETTERS)]
    diagrams.save(as_svg(case, sentence, caption), [path])


def _key(case: Case) -> str:
    """What the colours in this picture mean."""
    meanings = {
        f"Blue is {case.walk_is}.": len(case.walk) > 1,
        "Red is the wall at fault.": case.wall,
        "The cells at fault are tinted.": case.cells,
    }
    return " ".join(words for words, is_used in meanings.items() if is_used)
