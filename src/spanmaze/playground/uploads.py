"""Files that the page sends. They are never stored: the page sends a file again with each question about it."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.formats.reading import read
from spanmaze.mazes.maze import Maze
from spanmaze.playground.query import FieldError, ends_of

MAX_UPLOAD = 10_000_000  # bytes


async def body_of(request: Request, limit: int = MAX_UPLOAD, thing: str = "file", field: str = "upload") -> bytes:
    """Reading stops as soon as there is too much."""
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > limit:
            cause = TooLargeError(f"the {thing} is larger than {limit // 10**6} MB. Choose a smaller one.")
            raise FieldError(field, cause)
    return bytes(content)


async def maze_of(request: Request) -> Maze:
    """The maze in the body, read by the query's wall and marks, and with its start and goal, if it names any."""
    content, query = await body_of(request), request.query_params
    try:
        maze = await run_in_threadpool(read, content, wall=query.get("wall") or None, marks=query.get("marks") or None)
    except SpanmazeError as error:
        raise FieldError("file", error) from None
    return maze.with_ends(*ends_of(query))
