"""One page on which the maze can be played, offline."""

from spanmaze.boards.board import Board
from spanmaze.drawing.scene import BYTES_PER_CELL
from spanmaze.drawing.style import Style
from spanmaze.mazes.maze import Maze
from spanmaze.player.data import MAX_GAME_CELLS, check_size
from spanmaze.player.pages import game_page


def check(board: Board, style: Style) -> float:
    check_size(board, MAX_GAME_CELLS)
    return 2 * BYTES_PER_CELL * board.cell_count


def render(maze: Maze, style: Style) -> bytes:
    return game_page(maze, style.solution).encode()
