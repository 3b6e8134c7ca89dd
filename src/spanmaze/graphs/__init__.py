"""The algorithms as a textbook gives them. Nothing here knows about geometry, and nothing is tuned.

Read `graph`, then `kruskal` with `union_find`, then `prim`. For the solvers, read `puzzle`, then
`breadth_first`. A maze is a graph: its cells are the nodes, its walls are the edges, and choosing an edge removes that
wall.

Two things recur, and a first reading can skip both. `record(trace, ...)` notes what happened, for the replay.
`@kernel` and `@helper` let a large job run as machine code; they change nothing about what a function does.
"""
