"""Typical mistakes. A line that the verdict must name ends in `# here`."""

import contextlib
import functools
import queue
import random
import sys


def join(walls, key=lambda cell: cell):
    label = {}
    for a, b in walls:
        old, new = label.setdefault(key(a), key(a)), label.setdefault(key(b), key(b))
        if old != new:
            label.update({cell: new for cell in label if label[cell] == old})
            yield a, b


def search(maze, neighbors=None, goals=None, start=None):
    routes = [[start or maze.start]]
    seen = set(routes[0])
    for route in routes:
        if route[-1] in (goals or maze.goals):
            return route
        new = [cell for cell in (neighbors or maze.neighbors)(route[-1]) if cell not in seen]
        seen.update(new)
        routes += [[*route, cell] for cell in new]
    return None


def no_find(board, rng):
    parent = {cell: cell for cell in board.cells}
    for a, b in rng.sample(board.walls, len(board.walls)):
        if parent[a] != parent[b]:
            parent[b] = parent[a]
            yield a, b


def one_short(board, rng):
    return list(join(board.walls))[:-1]


def both_ways(board, rng):
    for a, b in join(board.walls):
        yield a, b
        yield b, a


def four_ways(board, rng):
    return join((a, b) for a in board.cells for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in board.cells)


def ten_columns(board, rng):
    return join(board.walls, key=lambda cell: cell[0] * 100 + cell[1] % 32)


def no_yield(board, rng):
    list(join(board.walls))


def yields_cells(board, rng):
    yield from board.cells[1:]


def no_rng(board):
    return join(board.walls)


def remembers(board, rng, seen=set()):  # noqa: B006
    for a, b in join(board.walls):
        if (a, b) not in seen:
            seen.add((a, b))
            yield a, b


def key_error(board, rng):
    print("starting on", board)
    for a, _ in board.walls:
        yield {}[a]  # here


def empty_choice(board, rng):
    yield rng.choice(board.walls)  # here


def exits(board, rng):
    sys.exit(0)  # here


def asks(board, rng):
    input("How large? ")  # here


def bottomless(board, rng):
    return bottomless(board, rng)  # here


def spins(board, rng):
    def find(cell):
        return cell

    cells = list(board.cells)
    while cells:  # here
        for cell in cells:
            find(cell)
    return []


def stuck_find(board, rng):
    def find(cell):
        while cell in parent:  # here
            cell = parent[cell]
        return cell

    parent = {cell: cell for cell in board.cells}
    for a, b in board.walls:
        if find(a) != find(b):
            yield a, b


def yields_for_ever(board, rng):
    while board.walls:
        yield rng.choice(board.walls)  # here


def swallows(board, rng):
    errors = []
    while True:
        try:
            while True:
                with contextlib.suppress(BaseException):
                    try:
                        while True:  # here
                            rng.random()
                    except BaseException as error:
                        errors.append(error)
        except:  # noqa: E722
            continue


def chatters(board, rng):
    while True:  # here
        print("still here")


def doubles(board, rng):
    cells = list(board.cells)
    while cells:  # here
        cells = cells + cells


def any_index(board, rng):
    walls = board.walls
    for i in range(len(walls)):
        j = rng.randrange(len(walls))
        walls[i], walls[j] = walls[j], walls[i]
    return join(walls)


def never_in_place(board, rng):
    walls = board.walls
    for i in range(1, len(walls)):
        j = rng.randrange(i)
        walls[i], walls[j] = walls[j], walls[i]
    return join(walls)


def random_comparator(board, rng):
    return join(sorted(board.walls, key=functools.cmp_to_key(lambda a, b: rng.choice((-1, 1)))))


def no_shuffle(board, rng):
    return join(board.walls)


def through_walls(maze):
    return search(maze, maze.board.neighbors)


def backwards(maze):
    return (search(maze) or [])[::-1]


def no_start(maze):
    route = search(maze)
    return route and (route[1:] or route)


def no_goal(maze):
    route = search(maze)
    return route and (route[:-1] or route)


def only_ends(maze):
    route = search(maze)
    return route and route[:1] + route[1:][-1:]


def first_goal(maze):
    return search(maze, goals=maze.goals[:1])


def fixed_start(maze):
    return search(maze, start=maze.board.cells[-1])


def yields_route(maze):
    yield from search(maze) or []


def says_true(maze):
    return bool(search(maze))


def never_gives_up(maze):
    cell = maze.start
    while cell not in maze.goals:  # here
        cell = random.choice([cell, *maze.neighbors(cell)])
    return search(maze)


def waits(maze):
    cells = queue.Queue()
    return search(maze) or cells.get()  # here
