"""Files that hold a graph in a form that is not read. Some would otherwise pass for a list of edges."""

import re

from spanmaze.base.errors import SpanmazeError

_EXPORT = "Export its edges as CSV: two nodes and a weight a row."
_KINDS = (
    (rb"\APK\x03\x04|\A\xd0\xcf\x11\xe0", "a workbook or an archive", "Save the sheet as CSV UTF-8, or unpack it."),
    (rb"\A\x1f\x8b|\ABZh\d1AY|\A\xfd7zXZ", "compressed", "Unpack it first."),
    (rb"\A\x89PNG|\A\xff\xd8\xff|\AGIF8[79]a", "a picture", "For a maze, use spanmaze inspect."),
    (rb"\A\W*<(\?xml|graphml|gexf|!doctype|html)", "XML or HTML", _EXPORT),
    (rb'\A\s*(\[\s*)?\{\s*"', "JSON", _EXPORT),
    (rb"^\s*graph\s*\[\s", "GML", _EXPORT),
    (rb"^\s*(strict\s+)?(di)?graph\b[^\n{,;]*\n?\{(?!')(?!\})", "a Graphviz file", _EXPORT),
    (rb"^\*vertices\s+\d", "a Pajek file", _EXPORT),
    (rb"^\s*(node_coord|edge_weight)_section", "a TSPLIB file", _EXPORT),
    (rb"\A% bip ", "a bipartite KONECT file", "Give the two sides different numbers, and delete line 1."),
)


def refuse_foreign(content: bytes) -> None:
    for signature, kind, way_out in _KINDS:
        if re.search(signature, content[:2000], re.IGNORECASE | re.MULTILINE):
            raise SpanmazeError(f"it is {kind}, which mst does not read. {way_out}")
