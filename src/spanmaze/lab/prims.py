"""Prim two ways. Each grows a tree from cell 0 by the lightest wall of its frontier, and returns the walls it opens.

A wall's place in the order stands for its weight, so that there are no ties.
"""

from heapq import heappop, heappush

from spanmaze.lab.bench import Meter, Problem


def scan(problem: Problem, meter: Meter) -> list[int]:
    """At each step, go over every wall to find the frontier again. An operation is a wall looked at."""
    reached = [False] * problem.cells
    reached[0] = True
    opened = []
    for _ in range(problem.cells - 1):
        frontier = [wall for wall, (a, b) in enumerate(problem.ends) if reached[a] != reached[b]]
        meter.count(len(problem.ends))
        lightest = min(frontier, key=lambda wall: problem.place[wall])
        a, b = problem.ends[lightest]
        reached[a] = reached[b] = True
        opened.append(lightest)
    return opened


def keep_frontier(problem: Problem, meter: Meter) -> list[int]:
    """Keep the frontier in a heap. An operation is a wall looked at, or a comparison in the heap."""

    class Wall(int):
        def __lt__(self, other: int) -> bool:
            meter.count(1)
            return problem.place[self] < problem.place[other]

    reached = [False] * problem.cells
    frontier: list[Wall] = []

    def reach(cell: int) -> None:
        reached[cell] = True
        for wall in problem.walls_at[cell]:
            meter.count(1)
            a, b = problem.ends[wall]
            if reached[a] != reached[b]:
                heappush(frontier, Wall(wall))

    reach(0)
    opened: list[int] = []
    while len(opened) < problem.cells - 1:
        lightest = heappop(frontier)
        meter.count(1)
        a, b = problem.ends[lightest]
        if reached[a] != reached[b]:  # both sides may have been reached while it waited
            reach(b if reached[a] else a)
            opened.append(int(lightest))
    return opened
