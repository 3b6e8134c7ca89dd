"""Right generators and solvers, in the styles that students write."""

import heapq
import random
from collections import deque


def join(walls):
    parent = {}

    def find(cell):
        while cell in parent:
            cell = parent[cell]
        return cell

    for a, b in walls:
        if find(a) != find(b):
            parent[find(a)] = find(b)
            yield a, b


def kruskal(board, rng):
    rng.shuffle(board.walls)
    yield from join(board.walls)


def relabel(board, rng):
    label, removed = {cell: cell for cell in board.cells}, []
    for a, b in sorted(board.walls, key=lambda wall: rng.random()):
        old, new = label[a], label[b]
        if old != new:
            for cell in board.cells:
                if label[cell] == old:
                    label[cell] = new
            removed.append([list(b), list(a)])
    return removed


def global_random(board, rng):
    return join(random.sample(board.walls, len(board.walls)))


def prim(board, rng, start=None):
    start = start or rng.choice(board.cells)
    reached, frontier = {start}, [(start, other) for other in board.neighbors(start)]
    while frontier:
        a, b = frontier.pop(rng.randrange(len(frontier)))
        if b not in reached:
            reached.add(b)
            frontier += [(b, other) for other in board.neighbors(b)]
            yield a, b


def prim_by_scanning(board, rng):
    reached = {board.cells[0]}
    while frontier := [(a, b) for a, b in board.walls if (a in reached) != (b in reached)]:
        wall = rng.choice(frontier)
        reached.update(wall)
        yield wall


def recursive(board, rng):
    seen = set()

    def visit(cell):
        seen.add(cell)
        others = board.neighbors(cell)
        rng.shuffle(others)
        for other in others:
            if other not in seen:
                yield cell, other
                yield from visit(other)

    yield from visit(board.cells[0])


def backtracker(board, rng):
    stack = [rng.choice(board.cells)]
    seen = set(stack)
    while stack:
        if new := [other for other in board.neighbors(stack[-1]) if other not in seen]:
            stack.append(rng.choice(new))
            seen.add(stack[-1])
            yield stack[-2], stack[-1]
        else:
            stack.pop()


def aldous_broder(board, rng):
    cell = rng.choice(board.cells)
    seen = {cell}
    while len(seen) < len(board.cells):
        cell, before = rng.choice(board.neighbors(cell)), cell
        if cell not in seen:
            seen.add(cell)
            yield before, cell


def wilson(board, rng):
    tree = {board.cells[0]}
    for first in board.cells:
        cell, way_out = first, {}
        while cell not in tree:
            way_out[cell] = cell = rng.choice(board.neighbors(cell))
        cell = first
        while cell not in tree:
            tree.add(cell)
            yield cell, way_out[cell]
            cell = way_out[cell]


def bfs(maze):
    routes, queue = {maze.start: [maze.start]}, deque([maze.start])
    while queue:
        yield (cell := queue.popleft())
        if cell in maze.goals:
            return routes[cell]
        for other in maze.neighbors(cell):
            if other not in routes:
                routes[other] = [*routes[cell], other]
                queue.append(other)
    return None


def dijkstra(maze):
    heap, done = [(0, (maze.start,))], set()
    while heap:
        moves, route = heapq.heappop(heap)
        if route[-1] in maze.goals:
            return route
        if route[-1] not in done:
            done.add(route[-1])
            for other in maze.neighbors(route[-1]):
                heapq.heappush(heap, (moves + 1, (*route, other)))
    return []


def dfs(maze):
    seen = set()

    def search(cell):
        seen.add(cell)
        if cell in maze.goals:
            return [cell]
        for other in maze.neighbors(cell):
            if other not in seen and (rest := search(other)):
                return [cell, *rest]
        return None

    return search(maze.start)


def every_route(maze):
    routes, found = [[maze.start]], []
    while routes:
        route = routes.pop()
        if route[-1] in maze.goals:
            found.append(route)
        routes += [[*route, cell] for cell in maze.neighbors(route[-1]) if cell not in route]
    return min(found, key=len, default=None)


def mouse(maze):
    walk = [maze.start]
    for _ in range(20_000 + 200 * len(maze.board.cells) ** 2):
        yield walk[-1]
        if walk[-1] in maze.goals:
            return walk
        if not maze.neighbors(walk[-1]):
            break
        walk.append(random.choice(maze.neighbors(walk[-1])))
    return None
