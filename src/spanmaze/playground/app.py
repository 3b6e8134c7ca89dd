"""The service over HTTP: its routes, and whom it answers."""

import asyncio
import mimetypes
import sys
from collections.abc import Collection
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spanmaze.base.errors import SpanmazeError
from spanmaze.player import pages
from spanmaze.playground import runtime
from spanmaze.playground.archives import with_archives
from spanmaze.playground.files import MAX_UPLOAD
from spanmaze.playground.service import CALLS, Refusal, answer

WEB = Path(__file__).parent / "web"

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
    "img-src 'self' data: blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def create_app(names: Collection[str] = ()) -> Starlette:
    """The playground. It answers to localhost, to the address that a request arrived at, and to `names`."""
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and then no module loads
    app = Starlette(
        routes=[
            *(Route(f"/api/{name}", _call, methods=["GET", "POST"]) for name in CALLS),
            Route("/api/lab", _lab),
            # The same paths as in the source tree, so that the page's imports hold in both.
            Mount("/player/web", StaticFiles(directory=pages.WEB)),
            Mount("/playground/web", StaticFiles(directory=WEB)),
            Route("/runtime/{name}", _runtime),
            Route("/", _index),
        ],
        middleware=[Middleware(_guarded, names)],
        exception_handlers={HTTPException: lambda _, error: _refuse(f"{error.detail}.", status=error.status_code)},
    )
    app.state.lab = app.state.runtime = None
    return app


def _guarded(app: ASGIApp, names: Collection[str]) -> ASGIApp:
    """The app, which refuses strangers and adds `_HEADERS`. Starlette's `BaseHTTPMiddleware` would slow every file."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await (_refusal_of(HTTPConnection(scope), names) or app)(scope, receive, send_with_headers)

    return guarded


def _refusal_of(request: HTTPConnection, names: Collection[str]) -> Response | None:
    arrived_at, _ = request.scope["server"]
    as_ipv4 = arrived_at.removeprefix("::ffff:")  # the prefix that an IPv6 socket gives an IPv4 address
    if _host(request) not in {"localhost", arrived_at, as_ipv4, *names}:
        return _refuse("This server does not answer to that host name.")
    if request.url.path.startswith("/api/") and _is_foreign(request):
        return _refuse("This server answers only its own page.", status=403)
    return None


def _index(request: Request) -> Response:
    """The page. It offers the Code tab if a browser's Python is at hand."""
    page = (WEB / "index.html").read_text("utf-8")
    return HTMLResponse(page.replace("<html", "<html data-runtime") if runtime.is_cached() else page)


def _runtime(request: Request) -> Response:
    """A file of the browser's Python. The visitor's code runs in that, and never here."""
    state, name = request.app.state, request.path_params["name"]
    try:
        state.runtime = state.runtime or with_archives(runtime.of_folder(runtime.cache()))
        return Response(state.runtime[name], media_type=mimetypes.guess_type(name)[0])
    except (SpanmazeError, KeyError):
        raise HTTPException(404) from None


async def _call(request: Request) -> Response:
    """The service's answer. It is worked out on a thread, so that no request holds up another."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_UPLOAD:  # the service will refuse it, so the rest is not read
                break
    except ClientDisconnect:
        return _refuse("The request was cut short.")
    name, pairs = request.url.path.removeprefix("/api/"), request.query_params.multi_items()
    reply = await run_in_threadpool(answer, name, pairs, bytes(body) if request.method == "POST" else None)
    if isinstance(reply, Refusal):
        return JSONResponse(reply._asdict(), 400)
    return Response(reply.content, headers=reply.headers)


async def _lab(request: Request) -> Response:
    """The lab's timings. Everyone who asks while a measurement is under way shares it."""
    state = request.app.state
    if state.lab is None or state.lab.done():
        state.lab = asyncio.create_task(_measure())
    if timings := await asyncio.shield(state.lab):
        return Response(timings, media_type="application/json")
    return JSONResponse(Refusal("The measurement was interrupted. Try again.", code="lab.interrupted")._asdict(), 400)


async def _measure() -> bytes | None:
    """The lab's JSON, from a process of its own, where other requests cannot disturb its clock.

    `-P` keeps it from importing a file of the current folder, such as a student's `random.py`.
    """
    command = [sys.executable, "-P", "-m", "spanmaze", "lab", "--json", "--seed", "1"]
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    output, _ = await process.communicate()
    return None if process.returncode else output


def _host(request: HTTPConnection) -> str:
    """The Host header without its port, or an IPv6 address's brackets."""
    host = request.headers.get("host", "").lower()
    name, _, port = host.rpartition(":")
    return (name if port.isdigit() else host).strip("[]")


def _is_foreign(request: HTTPConnection) -> bool:
    """Whether a page of another host or port sent it. Over plain HTTP, a browser may say so only in Origin."""
    host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
        return True
    return request.headers.get("sec-fetch-site") in ("cross-site", "same-site")


def _refuse(sentence: str, status: int = 400) -> Response:
    return JSONResponse(Refusal(sentence)._asdict(), status)
