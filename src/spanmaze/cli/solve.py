from typing import Any

import click

from spanmaze.base.files import check_distinct
from spanmaze.boards.board import Position
from spanmaze.cli import options
from spanmaze.cli.destination import Destination, format_names
from spanmaze.cli.terminal import note, progress_bar
from spanmaze.formats import load
from spanmaze.mazes.maze import Maze

NO_ROUTE = 1


@click.command()
@click.argument("file")
@options.ends
@options.legend
@options.output
def solve(
    file: str, start: Position | None, goal: Position | None, wall: str | None, marks: str | None, **output: Any
) -> None:
    """Show the shortest route. The exit status is 1 if there is none.

    From a picture to a PNG, the route is drawn on that picture, unless you ask for other colours or sizes.

    \b
    Examples:
      spanmaze solve maze.json
      spanmaze solve maze.json --start 3,4 --goal 0,0 -o solved.png
      spanmaze solve grid.csv --wall 0 --marks 2,3
      spanmaze solve picture.jpg -o solved.png
    """
    check_distinct(output["paths"], [file])
    with progress_bar():
        maze = load(file, wall=wall, marks=marks).with_ends(start, goal)
        destination = Destination(maze.board, solution=True, original=_on_original(maze, **output), **output)
        route = maze.route()
    if route is None:
        note("There is no route from the start to the goal.")
        raise click.exceptions.Exit(NO_ROUTE)
    destination.send(maze)
    note(f"Solved in {len(route.walls):,} move{'s' * (len(route.walls) != 1)}.")


def _on_original(maze: Maze, paths: tuple[str, ...], format: str | None, paper: str | None, **look: Any) -> bool:
    return maze.original is not None and not any(look.values()) and "png" in format_names(paths, format)
