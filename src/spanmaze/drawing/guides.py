"""What helps someone with a pencil: a tint that tells a shape from the paper, and arrows at the way in and out."""

import numpy as np

from spanmaze.drawing.paper import Fit
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.scene import Fill, Layer
from spanmaze.drawing.style import GOAL, START, Color
from spanmaze.mazes.maze import Maze

TINT: Color = (255, 238, 190)
ARROW = np.array([0, -0.5 - 0.45j, -0.5 - 0.15j, -1 - 0.15j, -1 + 0.15j, -0.5 + 0.15j, -0.5 + 0.45j, 0])  # x + yj
LENGTH, CLEARANCE = 15, 3  # points: of an arrow, and between it and its gap


def tint(maze: Maze, fit: Fit) -> list[Layer]:
    """Without it, the hole in a letter looks like a room."""
    if maze.board.mask is None or maze.board.is_tiles:
        return []
    return [Fill(maze.board.plan.segments * fit.cell + (fit.x, fit.y, fit.x, fit.y, 0), TINT, outlined=False)]


def arrows(maze: Maze, fit: Fit) -> list[Layer]:
    """Into the start's gap and out of a goal's, unless the arrow would lie on other cells."""
    layers: list[Layer] = []
    for gap in maze.gaps:
        if gap.position not in (maze.start, *maze.goals):
            continue
        plan, side = maze.board.plan, maze.board.side_of(gap)
        centres = plan.centres @ (1, 1j) * fit.cell
        door = plan.middles(slice(side, side + 1))[0] @ (1, 1j) * fit.cell
        outwards = np.exp(1j * np.angle(door - centres[plan.cell[side]]))
        enters = gap.position == maze.start
        corners = door + outwards * (CLEARANCE + LENGTH * (-ARROW if enters else ARROW + 1))
        others = np.delete(centres, plan.cell[side])
        if np.all(np.abs(others - corners[:, None]) > fit.cell / 2):
            points = np.column_stack((corners.real + fit.x, corners.imag + fit.y))
            layers.append(Fill(polyline(points), START if enters else GOAL, outlined=False))
    return layers
