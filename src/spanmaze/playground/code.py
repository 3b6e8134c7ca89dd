"""The calls of the Code tab. Only `in_browser` offers them, so a visitor's code never reaches a server."""

import linecache
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from typing import Any, cast

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.classroom.check import check_generator, check_solver
from spanmaze.classroom.picture import as_svg
from spanmaze.classroom.streams import Tail
from spanmaze.mazes.generate import make
from spanmaze.mazes.own_code import places_of, told
from spanmaze.player.data import Data, race_data
from spanmaze.player.races import making, solving
from spanmaze.playground.query import Query, recipes_of
from spanmaze.playground.service import Calls

FILE = "your code"
_FUNCTIONS = {"generator": "my_generator", "solver": "my_solver"}


def run(query: Query) -> Data:
    """The code as a replay, beside the query's algorithm or solver."""
    with recipes_of(query) as (recipe, *_):
        maze = make(recipe, threads=1) if query.get("kind") == "solver" else None
    with _reporting() as found:
        function = _function(query)
        if maze:
            found["replay"] = race_data(solving(maze, [function, *query.solvers]))
        else:
            found["replay"] = race_data(making([replace(recipe, algorithm=function), recipe]))
    return found


def check(query: Query) -> Data:
    """The checker's verdict on the code. A generator is also held to the probabilities of `like`, if that is given."""
    with _reporting() as found:
        function, like = _function(query), cast(Any, query.get("like"))
        verdict = check_solver(function) if query["kind"] == "solver" else check_generator(function, like)
        found["verdict"] = {name: getattr(verdict, name) for name in ("ok", "sentence", "notes")}
        found["picture"] = verdict.case and as_svg(verdict.case, verdict.sentence)
        found["line"] = verdict.place and verdict.place.line
        print(verdict.printed, end="")
    return found


def _function(query: Query) -> Any:
    source, name = (query.body or b"").decode(), look_up("kind", query.get("kind", ""), _FUNCTIONS)
    linecache.cache[FILE] = len(source), None, source.splitlines(True), FILE  # so that its lines can be quoted
    names = {"__name__": "your_code"}
    exec(compile(source, FILE, "exec"), names)
    if not callable(function := names.get(name)):
        raise SpanmazeError(f"there is no function called {name}. Give yours that name.")
    return function


@contextmanager
def _reporting() -> Iterator[Data]:
    """An answer to fill in. It gets what the code printed and, if it fails, the `mistake` and its `line`."""
    found: Data = {}
    printed = Tail()
    with redirect_stdout(stream := printed.for_text()), redirect_stderr(stream):
        try:
            yield found
        except BaseException as error:
            lines = [place.line for place in places_of(error) if place.file == FILE]
            found["mistake"] = str(error) if isinstance(error, SpanmazeError) else told(error)
            found["line"] = lines[-1] if lines else None
    found["printed"] = printed.text


CALLS: Calls = {"code/run": run, "code/check": check}
