"""What the page asks for. Starlette runs each plain function on a thread, so none holds up another."""

import asyncio
import mimetypes
import sys

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.table import FORMATS, format_named
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.generate import make
from spanmaze.player.data import game_data, replay_data
from spanmaze.player.pages import replay_page
from spanmaze.playground.query import MAX_SIDE, recipes_of


def choices(request: Request) -> Response:
    return as_json({"algorithms": list(ALGORITHMS), "formats": list(FORMATS), "maxSide": MAX_SIDE})


def replay(request: Request) -> Response:
    return as_json(replay_data(recipes_of(request.query_params)))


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


ROUTES = [Route(f"/{endpoint.__name__}", endpoint) for endpoint in (choices, replay, game, download, lab)]
