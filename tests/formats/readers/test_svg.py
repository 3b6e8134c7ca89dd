from pathlib import Path

import numpy as np
import pytest

from spanmaze import SpanmazeError, Square, generate
from spanmaze.formats.readers.svg import read

MAZE = generate(Square(9, 6), seed=7)
TILES = np.argwhere(MAZE.to_tiles()).tolist()
WALLS = [(x // 2, y // 2, (x + 1) // 2, (y + 1) // 2) for y, x in TILES if (x + y) % 2]


def each(element):
    return "".join(element.format(*wall) for wall in WALLS)


def svg(body, box="-1 -1 11 8"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'.encode()


PEN = 'fill="none" stroke="black" stroke-width="0.1"'
LINES = each('<line x1="{}" y1="{}" x2="{}" y2="{}"/>')
DRAWINGS = {
    "lines": svg(f"<g {PEN}>{LINES}</g>"),
    "no margin": svg(f"<g {PEN}>{LINES}</g>", "0 0 9 6"),
    "hairlines": svg(f'<g stroke="black" stroke-width="0.01">{LINES}</g>'),
    "style sheet": svg(f"<style>line {{stroke: white; stroke-width: 0.3; stroke-linecap: round}}</style>{LINES}"),
    "polylines": svg(each(f'<polyline {PEN} points="{{}},{{}} {{}},{{}}"/>')),
    "polygons": svg(each(f'<polygon {PEN} points="{{}},{{}} {{}},{{}}"/>')),
    "path": svg(f'<path {PEN} d="{each("M{} {}L{} {}")}"/>'),
    "transforms": svg(
        f'<g transform="rotate(90) scale(1 -1)"><g {PEN} transform="matrix(0 1 1 0 0 0)">{LINES}</g></g>'
    ),
    "rectangles": svg("".join(f'<rect x="{x}" y="{y}" width="1" height="1"/>' for y, x in TILES), "0 0 19 13"),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_an_svg_is_read_as_it_looks(name):
    assert read(DRAWINGS[name]) == MAZE


def test_an_svg_that_the_release_saved_is_read():
    assert read((Path(__file__).parents[2] / "release/saved/square.svg").read_bytes()) == MAZE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_other_line_ends_and_encodings_leave_our_svg_whole(encoding):
    maze = generate(Square(6, 6), seed=1, weave=1)
    assert read(maze.render("svg").decode().replace("\n", "\r\n").encode(encoding)) == maze


def test_an_edited_svg_of_ours_is_read_from_its_drawing():
    ours = MAZE.with_ends((1, 1), (4, 2)).render("svg")
    back = read(ours.replace(b"<path", b'<path transform="matrix(-1 0 0 1 243 0)"'))
    assert np.array_equal(back.to_tiles(), MAZE.to_tiles()[:, ::-1])
    assert (back.start, back.goals) == ((1, 1), ((4, 2),))


@pytest.mark.parametrize(
    ("content", "cause"),
    [(svg('<circle r="3"/>'), "no square maze"), (svg("<g>"), "damaged"), (svg('<use href="a.svg"/>'), "another file")],
)
def test_an_svg_with_no_maze_is_refused(content, cause):
    with pytest.raises(SpanmazeError, match=cause):
        read(content)
