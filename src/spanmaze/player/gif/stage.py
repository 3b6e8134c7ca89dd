"""How a board looks part of the way through a trace."""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.graphs.graph import Graph, across, edges_at, incidence
from spanmaze.graphs.search import descend, distances
from spanmaze.graphs.trace import BACK, CUT_OFF, ERASE, FRONTIER, KEEP, LINK, LOOK, LOOP, OPEN, PICK, REACH, ROUND, WALK
from spanmaze.mazes.algorithms import Story
from spanmaze.player.gif.palette import LOST, SET_PAINTS, Paint

PICKING, MERGING = 10, 15  # the steps that show each round's picks and its merges, however few they are

_WALL_AFTER = {
    LOOK: Paint.LOOKED_AT,
    OPEN: Paint.NONE,
    KEEP: Paint.KEPT,
    FRONTIER: Paint.FRONTIER,
    PICK: Paint.LOOKED_AT,
}
_CELL_AFTER = {REACH: Paint.REACHED, WALK: SET_PAINTS[1], ERASE: Paint.NONE, BACK: SET_PAINTS[0]}


class Stage:
    """The paint of every cell and wall, as a trace is played forwards."""

    def __init__(self, graph: Graph, events: Indices, story: Story) -> None:
        self.cells: Bytes = np.full(graph.node_count, Paint.NONE, np.uint8)
        self.walls: Bytes = np.full(len(graph.ends), Paint.UNDECIDED, np.uint8)
        self._graph, self._around, self._events = graph, incidence(graph), events
        self.loop: list[int] = []  # the walls that the latest loop crosses
        self._story = story
        self._stops = np.append(_stops(events[:, 0], story), len(events))
        self._round = self._loops = 0
        self._sets = {cell: [cell] for cell in range(graph.node_count)}  # by root
        self._paints = list(SET_PAINTS)  # the one that was used longest ago is first
        self._played = 0

    @property
    def steps(self) -> int:
        """How many moments of the whole trace are worth a picture."""
        return len(self._stops) - 1

    @property
    def passages(self) -> Flags:
        """The walls that the whole trace removes."""
        passages = np.zeros(len(self.walls), np.bool_)
        passages[self._events[self._events[:, 0] == OPEN, 1]] = True
        return passages

    def play_to(self, step: int) -> None:
        """Go on to the moment of that step, or, at step `steps`, to the end."""
        stop, closing = int(self._stops[step]), None
        for kind, subject, detail in self._events[self._played : stop].tolist():
            if kind in _WALL_AFTER:
                self.walls[subject] = _WALL_AFTER[kind]
            elif kind in _CELL_AFTER:
                self.cells[subject] = _CELL_AFTER[kind]
            elif kind == LINK:
                self._merge(subject, detail)
            elif kind == ROUND:
                self._round = subject
            elif kind == LOOP:
                self._loops, closing = self._loops + 1, subject
        self._played = stop
        if closing is not None:
            self.loop = self._loop_through(closing)
        if step == self.steps:  # an algorithm need not mention the walls that it leaves standing
            self.walls[self.walls != Paint.NONE] = Paint.KEPT
            if len(lost := self._events[self._events[:, 0] == CUT_OFF, 1]) or self._loops:
                self.cells[:] = Paint.REACHED
                self.cells[lost] = LOST

    def counters(self) -> dict[str, int]:
        """Walls removed and kept so far, and the sets or the frontier, if the algorithm holds them."""
        walls = np.bincount(self.walls, minlength=max(Paint) + 1).tolist()
        counters = {"removed": walls[Paint.NONE], "kept": walls[Paint.KEPT]}
        if self._story.pace == "removals":
            return {"removed": counters["removed"], "regions": len(self._sets), "loops": self._loops}
        if self._story.pace == "rounds":
            return {"round": self._round, "removed": counters["removed"], "sets": len(self._sets)}
        if self._story.holds == "sets":
            counters["sets"] = len(self._sets)
        elif self._story.holds == "frontier":
            counters["frontier"] = walls[Paint.FRONTIER] + walls[Paint.LOOKED_AT]
        return counters

    def _loop_through(self, wall: int) -> list[int]:
        """The wall, and those on the shortest other way between its two cells."""
        is_open, (a, b) = self.walls == Paint.NONE, self._graph.ends[wall].tolist()
        is_open[wall] = False
        return [wall, *descend(self._graph, is_open, distances(self._graph, is_open, a), b)[1].tolist()]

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


def _stops(kinds: Indices, story: Story) -> Indices:
    """For each step, how many events have happened by then."""
    looks = np.flatnonzero(kinds == LOOK)
    if story.pace == "removals":  # stop just before each wall is looked at, so that none is lit
        return looks
    if story.pace == "decisions" or not len(looks):
        return np.flatnonzero(np.isin(kinds, (LOOK, WALK))) + 1
    opens = np.flatnonzero(kinds == OPEN)
    firsts = np.searchsorted(looks, np.flatnonzero(kinds == ROUND))  # of each round's merges
    stops = []
    for first, merges in zip(firsts, np.split(opens + 1, firsts[1:]), strict=True):
        stops += [looks[first]] * PICKING + list(merges[np.arange(MERGING) * len(merges) // MERGING])
    return np.array(stops)
