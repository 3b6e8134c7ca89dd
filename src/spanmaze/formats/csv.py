"""CSV: a number a tile, 1 for a wall."""

from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.formats.tile_rows import digit_rows, gaps_mislead, tile_count
from spanmaze.mazes.maze import Maze


def check(board: Board, style: Style) -> float:
    return 6 * tile_count(board)


def render(maze: Maze, style: Style) -> bytes:
    """To other programs +0 is 0. To our reader, it says that the gaps are not the ends."""
    tiles = maze.to_tiles()
    rows = digit_rows(tiles, b"\n")
    return rows.replace(b"0", b"+0", 1) if gaps_mislead(maze, tiles) else rows
