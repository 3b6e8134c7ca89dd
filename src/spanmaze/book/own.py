"""The user's own mazes, which are printed as they are."""

from collections.abc import Sequence

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, name_of
from spanmaze.book.sizes import NoRoomError, Room
from spanmaze.formats.reading import load
from spanmaze.mazes.maze import Maze


def own_mazes(sources: Sequence[Maze | FilePath]) -> dict[Maze, str]:
    """Each maze with its name for a message. One that is no puzzle, or that comes twice, is refused."""
    names: dict[Maze, str] = {}
    for index, source in enumerate(sources):
        maze, name = (source, f"mazes[{index}]") if isinstance(source, Maze) else (load(source), name_of(source))
        if maze.start is None or not maze.goals or maze.start in maze.goals:
            raise SpanmazeError(
                f"{name} needs a start, and a goal elsewhere. Set them with convert --start and --goal."
            )
        if maze.route() is None:
            raise SpanmazeError(f"{name} has no route from its start to a goal, so it has no answer. Leave it out.")
        if maze in names:
            raise SpanmazeError(f"{names[maze]} and {name} are the same maze. Leave one out.")
        names[maze] = name
    return names


def check_room(mazes: dict[Maze, str], room: Room) -> None:
    for maze, name in mazes.items():
        if not room.holds(maze.board):
            raise NoRoomError(f"{name}, {maze.board:a}, would be too fine for a pencil in {room}.")
