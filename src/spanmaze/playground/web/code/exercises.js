// The exercises: the code that each starts with, and the maze and the algorithm of ours that it is run beside.

/** @type {Record<string, {query: Record<string, string>, starter: string}>} */
export const EXERCISES = {
  kruskal: {
    query: { kind: "generator", size: "10x7", algorithm: "kruskal", like: "kruskal" },
    starter: `def my_generator(board, rng):
    parent = {cell: cell for cell in board.cells}

    def find(cell):
        """The root of the tree that holds the cell."""
        while parent[cell] != cell:
            cell = parent[cell]
        return cell

    walls = list(board.walls)
    rng.shuffle(walls)
    for a, b in walls:
        # To do: skip the wall if a and b are joined.
        # Otherwise, join their trees.
        yield a, b  # removes the wall
`,
  },
  prim: {
    query: { kind: "generator", size: "10x7", algorithm: "prim" },
    starter: `def my_generator(board, rng):
    start = board.cells[-1]
    reached = {start}
    frontier = [(start, b) for b in board.neighbors(start)]
    while frontier:
        a, b = frontier.pop(rng.randrange(len(frontier)))
        # To do: skip the wall if b has been reached.
        # Otherwise, reach b and add its walls to the frontier.
        yield a, b  # removes the wall
`,
  },
  search: {
    query: { kind: "solver", size: "12x9", loops: "0.6", solve: "bfs" },
    starter: `def my_solver(maze):
    waiting = [[maze.start]]  # routes to go on from
    seen = {maze.start}
    while waiting:
        route = waiting.pop(0)
        cell = route[-1]
        yield cell  # shows where you are looking
        if cell in maze.goals:
            return route
        # To do: for each of maze.neighbors(cell) that
        # is not in seen, add a longer route to waiting.
    return None
`,
  },
};
