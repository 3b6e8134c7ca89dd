"""The features in pairs: each pair gives the right result, or is refused in one line with its reason."""

import json
import pickle
import re
from inspect import signature
from itertools import combinations, cycle, product
from pathlib import Path

import networkx as nx
import numpy as np
import pdfplumber
import pytest
from PIL import Image, ImageDraw

import spanmaze
from spanmaze import ALGORITHMS, SHAPES, Maze, Style, cli, generate, load
from spanmaze.book import make_book
from spanmaze.datasets import make_dataset
from spanmaze.formats.reading import read
from spanmaze.formats.table import FORMATS
from spanmaze.graphs.trace import OPEN

BOARDS = {
    "square": {"size": "7x6"},
    "hex": {"size": "7x6", "shape": "hex"},
    "triangle": {"size": "11x6", "shape": "triangle"},
    "circle": {"size": "4", "shape": "circle"},
    "masked": {"size": "9", "mask": "ell.png"},
    "masked-hex": {"size": "9", "mask": "ell.png", "shape": "hex"},
}
CARVING = {"start": (2, 1), "goal": (3, 1), "difficulty": "hard", "loops": 0.5, "rooms": 1, "corridor": 2}
LOOKS = {"solution": True, "heat": True, "wall_color": "navy", "wall_width": 5, "cell_size": 30, "paper": "letter"}
OPTIONS = CARVING | LOOKS

PICTURES, TILES = {"svg", "png", "pdf"}, {"blocks", "tmx", "tmj", "csv", "npy", "movingai"}
ANY_SHAPE, BARE = PICTURES | {"html", "json"}, {"csv", "npy", "movingai"}
SHOWN_BY = {  # the table in docs/formats.md
    "corridor": TILES | {"json"},
    "solution": set(FORMATS) - BARE - {"micromouse"},
    "paper": {"pdf"},
    **dict.fromkeys(["start", "goal"], set(FORMATS) - BARE),
    **dict.fromkeys(["heat", "wall_color", "wall_width", "cell_size"], PICTURES),
}


@pytest.fixture(autouse=True)
def ell(run):
    picture = Image.new("1", (90, 90), 1)
    ImageDraw.Draw(picture).polygon([(5, 5), (45, 5), (45, 45), (85, 45), (85, 85), (5, 85)], 0)
    picture.save("ell.png")


def typed(options):
    """Python's keywords as the command's arguments."""
    for name, value in options.items():
        yield from [] if name == "size" else ["--" + name.replace("_", "-")]
        yield from [] if value is True else [",".join(map(str, value)) if isinstance(value, tuple) else value]


def to_file(format):
    return "--format", format, "-o", "out" + FORMATS[format].extension


def written(format):
    return Path(to_file(format)[-1]).read_bytes()


def among(options, names):
    return {name: value for name, value in options.items() if name in names}


def command(name):
    return cli.spanmaze.get_command(None, name)


def flags(name):
    return {flag: option for option in command(name).params for flag in option.opts if flag.startswith("-")}


@pytest.mark.parametrize("board, algorithm", list(product(BOARDS, ALGORITHMS)))
def test_each_algorithm_carves_each_board_with_each_option(run, board, algorithm):
    cells = spanmaze.board(**BOARDS[board])
    for option in [{}, *({name: value} for name, value in CARVING.items())]:
        status, _, err = run("make", *typed(BOARDS[board] | option), "-a", algorithm, "--seed", 1, "-o", "m.json")
        if "corridor" in option and cells.shape != "square":
            assert status == 2 and "square cells" in err
            continue
        assert (status, err) == (0, "")
        maze = load("m.json")
        assert maze == generate(cells, algorithm, 1, **option) == spanmaze.make(maze.recipe)
        graph = maze.to_networkx()
        assert nx.is_connected(graph) and nx.is_tree(graph) != ("loops" in option or "rooms" in option)
        assert len(maze.solve()) - 1 == nx.shortest_path_length(graph, maze.start, maze.goals[0])


@pytest.mark.parametrize("board, format", list(product(BOARDS, FORMATS)))
def test_make_and_convert_write_each_board_in_each_format_that_holds_it(run, refused, board, format):
    maze = generate(spanmaze.board(**BOARDS[board]), seed=1)
    maze.save("m.json")
    for arguments in (["make", *typed(BOARDS[board]), "--seed", 1], ["convert", "m.json"]):
        if maze.board.shape != "square" and format not in ANY_SHAPE:
            assert "square cells" in refused(*arguments, *to_file(format))
            continue
        assert run(*arguments, *to_file(format)).status == 0
        assert written(format) == maze.render(format)
        if maze.board.shape == "square" and format not in {"svg", "pdf", "html"}:
            back, scale = load(to_file(format)[-1]), 2 if format in TILES else 1
            assert back.inspect().perfect or (board, format) == ("masked", "micromouse")  # it seals the unused cells
            assert format in BARE or len(back.solve()) - 1 == scale * (len(maze.solve()) - 1)


@pytest.mark.parametrize("name, format", list(product(OPTIONS, FORMATS)))
def test_an_option_changes_each_format_that_shows_it_and_is_refused_by_the_rest(run, refused, name, format):
    option, board = {name: OPTIONS[name]}, spanmaze.Square(7, 6)
    plain = generate(board, seed=2)
    plain.save("m.json")
    converted = plain.with_ends(**among(option, ["start", "goal"])).with_corridor(option.get("corridor", 1))
    jobs = {("make", "7x6", "--seed", 2): generate(board, seed=2, **among(option, CARVING))}
    if next(typed(option)) in flags("convert"):
        jobs["convert", "m.json"] = converted
    for arguments, maze in jobs.items():
        if format not in SHOWN_BY.get(name, FORMATS):
            assert format in refused(*arguments, *typed(option), *to_file(format))
            continue
        assert run(*arguments, *typed(option), *to_file(format)).status == 0
        assert written(format) == maze.render(format, **among(option, LOOKS))
        assert written(format) != plain.render(format) or (name, format) == ("cell_size", "pdf")


@pytest.mark.parametrize("board", BOARDS)
def test_all_the_looks_together_draw_each_board(run, board):
    outputs = ["-o", "m.svg", "-o", "m.png", "-o", "m.pdf"]
    assert run("make", *typed(BOARDS[board] | LOOKS), *outputs).status == 0
    page = pdfplumber.open("m.pdf").pages[0]
    assert {round(page.width), round(page.height)} == {612, 792}
    for picture in (Image.open("m.png"), page.to_image(50).original):
        colors = {color for _, color in picture.convert("RGB").getcolors(10**6)}
        assert {(0, 0, 128), (213, 66, 30)} <= colors and len(colors) > 12
    assert "#000080" in Path("m.svg").read_text()


@pytest.mark.parametrize("pair", list(combinations(CARVING, 2)))
def test_two_options_keep_their_meanings_together(run, pair):
    options = among(CARVING, pair)
    assert run("make", "7x6", *typed(options), "--seed", 1, "-o", "m.json").status == 0
    maze = load("m.json")
    assert maze == generate(spanmaze.Square(7, 6), seed=1, **options)
    assert (maze.start, *maze.goals) == (options.get("start", (5, 6)), options.get("goal", (0, 0)))
    assert nx.is_tree(maze.to_networkx()) != ("loops" in pair or "rooms" in pair)


@pytest.mark.parametrize("board", BOARDS)
def test_each_algorithm_replays_on_each_board_and_ends_in_makes_maze(run, board):
    options = among(CARVING, ["start", "goal", "difficulty"])
    for algorithm in ALGORITHMS:
        assert run("replay", *typed(BOARDS[board] | options), "-a", algorithm, "--seed", 1, "-o", "r.html").status == 0
        events = json.loads(re.search(r'"events":(\[[^]]*])', Path("r.html").read_text("utf-8"))[1])
        kinds, walls, _ = np.reshape(events, (-1, 3)).T
        maze = generate(spanmaze.board(**BOARDS[board]), algorithm, 1, **options)
        assert sorted(walls[kinds == OPEN]) == np.flatnonzero(maze.passages).tolist()
    assert (
        run("replay", *typed(BOARDS[board]), "-a", list(ALGORITHMS)[len(board) % len(ALGORITHMS)], "-o", "r.gif").status
        == 0
    )
    assert Image.open("r.gif").n_frames > 20


@pytest.mark.parametrize("board", BOARDS)
def test_each_board_is_counted(run, board):
    graph = nx.Graph(spanmaze.board(**BOARDS[board]).graph.ends.tolist())
    counted = json.loads(run("count", *typed(BOARDS[board]), "--json").out)
    assert int(counted["count"]) == pytest.approx(nx.number_of_spanning_trees(graph))


@pytest.mark.parametrize("algorithm, per_page", list(zip(ALGORITHMS, cycle([1, 2, 4, 6]))))
def test_each_algorithm_fills_a_book_of_every_shape(algorithm, per_page):
    book = make_book("b.pdf", 4, algorithm=algorithm, per_page=per_page, seed=1)
    assert {maze.board.shape for maze in book.puzzles} == set(SHAPES)
    assert all(nx.is_tree(maze.to_networkx()) for maze in book.puzzles)


@pytest.mark.parametrize("algorithm, endpoints", list(product(ALGORITHMS, ["corners", "random", "farthest"])))
@pytest.mark.parametrize("option", [{"loops": 0.5}, {"min_length": 8, "up_to_symmetry": True, "split": "50,50"}])
def test_a_dataset_holds_makes_mazes_with_each_algorithm_and_option(run, algorithm, endpoints, option):
    options = option | {"algorithm": algorithm, "endpoints": endpoints, "count": 4, "seed": 1}
    assert run("dataset", "5x4", *typed(options), "-o", "d.npz").status == 0
    data = dict(np.load("d.npz"))
    for index, seed in enumerate(data["seeds"]):
        ends = {"start": tuple(data["starts"][index]), "goal": tuple(data["goals"][index])}
        maze = generate(spanmaze.Square(5, 4), algorithm, seed, loops=option.get("loops", 0)).with_ends(**ends)
        assert np.array_equal(maze.to_connections(), data["connections"][index])
        moves = nx.shortest_path_length(maze.to_networkx(), *ends.values())
        assert moves == data["lengths"][index] >= option.get("min_length", 0)


@pytest.mark.parametrize("name", ["replay", "count", "book", "dataset", "convert"])
def test_a_command_says_why_it_lacks_an_option_of_make(refused, name):
    for flag in flags("make").keys() - flags(name).keys():
        assert f"{name} has no {flag}: " in refused(name, flag)


def test_no_file_is_written_if_a_later_format_refuses_the_maze(refused):
    generate(spanmaze.Square(7, 6), seed=1).save("m.json")
    assert "no start" in refused("convert", "m.json", "--window", "1,1,3x3", "-o", "a.csv", "-o", "b.html")


CALLS = {
    "make": [spanmaze.board, generate, spanmaze.generate_many, spanmaze.Recipe, Maze.save, Style],
    "replay": [spanmaze.board, spanmaze.load, spanmaze.replay, spanmaze.Recipe],
    "count": [spanmaze.board],
    "book": [make_book],
    "dataset": [make_dataset],
    "convert": [spanmaze.load, Maze.with_ends, Maze.with_corridor, Maze.save, Style],
}


@pytest.mark.parametrize("name", CALLS)
def test_each_option_is_a_keyword_in_python(name):
    keywords = {keyword for call in CALLS[name] for keyword in signature(call).parameters}
    options = {max(option.opts[:2], key=lambda flag: flag.startswith("--")) for option in command(name).params}
    spelled = {option.lstrip("-").replace("-", "_") for option in options}
    assert spelled - keywords <= {"output", "file", "scheduler", "window", "json", "solve"}


FOR_GAMES = [{"closed": True}, *({"endpoints": rule} for rule in ("random", "farthest", "micromouse")), {"rooms": 2}]


@pytest.mark.parametrize("format", sorted(set(FORMATS) - {"svg", "pdf", "html"}))
@pytest.mark.parametrize("option", FOR_GAMES, ids=str)
def test_a_level_reads_back_with_its_own_ends_or_with_none(option, format):
    for seed in ("Ys", "Moria", "Avalon"):
        maze = generate(spanmaze.Square(8, 6), seed=seed, **option)
        back = read(maze.render(format))
        ends = [maze.start, *maze.goals]
        if format in BARE and back.start is None:
            continue
        if format in TILES:
            assert np.array_equal(back.to_tiles(), maze.to_tiles())
            assert [maze.cell_of(tile) for tile in (back.start, *back.goals)] == ends
        else:
            assert np.array_equal(back.passages, maze.passages) and [back.start, *back.goals] == ends


@pytest.mark.parametrize("links", [{"weave": 1}, {"floors": 2}], ids=str)
@pytest.mark.parametrize("option", [*FOR_GAMES, {"loops": 0.5}, {"difficulty": "easy"}, {"corridor": 2}], ids=str)
def test_links_go_with_each_option_in_a_series_or_are_refused(run, option, links):
    status, out, err = run("make", "7x6", *typed(option | links), "--seed", "Ys", "-n", 2, "-o", "{n}.json")
    if "corridor" in option or "micromouse" in option.values() or {"rooms", "weave"} <= {*option, *links}:
        assert status == 2 and err.count("\n") == 1
        return
    mazes = list(spanmaze.generate_many(spanmaze.Square(7, 6), 2, seed="Ys", **option, **links))
    assert [load("1.json"), load("2.json")] == mazes == pickle.loads(pickle.dumps(mazes))
    assert all(maze.solve() and f"seed {maze.recipe.seed}" in out for maze in mazes)
