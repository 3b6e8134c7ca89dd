from itertools import chain, pairwise

import numpy as np
import pytest
from playwright.sync_api import expect
from screen import assert_shows, at_each_frame, colors_at, download, open_downloads, seek_end, settle, visit

from spanmaze import Square, generate, watch
from spanmaze.mazes.solvers import SOLVERS

pytestmark = pytest.mark.browser(reduced_motion="reduce")

MAZE = generate(Square(6, 5), seed=2, loops=0.5)


@pytest.fixture
def show(page, tmp_path):
    def show(html):
        (tmp_path / "page.html").write_text(html, "utf-8")
        visit(page, (tmp_path / "page.html").as_uri())

    return show


def sentences(page):
    """Every sentence of every pane, frame by frame."""
    read = "() => [...document.querySelectorAll('.sentence')].map((each) => each.textContent)"
    return list(chain.from_iterable(at_each_frame(page, read)))


def marked(surface, board, color):
    """The pairs of cells that have a line of this colour between them."""
    middles = board.centres[board.graph.ends].mean(axis=1)
    return {frozenset(board.walls[wall]) for wall in np.flatnonzero(colors_at(surface, middles, [color], True) != "")}


def steps_of(cells):
    return set(map(frozenset, pairwise(cells)))


def test_each_solver_ends_in_its_own_route_and_speaks_both_languages(page, show):
    show(watch(MAZE, list(SOLVERS)).html)
    expect(page.locator("h2")).to_have_text(["Breadth first", "Depth first", "A*", "Wall follower"])
    english = sentences(page)
    for surface, solver in zip(page.locator(".surface").all(), SOLVERS, strict=True):
        assert_shows(surface, MAZE)
        assert marked(surface, MAZE.board, "route") == steps_of(MAZE.solve(algorithm=solver))
    page.locator("#language").click()
    assert not set(english) & set(sentences(page))


def test_the_wall_follower_says_that_it_goes_round_an_island(page, show):
    show(watch(generate(Square(14, 9), seed=3, loops=1, start=(4, 6)), ["wall-follower"]).html)
    *_, noticed, ended = sentences(page)
    assert "island" in noticed and "island" in ended and "But a route exists" in ended


def test_a_faulty_route_is_shown_where_it_fails_whatever_its_solver_is_called(page, show):
    def bfs(maze):
        yield maze.start
        return maze.solve()[:-1]

    show(watch(MAZE, [bfs]).html)
    seek_end(page)
    expect(page.locator("h2")).to_have_text("bfs your code")
    expect(page.locator(".code")).to_have_count(0)
    expect(page.locator(".sentence")).to_contain_text("is no route: it ends at")
    expect(page.locator("[data-counter=route]")).not_to_have_text(str(len(MAZE.solve()) - 2))
    assert not marked(page.locator(".surface"), MAZE.board, "route")
    last = MAZE.board.centres[[MAZE.board.cell_at(MAZE.solve()[-2])]]
    assert colors_at(page.locator(".surface"), last, ["fault"], marks=True).tolist() == ["fault"]


def test_a_generator_shows_its_loop_as_it_closes_and_its_lost_cells_at_the_end(page, show):
    board, ring = Square(3, 2), [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]

    def generator(board, rng):
        yield from pairwise(ring)
        yield (0, 1), (0, 2)

    generator.__name__ = "<b>kruskal</b>!"
    show(watch(board, [generator, "kruskal"], 1).html)
    pane = page.locator(".pane").first
    expect(pane.locator("h2")).to_contain_text("kruskal</b>!")
    assert not any(word in pane.inner_text() for word in ("looked", "kept", "Find"))
    pane.get_by_role("button", name="Next loop").click()
    expect(pane.locator(".sentence")).to_contain_text("closes the loop")
    assert marked(pane.locator(".surface"), board, "fault") == steps_of(ring)
    assert "lost" not in colors_at(pane.locator(".surface"), board.centres, ["lost"])
    sentences(page)
    expect(pane.locator(".sentence")).to_contain_text("not perfect. Loops closed: 1. Cells cut off")
    assert colors_at(pane.locator(".surface"), board.centres, ["lost"]).tolist() == [""] * 5 + ["lost"]


def test_boruvka_goes_round_by_round_to_kruskals_maze(page):
    visit(page, "/?size=12x9&seed=4&algorithm=boruvka&algorithm=kruskal")
    pane = page.locator(".pane").first
    for number in (1, 2):
        pane.get_by_role("button", name="Next round").click()
        expect(pane.locator(".sentence")).to_contain_text(f"Round {number}:")
    expect(page.locator(".same-maze")).to_contain_text("the very maze that Kruskal makes")
    seek_end(page)
    assert_shows(pane.locator(".surface"), generate(Square(12, 9), "kruskal", seed=4))


@pytest.mark.parametrize("extra", [[], ["--maximum"]])
def test_boruvka_is_replayed_on_a_graph(page, run, tmp_path, extra):
    (tmp_path / "roads.txt").write_text("A B 1\nB C 5\nC D 1\nA D 5\nA A 2\nE F 3\n")
    assert run("mst", "roads.txt", "-a", "boruvka", "-o", "roads.html", *extra).status == 0
    page.goto((tmp_path / "roads.html").as_uri())
    expect(page.locator("h2")).to_have_text(["Kruskal", "Borůvka"])
    said = sentences(page)
    assert said[-1] == said[-2] and any(sentence.startswith("Round 2") for sentence in said)
    page.locator("#language").click()
    assert not set(said) & set(sentences(page))


def test_a_saved_game_shows_the_walk_that_it_was_given(page, show):
    walk = MAZE.solve(goal=(4, 0))
    show(MAZE.render("html", solution=walk).decode())
    expect(page.get_by_label("Show the given walk")).to_be_checked()
    assert marked(page.locator(".surface"), MAZE.board, "route") == steps_of(walk)


def test_the_playground_switches_to_solving_and_keeps_that_in_its_address(page):
    visit(page, "/?size=8&seed=1")
    page.get_by_role("button", name="Solving").click()
    expect(page.locator(".pane h2")).to_have_text(["Breadth first", "A*"])
    page.locator("[name=rival]").select_option("wall-follower")
    expect(page.locator(".pane h2")).to_have_text(["Breadth first", "Wall follower"])
    assert "solve=bfs&solve=wall-follower" in page.url
    page.reload()
    settle(page)
    assert_shows(page.locator(".surface").last, generate(Square(8, 8), seed=1))
    open_downloads(page)
    assert download(page, "replay").suggested_filename == "solving-bfs-wall-follower-kruskal-8x8-1.html"
    page.get_by_role("button", name="Making").click()
    expect(page.locator(".pane h2")).to_have_text(["Kruskal", "Prim"])
    assert "solve" not in page.url
