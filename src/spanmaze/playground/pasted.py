"""A graph pasted into the page: the figures of its spanning forest, and the replay."""

from decimal import Decimal
from typing import Any

from starlette.datastructures import QueryParams

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.networks.drawing.diagram import number_text
from spanmaze.networks.drawing.svg import is_drawable
from spanmaze.networks.reading import read
from spanmaze.networks.replay import network_data
from spanmaze.networks.writing import forest_csv
from spanmaze.player.data import Data
from spanmaze.playground.query import FieldError

MAX_PASTED = 1_000_000  # bytes

_ANSWERS = {"yes": True, "no": False}


def spanned(content: bytes, query: QueryParams) -> Data:
    """The figures go as text, since JavaScript would round them. A graph too large to draw has no replay."""
    maximum = look_up("maximum", query.get("maximum", "no"), _ANSWERS)
    header, merge, comments = (
        look_up(name, query[name], _ANSWERS) if name in query else None
        for name in ("header", "merge-names", "comments")
    )
    nodes = query["nodes"].split(",") if "nodes" in query else None
    words: dict[str, Any] = {
        name.replace("-", "_"): query.get(name) for name in ("weight", "layout", "decimal", "no-edge")
    }
    try:
        network = read(content, header=header, merge_names=merge, comments=comments, nodes=nodes, **words)
        forest = network.span(maximum=maximum)
        summary = forest.summary()
    except SpanmazeError as error:
        raise FieldError("graph", error) from None
    return {
        "figures": {name: number_text(Decimal(value)) for name, value in summary.items() if value is not None},
        "read_as": network.read_as,
        "csv": forest_csv(forest).decode(),
        "replay": network_data(forest.network, maximum) if is_drawable(forest.network) else None,
    }
