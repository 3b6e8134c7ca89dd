"""A step table for other programs: JSON and CSV."""

import csv
import io
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import msgspec

from spanmaze.classroom.steps.markup import OPEN, plain
from spanmaze.classroom.steps.methods import METHODS, MethodName
from spanmaze.classroom.steps.problem import Problem
from spanmaze.classroom.steps.runs import Move
from spanmaze.classroom.steps.sheet import Sheet
from spanmaze.networks.names import guarded


def step_of(problem: Problem, move: Move, facts: Iterable[str]) -> dict[str, Any]:
    """The move with names in place of numbers, and only those `facts` that its algorithm has."""
    every = {
        "round": move.round,
        "picked_by": [_named(problem, nodes) for nodes in move.picked_by],
        "sets": [_named(problem, nodes) for nodes in move.sets],
        "tree": _named(problem, move.tree),
        "frontier": [_edge(problem, edge) for edge in move.frontier],
    }
    return _edge(problem, move.edge) | {"taken": move.taken} | {name: every[name] for name in facts}


def as_json(problem: Problem, algorithm: MethodName, steps: list[dict[str, Any]], weight: Decimal | None) -> bytes:
    board = problem.board
    about = {
        "algorithm": algorithm,
        "seed": problem.seed,
        "read_as": problem.read_as or None,
        "start": problem.names[problem.start] if METHODS[algorithm].has_start else None,
        "nodes": problem.names,
        "cells": board and dict(zip(problem.names, board.cells, strict=True)),
        "edges": [_edge(problem, edge) for edge in range(len(problem.ends))],
        "steps": steps,
        "weight": weight,
    }
    known = {name: _finite(value) for name, value in about.items() if value is not None}
    return msgspec.json.Encoder(decimal_format="number").encode(known) + b"\n"


def as_csv(sheet: Sheet) -> bytes:
    """Only the table. A cell that begins with a name is guarded, in case a spreadsheet would run it."""
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(column.heading for column in sheet.columns)
    writer.writerows([guarded(plain(cell)) if cell[:1] == OPEN else plain(cell) for cell in row] for row in sheet.rows)
    return table.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles the dashes and the names


def _named(problem: Problem, nodes: Iterable[int]) -> list[str]:
    return [problem.names[node] for node in nodes]


def _edge(problem: Problem, edge: int) -> dict[str, Any]:
    return {"edge": _named(problem, problem.ends[edge]), "weight": problem.weights[edge]}


def _finite(value: Any) -> Any:
    """The value with every infinite weight in it as text, since JSON has no such number."""
    if isinstance(value, dict):
        return {name: _finite(part) for name, part in value.items()}
    if isinstance(value, list):
        return [_finite(part) for part in value]
    return str(value) if isinstance(value, Decimal) and not value.is_finite() else value
