"""The board in a pane. All panes share one stencil, in which each route and each fault is a shape of its own."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.drawing.paths import Segments, polyline
from spanmaze.drawing.scene import MARK_RADIUS, ends, marks, route_path
from spanmaze.drawing.style import START, Scale
from spanmaze.graphs.trace import LOOP, ROUTE
from spanmaze.player.gif.grounds import ROOM, Walled, Woven
from spanmaze.player.gif.palette import Paint
from spanmaze.player.gif.search_stage import SearchStage
from spanmaze.player.gif.signs import Signs
from spanmaze.player.gif.stage import Stage
from spanmaze.player.races import Race, Run


class Figure:
    """Draws the board of any pane.

    The stencil's shapes are the cells and the walls, then a line across each wall if any run makes a loop, and last
    the routes, the faults and the marks of the ends.
    """

    def __init__(self, race: Race, stages: Sequence[Stage | SearchStage], scale: Scale) -> None:
        maze, board = race.maze, race.maze.board
        self._race, self._stages, self._scale = race, stages, scale
        # For each route, fault or mark: its paint, and the pane that shows it at its end, or None if all always do.
        self._lines: list[tuple[Paint, int | None]] = []
        self._ground = (Woven if len(board.links.tunnels) else Walled)(maze, scale)
        self._stencil = self._ground.stencil
        self._thickness = max(3, round((ROOM if len(board.links.tunnels) else 1) * scale.route) - 2)  # of a route
        self._signs = Signs(race.widest, scale) if board.floors > 1 else None

        has_loops = any(len(run.subjects(LOOP)) for run in race.runs)
        self._crossed = np.arange(board.wall_count if has_loops else 0)
        for pair in board.graph.ends[self._crossed]:
            self._stencil.add_line(scale.placed(board.walk(pair)), self._thickness)

        for pane, (run, stage) in enumerate(zip(race.runs, stages, strict=True)):
            if race.is_solving:
                self._add_answer(run, pane)
            elif run.ending.kind == "perfect" and (route := replace(maze, passages=stage.passages).route()):
                self._add_route(route.cells, pane)
        for position, color in (ends if race.is_solving else marks)(maze):
            paint = Paint.START if color == START else Paint.GOAL
            self._add(self._dot(board.cell_at(position)), 2 * MARK_RADIUS * (scale.cell - scale.wall), paint)
        self._painter = self._stencil.painter()

    def picture(self, pane: int, has_ended: bool) -> Bytes:
        """The pane's board as its stage now is, as places in the palette."""
        stage, is_solved = self._stages[pane], has_ended and self._race.runs[pane].ending.kind == "perfect"
        cells = np.full_like(stage.cells, self._ground.solved) if is_solved else stage.cells
        loop = np.where(np.isin(self._crossed, stage.loop), Paint.LOOKED_AT, Paint.NONE)
        lines = [
            paint if owner is None or (owner == pane and has_ended) else Paint.NONE for paint, owner in self._lines
        ]
        paints = np.concatenate((self._ground.paints(cells, stage.walls), loop, lines)).astype(np.uint8)
        picture = self._painter.paint(paints)
        return self._signs.stamped(picture, stage.walls) if self._signs else picture

    def _add(self, path: Segments, width: float, paint: Paint, pane: int | None = None) -> None:
        self._stencil.add_line(self._scale.placed(path), width)
        self._lines.append((paint, pane))

    def _add_route(self, cells: Indices, pane: int) -> None:
        clear = ROOM / 2 + (self._scale.wall + self._thickness) / 2 / self._scale.cell  # of a bridge
        self._add(route_path(self._race.maze, cells, clear=clear), self._thickness, Paint.ROUTE, pane)

    def _add_answer(self, run: Run, pane: int) -> None:
        """A solver's route. A faulty one is thin, is drawn only as far as it holds, and has its fault marked."""
        maze, route = self._race.maze, run.subjects(ROUTE)
        _, sound, cells = run.ending  # if there is a fault: how many cells come before it, and the cells at fault
        if sound is None:
            if len(route):
                self._add_route(route, pane)
            return
        if sound > 1:
            self._add(maze.board.walk(route[:sound]), max(2, self._thickness / 2), Paint.FRONTIER, pane)
        if len(set(cells)) > 1:
            self._add(polyline(maze.board.centres[list(cells)]), self._thickness, Paint.LOOKED_AT, pane)
        for cell in cells:
            self._add(self._dot(cell), 0.8 * (self._scale.cell - self._scale.wall), Paint.LOOKED_AT, pane)

    def _dot(self, cell: int) -> Segments:
        x, y = self._race.maze.board.centres[cell]
        return np.array([[x, y, x, y, 0]])
