"""Which cells of a line drawing are maze, and which are the blank paper round a shape or in its holes."""

from dataclasses import replace

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.boards.board import Position
from spanmaze.boards.square import Square
from spanmaze.mazes.border import Ends, completed
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.search import Search


def maze_of(walls: Flags, marked: Ends, paper: Flags | None = None) -> Maze:
    """The maze of a map of walls and posts, laid out as `to_tiles` does. Gaps stand in for ends with no mark.

    `paper` gives the cells that are not maze, if the drawing says so itself.
    """
    start, goals = marked
    marks = [start, *goals] if start else list(goals)
    tiles = walls.copy()
    tiles[1::2, 1::2] = _outside(walls, marks) if paper is None else paper
    maze = Maze.from_tiles(tiles)
    taken = set(marks)
    return with_entrance_first(
        maze, completed(marked, [gap.position for gap in maze.gaps if gap.position not in taken])
    )


def with_entrance_first(maze: Maze, ends: Ends) -> Maze:
    """The maze with these ends, and with its gaps in the order that a generator gives them."""
    start, goals = ends
    return replace(maze, start=start, goals=goals, gaps=tuple(sorted(maze.gaps, key=lambda gap: gap.position != start)))


def _outside(walls: Flags, marks: list[Position]) -> Flags:
    """The cells that lie round a shape or in its holes."""
    sheet = np.pad(walls, 2)  # a ring of cells that are surely paper
    below, right = sheet[2:-1:2, 1::2], sheet[1::2, 2:-1:2]
    marked = np.zeros((len(right), below.shape[1]), np.bool_)
    for row, column in marks:
        marked[row + 1, column + 1] = True

    paper = _paper(below, right, marked)
    is_shape = paper[1:-1, 1:-1].any() or _has_window(below, right, marked)
    if paper.all():
        paper[:] = False
    elif is_shape or (marks and _openings(paper, below, right) > 2):
        with_holes = paper | _empty_regions(below, right, paper, marked)
        paper = with_holes if is_shape or _openings(with_holes, below, right) <= 2 else paper
    return paper[1:-1, 1:-1]


def is_table(maze: Maze) -> bool:
    """Whether nothing leads in or anywhere, and every wall only parts one box from another."""
    if maze.gaps:
        return False
    regions = Search(maze.board, maze.passages).regions()
    if maze.start and maze.goals and regions[maze.start_cell()] in regions[maze.goal_cells()]:
        return False
    a, b = maze.board.graph.ends[~maze.passages].T
    return not np.any(regions[a] == regions[b])


def _paper(below: Flags, right: Flags, marked: Flags) -> Flags:
    """Flood in from the ring. Paper has no walls on it, so a flood that meets both sides of one has got into the maze.

    The flood is first stopped at the marks, which usually stand in the gaps; then at every opening one cell wide.
    """
    regions = _regions(below, right, without=marked)
    paper = np.asarray(regions == regions[0, 0], np.bool_)
    if not _walled(paper, below, right).any():
        return paper

    posts = _posts_with_walls(below, right)
    shut = below | posts[1:-1, :-1] & posts[1:-1, 1:], right | posts[:-1, 1:-1] & posts[1:, 1:-1]
    if shut[0][[0, -1], 1:-1].all() and shut[1][1:-1, [0, -1]].all():  # the flood cannot leave the ring
        return np.pad(np.zeros_like(paper[1:-1, 1:-1]), 1, constant_values=True)
    regions = _regions(*shut)
    paper = np.asarray(regions == regions[0, 0])
    inner = paper[1:-1, 1:-1]
    is_shape = marked.any() or (inner[[0, 0, -1, -1], [0, -1, 0, -1]].any() and inner.sum() > 1)
    if not is_shape or inner.all() or _walled(paper, below, right).any() or (paper & marked).any():
        inner[:] = False
    return paper


def _empty_regions(below: Flags, right: Flags, paper: Flags, marked: Flags) -> Flags:
    """The holes and narrow inlets of a shape: regions with no mark and no wall inside, other than the largest."""
    regions = _regions(below, right, without=paper)
    lived_in = [*np.unique(regions[_walled(regions, below, right) | marked]), np.bincount(regions[~paper]).argmax()]
    return ~np.isin(regions, lived_in)


def _has_window(below: Flags, right: Flags, marked: Flags) -> bool:
    """Whether this is a rectangle with an open space cut out, and with a mark in each of its two gaps."""
    doors = np.zeros_like(marked)
    doors[[1, -2], 1:-1] |= ~below[[0, -1], 1:-1]
    doors[1:-1, [1, -2]] |= ~right[1:-1, [0, -1]]
    if marked.sum() != 2 or not np.array_equal(doors, marked):
        return False
    regions = _regions(below, right)
    sealed = regions != regions[0, 0]
    return bool(np.any(sealed & ~_posts_with_walls(below, right)[1:, 1:]))


def _regions(below: Flags, right: Flags, without: Flags | None = None) -> Indices:
    """A number for each cell's region. Each cell of `without` is a region by itself."""
    if without is not None:
        below, right = below | without[:-1] | without[1:], right | without[:, :-1] | without[:, 1:]
    board = Square(below.shape[1], len(right))
    return np.asarray(Search(board, ~np.concatenate((below, right), axis=None)).regions()).reshape(len(right), -1)


def _walled(groups: Indices, below: Flags, right: Flags) -> Flags:
    """The cells with a wall between them and the next cell of their own group. Group 0 does not count."""
    result = np.zeros(groups.shape, np.bool_)
    result[:-1] = below & (groups[:-1] == groups[1:])
    result[:, :-1] |= right & (groups[:, :-1] == groups[:, 1:])
    return np.asarray(result & (groups != 0))


def _openings(paper: Flags, below: Flags, right: Flags) -> int:
    return int(np.sum(~below & (paper[:-1] != paper[1:])) + np.sum(~right & (paper[:, :-1] != paper[:, 1:])))


def _posts_with_walls(below: Flags, right: Flags) -> Flags:
    level, upright = np.pad(below, 1), np.pad(right, 1)
    return level[:, :-1] | level[:, 1:] | upright[:-1] | upright[1:]
