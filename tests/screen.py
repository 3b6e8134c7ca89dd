"""Reading the page as its user does: by the pixels of its canvases."""

import networkx as nx
import numpy as np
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
