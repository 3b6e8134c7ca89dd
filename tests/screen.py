"""Using the page as a person does, and reading it by the pixels of its canvases."""

from io import BytesIO

import networkx as nx
import numpy as np
from PIL import Image, ImageDraw
from playwright.sync_api import expect

_COLORS_AT = """(surface, [points, layer, names]) => {
  const canvas = surface.children[layer], scale = +surface.dataset.scale, inset = +surface.dataset.inset;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  const style = getComputedStyle(surface);
  const known = new Map(names.map((name) => [`${style.getPropertyValue(`--${name}`)}ff`, name]));
  return points.map(([x, y]) => {
    const { data } = copy.getImageData(Math.floor(x * scale + inset), Math.floor(y * scale + inset), 1, 1);
    return known.get(`#${[...data].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`) ?? "";
  });
}"""


_AT_EACH_FRAME = """(stride) => {
  const scrubber = document.querySelector(".scrubber");
  return Array.from({ length: Math.floor(scrubber.max / stride) + 1 }, (_, index) => {
    scrubber.value = index * stride;
    scrubber.dispatchEvent(new Event("input"));
    return (FUNCTION)();
  });
}"""


def visit(page, address):
    page.goto(address)
    settle(page)


def settle(page):
    """Wait until the newest request is on the screen."""
    page.wait_for_selector("main:not([aria-busy=true]) .surface[data-scale]")


def colors_at(surface, points, names, marks=False):
    """Which of the style sheet's colours `names` is at each point, or "" for none of them."""
    return np.array(surface.evaluate(_COLORS_AT, [np.asarray(points).tolist(), int(marks), names]))


def wall_middles(board):
    return board.plan.centres[board.graph.ends].mean(axis=1)


def wall_looks(surface, board):
    return colors_at(surface, wall_middles(board), ["ink", "undecided", "frontier"])


def assert_shows(surface, maze):
    assert wall_looks(surface, maze.board).tolist() == np.where(maze.passages, "", "ink").tolist()


def on_screen(page, board, cells):
    """The centres of cells, in the window's coordinates."""
    left, top, zoom, scale, inset = page.locator(".surface").evaluate(
        """(surface) => {
          const { left, top, width } = surface.getBoundingClientRect();
          return [left, top, width / surface.firstChild.width, +surface.dataset.scale, +surface.dataset.inset];
        }"""
    )
    return ((board.plan.centres[list(cells)] * scale + inset) * zoom + (left, top)).tolist()


def corridors(maze):
    return nx.Graph(maze.board.graph.ends[maze.passages].tolist())


def route_of(maze):
    return nx.shortest_path(corridors(maze), maze.start_cell(), maze.goal_cells()[0])


def key_between(board, here, there):
    x, y = np.sign(board.plan.centres[there] - board.plan.centres[here])
    return {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}[x, y]


def walk_by_keys(page, board, cells):
    for here, there in nx.utils.pairwise(cells):
        page.keyboard.press(key_between(board, here, there))


def assert_perfect_run(page, maze):
    expect(page.locator(".status")).to_contain_text(f"Moves: {len(route_of(maze)) - 1}, the best possible.")


def seek_end(page):
    page.locator(".scrubber").press("End")


def at_each_frame(page, function, stride=1):
    """The results of a JavaScript function at every `stride`th frame of a replay."""
    return page.evaluate(_AT_EACH_FRAME.replace("FUNCTION", function), stride)


def drag(page, points, held=True):
    page.mouse.move(*points[0])
    if held:
        page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    page.mouse.up()


def swipe(page, points):
    device = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def paste_graph(page, text):
    page.locator("[name=edges]").fill(text)
    page.locator(".graph-form .primary").click()


def open_downloads(page):
    page.locator(".downloads summary:visible").click()


def download(page, format):
    """The file that the open menu saves."""
    with page.expect_download() as started:
        page.locator(f"[data-format={format}]:visible").click()
    return started.value


def forgive(page, cause="400"):
    """Take failed requests out of the page's problems. The browser itself logs each, even if the page expects it."""
    page.problems[:] = [problem for problem in page.problems if cause not in problem]


def oval(kind="png"):
    """A picture to upload."""
    if kind == "svg":
        return b'<svg viewBox="0 0 120 80"><ellipse cx="60" cy="40" rx="55" ry="35"/></svg>'
    picture, file = Image.new("L", (120, 80), "white"), BytesIO()
    ImageDraw.Draw(picture).ellipse((5, 5, 115, 75), "black")
    picture.save(file, kind)
    return file.getvalue()
