"""What the page asks for. Starlette runs each plain function on a thread, so none holds up another."""

import asyncio
import sys
from collections.abc import Iterable

import msgspec
import numpy as np
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.shapes import SHAPES
from spanmaze.formats.table import FORMATS, Shows
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.difficulty import LEVELS
from spanmaze.mazes.generate import make
from spanmaze.mazes.maze import Maze
from spanmaze.player.data import MAX_GAME_CELLS, MAX_REPLAY_CELLS, ReplayTooLongError, game_data, maze_data, replay_data
from spanmaze.playground.downloads import download, formats
from spanmaze.playground.masks import pack
from spanmaze.playground.pasted import MAX_PASTED, spanned
from spanmaze.playground.query import MAX_RINGS, MAX_SIDE, FieldError, board_of, recipes_of
from spanmaze.playground.uploads import MAX_UPLOAD, body_of, maze_of


def choices(request: Request) -> Response:
    names: dict[str, Iterable[str]] = {
        "algorithms": ALGORITHMS,
        "formats": FORMATS,
        "tiled": [name for name, format in FORMATS.items() if format.is_tiles],
        "solvable": [name for name, format in FORMATS.items() if Shows.SOLUTION in format.shows],
        "shapes": SHAPES,
        "difficulties": LEVELS,
    }
    limits = {
        "cells": MAX_REPLAY_CELLS,
        "side": MAX_SIDE,
        "rings": MAX_RINGS,
        "upload": MAX_UPLOAD,
        "pasted": MAX_PASTED,
    }
    return as_json({name: list(table) for name, table in names.items()} | {"limits": limits})


async def mask(request: Request) -> Response:
    """Fit the query's word, or else the picture in the body, to a board. The answer goes in the address."""
    picture = await body_of(request)
    query = request.query_params
    board = await run_in_threadpool(board_of, query, None if query.get("word") else picture)
    cells = board.cells_on_base(np.ones(board.cell_count, np.bool_))
    return as_json({"size": board.size, "mask": pack(cells)})


async def inspect(request: Request) -> Response:
    """What is known of the maze file in the body and, if a page can hold it, the maze to play."""
    return await run_in_threadpool(_findings, await maze_of(request))


def _findings(maze: Maze) -> Response:
    found = {"report": maze.inspect(), "game": None}
    if maze.board.cell_count > MAX_GAME_CELLS:
        return as_json(found)
    rows, columns = maze.board.locate(np.arange(maze.board.cell_count))
    places = {"rows": rows.searchsorted(np.arange(rows[-1] + 1)).tolist(), "columns": columns.tolist()}
    return as_json({**found, **places, "game": maze_data(maze)})


async def graph(request: Request) -> Response:
    content = await body_of(request, MAX_PASTED, "list", "pasted")
    return as_json(await run_in_threadpool(spanned, content, request.query_params))


def replay(request: Request) -> Response:
    try:
        return as_json(replay_data(recipes_of(request.query_params)))
    except ReplayTooLongError as error:
        raise FieldError("replay", error) from None


def game(request: Request) -> Response:
    return as_json(game_data(make(recipes_of(request.query_params)[0], threads=1)))


async def lab(request: Request) -> Response:
    """Everyone who asks while a measurement is under way shares it."""
    state = request.app.state
    if state.lab is None or state.lab.done():
        state.lab = asyncio.create_task(_measure())
    return Response(await asyncio.shield(state.lab), media_type="application/json")


async def _measure() -> bytes:
    """In a process of its own, where other requests cannot disturb its clock."""
    command = (sys.executable, "-m", "spanmaze", "lab", "--json", "--seed", "1")
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    output, _ = await process.communicate()
    if process.returncode:
        raise SpanmazeError("the measurement was interrupted. Try again.")
    return output


def as_json(data: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, media_type="application/json")


ROUTES = [
    *(Route(f"/{endpoint.__name__}", endpoint) for endpoint in (choices, replay, game, lab)),
    *(Route(f"/{endpoint.__name__}", endpoint, methods=["POST"]) for endpoint in (mask, inspect, graph)),
    *(Route(f"/{endpoint.__name__}", endpoint, methods=["GET", "POST"]) for endpoint in (formats, download)),
]
