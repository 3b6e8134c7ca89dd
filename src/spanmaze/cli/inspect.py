import json
from dataclasses import asdict

import click

from spanmaze.boards.board import Position
from spanmaze.cli import options
from spanmaze.cli.terminal import emit, progress_bar
from spanmaze.formats.reading import maze_or_store
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.report import Report


@click.command()
@click.argument("file")
@options.ends
@options.legend
@options.as_json
def inspect(
    file: str, start: Position | None, goal: Position | None, wall: str | None, marks: str | None, as_json: bool
) -> None:
    """Say whether a maze is perfect, and measure it. FILE may be - for standard input.

    \b
    Examples:
      spanmaze inspect maze.json
      spanmaze inspect arena.map --start 3,4 --json
      spanmaze inspect maze.zarr
    """
    with progress_bar():
        found = maze_or_store(file, wall, marks)
        report = found.inspect(start, goal)
    title = str(found.board if isinstance(found, Maze) and not found.recipe else found.recipe)
    emit(json.dumps(asdict(report)) + "\n" if as_json else _table(title, report))


def _table(title: str, report: Report) -> str:
    rows = {
        "maze": title,
        "perfect": "yes: one route between any two cells" if report.perfect else "no",
        "solution": _solution(report),
        "start": "{},{}".format(*report.start) if report.start else "none",
        "goal": " ".join(f"{row},{column}" for row, column in report.goals) or "none",
        "cells": f"{report.cells:,}",
        "passages": f"{report.passages:,}",
        "regions": f"{report.regions:,}",
        "loops": f"{report.loops:,}",
        "dead ends": f"{report.dead_ends:,} ({report.dead_ends / report.cells:.1%} of cells)",
        "junctions": f"{report.junctions:,}",
        "difficulty": "not scored" if report.difficulty is None else f"{report.difficulty:,}",
    }
    return "".join(f"{name:<12}{value}\n" for name, value in rows.items())


def _solution(report: Report) -> str:
    if "solution_moves" in getattr(report, "not_measured", ()):
        return "exactly one; its length is not measured" if report.perfect else "not measured"
    if report.unique_solution is None:
        return "unknown: pass --start ROW,COL and --goal ROW,COL"
    if report.solution_moves is None:
        return "none: the goal cannot be reached"
    moves = f"{report.solution_moves:,} move{'s' * (report.solution_moves != 1)}"
    return f"exactly one, of {moves}" if report.unique_solution else f"several; the shortest has {moves}"
