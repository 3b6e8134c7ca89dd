"""How a board looks part of the way through a trace."""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.graphs.graph import Graph, across, edges_at, incidence
from spanmaze.graphs.trace import BACK, ERASE, FRONTIER, KEEP, LINK, LOOK, OPEN, REACH, WALK
from spanmaze.mazes.algorithms import Story
from spanmaze.player.gif.palette import SET_PAINTS, Paint

_WALL_AFTER = {LOOK: Paint.LOOKED_AT, OPEN: Paint.NONE, KEEP: Paint.KEPT, FRONTIER: Paint.FRONTIER}
_CELL_AFTER = {REACH: Paint.REACHED, WALK: SET_PAINTS[1], ERASE: Paint.NONE, BACK: SET_PAINTS[0]}


class Stage:
    """The paint of every cell and wall, as a trace is played forwards."""

    def __init__(self, graph: Graph, events: Indices, story: Story) -> None:
        self.cells: Bytes = np.full(graph.node_count, Paint.NONE, np.uint8)
        self.walls: Bytes = np.full(len(graph.ends), Paint.UNDECIDED, np.uint8)
        self._graph, self._around, self._events = graph, incidence(graph), events
        self._holds = story.holds
        self._stops = np.append(np.flatnonzero(np.isin(events[:, 0], (LOOK, WALK))) + 1, len(events))
        self._sets = {cell: [cell] for cell in range(graph.node_count)}  # by root
        self._paints = list(SET_PAINTS)
        self._played = 0

    @property
    def steps(self) -> int:
        """How often the whole trace looks at a wall or takes a step of a walk."""
        return len(self._stops) - 1

    @property
    def passages(self) -> Flags:
        """The walls that the whole trace removes."""
        passages = np.zeros(len(self.walls), np.bool_)
        passages[self._events[self._events[:, 0] == OPEN, 1]] = True
        return passages

    def play_to(self, step: int) -> None:
        """Go on until the wall of that step is lit, or, at step `steps`, to the end."""
        stop = int(self._stops[step])
        for kind, subject, detail in self._events[self._played : stop].tolist():
            if kind in _WALL_AFTER:
                self.walls[subject] = _WALL_AFTER[kind]
            elif kind in _CELL_AFTER:
                self.cells[subject] = _CELL_AFTER[kind]
            elif kind == LINK:
                self._merge(subject, detail)
        self._played = stop
        if step == self.steps:  # an algorithm need not mention the walls that it leaves standing
            self.walls[self.walls != Paint.NONE] = Paint.KEPT

    def counters(self) -> dict[str, int]:
        """Walls removed and kept so far, and the sets or the frontier, if the algorithm holds them."""
        walls = np.bincount(self.walls, minlength=max(Paint) + 1).tolist()
        counters = {"removed": walls[Paint.NONE], "kept": walls[Paint.KEPT]}
        if self._holds == "sets":
            counters["sets"] = len(self._sets)
        elif self._holds == "frontier":
            counters["frontier"] = walls[Paint.FRONTIER] + walls[Paint.LOOKED_AT]
        return counters

    def _merge(self, root: int, parent: int) -> None:
        """Join two sets in the colour of the larger, so that little of the picture changes."""
        larger, smaller = sorted((self._sets[parent], self._sets.pop(root)), key=len, reverse=True)
        if len(larger) == 1:
            self.cells[larger] = self._fresh_paint(larger + smaller)
        self.cells[smaller] = self.cells[larger[0]]
        larger += smaller
        self._sets[parent] = larger

    def _fresh_paint(self, cells: list[int]) -> int:
        """The colour unused for longest, passing over those of the neighbours if it can."""
        near = {self.cells[across(self._graph, wall, cell)] for cell in cells for wall in edges_at(self._around, cell)}
        paint = min(self._paints, key=near.__contains__)
        self._paints.remove(paint)
        self._paints.append(paint)
        return paint
