"""One run of a generator, and what is wrong with its maze."""

from random import Random

from spanmaze.boards.board import Board, Position
from spanmaze.classroom.cases import distances, maze_with, shortest_route
from spanmaze.classroom.exam import Exam, Failure
from spanmaze.classroom.verdict import Case
from spanmaze.mazes.own_code import OwnGenerator, walls_removed

LISTED = 6  # cells in a sentence


def carve(exam: Exam, function: OwnGenerator, board: Board, seed: int) -> list[int]:
    """The walls that the function removes, in its order."""
    walls: list[int] = []
    exam.begin(f" on {board:a}", lambda: Case(maze_with(board, walls), seed))
    for wall in walls_removed(function, board, Random(seed)):
        walls.append(wall)
    return walls


def require_perfect(name: str, board: Board, seed: int, walls: list[int]) -> None:
    """Raise a `Failure` for the first wall that should have stayed, or else for the cells that are cut off."""
    pairs, region = list(board.wall_numbers), {cell: [cell] for cell in board.cells}
    for count, wall in enumerate(walls):
        a, b = pairs[wall]
        if region[a] is region[b]:
            raise _needless(name, board, seed, walls[:count], wall)
        smaller, larger = sorted((region[a], region[b]), key=len)
        larger += smaller
        region.update(dict.fromkeys(smaller, larger))
    if len(walls) < board.cell_count - 1:
        maze = maze_with(board, walls)
        home = max(board.cells, key=lambda cell: len(region[cell]))
        reached = distances(maze.neighbors, home)
        lost = tuple(cell for cell in board.cells if cell not in reached)
        these = "this cell was" if len(lost) == 1 else "these cells were"
        sentence = f"{name} left the maze in pieces: {these} never reached from {home}: {_listed(lost)}."
        needed = f"Walls removed: {len(walls):,}. To join {board.cell_count:,} cells it takes {board.cell_count - 1:,}."
        raise Failure("unreached", sentence, Case(maze, seed, cells=lost), needed)


def _needless(name: str, board: Board, seed: int, before: list[int], wall: int) -> Failure:
    a, b = pair = list(board.wall_numbers)[wall]
    maze = maze_with(board, [*before, wall])
    if wall in before:
        sentence = f"{name} removed the same wall twice, between {a} and {b}."
        return Failure("twice", sentence, Case(maze, seed, wall=pair))
    loop = shortest_route(maze_with(board, before), a, [b])
    sentence = f"{name} removed the wall between {a} and {b}, and this wall closed this loop: {_listed(loop)}."
    return Failure("loop", sentence, Case(maze, seed, walk=(*loop, a), wall=pair, walk_is="the loop"))


def _listed(cells: tuple[Position, ...]) -> str:
    more = f" and {len(cells) - LISTED:,} more" if len(cells) > LISTED else ""
    return ", ".join(map(str, cells[:LISTED])) + more
