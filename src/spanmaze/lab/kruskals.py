"""Kruskal five ways. Each returns the walls it opens; they differ in how they ask "are these two cells joined?"."""

from spanmaze.lab.bench import Meter, Problem


def search(problem: Problem, meter: Meter) -> list[int]:
    """Look for a route from one cell to the other, breadth first. An operation is a cell visited."""
    neighbours: list[list[int]] = [[] for _ in range(problem.cells)]

    def joined(a: int, b: int) -> bool:
        queue, seen = [a], {a}
        for cell in queue:
            meter.count(1)
            if cell == b:
                return True
            for neighbour in neighbours[cell]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    queue.append(neighbour)
        return False

    opened = []
    for wall in problem.order:
        a, b = problem.ends[wall]
        if not joined(a, b):
            neighbours[a].append(b)
            neighbours[b].append(a)
            opened.append(wall)
    return opened


def relabel(problem: Problem, meter: Meter) -> list[int]:
    """Joined cells share a label: asking is quick, but a merge goes over every cell. An operation is a label read."""
    label = list(range(problem.cells))
    opened = []
    for wall in problem.order:
        a, b = problem.ends[wall]
        old, new = label[a], label[b]
        meter.count(2)
        if old != new:
            for cell in range(problem.cells):
                if label[cell] == old:
                    label[cell] = new
            meter.count(problem.cells)
            opened.append(wall)
    return opened


def union_find(problem: Problem, meter: Meter) -> list[int]:
    """Joined cells share a tree, so a merge changes one pointer. But the trees may grow tall."""
    parent = list(range(problem.cells))
    opened = []
    for wall in problem.order:
        a, b = problem.ends[wall]
        a, b = find(parent, a, meter), find(parent, b, meter)
        if a != b:
            parent[b] = a
            opened.append(wall)
    return opened


def with_rank(problem: Problem, meter: Meter, compress: bool = False) -> list[int]:
    """The lower tree goes under the higher, so none is taller than log2 of its cells."""
    parent, rank = list(range(problem.cells)), [0] * problem.cells
    opened, root_of = [], find_and_compress if compress else find
    for wall in problem.order:
        a, b = problem.ends[wall]
        a, b = root_of(parent, a, meter), root_of(parent, b, meter)
        if a != b:
            link_by_rank(parent, rank, a, b)
            opened.append(wall)
    return opened


def with_compression(problem: Problem, meter: Meter) -> list[int]:
    """As `with_rank`, and each find shortens the way for the next."""
    return with_rank(problem, meter, compress=True)


def find(parent: list[int], cell: int, meter: Meter) -> int:
    """The root of `cell`'s tree. An operation is a cell on the way, the root included."""
    visited = 1
    while parent[cell] != cell:
        cell = parent[cell]
        visited += 1
    meter.count(visited)
    return cell


def find_and_compress(parent: list[int], cell: int, meter: Meter) -> int:
    """Find the root, then point every cell on the way straight at it. Each pointer moved is one more operation."""
    root = find(parent, cell, meter)
    while (above := parent[cell]) != root:
        parent[cell] = root
        meter.count(1)
        cell = above
    return root


def link_by_rank(parent: list[int], rank: list[int], a: int, b: int) -> None:
    """Put the root of lower rank under the other."""
    if rank[a] < rank[b]:
        a, b = b, a
    parent[b] = a
    if rank[a] == rank[b]:
        rank[a] += 1
