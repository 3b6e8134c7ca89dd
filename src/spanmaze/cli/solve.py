from dataclasses import replace
from typing import Any

import click

from spanmaze.base.arrays import Indices
from spanmaze.base.files import check_distinct
from spanmaze.boards.board import Position
from spanmaze.cli import options, own_files
from spanmaze.cli.destination import Destination, format_names
from spanmaze.cli.terminal import note, progress_bar
from spanmaze.formats import load
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.own_code import name_of
from spanmaze.mazes.solvers import SOLVERS, solver_for

NO_ROUTE = 1


@click.command()
@click.argument("file")
@click.option(
    "-a",
    "--algorithm",
    default="bfs",
    show_default=True,
    metavar="NAME",
    help=f"One of {', '.join(SOLVERS)}; or your own, as FILE.py:FUNCTION.",
)
@options.ends
@options.legend
@options.output
def solve(
    file: str,
    algorithm: str,
    start: Position | None,
    goal: Position | None,
    wall: str | None,
    marks: str | None,
    **output: Any,
) -> None:
    """Show a route: a shortest one, unless -a names another solver. The exit status is 1 if none is found.

    From a picture to a PNG, the route is drawn on that picture, unless you ask for other colours or sizes.

    \b
    Examples:
      spanmaze solve maze.json
      spanmaze solve maze.json --start 3,4 --goal 0,0 -o solved.png
      spanmaze solve maze.json -a wall-follower
      spanmaze solve grid.csv --wall 0 --marks 2,3
      spanmaze solve picture.jpg -o solved.png
    """
    check_distinct(output["paths"], [file])
    chosen = own_files.name_or_function(algorithm)
    solver = solver_for(chosen)
    with progress_bar():
        maze = load(file, wall=wall, marks=marks).with_ends(start, goal)
        destination = Destination(maze.board, solution=True, original=_on_original(maze, **output), **output)
        with own_files.running():
            route = solver.run(maze)
        shortest = SOLVERS["bfs"].run(maze) if solver is not SOLVERS["bfs"] else route
    if not len(route):
        missed = f"{name_of(chosen)} {solver.gives_up}, though there is one of {_moves(shortest)}."
        note(missed if len(shortest) else "There is no route from the start to the goal.")
        raise click.exceptions.Exit(NO_ROUTE)
    if route is not shortest:
        destination.style = replace(destination.style, solution=maze.board.positions(route))
    destination.send(maze)
    note(f"Solved in {_moves(route)}." + f" The shortest route has {_moves(shortest)}." * (len(route) > len(shortest)))


def _moves(route: Indices) -> str:
    return f"{len(route) - 1:,} move{'s' * (len(route) != 2)}"


def _on_original(maze: Maze, paths: tuple[str, ...], format: str | None, paper: str | None, **look: Any) -> bool:
    return maze.original is not None and not any(look.values()) and "png" in format_names(paths, format)
