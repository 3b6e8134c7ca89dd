"""A spanning forest as a table, a picture or a replay."""

import csv
import io
from collections.abc import Callable
from pathlib import Path

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_writable, write_whole
from spanmaze.networks.names import guarded
from spanmaze.networks.network import Forest


@checked
def save_forest(forest: Forest, path: FilePath) -> None:
    """Write the chosen edges as .csv, draw them on the graph as .svg, or replay their choice as .html."""
    write_whole(path, renderer_for(path)(forest))


def renderer_for(path: FilePath) -> Callable[[Forest], bytes]:
    """The function that gives this file's bytes. Whatever would stop the file being written is refused now."""
    if path == "-":
        return forest_csv
    renderers = {".csv": forest_csv, ".svg": _svg, ".html": _html}
    if (extension := Path(path).suffix.lower()) not in renderers:
        raise SpanmazeError(f"a forest cannot be written as {path}. Choose from {', '.join(renderers)}.")
    check_writable(path)
    return renderers[extension]


def forest_csv(forest: Forest) -> bytes:
    table = io.StringIO()
    table.write("source,target,weight\r\n")
    rows = ((guarded(a), guarded(b), weight) for a, b, weight in forest.edges())
    csv.writer(table, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    text = table.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # without the mark, Excel garbles the names


def _svg(forest: Forest) -> bytes:
    from spanmaze.networks.drawing.svg import network_svg

    return network_svg(forest.network, forest.chosen).encode()


def _html(forest: Forest) -> bytes:
    from spanmaze.networks.replay import network_page

    return network_page(forest.network, forest.maximum, forest.algorithm).encode()
