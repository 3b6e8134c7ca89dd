"""The web application: its routes, and whom it answers."""

import mimetypes
from collections.abc import Collection
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from spanmaze.base.errors import SpanmazeError
from spanmaze.player import pages
from spanmaze.playground import api, odds

WEB = Path(__file__).parent / "web"

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def create_app(names: Collection[str] = ()) -> Starlette:
    """The playground. It answers to localhost, to the address that a request arrived at, and to `names`."""

    async def guard(request: Request, call_next: RequestResponseEndpoint) -> Response:
        arrived_at, _ = request.scope["server"]
        as_ipv4 = arrived_at.removeprefix("::ffff:")  # an IPv6 socket writes an IPv4 address so
        if _host(request) not in {"localhost", arrived_at, as_ipv4, *names}:
            return api.as_json({"error": "This server does not answer to that host name."}, 400)
        if request.url.path.startswith("/api/") and _is_foreign(request):
            return api.as_json({"error": "This server answers only its own page."}, 403)
        response = await call_next(request)
        response.headers.update(_HEADERS)
        return response

    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and then no module loads
    app = Starlette(
        routes=[
            Mount("/api/odds", routes=odds.ROUTES),
            Mount("/api", routes=api.ROUTES),
            # The same paths as in the source tree, so that the page's imports hold in both.
            Mount("/player/web", StaticFiles(directory=pages.WEB)),
            Mount("/playground/web", StaticFiles(directory=WEB)),
            Route("/", lambda request: FileResponse(WEB / "index.html")),
        ],
        middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)],
        exception_handlers={SpanmazeError: _refuse, HTTPException: _refuse, ClientDisconnect: _hung_up},
    )
    app.state.lab = None
    return app


def _host(request: Request) -> str:
    """The Host header without its port, or an IPv6 address's brackets."""
    host = request.headers.get("host", "").lower()
    name, _, port = host.rpartition(":")
    return (name if port.isdigit() else host).strip("[]")


def _is_foreign(request: Request) -> bool:
    """Whether a page of another host or port sent it. Over plain HTTP, a browser may say so only in Origin."""
    host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
        return True
    return request.headers.get("sec-fetch-site") in ("cross-site", "same-site")


def _hung_up(request: Request, error: Exception) -> Response:
    """The browser left in the middle of its request, so nobody reads this."""
    return Response(status_code=400)


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return api.as_json({"error": f"{error.detail}."}, error.status_code)
    sentence = str(error)
    return api.as_json({"error": sentence[:1].upper() + sentence[1:], "field": getattr(error, "field", None)}, 400)
