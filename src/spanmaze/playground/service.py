"""Every call that the page can make. Plain data goes in and comes out, so a server or a browser worker can carry it."""

from collections.abc import Callable, Iterable
from mimetypes import guess_type
from typing import NamedTuple, TypeAlias

import msgspec
import numpy as np

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.boards.shapes import SHAPES
from spanmaze.drawing.style import LOOKS
from spanmaze.formats.table import FORMATS, Shows
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.generate import make
from spanmaze.mazes.recipe import OPTIONS, Recipe
from spanmaze.mazes.solvers import SOLVERS
from spanmaze.player.data import MAX_REPLAY_CELLS, Data, game_data, race_data
from spanmaze.playground import files, odds
from spanmaze.playground.examples import EXAMPLES
from spanmaze.playground.masks import mask_text
from spanmaze.playground.query import MAX_RINGS, MAX_SIDE, Query, board_of, look_of, race_of, recipes_of

Calls: TypeAlias = dict[str, Callable[[Query], object]]


class Reply(NamedTuple):
    content: bytes
    media_type: str = "application/json"
    file_name: str | None = None  # of a download

    @property
    def headers(self) -> dict[str, str]:
        download = {"Content-Disposition": f'attachment; filename="{self.file_name}"'} if self.file_name else {}
        return {"Content-Type": self.media_type, **download}


class Refusal(NamedTuple):
    error: str  # the sentence that the command would give
    field: str | None = None  # the control at fault
    code: str | None = None  # with the values, what the page words; see `web/refusals/`
    values: dict[str, object] | None = None


def answer(
    name: str, pairs: Iterable[tuple[str, str]] = (), body: bytes | None = None, calls: Calls | None = None
) -> Reply | Refusal:
    """The outcome of the call `name`. `pairs` are those of an address's query, and `body` is a file, if one is sent.

    >>> answer("game", [("size", "5"), ("seed", "1"), ("loops", "2")])[:3]
    ('Loops is a share, from 0 to 1, not 2.', 'loops', 'option.share')
    """
    try:
        result = look_up("call", name, calls or CALLS)(Query(pairs, body))
    except SpanmazeError as error:
        sentence = str(error)
        return Refusal(sentence[:1].upper() + sentence[1:], getattr(error, "field", None), error.code, error.values)
    if isinstance(result, files.File):
        return Reply(result.content, guess_type(result.name)[0] or "application/octet-stream", result.name)
    return Reply(msgspec.json.encode(result))


def choices(query: Query) -> Data:
    """What the page's controls offer; see `web/choices.js`. Finishes are listed in the order in which they apply."""
    options = sorted(OPTIONS.items(), key=lambda pair: pair[1].finish.number if pair[1].finish else np.inf)
    sizes = {"cells": MAX_REPLAY_CELLS, "side": MAX_SIDE, "rings": MAX_RINGS}
    return {
        "algorithms": list(ALGORITHMS),
        "solvers": list(SOLVERS),
        "formats": list(FORMATS),
        "tiled": [name for name, format in FORMATS.items() if format.is_tiles],
        "solvable": [name for name, format in FORMATS.items() if Shows.SOLUTION in format.shows],
        "shapes": list(SHAPES),
        "looks": list(LOOKS),
        "options": [
            {"name": name, "kind": option.kind.metavar, "default": getattr(Recipe, name)}
            | {"offered": option.offered, "shapesTree": option.shapes_tree}
            for name, option in options
        ],
        "examples": EXAMPLES,
        "limits": sizes | {"upload": files.MAX_UPLOAD, "pasted": files.MAX_PASTED},
    }


def mask(query: Query) -> Data:
    """The size and the packed mask of a board fitted to the query's word, or else to the picture sent."""
    board = board_of(query, None if query.get("word") else files.body_of(query))
    return {"size": board.size, "mask": mask_text(board)}


def replay(query: Query) -> Data:
    return race_data(race_of(query))


def game(query: Query) -> Data:
    with recipes_of(query) as recipes:
        return game_data(make(recipes[0], threads=1), look=look_of(query))


CALLS: Calls = {
    "choices": choices,
    "mask": mask,
    "replay": replay,
    "game": game,
    "inspect": files.inspect,
    "graph": files.graph,
    "formats": files.formats,
    "download": files.download,
    "odds/census": odds.census,
    "odds/tallies": odds.tallies,
}
