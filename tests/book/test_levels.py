"""Each level is measured with NetworkX, against the table in the manual."""

import re
from hashlib import sha256
from pathlib import Path
from statistics import median

import networkx as nx
import numpy as np
import pdfplumber
import pytest
from scipy.spatial import KDTree

import spanmaze
from spanmaze.book import make_book

MM = 72 / 25.4
MANUAL = (Path(__file__).parents[2] / "docs/books.md").read_text("utf-8")
ROWS = re.findall(r"^\| `(\w+)` \|[^|]*\|(.* spans .*)\|$", MANUAL.replace("1,800", "1800"), re.MULTILINE)
TABLE = {name: [float(number) for number in re.findall(r"[\d.]+", row)] for name, row in ROWS}
EACH = 4


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graded")
    return make_book(folder / "book.pdf", 5 * EACH, level="first-expert", save=folder / "saved", seed=1), folder


def route_and_trails(maze):
    graph = maze.to_networkx()
    assert nx.is_tree(graph)
    route = nx.shortest_path(graph, maze.start, maze.goals[0])
    graph.remove_edges_from(nx.utils.pairwise(route))
    return len(route) - 1, [max(nx.shortest_path_length(graph, cell).values()) for cell in route[:-1]]


def check_level(maze, name):
    fewest, most, _, _, spans, trails, depth, score = TABLE[name]
    board, (moves, depths) = maze.board.flat, route_and_trails(maze)
    span = board.width + board.height if hasattr(board, "width") else 2 * board.cell_count**0.5
    assert fewest <= board.cell_count <= most and spans * span <= moves <= board.cell_count / 2
    assert sum(each >= depth for each in depths) >= trails and maze.inspect().difficulty >= score


def test_every_puzzle_meets_its_level_and_the_levels_grow_harder(graded):
    groups = dict(zip(TABLE, np.reshape(graded[0].puzzles, (5, EACH)), strict=True))
    for name, mazes in groups.items():
        for maze in mazes:
            check_level(maze, name)
        assert any(maze.recipe.weave for maze in mazes) == (name in ("hard", "expert"))
    routes = [median(route_and_trails(maze)[0] for maze in mazes) for mazes in groups.values()]
    assert routes == sorted(routes)


@pytest.mark.parametrize("rank, name", list(enumerate(TABLE)))
def test_a_level_is_printed_with_its_line_and_its_corridors(graded, rank, name):
    with pdfplumber.open(graded[1] / "book.pdf") as pdf:
        page = pdf.pages[1 + EACH * (rank + 1)]  # the level's finest
        walls = [line for line in page.curves + page.lines if not line["fill"] and not np.any(line["stroking_color"])]
    corners = np.array([point for wall in walls for point in wall["pts"]])
    apart = KDTree(corners).query(corners, k=12)[0]
    corridor, line = TABLE[name][2:4]
    assert {round(wall["linewidth"], 2) for wall in walls} == {line}
    assert apart[apart > 0.2].min() - line >= 0.99 * corridor * MM


def test_each_saved_puzzle_is_made_again_by_its_recipe(graded, tmp_path):
    plain = make_book(tmp_path / "book.pdf", 4, trim="6x9", per_page=2, save=tmp_path / "saved", seed=1)
    for book, folder in (graded, (plain, tmp_path)):
        loaded = [spanmaze.load(file) for file in sorted((folder / "saved").iterdir())]
        assert loaded == list(book.puzzles) == [spanmaze.make(maze.recipe) for maze in loaded]


def test_no_puzzle_repeats_within_a_book_or_with_the_next_seed(tmp_path):
    books = [make_book(tmp_path / "book.pdf", 8, level="first", seed=seed) for seed in (1, 2)]
    assert len({(maze.board, maze.passages.tobytes()) for book in books for maze in book.puzzles}) == 16


@pytest.mark.parametrize(
    "options", [["--level", "expert", "--trim", "4x6"], ["--level", "first", "--trim", "5x8", "--per-page", 6]]
)
def test_a_page_too_small_is_refused_with_one_that_fits(run, refused, options):
    advice = re.search(r"Use (--trim .*)\.", refused("book", "-n", 1, *options, "-o", "book.pdf"))[1]
    assert run("book", "-n", 1, *options[:2], *advice.split(), "-o", "book.pdf").status == 0


def test_a_silhouette_and_a_word_are_sized_for_the_level(tmp_path):
    disc = tmp_path / "disc.svg"
    disc.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>')
    book = make_book(tmp_path / "book.pdf", 3, level="first", mask=[disc, disc], word="Tom", seed=1)
    one, other, word = book.puzzles
    check_level(one, "first")
    check_level(other, "first")
    assert one != other and word.start[1] < 3 < word.goals[0][1] and word == spanmaze.make(word.recipe)
    assert len(book.notes) == 1 and "maze 3, the word 'Tom'" in book.notes[0]


@pytest.mark.parametrize(
    "options, digest",
    [({}, "f439d14844af6d0b"), ({"trim": "6x9", "per_page": 2, "algorithm": "wilson"}, "eb28cdd6adc287e5")],
)
def test_without_a_level_the_puzzles_are_those_of_the_first_release(tmp_path, options, digest):
    mazes = make_book(tmp_path / "book.pdf", 8, seed=7, **options).puzzles
    facts = [(maze.board.shape, maze.board.size, maze.start, maze.goals, maze.passages.tolist()) for maze in mazes]
    assert sha256(repr(facts).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    "algorithm, level, named",
    [("prim", "first", "first"), ("kruskal", "easy-expert", "hard"), ("wilson", "expert", "expert")],
)
def test_an_algorithm_that_cannot_meet_a_level_is_refused_before_any_try(
    tmp_path, monkeypatch, algorithm, level, named
):
    monkeypatch.delattr("spanmaze.book.graded.best_maze")
    with pytest.raises(spanmaze.SpanmazeError, match=f"too straight for level {named}"):
        make_book(tmp_path / "book.pdf", 8, level=level, algorithm=algorithm)
