"""The calls that read a file or write one. Nothing is stored: the page sends a file with each question about it."""

import re
import zlib
from decimal import Decimal
from typing import Any, NamedTuple, cast

import numpy as np

from spanmaze.base.errors import SpanmazeError, TooLargeError, as_data, look_up
from spanmaze.boards.board import Board
from spanmaze.boards.sizes import parse_position
from spanmaze.drawing.style import Style, StyleOptions
from spanmaze.formats.companions import zipped
from spanmaze.formats.reading import read
from spanmaze.formats.table import FORMATS, Format, Shows, format_for, format_named
from spanmaze.kernels.randomness import choose_seed
from spanmaze.mazes.generate import make
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import OPTIONS
from spanmaze.networks.drawing.diagram import number_text
from spanmaze.networks.drawing.svg import is_drawable
from spanmaze.networks.forest import ForestAlgorithm
from spanmaze.networks.reading import read as read_network
from spanmaze.networks.replay import network_data
from spanmaze.networks.writing import forest_csv
from spanmaze.player.data import MAX_GAME_CELLS, Data, maze_data
from spanmaze.player.pages import race_page
from spanmaze.playground.query import FieldError, Query, blaming, board_of, look_of, race_of, recipes_of

MAX_UPLOAD = 10_000_000  # bytes
MAX_PASTED = 1_000_000
MAX_STEM = 200  # letters of a file's name

_QUESTIONS = ("header", "merge-names", "comments")  # about a graph's text
_ANSWERS = {"yes": True, "no": False}


class File(NamedTuple):
    name: str
    content: bytes


def body_of(query: Query, limit: int = MAX_UPLOAD, thing: str = "file", field: str = "upload") -> bytes:
    """The file that was sent, if it is within the limit."""
    if len(content := query.body or b"") > limit:
        raise FieldError(field, TooLargeError(f"the {thing} is larger than {limit // 10**6} MB. Choose a smaller one."))
    return content


def inspect(query: Query) -> Data:
    """What is known of the maze that was sent and, if a page can hold it, the maze to play."""
    maze = _opened(query)
    if maze.board.cell_count > MAX_GAME_CELLS:
        return {"report": maze.inspect(), "game": None}
    rows, columns = maze.board.locate(np.arange(maze.board.cell_count))
    places = {"rows": rows.tolist(), "columns": columns.tolist()}
    return {"report": maze.inspect(), "game": maze_data(maze), **places}


def graph(query: Query) -> Data:
    """The spanning forest of a pasted graph, with a replay if it can be drawn."""
    content = body_of(query, MAX_PASTED, "list", "pasted")
    maximum = look_up("maximum", query.get("maximum", "no"), _ANSWERS)
    reading: dict[str, Any] = {name: query.get(name) for name in ("weight", "layout", "decimal", "no-edge")}
    reading |= {name: look_up(name, query[name], _ANSWERS) for name in _QUESTIONS if name in query}
    reading["nodes"] = query["nodes"].split(",") if "nodes" in query else None
    with blaming("graph"):
        network = read_network(content, **{name.replace("-", "_"): value for name, value in reading.items()})
        forest = network.span(cast(ForestAlgorithm, query.get("versus") or "kruskal"), maximum)
        summary = forest.summary()
    return {
        # As text, since JavaScript would round them.
        "figures": {name: number_text(Decimal(value)) for name, value in summary.items() if value is not None},
        "read_as": as_data(network.read_as),
        "csv": forest_csv(forest).decode(),
        "replay": network_data(forest.network, maximum, forest.algorithm) if is_drawable(forest.network) else None,
    }


def formats(query: Query) -> dict[str, str | None]:
    """For each format, why it cannot hold the maze, or None if it can. The page words each reason as `unfit.REASON`.

    The maze is the one that was sent, or else that of the query's recipe.
    """
    board = _linked(query) if query.body is None else _opened(query).board
    repeats = ("text", "ascii") if board.is_tiles else ()  # for tiles, both give the same file as blocks does
    replay: dict[str, str | None] = {"replay": None} if query.body is None else {}  # only a recipe can be replayed
    return replay | {name: _obstacle(format, board) for name, format in FORMATS.items() if name not in repeats}


def _linked(query: Query) -> Board:
    """The query's board, with its tunnels and stairs if it has any."""
    if not query.get("weave") and not query.get("floors"):
        return board_of(query)
    with recipes_of(query) as (recipe, *_):
        return recipe.board


def _obstacle(format: Format, board: Board) -> str | None:
    try:
        format.memory_for(board, Style())
    except TooLargeError:
        return "paper" if Shows.PAPER in format.shows else "size"
    except SpanmazeError as error:
        if error.code == "board.linked":
            return "links"
        return "board" if board.shape == "square" or board.is_tiles else "squares"
    return None


def download(query: Query) -> File:
    """The maze that was sent, or else that of the query's recipe, in the query's format."""
    if query.body is not None:
        maze = _opened(query)
        return _written(maze, query, f"maze-{maze.board.size}")
    if query.get("format") == "replay":
        race = race_of(query)
        runs = ["solving", *query.solvers, query.algorithms[0]] if race.is_solving else ["replay", *query.algorithms]
        name = _stem("-".join(runs), race.maze.board, query) + ".html"
        return File(name, race_page(race, in_hebrew=query.get("lang") == "he").encode())
    with recipes_of(query) as (recipe, *_):
        maze = make(recipe, threads=1)
    return _written(maze, query, _stem(f"maze-{recipe.algorithm}", recipe.board, query))


def _stem(kind: str, board: Board, query: Query) -> str:
    """A file's name without its extension. It tells the whole recipe, so that two mazes do not share one."""
    parts = [kind, *([] if board.shape == "square" else [board.shape]), board.size, str(choose_seed(query["seed"]))]
    parts += [name + query[name] for name in OPTIONS if query.get(name)]
    if outline := query.get("word") or query.get("mask"):
        parts.append(outline if re.fullmatch("[A-Za-z0-9 ]{1,30}", outline) else f"{zlib.crc32(outline.encode()):08x}")
    return re.sub("[^a-z0-9.]+", "-", "-".join(parts).lower())[:MAX_STEM]


def _opened(query: Query) -> Maze:
    """The maze that was sent, read by the query's wall and marks, and with its start and goal, if it names any."""
    content = body_of(query)
    with blaming("file"):
        maze = read(content, wall=query.get("wall") or None, marks=query.get("marks") or None)
    return maze.with_ends(*(parse_position(query[end]) if end in query else None for end in ("start", "goal")))


def _style(format: Format, query: Query) -> StyleOptions:
    """What the query asks of a file. A format that has no look or title goes without."""
    style: StyleOptions = {"solution": "solution" in query}
    if Shows.TUBES in format.shows:
        style["look"] = look_of(query)
    if Shows.TITLE in format.shows:
        style |= {"title": query.get("title"), "language": "he" if query.get("lang") == "he" else None}
    return style


def _written(maze: Maze, query: Query, stem: str) -> File:
    format = format_named(query.get("format", "svg"))
    if format != format_for(stem + format.extension):  # several formats end in .txt
        stem += f"-{format.name}"
    if (style := _style(format, query)).get("look") == "tubes":
        stem += "-tubes"
    if "solution" in query:
        stem += "-solution"
    content, name = maze.render(format.name, **style), stem + format.extension
    if companions := format.companions(Style()):
        return File(f"{stem}-{format.name}.zip", zipped({name: content, **companions}))
    return File(name, content)
