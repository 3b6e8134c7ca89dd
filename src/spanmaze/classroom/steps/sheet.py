"""The words of a worksheet or of its key, in the lines of `markup`."""

from collections.abc import Iterable
from decimal import Decimal
from functools import reduce
from typing import NamedTuple

from spanmaze.classroom.steps.markup import marked
from spanmaze.classroom.steps.methods import Column, Method, Notation
from spanmaze.classroom.steps.problem import Problem
from spanmaze.classroom.steps.runs import Move
from spanmaze.networks.drawing.diagram import number_text
from spanmaze.networks.network import EXACT

GAP = "_" * 12  # for a student to write on


class Sheet(NamedTuple):
    """From the top of the page to the bottom. The drawing goes between `task` and `given`."""

    title: str
    subtitle: str
    task: str
    given: list[str]
    columns: tuple[Column, ...]
    rows: list[tuple[str, ...]]
    closing: list[str]
    is_blank: bool
    longest: tuple[str, ...]  # for each column, a text as long as an answer can be, to make room by
    lines_to_write: float  # how many lines of print a row must have room for


def sheet_of(problem: Problem, method: Method, moves: list[Move], blank: bool) -> Sheet:
    """Of the run, a worksheet shows only whether the graph is in several parts, which its drawing shows too."""
    write, nodes, edges = Notation(problem), len(problem.names), range(len(problem.ends))
    taken = [move.edge for move in moves if move.taken]
    is_split = len(taken) < nodes - 1
    task = [method.task.format(start=write.nodes[problem.start]), method.if_split * is_split]
    if len(set(problem.weights)) < len(edges):
        task.append("Of edges with equal weights, the one listed first comes first.")
    if problem.board:
        task.append("The nodes are the cells of a maze, and taking an edge removes the wall across it.")
    if problem.decimals is not None:
        task.append("The weights are distances, rounded.")
    given = [f"Nodes: {', '.join(write.nodes)}", f"Edges (weights): {write.weighed(edges) or 'none'}"]

    if blank:
        count = len(edges) if method.meets_every_edge else nodes - 1
        is_numbered, rest = method.columns[0].heading == "Step", [""] * (len(method.columns) - 1)
        rows = [(str(row + 1) * is_numbered, *rest) for row in range(count)]
        task.append("Some rows may stay empty." * (is_split and not method.meets_every_edge))
        closing = [f"Total weight: {GAP}"]
    else:
        rows, closing = list(method.rows(moves, write)), _outcome(problem, moves, write)
    by_heading = dict.fromkeys(("Edge", "Choice"), write.edges) | {"Weight": write.weights}
    return Sheet(
        f"{method.name}: {'worksheet' if blank else 'key'}",
        marked(problem.title),
        " ".join(filter(None, task)),
        given,
        method.columns,
        rows,
        closing,
        blank,
        tuple(max(by_heading.get(column.heading, []), key=len, default="") for column in method.columns),
        _lines_to_write(write, method) if blank else 1,
    )


def total(weights: Iterable[Decimal]) -> Decimal:
    return reduce(EXACT.add, weights, Decimal(0))


def _lines_to_write(write: Notation, method: Method) -> float:
    """Room to list every node by hand, in print lines. A table with two lists has less width for each."""
    lists = sum(column.holds == "list" for column in method.columns)
    return min(6, max(1.1, lists * len(", ".join(write.nodes)) / 45))


def _outcome(problem: Problem, moves: list[Move], write: Notation) -> list[str]:
    taken = [move.edge for move in moves if move.taken]
    trees = len(problem.names) - len(taken)
    last = max((step for step, move in enumerate(moves, 1) if move.taken), default=0)
    result = "Tree" if trees == 1 else f"Forest of {trees} trees, since the graph is not connected"
    when = f" (complete after step {last})" * (0 < last < len(moves))
    return [
        f"{result}{when}: {', '.join(write.edges[edge] for edge in taken) or 'no edges'}",
        f"Total weight: {number_text(total(problem.shown_weights[edge] for edge in taken))}",
        *filter(None, [problem.remark]),
    ]
