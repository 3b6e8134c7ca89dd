from typing import Any

import click

from spanmaze.boards.board import Position
from spanmaze.cli import options
from spanmaze.cli.destination import Destination
from spanmaze.cli.terminal import progress_bar
from spanmaze.formats import load


@click.command()
@click.argument("file")
@options.ends
@options.solution
@options.output
def convert(file: str, start: Position | None, goal: Position | None, **output: Any) -> None:
    """Write a maze in another format.

    \b
    Examples:
      spanmaze convert maze.json -o maze.svg
      spanmaze convert maze.json --format ascii --solution
    """
    with progress_bar():
        maze = load(file).with_ends(start, goal)
    Destination(maze.board, marks=bool(start or goal), **output).send(maze)
