"""How a maze looks part of the way through a solver's trace."""

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.graphs.trace import SEE, VISIT
from spanmaze.mazes.maze import Maze
from spanmaze.player.gif.palette import HERE, WAITING, Paint
from spanmaze.player.races import Run


class SearchStage:
    """The paint of every cell, as a search is played forwards. It is used as a `Stage` is."""

    def __init__(self, maze: Maze, run: Run) -> None:
        self.passages = maze.passages
        self.cells: Bytes = np.full(maze.board.cell_count, Paint.NONE, np.uint8)
        self.walls: Bytes = np.where(maze.passages, Paint.NONE, Paint.KEPT).astype(np.uint8)
        self.loop: list[int] = []
        self._run, self._played, self._visits, self._here = run, 0, 0, -1
        self._stops = np.append(np.flatnonzero(run.events[:, 0] == VISIT), len(run.events))
        if run.story.holds == "frontier":
            self.cells[maze.start_cell()] = WAITING

    @property
    def steps(self) -> int:
        """How many visits the whole trace makes."""
        return len(self._stops) - 1

    def play_to(self, step: int) -> None:
        """Go on until that many visits are made."""
        stop = int(self._stops[step])
        if self._here >= 0:
            self.cells[self._here] = Paint.REACHED
        for kind, cell, _ in self._run.events[self._played : stop].tolist():
            if kind == VISIT:
                self.cells[cell], self._here = Paint.REACHED, cell
            elif kind == SEE:
                self.cells[cell] = WAITING
        if self._here >= 0 and step < self.steps:
            self.cells[self._here] = HERE
        self._played, self._visits = stop, step

    def counters(self) -> dict[str, int]:
        """The counters that the story names, except the length of the route, which the last line gives."""
        counts = {
            "steps": max(0, self._visits - 1),
            "yields": self._visits,
            "visited": int(np.isin(self.cells, (Paint.REACHED, HERE)).sum()),
            "frontier": int((self.cells == WAITING).sum()),
        }
        return {name: counts[name] for name in self._run.story.counters if name in counts}
