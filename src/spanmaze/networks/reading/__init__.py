"""The way from a file to a network. The content decides what kind it is, never the extension.

A file is accepted only when one reading accounts for every line. docs/graphs.md states the rules.
"""

import re
from dataclasses import replace
from typing import Unpack

from spanmaze.base.checks import checked
from spanmaze.base.content import UNICODE, decoded, naming, read_whole
from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.files import FilePath, OpenFile
from spanmaze.base.memory import require_memory
from spanmaze.networks.network import Network
from spanmaze.networks.reading.choices import Choices, ReadingOptions

MAX_BYTES = 2_000_000_000

_EXPORT = "Export its edges as CSV: two nodes and a weight a row."
# Some of these would otherwise pass for a list of edges.
_FOREIGN = (
    (rb"\A\xd0\xcf\x11\xe0", "an old or a locked workbook", "Save it as .xlsx or as CSV UTF-8."),
    (rb"\A\x1f\x8b|\ABZh\d1AY|\A\xfd7zXZ|\A\x28\xb5\x2f\xfd", "compressed", "Unpack it first."),
    (rb"\A\x89PNG|\A\xff\xd8\xff|\AGIF8[79]a", "a picture", "For a maze, use spanmaze inspect."),
    (rb"\A(?![^\0]*graphml)\W*<(\?xml|gexf|!doctype|html|svg)", "XML or HTML", _EXPORT),
    (rb'\A\s*(\[\s*)?\{\s*"', "JSON", _EXPORT),
    (rb"^[ \t]*graph\s*\[\s", "GML", _EXPORT),
    (rb"^[ \t]*(strict\s+)?(di)?graph\b[^\n{,;]*\n?\{(?!')(?!\})", "a Graphviz file", _EXPORT),
    (rb"^\*vertices\s+\d", "a Pajek file", _EXPORT),
    (rb"\A% bip ", "a bipartite KONECT file", "Give the two sides different numbers, and delete line 1."),
)


@checked
def load_network(path: FilePath | OpenFile, **choices: Unpack[ReadingOptions]) -> Network:
    """The weighted graph or the points at a path or in an open binary file; on standard input if `path` is `-`."""
    content = read_whole(path, lambda head, size, name: _check_size(size, name))
    with naming(path):
        return read(content, **choices)


@checked
def read(content: bytes, **options: Unpack[ReadingOptions]) -> Network:
    """The graph in the bytes of a file."""
    from spanmaze.networks.reading import packed_files

    choices, wrapping = Choices(**options), ""
    if content.startswith(packed_files.GZIP):
        content, wrapping = packed_files.unzipped(content, _check_size), "gzip: "
    if content.startswith(packed_files.WORKBOOK):
        sheet, text = packed_files.sheet_of(content, choices.sheet, _check_size)
        network = _in_table(text, choices, "\t")
        read_as = network.read_as.replace(", parted by tabs", "")  # the tabs are ours, and not the user's
        return replace(network, read_as=f"{wrapping}sheet {sheet!r}: {read_as}")
    choices.forbid("text", "sheet")
    network = _in_text(_text_of(content, choices.encoding), choices)
    return replace(network, read_as=wrapping + network.read_as) if wrapping else network


def _text_of(content: bytes, encoding: str | None) -> str:
    """The text, with every line ended by a line feed."""
    for signature, kind, way_out in _FOREIGN:
        if re.search(signature, content[:2000], re.IGNORECASE | re.MULTILINE):
            raise SpanmazeError(
                "it is {kind}, which is not read as a graph. {way_out}",
                code="graph.foreign",
                kind=kind,
                way_out=way_out,
            )
    require_memory(10 * len(content), "reading this graph", "Choose a smaller file.")
    text = decoded(content, [encoding] if encoding else UNICODE)
    if text is None:
        raise SpanmazeError(
            "it is not text in {encoding}. Save it as CSV UTF-8, or name its code page, such as --encoding cp1252.",
            code="graph.notText",
            encoding=encoding or "UTF-8 or UTF-16",
        )
    text = text.lstrip("\ufeff")
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    return text if text.endswith("\n") else text + "\n"


def _in_text(text: str, choices: Choices) -> Network:
    from spanmaze.networks.reading import attributed, numbered, tsplib

    for signature, reader in (
        (attributed.GRAPHML, attributed.graphml),
        (numbered.MATRIX_MARKET, numbered.matrix_market),
        (numbered.DIMACS, numbered.dimacs),
        (tsplib.SIGNATURE, tsplib.read),
        (attributed.NETWORKX, attributed.networkx_list),
    ):
        if signature.search(text[:100_000]):
            return reader(text, choices)
    return _in_table(text, choices)


def _in_table(text: str, choices: Choices, separator: str | None = None) -> Network:
    from spanmaze.networks.reading import edge_list, matrix, point_list
    from spanmaze.networks.reading.heading import heading_of
    from spanmaze.networks.reading.table import Table

    table = Table(text, separator, choices.comments is not False)
    if not table.head:
        raise SpanmazeError(
            "it is empty, but for any comments. Give an edge a line: two nodes and a weight.", code="graph.empty"
        )
    if choices.layout in (None, "matrix") and (network := matrix.read(table, choices)):
        return network
    heading = heading_of(table, choices.header)
    if (layout := point_list.layout_of(heading, choices)) != "edges":
        return point_list.read(table, heading, layout, choices)
    return edge_list.read(table, heading, choices)


def _check_size(size: int, name: str = "its content") -> None:
    if size > MAX_BYTES:
        raise TooLargeError(f"{name} is larger than the limit of {MAX_BYTES // 10**9} GB. Pass its arrays in Python.")
    require_memory(4 * size, f"reading {name}", "Choose a smaller file.")
