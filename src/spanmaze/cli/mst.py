from decimal import Context, Decimal
from typing import Any

import click
import msgspec

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.files import FilePath, check_distinct, write_together
from spanmaze.cli import options
from spanmaze.cli.terminal import emit, note, progress_bar
from spanmaze.networks.forest import ALGORITHMS, ForestAlgorithm
from spanmaze.networks.network import Forest
from spanmaze.networks.reading import load_network
from spanmaze.networks.writing import renderer_for

SHOWN_EDGES, SHOWN_DIGITS = 20, 7

# Named as the keywords of `load_network`.
reading_options = options.together(
    click.option("--weight", metavar="COLUMN", help="The weights' column, by name or by number from 1; or none."),
    click.option("--nodes", metavar="COL,COL", type=lambda text: text.split(","), help="The two columns of the nodes."),
    click.option("--layout", metavar="NAME", help="edges, matrix, points, or places (latitude, longitude)."),
    click.option("--header/--no-header", default=None, help="Whether the first row names the columns."),
    click.option("--comments/--no-comments", default=None, help="Whether a row that begins with # or % is one."),
    click.option("--decimal", metavar="MARK", help="point or comma."),
    click.option("--no-edge", metavar="ENTRY", help="What a matrix holds for a missing edge, such as 0; or none."),
    click.option("--merge-names/--exact-names", default=None, help="Whether Ash and ASH are one node."),
    click.option("--sheet", metavar="NAME", help="Which sheet of a workbook."),
    click.option("--encoding", metavar="NAME", help="Such as cp1252. [default: UTF-8 or UTF-16]"),
)


@click.command()
@click.argument("file")
@click.option("-a", "--algorithm", default="kruskal", metavar="NAME", help=f"One of {', '.join(ALGORITHMS)}.")
@click.option("--maximum", is_flag=True, help="Choose the heaviest edges instead.")
@click.option("--verify", is_flag=True, help="Prove the result by an independent check.")
@click.option("-o", "--output", "paths", metavar="FILE", multiple=True, help="A .csv, .svg or .html; may be repeated.")
@options.as_json
@reading_options
def mst(
    file: str, algorithm: ForestAlgorithm, maximum: bool, verify: bool, paths: list[str], as_json: bool, **choices: Any
) -> None:
    """Find the cheapest network in a weighted graph, or through points.

    FILE holds edges, an adjacency matrix or points, as text or .xlsx; or is DIMACS, Matrix Market, TSPLIB or
    GraphML; - is standard input.
    The options from --weight down are needed only when a message asks for one.

    \b
    Examples:
      spanmaze mst roads.csv
      spanmaze mst roads.csv --weight cost --verify -o tree.csv -o tree.svg -o replay.html
    """
    look_up("algorithm", algorithm, ALGORITHMS)
    if "-" in paths and as_json:
        raise SpanmazeError("-o - and --json both want standard output. Drop one.")
    check_distinct(paths, [file])
    renderers = {path: renderer_for(path) for path in paths}
    with progress_bar():
        forest = load_network(file, **choices).span(algorithm, maximum, verify)
        contents: dict[FilePath, bytes] = {path: render(forest) for path, render in renderers.items()}
        printed = contents.pop("-", None) or (_json if as_json else _table)(forest, verify)
    emit(printed)
    write_together(contents)  # last, so that no file has changed if the printing fails
    if "-" in paths:
        note(f"read as {_printable(forest.network.read_as)}")


def _json(forest: Forest, verified: bool) -> bytes:
    """The summary as JSON. Sums keep every digit; an infinite one is text, since JSON has no such number."""
    summary = {
        name: value if Decimal(value or 0).is_finite() else str(value) for name, value in forest.summary().items()
    }
    summary |= {"verified": verified, "read_as": str(forest.network.read_as)}
    return msgspec.json.Encoder(decimal_format="number").encode(summary) + b"\n"


def _table(forest: Forest, verified: bool) -> bytes:
    figures = {name: value for name, value in forest.summary().items() if value is not None}
    sums = {name: "undefined" if value != value else f"{value:,}" for name, value in figures.items()}
    if forest.network.has_distances:  # their last digits would only clutter the table
        sums["weight"] = f"{Decimal(figures['weight']).normalize(Context(SHOWN_DIGITS)):,f}"
    rows = {"read as": _printable(forest.network.read_as), "weight": sums["weight"]}
    if "saving" in sums:
        rows["left out" if forest.maximum else "saving"] = f"{sums['saving']} of {sums['total_weight']}"
    rows |= {
        "components": sums["components"],
        "nodes": sums["nodes"],
        "edges": f"{sums['tree_edges']} of {sums['edges']}",
    }
    if verified:
        rows["verified"] = f"spanning, no loop, and no {'heavier' if forest.maximum else 'lighter'} edge across any cut"
    lines = [f"{name:<12}{value}" for name, value in rows.items()]
    if len(forest.chosen) <= SHOWN_EDGES:
        digits = ".6g" if forest.network.has_distances else ""
        lines += [f"  {_printable(a)} - {_printable(b)}: {weight:{digits}}" for a, b, weight in forest.edges()]
    else:
        lines.append("  (-o tree.csv lists them)")
    return "".join(f"{line}\n" for line in lines).encode()


def _printable(name: str) -> str:
    return name if name.isprintable() else repr(name)
