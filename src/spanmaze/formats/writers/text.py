"""Text in which the walls are lines between the cells."""

from spanmaze.boards.board import Board
from spanmaze.drawing.scene import ends
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import ASCII, BOX, Glyphs, lettered, note_on, tells_all, text
from spanmaze.mazes import grids
from spanmaze.mazes.maze import Maze

BYTES_PER_CELL = 100
POSTS = Glyphs("o" * 16, "-", "|", " ")


def check(board: Board, style: Style) -> float:
    return BYTES_PER_CELL * board.grid_for("text").cell_count


def as_text(maze: Maze, style: Style) -> bytes:
    return text(maze, style, BOX).encode()


def as_ascii(maze: Maze, style: Style) -> bytes:
    return text(maze, style, ASCII).encode()


def as_micromouse(maze: Maze, style: Style) -> bytes:
    """The text of micromouse contests and simulators: every post, a closed border, and the ends as S and G."""
    tiles, marked, paper = grids.tiles(maze.board, maze.passages, gaps=()), ends(maze), ~grids.cell_grid(maze.board)
    lines = lettered(tiles, POSTS, marked, paper=paper)
    note = "" if tells_all(maze, tiles, marked, paper) else note_on(maze)
    return ("".join(line + "\n" for line in lines) + note).encode()
