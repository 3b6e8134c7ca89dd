"""The service as a browser's worker calls it; see `web/python/worker.js`."""

from typing import Any
from urllib.parse import parse_qsl

import msgspec

from spanmaze.playground import code
from spanmaze.playground.service import CALLS, Refusal, answer

_NOT_HERE = ("PIL", "flint", "openpyxl", "scipy")  # these have no build for a browser, or are left out


def call(name: str, query: str, body: Any = None) -> tuple[int, bytes, dict[str, str]]:
    """The status, the content and the headers that a server would send. `body` is JavaScript's bytes."""
    pairs = parse_qsl(query, keep_blank_values=True)
    try:
        reply = answer(name, pairs, None if body is None else body.to_bytes(), CALLS | code.CALLS)
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in _NOT_HERE:
            raise
        reply = Refusal("This file needs the installed program, spanmaze.", "installed")
    except MemoryError:
        reply = Refusal("This needs more memory than a browser gives. Use the installed program.", "installed")
    if isinstance(reply, Refusal):
        return 400, msgspec.json.encode(reply._asdict()), {}
    return 200, reply.content, reply.headers
