"""Saving from the page. A GET is about the query's recipe, and a POST about the maze file in its body."""

import mimetypes
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.formats.companions import zipped
from spanmaze.formats.table import FORMATS, format_named
from spanmaze.mazes.generate import make
from spanmaze.mazes.maze import Maze
from spanmaze.player.pages import replay_page
from spanmaze.playground.query import board_of, recipes_of
from spanmaze.playground.uploads import maze_of


async def formats(request: Request) -> Response:
    """Those that can hold the board."""
    if request.method == "POST":
        return JSONResponse(await run_in_threadpool(_fitting, (await maze_of(request)).board))
    return JSONResponse(await run_in_threadpool(lambda: [*_fitting(board_of(request.query_params)), "replay"]))


async def download(request: Request) -> Response:
    if request.method == "POST":
        maze = await maze_of(request)
        return await run_in_threadpool(_written, maze, request.query_params, f"maze-{maze.board.size}")
    return await run_in_threadpool(_made, request.query_params)


def _fitting(board: Board) -> list[str]:
    fitting = []
    for name, format in FORMATS.items():
        with suppress(SpanmazeError):
            format.writer.check(board, Style())
            fitting.append(name)
    repeats = ("text", "ascii") if board.is_tiles else ()  # they would be blocks too
    return [name for name in fitting if name not in repeats]


def _made(query: QueryParams) -> Response:
    recipes = recipes_of(query)
    stem = f"{recipes[0].board.size}-{recipes[0].seed}"
    if query.get("format") == "replay":
        return _attachment(replay_page(recipes).encode(), f"replay-{stem}.html")
    return _written(make(recipes[0], threads=1), query, f"maze-{recipes[0].algorithm}-{stem}")


def _written(maze: Maze, query: QueryParams, stem: str) -> Response:
    format = format_named(query.get("format", "svg"))
    content, name = maze.render(format.name, solution="solution" in query), stem + format.extension
    if format.companions:
        return _attachment(zipped({name: content, **format.companions}), f"{stem}-{format.name}.zip")
    return _attachment(content, name)


def _attachment(content: bytes, name: str) -> Response:
    media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return Response(content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'})
