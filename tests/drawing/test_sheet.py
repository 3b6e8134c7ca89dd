import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest

import spanmaze
from spanmaze import SpanmazeError, generate
from spanmaze.drawing.floors import open_stairs
from spanmaze.drawing.layers import Label
from spanmaze.drawing.lettering import box_of, outline_of
from spanmaze.drawing.scene import scene_of
from spanmaze.drawing.sheet import Sheet
from spanmaze.drawing.style import INK, Style
from spanmaze.formats.writers.pdf import check


def labels(layers) -> list[Label]:
    return [layer for layer in layers if isinstance(layer, Label)]


def pages(maze, **style):
    sheet = Sheet.of(maze.board, Style(**style))
    return sheet, [labels(page.drawing + page.guides) for page in sheet.pages(maze, Style(**style))]


def test_each_open_stair_has_a_label_of_its_own_at_both_ends():
    maze = generate(spanmaze.board("14x14"), seed=1, floors=9)
    stairs, written = open_stairs(maze), [label.text for label in labels(scene_of(maze, Style()).layers)]
    assert len(stairs) == maze.passages[maze.board.links.stairs].sum() > 24
    assert all(written.count(label) == 2 and not set(label) & set("IO") for label, _, _ in stairs)
    assert all(upper - lower == 14 * 14 for _, lower, upper in stairs)
    assert [text for text in written if text.startswith("Floor")] == [f"Floor {number}" for number in range(1, 10)]


@pytest.mark.parametrize("title", ["Hi", "A long and winding title " * 6, "W" * 150, "עזרו לנועה"])
def test_all_text_lies_inside_the_picture(title):
    scene = scene_of(generate(spanmaze.board("2x2"), seed=1, floors=2), Style(title=title))
    for path in map(outline_of, labels(scene.layers)):
        assert (path[:, :2] > 0).all()
        assert (path[:, :2] < (scene.width, scene.height)).all()


def test_hebrew_runs_from_right_to_left():
    final_nun = outline_of(Label("אאאן", 0, 0, 100, INK))  # the only one of these letters that reaches below the line
    assert final_nun[final_nun[:, 1].argmax(), 0] < -50


def test_a_title_is_no_markup():
    title = '<b> & "</title>'
    root = ElementTree.fromstring(generate(spanmaze.board("3x3"), seed=1).render("svg", title=title))
    assert root[0].text == title


@pytest.mark.parametrize(("title", "complaint"), [("迷路", "U\\+8FF7"), ("x" * 151, "limit is 150")])
@pytest.mark.parametrize("format", ["svg", "png", "pdf"])
def test_a_title_that_cannot_be_set_is_refused(title, complaint, format):
    with pytest.raises(SpanmazeError, match=complaint):
        generate(spanmaze.board("3x3"), seed=1).render(format, title=title)


@pytest.mark.parametrize(
    ("board", "options"),
    [
        *((spanmaze.board("9x7", shape=shape), {}) for shape in ("square", "hex", "triangle")),
        (spanmaze.board("5", shape="circle"), {}),
        (spanmaze.board("2x2"), {"floors": 4}),
        (spanmaze.board("9x9"), {"floors": 6, "weave": 0.5}),
        (spanmaze.board("9x9"), {"start": (4, 4), "goal": (4, 0)}),
        (spanmaze.board(word="Co"), {}),
    ],
)
def test_a_worksheet_names_both_ends_clear_of_the_maze_and_of_other_words(board, options):
    maze = generate(board, seed=1, **options)
    sheet, (page,) = pages(maze, title="Help Emma home")
    words = [label for label in page if len(label.text) > 2]
    assert {"START", "FINISH"} <= {label.text for label in words}
    assert not any(a.meets(b) for a, b in combinations(map(box_of, words), 2))
    sides, shares = maze.board.plan.segments, np.linspace(0, 1, 30)[:, None, None]
    x, y = ((sides[:, :2] * shares + sides[:, 2:4] * (1 - shares)) * sheet.fit.cell + sheet.fit[:2]).T
    for box in map(box_of, words):
        assert sheet.page.less(18, 18, 18, 18).holds(box)
        assert not np.any((box.x < x) & (x < box.right) & (box.y < y) & (y < box.bottom))


def test_the_answer_has_a_page_of_its_own_in_the_language_of_the_title():
    maze = generate(spanmaze.board("5x5"), seed=1)
    _, written = pages(maze, title="מבוך", solution=True)
    assert [{label.text for label in page} for page in written] == [{"מבוך", "התחלה", "סיום"}, {"מבוך", "פתרון"}]
    assert "START" in [label.text for label in pages(maze, title="מבוך", language="en")[1][0]]
    pdf = maze.render("pdf", title="מבוך", solution=True)
    assert b"/Count 2" in pdf
    assert b"/FontFile2" in pdf


@pytest.mark.parametrize("title", [None, "Hello"])
@pytest.mark.parametrize(
    ("shape", "options"), [("square", {"weave": 0.5}), ("square", {"floors": 3}), ("hex", {"floors": 6}), ("hex", {})]
)
def test_a_board_too_fine_for_the_page_is_refused_with_a_size_that_fits(shape, options, title):
    style = Style(look="tubes", title=title)
    with pytest.raises(SpanmazeError, match="too fine") as refusal:
        check(spanmaze.Recipe(spanmaze.board("90x90", shape=shape), "kruskal", 1, **options).board, style)
    size = re.search(r"size (\w+)", str(refusal.value))[1]
    assert check(spanmaze.Recipe(spanmaze.board(size, shape=shape), "kruskal", 1, **options).board, style)
