"""GraphML and NetworkX's `write_edgelist`, whose edges have named attributes in place of columns."""

import ast
import re

import numpy as np

from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.networks.network import Network
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.column import Column, fault, packed
from spanmaze.networks.reading.numbers import numbers_of
from spanmaze.networks.reading.table import Table

GRAPHML = re.compile(r"\A\s*<[^\0]*?(?<=[<:])graphml\b")
# A line that ends in a dictionary, or that begins with two tuples.
NETWORKX = re.compile(r"\A(#.*\n|\s)*+([^{\n]+[ \t,;|]\{('.*)?\} *$|\(.*?,.*?\)[ \t,;|]\(.*,)", re.MULTILINE)

_TUPLE = r"\((?:[^()]|\([^()]*\))*\)"
_TUPLES = re.compile(rf"({_TUPLE})[ \t,;|]+({_TUPLE})[ \t,;|]*(\S*)")
_ONE_NUMBER = re.compile(r"\{'(\w+)': ([-+.\de]+)\}")

Edge = tuple[int, str, str, dict[str, str]]  # its line, its nodes and its attributes


def networkx_list(text: str, choices: Choices) -> Network:
    """Lines such as `a b {'weight': 3}` and `(0, 1) (1, 1) {}`."""
    lines = [
        (line, *row.strip().partition("{"))
        for line, row in enumerate(text.split("\n"), 1)
        if row.strip() and not (row.lstrip().startswith("#") and choices.comments is not False)
    ]
    # With a 1 in place of its attributes, each line is a row of a table, and shows the separator.
    table = Table("".join(f"{nodes}1\n" for _, nodes, _, _ in lines[:200]))
    edges = []
    for line, nodes, brace, rest in lines:
        *ends, weight = (
            found.groups() if (found := _TUPLES.fullmatch(nodes)) else [*table.cells_of(f"{nodes}1")[:-1], ""]
        )
        if len(ends) != 2 or not all(ends) or not (found or brace) or (weight and brace):
            raise fault(line, "is not two nodes and attributes such as {{'weight': 3}}", code="networkx.row")
        attributes = _attributes(brace + rest, line) if brace else {"weight": weight} if weight else {}
        edges.append((line, ends[0], ends[1], attributes))
    return _network([], edges, choices, Phrase("NetworkX edge list", code="read.networkx"))


def _attributes(text: str, line: int) -> dict[str, str]:
    """The keys and values of a dictionary, as text. Python's own parser takes it apart, and runs nothing in it."""
    if found := _ONE_NUMBER.fullmatch(text):
        return {found[1]: found[2]}
    try:
        parsed = ast.parse(text, mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        parsed = None
    if not isinstance(parsed, ast.Dict):
        raise fault(line, "does not end in attributes such as {{'weight': 3}}", code="networkx.row")
    return {_spelling(key): _spelling(value) for key, value in zip(parsed.keys, parsed.values, strict=True) if key}


def _spelling(node: ast.expr) -> str:
    """`np.float64(2.5)`, `Decimal('2.5')` and `'2.5'` are all 2.5."""
    if isinstance(node, ast.Call) and len(node.args) == 1:
        node = node.args[0]
    return ast.unparse(node).strip("'")


def graphml(text: str, choices: Choices) -> Network:
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root = ElementTree.fromstring(text.lstrip())
    except (ElementTree.ParseError, DefusedXmlException) as error:
        raise SpanmazeError(
            "its XML cannot be read ({error}). Save it again.", code="graphml.damaged", error=error
        ) from None
    if len(root.findall("{*}graph")) != 1 or root.find(".//{*}hyperedge") is not None:
        raise SpanmazeError(
            "it holds no graph, several, or hyperedges. Save one graph whose edges join two nodes.",
            code="graphml.graphs",
        )
    keys = [key for key in root.findall("{*}key") if key.get("for", "all") in ("edge", "all")]
    called = {key.get("id", ""): key.get("attr.name", key.get("id", "")) for key in keys}
    defaults = {called[key.get("id", "")]: value for key in keys if (value := key.findtext("{*}default"))}
    nodes = dict.fromkeys(node.get("id", "") for node in root.iterfind(".//{*}node"))
    edges = []
    try:
        for number, edge in enumerate(root.iterfind(".//{*}edge"), 1):
            a, b = edge.get("source", ""), edge.get("target", "")
            if a not in nodes or b not in nodes:
                raise fault(number, "does not join two of the file's nodes", code="graphml.ends")
            data = {called.get(item.get("key", ""), ""): (item.text or "").strip() for item in edge.findall("{*}data")}
            own = {key: value for key, value in edge.items() if key == "weight"}
            edges.append((number, a, b, defaults | own | {key: value for key, value in data.items() if value}))
        return _network(list(nodes), edges, choices, "GraphML")
    except SpanmazeError as error:  # an XML file may be one long line, so its edges are counted instead
        by_edge = error.reworded(re.sub("^line ", "edge ", str(error)))
        by_edge.values = {"edge" if name == "line" else name: value for name, value in error.values.items()}
        raise by_edge from None


def _network(nodes: list[str], edges: list[Edge], choices: Choices, kind: str) -> Network:
    """The graph with these edges. A program wrote the names, so two that differ at all are two nodes."""
    choices.forbid(kind, "nodes", "layout", "header", "no_edge")
    keys = dict.fromkeys(key for *_, attributes in edges for key in attributes)
    wanted = "weight" if choices.weight is None else str(choices.weight)
    key = wanted if wanted in keys else next((key for key in keys if key.casefold() == wanted.casefold()), wanted)
    is_weighted = wanted != "none" and bool(keys or choices.weight)
    for line, *_, attributes in edges if is_weighted else ():
        if key not in attributes:
            way_out, known = "Mend it, or pass --weight with one of: {known}.", [*list(keys)[:12], "none"]
            raise fault(line, "has no attribute {key!r}", way_out, code="row.noAttribute", key=key, known=known)
    cells = (attributes[key] if is_weighted else "1" for *_, attributes in edges)
    weights = numbers_of(Column(packed(cells), [edge[0] for edge in edges]), choices.decimal)
    node_of = {name: node for node, name in enumerate(nodes)}
    ends = [node_of.setdefault(name, len(node_of)) for edge in edges for name in edge[1:3]]
    u, v = np.array(ends, np.int64).reshape(-1, 2).T
    weight = Phrase("every weight 1", code="read.unweighted")
    if is_weighted:
        weight = Phrase("weight {key!r}", code="read.attribute", key=key)
    return Network(
        list(node_of), u, v, *weights, Phrase("{kind}; {weight}", code="read.attributed", kind=kind, weight=weight)
    )
