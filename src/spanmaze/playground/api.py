"""What the page asks for. Starlette runs each plain function on a thread, so none holds up another."""

import asyncio
import mimetypes
import sys
from collections.abc import Iterable
from contextlib import suppress

import msgspec
import numpy as np
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.boards.masked import Masked
from spanmaze.boards.shapes import SHAPES
from spanmaze.drawing.style import Style
from spanmaze.formats.table import FORMATS, format_named
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.difficulty import LEVELS
from spanmaze.mazes.generate import make
from spanmaze.player.data import MAX_REPLAY_CELLS, ReplayTooLongError, game_data, replay_data
from spanmaze.player.pages import replay_page
from spanmaze.playground.masks import pack
from spanmaze.playground.query import MAX_RINGS, MAX_SIDE, FieldError, board_of, recipes_of

MAX_UPLOAD = 10_000_000  # bytes


def choices(request: Request) -> Response:
    names: dict[str, Iterable[str]] = {
        "algorithms": ALGORITHMS,
        "formats": FORMATS,
        "shapes": SHAPES,
        "difficulties": LEVELS,
    }
    limits = {"cells": MAX_REPLAY_CELLS, "side": MAX_SIDE, "rings": MAX_RINGS, "upload": MAX_UPLOAD}
    return as_json({name: list(table) for name, table in names.items()} | {"limits": limits})


async def mask(request: Request) -> Response:
    """Fit the query's word, or else the picture in the body, to a board. The answer goes in the address."""
    picture = bytearray()
    async for chunk in request.stream():
        picture += chunk
        if len(picture) > MAX_UPLOAD:
            limit = f"{MAX_UPLOAD // 10**6} MB"
            raise FieldError("upload", TooLargeError(f"the picture is larger than {limit}. Choose a smaller file."))
    query = request.query_params
    board = await run_in_threadpool(board_of, query, None if query.get("word") else bytes(picture))
    cells = board.mask if isinstance(board, Masked) else np.ones(board.cell_count, np.bool_)
    return as_json({"size": board.size, "mask": pack(cells)})


def formats(request: Request) -> Response:
    """Those that can hold the board."""
    board, fitting = board_of(request.query_params), []
    for name, format in FORMATS.items():
        with suppress(SpanmazeError):
            format.writer.check(board, Style())
            fitting.append(name)
    return as_json(fitting)


def replay(request: Request) -> Response:
    try:
        return as_json(replay_data(recipes_of(request.query_params)))
    except ReplayTooLongError as error:
        raise FieldError("replay", error) from None


def game(request: Request) -> Response:
    return as_json(game_data(make(recipes_of(request.query_params)[0], threads=1)))


def download(request: Request) -> Response:
    query = request.query_params
    recipes = recipes_of(query)
    stem = f"{recipes[0].board.size}-{recipes[0].seed}"
    if query.get("format") == "replay":
        return _attachment(replay_page(recipes).encode(), f"replay-{stem}.html")
    format = format_named(query.get("format", "svg"))
    content = make(recipes[0], threads=1).render(format.name, solution="solution" in query)
    return _attachment(content, f"maze-{recipes[0].algorithm}-{stem}{format.extension}")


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


def _attachment(content: bytes, name: str) -> Response:
    media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return Response(content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'})


ROUTES = [Route(f"/{endpoint.__name__}", endpoint) for endpoint in (choices, formats, replay, game, download, lab)]
ROUTES.append(Route("/mask", mask, methods=["POST"]))
