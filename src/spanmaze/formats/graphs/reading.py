"""The way from a file to a network. The content decides what kind it is, never the extension."""

import re
from dataclasses import fields, replace
from typing import Any

from spanmaze.base.content import UNICODE, decoded, naming, read_whole
from spanmaze.base.errors import SpanmazeError, TooLargeError, look_up
from spanmaze.base.files import FilePath
from spanmaze.base.memory import require_memory
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.foreign import refuse_foreign
from spanmaze.networks.network import Network

MAX_BYTES = 2_000_000_000
BYTES_A_CELL = 60


def load_network(path: FilePath, **choices: Any) -> Network:
    """Read a weighted graph from a file, or from standard input if `path` is `-`."""
    content = read_whole(path, _check_size)
    with naming(path):
        return read(content, **choices)


def read(content: bytes, **options: Any) -> Network:
    """The graph in the bytes of a file."""
    for name in options:
        look_up("option", name, {field.name: field for field in fields(Choices)})
    choices = Choices(**options)
    refuse_foreign(content)
    cells = len(content) - len(content.translate(None, b",;|\t\n\r "))
    require_memory(4 * len(content) + BYTES_A_CELL * cells, "reading this graph", "Choose a smaller file.")
    text = decoded(content, [choices.encoding] if choices.encoding else UNICODE)
    if text is None:
        raise SpanmazeError(
            f"it is not text in {choices.encoding or 'UTF-8 or UTF-16'}. "
            "Save it as CSV UTF-8, or name its code page, such as --encoding cp1252."
        )
    return _parsed(text.lstrip("\ufeff"), choices)


def _parsed(text: str, choices: Choices) -> Network:
    from spanmaze.formats.graphs import adjacency, dimacs, edge_list, matrix_market, networkx_list, squares
    from spanmaze.formats.graphs.table import table_of

    head = re.sub("\r\n?", "\n", text[:100_000])
    for kind, reader in ((matrix_market, matrix_market.read), (dimacs, dimacs.read)):
        if kind.SIGNATURE.search(head):
            return reader(table_of(text, " "), choices)
    if networkx_list.SIGNATURE.search(head):
        text = networkx_list.with_plain_weights(text, choices.weight)
        choices = replace(choices, weight=None, layout="edges", header=False)
    table = table_of(text)
    if matrix := squares.find(table, choices):
        choices.forbid("a matrix", "weight", "nodes")
        return adjacency.read(matrix, table.separator, choices)
    choices.forbid("an edge list", "no_edge")
    return edge_list.read(table, choices)


def _check_size(head: bytes, size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise TooLargeError(f"{name} is larger than the limit of {MAX_BYTES // 10**9} GB. Pass its arrays in Python.")
    require_memory(4 * size, f"reading {name}", "Choose a smaller file.")
